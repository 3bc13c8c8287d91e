// Counts the particles of liquid in each cell of their grid, and in each batch of cells.
#pragma reads report counters positions statuses films
#pragma writes drop_tallies drop_ranks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

layout(r32ui) uniform uimageBuffer drop_tallies_rw;
layout(std430) writeonly buffer drop_ranks_block { uint ranks[]; };

void main() {
    uint id = invocation_index();
    if (id >= ball_total || is_stalled() || !is_listing() || !is_in_grid(id)) return;
    ivec3 spot = spot_of(id);
    int cell = cell_at(spot.x, row_of(spot));
    ranks[id] = imageAtomicAdd(drop_tallies_rw, cell, 1U);
    imageAtomicAdd(drop_tallies_rw, cell_total() + (cell >> findMSB(cells_a_batch)), 1U);
}
