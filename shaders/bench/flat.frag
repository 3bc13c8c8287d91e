// The least that drawing a grain's quad can do. The benchmark sets a whole frame beside it.
flat in vec4 tint;

out vec4 premultiplied;

void main() {
    premultiplied = tint;
}
