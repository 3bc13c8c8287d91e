// A round grain with a soft edge, lit from the top left once it is large enough to show it.
in vec4 disc;
flat in vec4 tint;

out vec4 premultiplied;

const vec3 light = vec3(-0.42, 0.52, 0.74);

void main() {
    float from_middle = length(disc.xy);
    float coverage = clamp((1.0 - from_middle) * disc.z + 0.5, 0.0, 1.0);
    vec3 normal = vec3(disc.xy, sqrt(max(1.0 - from_middle * from_middle, 0.0)));
    float shade = mix(1.0, 0.62 + 0.5 * dot(normal, light), disc.w);
    premultiplied = vec4(min(tint.rgb * shade, tint.a), tint.a) * coverage;
}
