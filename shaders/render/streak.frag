// A streak with soft sides.
in vec2 across;
in vec4 tint;

out vec4 premultiplied;

void main() {
    premultiplied = tint * clamp(across.y + 0.5 - abs(across.x), 0.0, 1.0);
}
