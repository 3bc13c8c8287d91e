// Each pixel is the mean of a square of a finer picture's.
layout(binding = 0) uniform sampler2D fine;
uniform uint factor;

out vec4 premultiplied;

void main() {
    int side = int(factor);
    vec4 sum = vec4(0);
    for (int i = 0; i < side * side; ++i) sum += texelFetch(fine, ivec2(gl_FragCoord.xy) * side + ivec2(i % side, i / side), 0);
    premultiplied = sum / float(side * side);
}
