// Gives each cell of the liquid's grid its start in the sorted order. It has one invocation for each batch of cells.
#pragma reads report counters drop_tallies
#pragma writes drop_starts
layout(local_size_x = 32) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform usamplerBuffer drop_tallies;
layout(std430) writeonly buffer drop_starts_block { uint starts[]; };

void main() {
    int batch = int(invocation_index());
    int first = batch * int(cells_a_batch);
    if (first >= cell_total() || is_stalled() || !is_listing()) return;
    uint start = 0U;
    for (int earlier = 0; earlier < batch; ++earlier) start += texelFetch(drop_tallies, cell_total() + earlier).x;
    int end = first + int(cells_a_batch);
    if (end == cell_total()) end += longest_run + 1;
    for (int cell = first; cell < end; ++cell) {
        starts[cell] = start;
        start += texelFetch(drop_tallies, cell & (cell_total() - 1)).x;
    }
}
