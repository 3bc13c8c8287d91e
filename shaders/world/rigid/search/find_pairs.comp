// Each part of each free body lists the parts of other bodies that it may touch in this slice, but for those that
// are known from the last.
#pragma reads report islands rigid_traits rigid_poses rigid_motions rigid_statuses rigid_drives rigid_shapes rigid_lists
#pragma reads joint_loads rigid_hits rigid_tempers rigid_boxes rigid_grid silhouette
#pragma writes counters wake_marks rigid_pairs
layout(local_size_x = GROUP_SIZE) in;
#define GATHERED 16

#include "shared/invocation.glsl"
#include "world/rigid/field.glsl"
#include "world/rigid/search/approach.glsl"
#include "world/rigid/search/calm.glsl"
#include "world/rigid/search/grid.glsl"
#include "world/rigid/search/stir.glsl"

uniform usamplerBuffer rigid_lists;
uniform samplerBuffer joint_loads;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(rgba32ui) uniform writeonly uimageBuffer rigid_pairs_rw;

bool are_joined(uint a, uint b) {
    if (rigid_joint_total == 0U) return false;
    bool by_a = traits_of(a).joined.y < traits_of(b).joined.y;
    ivec2 list = ivec2(traits_of(by_a ? a : b).joined.xy);
    bool is_so = false;
    for (int at = list.x; at < list.x + list.y; ++at) {
        uvec2 entry = texelFetch(rigid_lists, at).xy;
        is_so = is_so || (entry.x == (by_a ? b : a) && texelFetch(joint_loads, int(entry.y) * joint_load_texels).w != link_gone);
    }
    return is_so;
}

// Two bodies, and a part of each. In place of a field's part it has the number of a probe. The pairs of the kept
// manifolds come first.
void add_pair(uvec4 pair) {
    uint slot = imageLoad(counters_rw, counter_manifolds).x + imageAtomicAdd(counters_rw, counter_rigid_pairs, 1U);
    if (slot < rigid_capacity) imageStore(rigid_pairs_rw, int(slot), pair.x > pair.y && is_free(pair.y) ? pair.yxwz : pair);
}

// Returns whether it found any.
bool meet(uint a, int leaf, uint b) {
    Approach approach = approach_of(a, b);
    float slack = approach.slack + approach.margin;
    RigidTraits traits = traits_of(b);
    mat3 turn = turn_of(a);
    vec3 shift = centre_of(a) - centre_of(b);
    bool found = false;
    mat3 back = transpose(turn_of(b));
    Box box = swept(turned_box(box_of_node(leaf), back * turn, back * shift), back * approach.travel, slack);
    int node = int(traits.first_node);
    for (int at; (at = next_part(node, int(traits.end_node), box)) >= 0; found = true) add_pair(uvec4(a, b, part_of_leaf(leaf), at));
    if (traits.kind == kind_plane) {
        Collider plane = drive_of(b);
        found = dot(box.middle - plane.a.xyz, plane.b.xyz) < dot(box.half_size, abs(plane.b.xyz));
        if (found) add_pair(uvec4(a, b, part_of_leaf(leaf), 0));
    }
#if HAS_FIELDS
    Part part = part_at(part_of_leaf(leaf));
    for (int probe = 0; traits.kind > kind_plane && probe < part.vertices * probes_a_side(part, traits.kind); ++probe) {
        float clear = field_surface(b, turn * probe_of(part, traits.kind, probe) + shift).distance - part.radius;
        if (clear < slack + length(approach.travel)) add_pair(uvec4(a, b, part_of_leaf(leaf), probe));
        found = found || clear < slack + length(approach.travel);
    }
#endif
    return found;
}

void main() {
    if (invocation_index() >= rigid_leaf_total || is_stalled()) return;
    uvec2 entry = texelFetch(rigid_lists, int(invocation_index())).xy;
    uint body = entry.x;
    bool is_at_rest = is_calm(body);
    // Of two free bodies, the smaller does the looking.
    int shelf = shelf_of(body);
    uint shelves = ~0U << shelf & (is_at_rest ? grid_word(restless_shelves_word) : ~0U);
    if (shelves == 0U || !is_present(rigid_status_of(body))) return;
    RigidTraits traits = traits_of(body);
    Twist motion = motion_of(body);
    float slack = length(motion.angular) * traits.swing_radius * slice_seconds + fall_in_a_slice() + hit_travel_of(body) + margin_of(traits);
    Box box = swept(turned_box(box_of_node(int(entry.y)), turn_of(body), centre_of(body)), motion.linear * slice_seconds, slack);
    BodySearch search = search_bodies(box, shelves);
    search.own = body;
    search.own_shelf = shelf;
    search.own_level = box_of_body(body).middle[1 + SPHERES];
    int count;
    do {
        count = gather(search);
        int unknown = 0;
        for (int at = 0; at < count; ++at) {
            if (!is_at_rest || !is_calm(gathered[at])) gathered[unknown++] = gathered[at];
        }
        for (int at = 0; at < unknown; ++at) {
            uint other = gathered[at];
            if (!are_joined(body, other) && meet(body, int(entry.y), other)) stir_each_other(body, other);
        }
    } while (count == GATHERED);
}
