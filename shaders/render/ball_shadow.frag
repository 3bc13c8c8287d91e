// A ball as the light sees it. Its lit half is in front of this disc, so it never shades itself.
in vec3 towards;
flat in vec4 ball;

void main() {
    if (dot(towards, towards) > ball.w * ball.w) discard;
}
