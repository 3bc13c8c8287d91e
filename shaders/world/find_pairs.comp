// Lists every pair whose reaches overlap, once. A ball looks at its own level and the coarser ones, so a
// boulder costs each grain a few cells and never scans the grains itself.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/colliders.glsl"
#include "world/grid.glsl"
#include "world/pairs.glsl"

uniform usamplerBuffer cell_heads;
uniform usamplerBuffer cell_links;
uniform uint capacity;
layout(rgba32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer faults_rw;

void add_pair(uint a, uint b) {
    if (!can_move(a) && !can_move(b)) return;
    uint slot = imageAtomicAdd(counters_rw, counter_pairs, 1U);
    if (slot < capacity) imageStore(found_keys_rw, int(slot), uvec4(min(a, b), max(a, b), colour_total, 0));
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    vec3 centre = spatial(texelFetch(positions, int(id)).xyz);
    float reach = texelFetch(moves, int(id)).w;
    int own_level = level_of(reach);
    const int cells = SPHERES == 1 ? 27 : 9;

    // One loop walks levels, cells and lists, so that the lanes of a group wait less for each other.
    uint levels = imageLoad(counters_rw, counter_levels).x >> own_level << own_level;
    int neighbour = 0;
    int level = 0;
    ivec3 cell = ivec3(0);
    uint link = 0U;
    while (link != 0U || levels != 0U) {
        if (link == 0U) {
            level = findLSB(levels);
            cell = cell_of(centre, level) + ivec3(neighbour % 3, neighbour / 3 % 3, SPHERES == 1 ? neighbour / 9 : 1) - 1;
            link = texelFetch(cell_heads, bucket_of(cell, level)).x;
            neighbour = (neighbour + 1) % cells;
            if (neighbour == 0) levels &= levels - 1U;
        }
        if (link == 0U) continue;
        uint other = link - 1U;
        link = texelFetch(cell_links, int(other)).x;
        vec3 other_centre = spatial(texelFetch(positions, int(other)).xyz);
        float other_reach = texelFetch(moves, int(other)).w;
        // A bucket also holds other cells' balls, which are met when their own cell is.
        bool is_in_cell = level_of(other_reach) == level && cell_of(other_centre, level) == cell;
        if (is_in_cell && (level > own_level || other > id) && distance(centre, other_centre) < reach + other_reach) {
            add_pair(id, other);
        }
    }

    uint collider = 0U;
    for (; collider < collider_total; ++collider) {
        if (surface_of(collider_at(collider), centre).distance < reach) add_pair(id, ball_total + collider);
    }
    // llvmpipe leaves a long loop without a word.
    if (link != 0U || levels != 0U || collider < collider_total) imageAtomicMax(faults_rw, fault_crowd, 1U);
}
