// Lists the particles of liquid near each other particle, and near each porous grain. It keeps such grains awake.
#pragma reads counters positions statuses islands films drop_starts drop_order drop_marks
#pragma writes report drop_lists drop_counts drop_anchors wake_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform usamplerBuffer drop_starts;
uniform usamplerBuffer drop_order;
uniform usamplerBuffer drop_marks;
uniform usamplerBuffer islands;
layout(rgba32ui) uniform writeonly uimageBuffer drop_lists_rw;
layout(r32ui) uniform uimageBuffer drop_counts_rw;
layout(rgba32f) uniform writeonly imageBuffer drop_anchors_rw;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;
layout(r32ui) uniform uimageBuffer report_rw;

const int rows_round = SPHERES == 1 ? 9 : 3;
const int room = 4 * list_texels;
// A GPU's watchdog resets the desktop if a kernel goes on for seconds.
const int longest_walk = 3 * int(max_neighbours);

// The slots of the particles that have been found. The last takes all that there is no room for.
int found[room + 1];
int total;
int walked;

// A bit for each of four marks that is near. `along` is the searcher's mark along the row, and `across` its spot across it.
uint near_among(uvec4 marks, uint along, ivec2 across, int reach) {
    vec4 x = vec4(ivec4(marks - along) >> 16);
    vec4 y = vec4(ivec4(marks >> row_bits & uint(spots_a_reach - 1)) - across.x);
    vec4 z = SPHERES == 1 ? vec4(ivec4(marks & uint(spots_a_reach - 1)) - across.y) : vec4(0);
    uvec4 bits = uvec4(lessThan(x * x + y * y + z * z, vec4(reach * reach))) << uvec4(0, 1, 2, 3);
    return bits.x | bits.y | bits.z | bits.w;
}

void search_row(ivec3 spot, ivec2 row, int reach) {
    ivec2 across = spot.yz - (row << row_bits);
    ivec2 gap = across - clamp(across, 0, spots_a_reach - 1);
    int left = reach * reach - gap.x * gap.x - gap.y * gap.y;
    int chord = min(int(sqrt(float(max(left, 0)))) + 1, spots_a_reach);
    int cell = cell_at(spot.x - chord, row);
    int cells = left > 0 ? (spot.x + chord >> cell_bits) - (spot.x - chord >> cell_bits) + 1 : 0;
    int first = int(texelFetch(drop_starts, cell).x);
    int end = int(texelFetch(drop_starts, cell + cells).x);
    walked += end - first;
    if (walked > longest_walk) end = first;
    uint along = mark_along(spot.x, row);
    for (int base = first & ~3; base < end; base += 32) {
        uint near = 0U;
        int count = min(end - base, 32);
        for (int i = 0; i < count; i += 4) near |= near_among(texelFetch(drop_marks, base + i >> 2), along, across, reach) << i;
        near &= ~0U << max(first - base, 0) & ~0U >> 32 - count;
        for (; near != 0U; near &= near - 1U) found[min(total++, room)] = base + findLSB(near);
    }
}

void search(ivec3 spot, int reach) {
    // Each takes its further side first, so that invocations that run together have rows of like lengths.
    ivec2 side = (spot.yz >> row_bits - 1 & 1) * 2 - 1;
    total = walked = 0;
    for (int i = 0; i < rows_round; ++i) search_row(spot, row_of(spot) + side * ivec2(i % 3 - 1, SPHERES == 1 ? i / 3 - 1 : 0), reach);
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || imageLoad(report_rw, report_stalled_slice).x != 0U) return;
    if (is_listing()) {
        total = has_list(id) ? room + 1 : 0;
        walked = 0;
        // A particle that is crushed takes only the nearest. Any other choice would depend on their order.
        for (int reach = spots_a_reach; total > room && reach > 0; reach = reach * 2 / 3) search(spot_of(id), reach);
        if (walked > longest_walk) imageAtomicMax(report_rw, report_crowd, 1U);
        if (total > room) total = 0;
        for (int first = 0; first < total; first += 4) {
            uvec4 four;
            for (int i = 0; i < 4; ++i) four[i] = first + i < total ? texelFetch(drop_order, found[first + i]).x : id;
            imageStore(drop_lists_rw, list_texel(id, first / 4), four);
        }
        imageStore(drop_counts_rw, int(id), uvec4(total + 3 >> 2));
        imageStore(drop_anchors_rw, int(id), vec4(place_of(id), has_list(id)));
    }
    if (is_asleep(status_of(id)) && imageLoad(drop_counts_rw, int(id)).x > 0U)
        imageStore(wake_marks_rw, int(texelFetch(islands, int(id)).x), uvec4(1));
}
