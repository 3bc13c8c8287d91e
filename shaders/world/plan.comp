// Turns the counts of contacts into the ranges and group counts of the dispatches that follow.
layout(local_size_x = 1) in;

#include "world/pairs.glsl"

uniform uint capacity;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer faults_rw;
layout(rgba32ui) uniform writeonly uimageBuffer launches_rw;

// xyz are what an indirect dispatch reads.
void plan(int launch, uint invocations) {
    uint groups = (invocations + 63U) / 64U;
    uint rows = max((groups + 65534U) / 65535U, 1U);
    imageStore(launches_rw, launch, uvec4((groups + rows - 1U) / rows, rows, 1, invocations));
}

void main() {
    uint pairs = imageLoad(counters_rw, counter_pairs).x;
    if (pairs > capacity) imageAtomicMax(faults_rw, fault_pairs, pairs);
    plan(launch_pairs, min(pairs, capacity));

    uint start = 0U;
    uint count = 0U;
    for (int colour = 0; colour <= int(colour_total); ++colour) {
        count = imageLoad(counters_rw, counter_colour_sizes + colour).x;
        imageStore(counters_rw, counter_colour_starts + colour, uvec4(start));
        plan(launch_colours + colour, count);
        start += count;
    }
    plan(launch_nudges, count > 0U ? ball_total : 0U);
}
