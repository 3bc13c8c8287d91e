// The overlays that have a few lines for each ball: its cell, the box round its reach, its velocity.
#pragma reads positions moves motions statuses travels
#include "render/line.glsl"
#include "world/broad_phase/grid.glsl"

uniform samplerBuffer motions;
uniform uint lines_per_ball;

const uint layer_grid = 0U;
const uint layer_boxes = 1U;

void draw_edge(vec3 low, float side, uint edge, vec3 colour, bool shown) {
    uint axis = edge % uint(2 + SPHERES);
    uint corner = edge / uint(2 + SPHERES);
    vec3 from = low;
    from[(axis + 1U) % uint(2 + SPHERES)] += side * float(corner & 1U);
    if (SPHERES == 1) from[(axis + 2U) % 3U] += side * float(corner >> 1);
    vec3 to = from;
    to[axis] += side;
    draw_line(pixel_of(spatial(from)), pixel_of(spatial(to)), hairline(), colour, shown && min(depth_of(from), depth_of(to)) > 0.0);
}

// The shaft, and then the two barbs.
void draw_arrow(vec4 ball, vec3 velocity, uint line, bool shown) {
    vec3 end = ball.xyz + velocity / usual_speed * 5.0 * usual_radius;
    vec2 tip = pixel_of(end);
    vec2 back = pixel_of(ball.xyz) - tip;
    vec2 barb = back * min(0.3, 14.0 * hairline() / max(length(back), 1e-6));
    vec2 tail = tip + (line == 0U ? back : barb + vec2(-barb.y, barb.x) * (line == 1U ? 0.5 : -0.5));
    float width = min(1.6 * hairline(), 0.15 * ball.w * focal_pixels / depth_of(ball.xyz));
    draw_line(tail, tip, width, vec3(1.0, 0.33, 0.4), shown && length(back) > 1.0 && depth_of(end) > 0.0);
}

void main() {
    uint id = uint(gl_InstanceID) / lines_per_ball;
    uint line = uint(gl_InstanceID) % lines_per_ball;
    vec4 ball = shown_ball(id);
    bool shown = is_present(status_of(id));
    float reach = texelFetch(moves, int(id)).w;
    if (layer == layer_grid) {
        float side = ldexp(finest_cell, level_of(reach));
        draw_edge(vec3(cell_of(ball.xyz, level_of(reach))) * side, side, line, vec3(0.2, 0.23, 0.31), shown);
    } else if (layer == layer_boxes) {
        draw_edge(ball.xyz - reach, 2.0 * reach, line, vec3(0.25, 0.5, 0.42), shown);
    } else {
        draw_arrow(ball, FETCH_TWIST(motions, id).linear, line, shown);
    }
}
