// Puts each ball into its cell's list. Writes each ball's reach: how far from its centre it may touch
// something during this tick.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/grid.glsl"

uniform samplerBuffer motions;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(r32ui) uniform uimageBuffer cell_heads_rw;  // 1 + the first ball of a bucket, or 0
layout(r32ui) uniform writeonly uimageBuffer cell_links_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    vec4 ball = texelFetch(positions, int(id));
    float seconds = 1.0 / float(world.tick_rate);
    float speed = length(FETCH_TWIST(motions, id).linear) + length(world.gravity) * seconds;
    float reach = ball.w * (1.0 + skin) + (world.ccd == world_ccd_off ? 0.0 : speed * seconds);
    imageStore(moves_rw, int(id), vec4(imageLoad(moves_rw, int(id)).xyz, reach));

    int level = level_of(reach);
    uint next = imageAtomicExchange(cell_heads_rw, bucket_of(cell_of(ball.xyz, level), level), id + 1U);
    imageStore(cell_links_rw, int(id), uvec4(next));
    uint bit = 1U << level;
    if ((imageLoad(counters_rw, counter_levels).x & bit) == 0U) imageAtomicOr(counters_rw, counter_levels, bit);
}
