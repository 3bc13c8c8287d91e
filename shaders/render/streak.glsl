// For a vertex shader that draws the way that a grain has come, as one quad.
uniform float kept;  // of its light, at the far end

out vec2 across;  // pixels: from the middle, and half the width
out vec4 tint;

// Pixels count from the picture's middle. A grain that still covers its last place needs none.
void draw_streak(vec2 from, vec2 to, float radius, vec4 premultiplied, vec2 picture, bool is_shown) {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) * 2 - 1);
    float span = distance(from, to);
    vec2 heading = (to - from) / max(span, 1e-6);
    across = vec2(corner.y * (radius + 0.5), radius);
    tint = premultiplied * mix(kept, 1.0, corner.x);
    vec2 pixel = mix(from, to, corner.x) + vec2(-heading.y, heading.x) * across.x;
    gl_Position = is_shown && span > max(0.7 * radius, 1.0) ? vec4(pixel * 2.0 / picture, 0, 1) : vec4(2, 2, 2, 1);
}
