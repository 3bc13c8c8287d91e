// Fills the quad of line.glsl.
noperspective in vec2 along_line;
flat in vec2 line_size;
flat in vec3 line_colour;

out vec4 premultiplied;

void main() {
    float away = distance(along_line, vec2(clamp(along_line.x, 0.0, line_size.x), 0));
    premultiplied = vec4(line_colour, 1) * clamp(line_size.y + 0.5 - away, 0.0, 1.0);
}
