// For a kernel that runs over one round of links, hinges or bones, and defines `solve`. A round is one colour,
// whose members share no ball and get an invocation each. Or it is several small colours, which one work group
// takes in turn: a barrier costs a GPU far less than a dispatch.
#pragma variant IN_TURN
#if IN_TURN
layout(local_size_x = 16) in;  // no fewer than a small colour's members: see schedule.cpp
#else
layout(local_size_x = GROUP_SIZE) in;
#endif

#include "shared/invocation.glsl"

uniform uint round_start;
uniform uint round_end;
uniform uint first_colour;
uniform uint colour_count;

void solve(uint index);

#if IN_TURN
// For an image that one colour writes and the next reads.
#define BATCH_COHERENT coherent
#ifndef COLOUR_ENDS
#define COLOUR_ENDS colour_ends
uniform usamplerBuffer colour_ends;
#endif

void main() {
    uint start = round_start;
    for (uint colour = first_colour; colour < first_colour + colour_count; ++colour) {
        uint end = texelFetch(COLOUR_ENDS, int(colour)).x;
        if (start + gl_LocalInvocationIndex < end) solve(start + gl_LocalInvocationIndex);
        start = end;
        groupMemoryBarrier();
        barrier();
    }
}
#else
#define BATCH_COHERENT

void main() {
    if (invocation_index() < round_end - round_start) solve(round_start + invocation_index());
}
#endif
