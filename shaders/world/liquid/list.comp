// Lists the particles of liquid near each other particle, and near each porous grain. It keeps such grains awake.
#pragma reads counters positions statuses islands films drop_heads drop_links
#pragma writes report drop_lists drop_counts drop_anchors wake_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform usamplerBuffer drop_heads;
uniform usamplerBuffer drop_links;
uniform usamplerBuffer islands;
layout(rgba32ui) uniform writeonly uimageBuffer drop_lists_rw;
layout(r32ui) uniform uimageBuffer drop_counts_rw;
layout(rgba32f) uniform writeonly imageBuffer drop_anchors_rw;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;
layout(r32ui) uniform uimageBuffer report_rw;

const int cells_round = SPHERES == 1 ? 27 : 9;
// A GPU's watchdog resets the desktop if a kernel goes on for seconds.
const int longest_walk = 3 * int(max_neighbours);

// Those that have been found and not yet stored, the latest first. The rest name the ball itself.
uvec4 newer;
uvec4 older;
int texels;

void store(uint id, uvec4 four) {
    if (texels < list_texels) imageStore(drop_lists_rw, list_texel(id, texels), four);
    texels += int(four != uvec4(id));
}

// Returns the texels of the list, or more than there is room for.
int list_within(uint id, vec3 place, float reach) {
    ivec3 corner = cell_of(place) - 1;
    newer = older = uvec4(id);
    texels = 0;
    int found = 0;
    int steps = 0;
    uint link = 0U;
    for (int cell = 0; (link != 0U || cell < cells_round) && steps < longest_walk;) {
        int layer = SPHERES == 1 ? cell * 57 >> 9 : 0;  // a ninth
        int rows = cell * 43 >> 7;                       // a third
        if (link == 0U) link = texelFetch(drop_heads, bucket_of(corner + ivec3(cell++ - 3 * rows, rows - 3 * layer, layer))).x;
        for (; link != 0U && found < 8; ++steps) {
            uvec4 entry = texelFetch(drop_links, int(link - 1U));
            vec3 apart = spatial(place - uintBitsToFloat(entry.xyz));
            bool is_near = link - 1U != id && dot(apart, apart) < reach * reach;
            older = is_near ? uvec4(newer.w, older.xyz) : older;
            newer = is_near ? uvec4(link - 1U, newer.xyz) : newer;
            found += int(is_near);
            link = entry.w;
        }
        if (found < 4) continue;
        store(id, newer);
        newer = older;
        older = uvec4(id);
        found -= 4;
    }
    store(id, newer);
    store(id, older);
    if (steps >= longest_walk) imageAtomicMax(report_rw, report_crowd, 1U);
    return steps < longest_walk ? texels : 0;
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || imageLoad(report_rw, report_stalled_slice).x != 0U) return;
    if (is_listing()) {
        int total = has_list(id) ? list_texels + 1 : 0;
        // A particle that is crushed takes only the nearest. Any other choice would depend on their order.
        for (float reach = listed_reach; total > list_texels && reach > 0.003; reach *= 0.65) total = list_within(id, place_of(id), reach);
        imageStore(drop_counts_rw, int(id), uvec4(total > list_texels ? 0 : total));
        imageStore(drop_anchors_rw, int(id), vec4(place_of(id), has_list(id)));
    }
    if (is_asleep(status_of(id)) && imageLoad(drop_counts_rw, int(id)).x > 0U)
        imageStore(wake_marks_rw, int(texelFetch(islands, int(id)).x), uvec4(1));
}
