// A streak for each ball, back along its last tick's travel.
#pragma reads positions motions statuses travels ties pressures paints films
#include "render/ball_colour.glsl"
#include "render/streak.glsl"

uniform float ticks;

void main() {
    uint id = uint(gl_InstanceID);
    vec4 ball = shown_ball(id);
    vec3 from = ball.xyz - spatial(texelFetch(travels, int(id)).xyz) * ticks;
    float radius = ball.w * focal_pixels / depth_of(ball.xyz);
    bool is_shown = is_ball_shown(id) && !is_asleep(status_of(id)) && min(depth_of(from), depth_of(ball.xyz)) > 0.0;
    // A large ball is shaded, and so darker than its colour.
    vec4 colour = vec4(colour_of(id) * mix(1.0, 0.85, smoothstep(1.0, 4.0, radius)), 1);
    draw_streak(project(from) * 0.5 * view_pixels, project(ball.xyz) * 0.5 * view_pixels, radius, colour, view_pixels, is_shown);
}
