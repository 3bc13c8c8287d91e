// Starts a slice: poses each fixed body, and puts the box round all that each body can reach into the grid.
#pragma reads report pointers rigid_traits rigid_drives rigid_shapes rigid_statuses rigid_grips
#pragma writes rigid_poses rigid_motions rigid_hits rigid_boxes rigid_grid
#include "world/pointers.glsl"
#include "world/rigid/driven.glsl"
#include "world/rigid/each_body.glsl"
#include "world/rigid/search/approach.glsl"
#include "world/rigid/search/grid.glsl"

uniform samplerBuffer rigid_grips;
layout(rgba32f) uniform imageBuffer rigid_poses_rw;
layout(rgba32f) uniform imageBuffer rigid_motions_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_boxes_rw;
layout(r32ui) uniform writeonly uimageBuffer rigid_hits_rw;
layout(r32ui) uniform uimageBuffer rigid_grid_rw;
uniform float slice_start;  // seconds into the tick

void put(uint body, Box box, int first_shelf) {
    float greatest = max(max(box.half_size.x, box.half_size.y), box.half_size.z);
    int exponent;
    frexp(2.0 * greatest / rigid_finest_cell, exponent);
    int shelf = first_shelf + clamp(exponent, 0, shelf_levels - 1);
    ivec3 cell = rigid_cell_of(box.middle, shelf);
    uint next = imageAtomicExchange(rigid_grid_rw, rigid_bucket_of(cell, shelf), body + 1U);
    imageStore(rigid_boxes_rw, 2 * int(body), vec4(box.middle, next));
    imageStore(rigid_boxes_rw, 2 * int(body) + 1, vec4(box.half_size, rigid_mark_of(cell, shelf)));
    next = imageAtomicExchange(rigid_grid_rw, last_of_shelf(shelf), body + 1U);
    imageStore(rigid_grid_rw, next_on_shelf(body), uvec4(next));
    if (next == 0U) imageAtomicOr(rigid_grid_rw, 0, 1U << shelf);
    if (imageLoad(rigid_grid_rw, size_of_shelf(shelf)).x < floatBitsToUint(greatest))
        imageAtomicMax(rigid_grid_rw, size_of_shelf(shelf), floatBitsToUint(greatest));
}

// The most that the pointers which hold or push it will ask for.
float speed_from_pointers(uint body, vec3 centre, mat3 turn) {
    if (pointer_total == 0U) return 0.0;
    vec4 grip = texelFetch(rigid_grips, 4 * int(body));
    float pusher = texelFetch(rigid_grips, 4 * int(body) + 2).w;
    Pointer pointer = pointer_at(max(int(grip.w > 0.0 ? grip.w : pusher) - 1, 0));
    float lag = grip.w > 0.0 ? distance(centre + turn * grip.xyz, pointer.last + texelFetch(rigid_grips, 4 * int(body) + 1).xyz) : pointer.radius;
    return grip.w + pusher > 0.0 ? (length(pointer.travel) + 0.5 * lag) / tick_seconds : 0.0;
}

void main() {
    uint body;
    if (!take_body(body)) return;
    RigidTraits traits = traits_of(body);
    vec3 centre = imageLoad(rigid_poses_rw, 2 * int(body)).xyz;
    vec4 turn = imageLoad(rigid_poses_rw, 2 * int(body) + 1);
    Twist motion = LOAD_TWIST(rigid_motions_rw, body);
    if (traits.inverse_mass == 0.0 && traits.kind != kind_world) {
        Driven now = driven(body, slice_start);
        centre = now.pivot + now.offset;
        turn = now.turn;
        motion = now.motion;
        imageStore(rigid_poses_rw, 2 * int(body), vec4(centre, imageLoad(rigid_poses_rw, 2 * int(body)).w));
        imageStore(rigid_poses_rw, 2 * int(body) + 1, turn);
        STORE_TWIST(rigid_motions_rw, body, motion, 0)
    }
    float by_pointers = speed_from_pointers(body, centre, matrix_of(turn));
    imageStore(rigid_hits_rw, int(body), uvec4(floatBitsToUint(by_pointers)));
    if (traits.kind == kind_world || !is_present(rigid_status_of(body))) return;

    float slack = (length(motion.angular) * traits.swing_radius + by_pointers) * slice_seconds +
                  (traits.inverse_mass > 0.0 ? fall_in_a_slice() : 0.0);
    Box box = Box(vec3(0), spatial(vec3(1e15)));
    if (traits.first_node < traits.end_node)
        box = swept(turned_box(box_of_node(int(traits.first_node)), matrix_of(turn), centre), motion.linear * slice_seconds, slack);
    if (traits.first_node == traits.end_node && traits.kind == kind_parts) return;
    put(body, box, shelf_levels * (traits.inverse_mass > 0.0 ? 0 : body < rigid_total ? 1 : 2));
}
