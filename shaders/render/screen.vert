// A quad over the whole viewport.
out vec2 screen;  // -1..1, y up

void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = vec4(screen, 0, 1);
}
