// Gives each group of contacts its range in the new list and its launch, and each zone its start. It has one
// invocation for each group.
#pragma reads counters
#pragma writes launches zones
layout(local_size_x = 32) in;

#include "world/launch.glsl"

uniform usamplerBuffer counters;
layout(r32ui) uniform uimageBuffer zones_rw;
shared uint sizes[gl_WorkGroupSize.x];

void main() {
    int group = int(gl_LocalInvocationIndex);
    bool acts = group < int(group_total) && texelFetch(counters, counter_searching).x != 0U;
    uint size = 0U;
    for (int zone = group * zone_total; acts && zone < (group + 1) * zone_total; ++zone) {
        uint count = imageLoad(zones_rw, zone).x;
        imageStore(zones_rw, zone, uvec4(size));
        size += count;
    }
    // A crowd empties the list.
    sizes[group] = size = imageLoad(launches_rw, launch_pairs).w > 0U ? size : 0U;
    memoryBarrierShared();
    barrier();
    if (!acts) return;

    uint start = 0U;
    for (int earlier = 0; earlier < group; ++earlier) start += sizes[earlier];
    plan(launch_groups + group, size);
    imageStore(launches_rw, launch_ranges + group, uvec4(start, size, 0, 0));
    if (group == int(group_dormant_solids)) plan(launch_live_contacts, start);
    if (group != int(group_dormant)) return;
    plan(launch_contacts, start + size);
    plan(launch_overflowing, texelFetch(counters, counter_overflowing).x);
    imageStore(launches_rw, launch_draw_contacts, uvec4(4, start + size, 0, 0));
}
