// Puts each particle of liquid in its place in the sorted order.
#pragma reads report counters positions statuses films drop_starts drop_ranks
#pragma writes drop_order drop_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform usamplerBuffer drop_starts;
uniform usamplerBuffer drop_ranks;
layout(std430) writeonly buffer drop_order_block { uint order[]; };
layout(std430) writeonly buffer drop_marks_block { uint marks[]; };

void main() {
    uint id = invocation_index();
    if (id >= ball_total || is_stalled() || !is_listing() || !is_in_grid(id)) return;
    ivec3 spot = spot_of(id);
    for (int cell = cell_at(spot.x, row_of(spot)); cell < cell_total() + longest_run; cell += cell_total()) {
        uint slot = texelFetch(drop_starts, cell).x + texelFetch(drop_ranks, int(id)).x;
        order[slot] = id;
        marks[slot] = mark_of(spot);
    }
}
