// Moves each ball on by one substep, and watches for a blow-up.
#pragma reads launches travel_limits sweep_bids clocks awake
#pragma writes moves motions free_motions report
#pragma variant SWEPT  // a fast ball with an impact that nothing has answered waits there
#pragma variant GOES_ON  // it also starts the next substep, since nothing comes between the two
#include "world/awake.glsl"
#include "world/solve/accelerate.glsl"
#include "world/solve/sweep.glsl"

uniform usamplerBuffer sweep_bids;
uniform samplerBuffer clocks;
uniform samplerBuffer travel_limits;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(r32ui) uniform uimageBuffer report_rw;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    Twist motion = LOAD_TWIST(motions_rw, id);
    vec4 move = imageLoad(moves_rw, int(id));
    float seconds = substep;
#if SWEPT
    uint bid = texelFetch(sweep_bids, int(id)).x;
    if (bid != 0U) seconds = max(seconds_of(bid), texelFetch(clocks, int(id)).x);
#endif
    move.xyz += motion.linear * seconds;
    if (is_past(length(motion.linear), sane_speed) || is_past(dot(abs(move.xyz) + abs(motion.angular), vec3(1)), 1e15)) {
        // The host hears of it some ticks later. Until then, no such number may reach the grid.
        imageAtomicMax(report_rw, report_blow_up, 1U);
        motion = no_twist;
        if (GOES_ON == 0) store_motion(id, motion, imageLoad(motions_rw, int(id) * twist_texels).w);
        move.xyz = vec3(0);
    }
    float limit = texelFetch(travel_limits, int(id)).x;
    if (length(move.xyz) > limit) move.xyz = normalize(move.xyz) * limit;
    imageStore(moves_rw, int(id), move);
    if (GOES_ON == 1) start_substep(id, motion, fallen(motion.linear), true);
}
