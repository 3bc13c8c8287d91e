// Lists the particles of liquid near each other particle, and near each porous grain, which they wake. One that comes
// into reach later in the slice has next to no weight yet, so the lists need no margin.
#pragma reads report positions statuses islands films drop_heads drop_links
#pragma writes drop_lists drop_counts wake_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform usamplerBuffer drop_heads;
uniform usamplerBuffer drop_links;
uniform usamplerBuffer islands;
layout(rgba32ui) uniform writeonly uimageBuffer drop_lists_rw;
layout(r32ui) uniform writeonly uimageBuffer drop_counts_rw;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;

const int cells_round = SPHERES == 1 ? 27 : 9;
// A GPU's watchdog resets the desktop if a kernel goes on for seconds.
const int longest_walk = 8192;

// Returns the texels of the list, or more than there is room for.
int list_within(uint id, vec3 place, float reach) {
    ivec3 corner = cell_of(place) - 1;
    int cell = 0;
    int steps = 0;
    uint link = 0U;
    int texels = 0;
    // The lanes of a group store their texels together, which is far quicker on llvmpipe.
    while ((link != 0U || cell < cells_round) && texels <= list_texels) {
        uvec4 four = uvec4(id);
        for (; four.w == id && (link != 0U || cell < cells_round) && steps < longest_walk; ++steps) {
            if (link == 0U) {
                int layer = SPHERES == 1 ? cell * 57 >> 9 : 0;
                int rows = cell * 43 >> 7;
                link = texelFetch(drop_heads, bucket_of(corner + ivec3(cell - 3 * rows, rows - 3 * layer, layer))).x;
                ++cell;
            }
            uvec4 entry = link != 0U ? texelFetch(drop_links, int(link - 1U)) : uvec4(0);
            vec3 apart = spatial(place - uintBitsToFloat(entry.xyz));
            if (link != 0U && link - 1U != id && dot(apart, apart) < reach * reach) four = uvec4(link - 1U, four.xyz);
            link = entry.w;
        }
        if (steps >= longest_walk) return list_texels + 1;
        if (texels < list_texels) imageStore(drop_lists_rw, list_texel(id, texels), four);
        texels += int(four.x != id);
    }
    return texels;
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || is_stalled()) return;
    uint status = status_of(id);
    int texels = is_present(status) && !is_watertight(film_of(id)) ? list_texels + 1 : 0;
    // A particle that is crushed takes only the nearest. Any other choice would depend on their order.
    for (float reach = support; texels > list_texels && reach > 0.5; reach *= 0.75) texels = list_within(id, place_of(id), reach);
    imageStore(drop_counts_rw, int(id), uvec4(texels > list_texels ? 0 : texels));
    if (texels > 0 && is_asleep(status)) imageStore(wake_marks_rw, int(texelFetch(islands, int(id)).x), uvec4(1));
}
