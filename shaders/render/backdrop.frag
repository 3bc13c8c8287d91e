// A picture that covers the canvas, at its own aspect.
layout(binding = 0) uniform sampler2D picture;
uniform vec2 canvas_pixels;

in vec2 screen;

out vec4 premultiplied;

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 scales = canvas_pixels / size;
    vec2 shown = scales / max(scales.x, scales.y);
    // Sixteen samples keep a large picture from shimmering when it is made small.
    premultiplied = vec4(0);
    for (int i = 0; i < 16; ++i) {
        vec2 place = screen + (vec2(i & 3, i >> 2) - 1.5) / 2.0 / canvas_pixels * float(max(scales.x, scales.y) < 1.0);
        premultiplied += textureLod(picture, 0.5 + vec2(0.5, -0.5) * place * shown, 0.0) / 16.0;
    }
}
