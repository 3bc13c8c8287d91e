// Widens the reach of each ball in the path of a fast one, which will soon go much further than it looked.
// That needs a second search. First each fast ball counts the balls in its path.
#pragma reads positions motions launches found_keys
#pragma writes counters hit_counts hit_speeds
#pragma variant GIVE  // the second half
#include "world/broad_phase/found.glsl"
#include "world/pointers.glsl"

uniform usamplerBuffer found_keys;
layout(r32ui) uniform uimageBuffer hit_counts_rw;
layout(r32ui) uniform uimageBuffer hit_speeds_rw;
layout(r32ui) uniform writeonly uimageBuffer counters_rw;

// More are a crowd, whose balls are paired already, and would each reach thousands.
const uint most_in_path = 8U;

void main() {
    if (invocation_index() >= size_of_launch(launch_fast_pairs)) return;
    uvec2 ids = ids_of(texelFetch(found_keys, int(invocation_index())).xy);
    if (!can_move(ids.x) || !can_move(ids.y)) return;
    if (length(FETCH_TWIST(motions, ids.x).linear) < length(FETCH_TWIST(motions, ids.y).linear)) ids = ids.yx;
    vec4 fast = texelFetch(positions, int(ids.x));
    vec4 slow = texelFetch(positions, int(ids.y));
    vec3 travel = (FETCH_TWIST(motions, ids.x).linear - FETCH_TWIST(motions, ids.y).linear) * slice_seconds;
    // A ball that goes less than its width in a slice cannot get past another.
    if (length(travel) < 2.0 * slow.w || distance_to_path(slow.xyz, fast.xyz, travel) > fast.w + slow.w) return;
#if GIVE
    if (imageLoad(hit_counts_rw, int(ids.x)).x > most_in_path) return;
    // As after an elastic hit.
    vec2 inverse_masses = vec2(texelFetch(motions, int(ids.x) * twist_texels).w,
                               texelFetch(motions, int(ids.y) * twist_texels).w);
    float speed = length(travel) / slice_seconds * 2.0 * inverse_masses.y / (inverse_masses.x + inverse_masses.y);
    imageAtomicMax(hit_speeds_rw, int(ids.y), floatBitsToUint(speed));
    imageStore(counters_rw, counter_hits, uvec4(1));
#else
    imageAtomicAdd(hit_counts_rw, int(ids.x), 1U);
#endif
}
