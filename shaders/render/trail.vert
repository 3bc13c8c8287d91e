// One line for each tick of each trail, fading with its age.
#pragma reads trails
#include "render/line.glsl"
#include "render/ramp.glsl"

uniform samplerBuffer trails;

void main() {
    uint trail = uint(gl_InstanceID) / (trail_length - 1U);
    uint age = uint(gl_InstanceID) % (trail_length - 1U);
    vec4 from = texelFetch(trails, int(trail * trail_length + (tick - age) % trail_length));
    vec4 to = texelFetch(trails, int(trail * trail_length + (tick - age - 1U) % trail_length));
    float life = 1.0 - float(age) / float(trail_length);
    vec3 colour = ramp_colour(mix(0.25, 0.85, float(trail) / max(float(trail_total) - 1.0, 1.0))) * life * life;
    bool shown = min(from.w, to.w) > 0.0 && min(depth_of(from.xyz), depth_of(to.xyz)) > 0.0;
    draw_line(pixel_of(from.xyz), pixel_of(to.xyz), hairline() * (1.0 + life), colour, shown);
}
