// For a vertex shader that draws a line with round ends as one quad. line.frag fills it.
#include "render/world_view.glsl"

uniform uint layer;

noperspective out vec2 along_line;  // pixels from the line's start, along it and across it
flat out vec2 line_size;            // pixels: its length, and half its width
flat out vec3 line_colour;

vec2 pixel_of(vec3 point) {
    return project(point) * view_pixels * 0.5;
}

// Lines keep their share of the picture at any size.
float hairline() {
    return max(view_pixels.y / 1400.0, 0.5);
}

// From and to are pixels from the middle of the picture.
void draw_line(vec2 from, vec2 to, float half_width, vec3 colour, bool shown) {
    line_size = vec2(distance(from, to), half_width);
    line_colour = colour;
    vec2 heading = line_size.x > 1e-3 ? (to - from) / line_size.x : vec2(1, 0);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    along_line = (corner * 2.0 - 1.0) * (half_width + 1.0) + vec2(corner.x * line_size.x, 0);
    vec2 pixel = from + heading * along_line.x + vec2(-heading.y, heading.x) * along_line.y;
    gl_Position = shown ? vec4(pixel * 2.0 / view_pixels, 0, 1) : off_screen;
}
