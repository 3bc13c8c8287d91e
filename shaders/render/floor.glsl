// The floor of a 3D world: a pool of light with a faint grid, which fades into the background.
#include "render/world_view.glsl"

// In diagonals of the world.
const float floor_reach = 1.1;

bool is_floor(vec3 normal) {
    return SPHERES == 1 && normal.y > 0.99999;
}

// `pixel` is a pixel's size on the floor there. The bounds, if it is theirs, are ruled on it.
vec4 floor_at(vec3 point, vec2 pixel, vec3 colour, bool has_walls) {
    float size = distance(lowest, highest);
    vec2 from_middle = point.xz - 0.5 * (lowest.xz + highest.xz);
    float away = length(from_middle) / (floor_reach * size);
    float spacing = pow(10.0, floor(log2(size) / log2(10.0) - 0.7));
    vec2 to_line = abs(fract(point.xz / spacing + 0.5) - 0.5) * spacing / pixel;
    // Lines that crowd together would shimmer.
    vec2 lines = clamp(1.0 - to_line, 0.0, 1.0) * smoothstep(3.0, 14.0, spacing / pixel);
    vec2 past_walls = (abs(from_middle) - 0.5 * (highest.xz - lowest.xz)) / pixel;
    float past = has_walls ? max(past_walls.x, past_walls.y) : -1e6;
    float light = mix(1.25, 0.9, smoothstep(0.0, 0.5, away)) * mix(1.0, 0.62, clamp(past, 0.0, 1.0));
    light *= 1.0 + 0.13 * max(lines.x, lines.y) + 0.6 * clamp(1.2 - abs(past), 0.0, 1.0);
    float fade = 1.0 - smoothstep(0.2, 1.0, away);
    return vec4(min(colour * light, 1.0), 1) * fade * fade;
}
