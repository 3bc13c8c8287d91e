// One round of colouring. A manifold that bid highest at both its bodies in the last round takes a colour that neither
// has, and the others bid again. A bid follows from the key, so the order of the list does not count.
#pragma reads launches rigid_traits pending_manifolds
#pragma writes rigid_colours rigid_bids found_manifold_keys
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/key.glsl"

uniform usamplerBuffer pending_manifolds;
layout(r32ui) uniform uimageBuffer rigid_colours_rw;
layout(r32ui) uniform uimageBuffer rigid_bids_rw;
layout(rgba32ui) uniform uimageBuffer found_manifold_keys_rw;
uniform uint rounds_done;

int bid_word(uint body, uint round) {
    return int(body * rigid_colouring_rounds + round);
}

void main() {
    if (invocation_index() >= size_of_launch(launch_pending_manifolds)) return;
    int slot = int(texelFetch(pending_manifolds, int(invocation_index())).x);
    uvec4 key = imageLoad(found_manifold_keys_rw, slot);
    if (colour_of(key) != rigid_group_overflow) return;
    uint a = without_colour(key).x;
    uint b = is_free(key.y) ? key.y : a;
    uint last = max(rounds_done, 1U) - 1U;
    uint bid = substream(hash_of(key), last);
    if (rounds_done > 0U && imageLoad(rigid_bids_rw, bid_word(a, last)).x == bid && imageLoad(rigid_bids_rw, bid_word(b, last)).x == bid) {
        uint unused = ~(imageLoad(rigid_colours_rw, int(a)).x | imageLoad(rigid_colours_rw, int(b)).x) & ((1U << rigid_colour_total) - 1U);
        if (unused == 0U) return;
        // A wall has the last word.
        uint colour = uint(a == b ? findMSB(unused) : findLSB(unused));
        imageStore(found_manifold_keys_rw, slot, with_colour(key, colour));
        imageAtomicOr(rigid_colours_rw, int(a), 1U << colour);
        imageAtomicOr(rigid_colours_rw, int(b), 1U << colour);
    } else if (rounds_done < rigid_colouring_rounds) {
        imageAtomicMax(rigid_bids_rw, bid_word(a, rounds_done), substream(hash_of(key), rounds_done));
        imageAtomicMax(rigid_bids_rw, bid_word(b, rounds_done), substream(hash_of(key), rounds_done));
    }
}
