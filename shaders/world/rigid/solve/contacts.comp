// One pass over a group of manifolds: a colour, whose manifolds share no free body, or those that got none.
#pragma reads launches rigid_moves rigid_inertias rigid_shares manifold_keys rigid_manifolds rigid_traits
#pragma writes rigid_motions rigid_free_motions rigid_sums manifold_loads manifold_records
#pragma variant BOUNCE          // impacts, which change the free motion too and leave no load to start from
#pragma variant WARM_START      // the bodies get the loads as they are
#pragma variant OVERFLOW_GROUP  // each manifold gets a share of a body
#pragma variant IN_TURN         // one work group takes all the colours, which spares a small world their dispatches
#if IN_TURN
layout(local_size_x = 16) in;
#else
layout(local_size_x = GROUP_SIZE) in;
#endif

#include "shared/invocation.glsl"
#include "world/rigid/solve/contact.glsl"
#include "world/rigid/solve/records.glsl"
#include "world/rigid/solve/sums.glsl"

#if IN_TURN
layout(rgba32f) uniform coherent imageBuffer rigid_motions_rw;
layout(rgba32f) uniform coherent imageBuffer rigid_free_motions_rw;
#else
layout(rgba32f) uniform imageBuffer rigid_motions_rw;
layout(rgba32f) uniform imageBuffer rigid_free_motions_rw;
// See world/solve/store_motion.glsl.
layout(std430) writeonly buffer rigid_motions_block { vec4 new_motions[]; };
#endif
layout(rgba32f) uniform imageBuffer manifold_loads_rw;
layout(std430) writeonly buffer manifold_loads_block { vec4 new_loads[]; };
layout(rg32f) uniform imageBuffer manifold_records_rw;
uniform uint group;

void store(uint body, Rigid rigid) {
    if (rigid.inverse_mass == 0.0) return;
#if IN_TURN
    STORE_TWIST(rigid_motions_rw, body, rigid.motion, rigid.inverse_mass)
#elif SPHERES
    new_motions[2U * body] = vec4(rigid.motion.linear, rigid.inverse_mass);
    new_motions[2U * body + 1U] = vec4(rigid.motion.angular, 0);
#else
    new_motions[body] = vec4(rigid.motion.linear.xy, rigid.motion.angular.z, rigid.inverse_mass);
#endif
}

void store_loads(uint slot, vec4 texels[load_texels]) {
    for (int i = 0; i < load_texels; ++i) new_loads[int(slot) * load_texels + i] = texels[i];
}

// As the manifold sees it. A fixed body has no other motion than its free one.
Rigid seen(uint body, Rigid rigid) {
    if (BOUNCE == 1 && rigid.inverse_mass > 0.0) rigid.motion = LOAD_TWIST(rigid_free_motions_rw, body);
    return split(rigid, OVERFLOW_GROUP == 1 && !counts_only ? parts_of(body, BOUNCE == 1) : 1.0);
}

void give_bounce(uint body, Rigid rigid, Twist wrench) {
    Rigid free = seen(body, rigid);
    apply(free, wrench, 1.0);
    apply(rigid, wrench, 1.0);
    if (rigid.inverse_mass > 0.0) STORE_TWIST(rigid_free_motions_rw, body, free.motion, 0)
    store(body, rigid);
}

void solve(uint slot) {
    uvec2 ids = without_colour(texelFetch(manifold_keys, int(slot))).xy;
    Rigid a = READ_RIGID(imageLoad, rigid_motions_rw, ids.x);
    Rigid b = READ_RIGID(imageLoad, rigid_motions_rw, ids.y);
    RigidContact c = RigidContact(manifold_at(slot), seen(ids.x, a), seen(ids.y, b), FETCH_TWIST(rigid_moves, ids.x),
                                  FETCH_TWIST(rigid_moves, ids.y), 1.0, ids.y, pulls_of(manifold_at(slot), ids));
    if (OVERFLOW_GROUP == 1) c.share = (a.inverse_mass + b.inverse_mass) / (c.a.inverse_mass + c.b.inverse_mass);
#if BOUNCE
    Twist wrench = bounce(c);
    if (wrench == no_twist) return;
    if (OVERFLOW_GROUP == 0 || !counts_only) ADD_RECORD(manifold_records_rw, slot, dot(wrench.linear, c.m.normal), across(wrench.linear, c.m.normal))
#else
    Loads loads = READ_LOADS(imageLoad, manifold_loads_rw, slot, c.m.normal);
    if (WARM_START == 0) loads = constrain(c, loads);
    if (WARM_START == 0) store_loads(slot, pack_loads(loads, c.m.normal));
    Twist wrench = wrench_of(c.m, loads);
    if (FILMS == 1) wrench = sum(wrench, wrench_of_pulls(c), 1.0);
    if (WARM_START == 1) give(c, wrench);
#endif
#if OVERFLOW_GROUP
    if (counts_only) {
        count_bounce(ids.x, a.inverse_mass);
        count_bounce(ids.y, b.inverse_mass);
    } else {
        add_wrench(ids.x, a.inverse_mass, wrench);
        add_wrench(ids.y, b.inverse_mass, opposite(c.m, wrench));
    }
#elif BOUNCE
    give_bounce(ids.x, a, wrench);
    give_bounce(ids.y, b, opposite(c.m, wrench));
#else
    store(ids.x, c.a);
    store(ids.y, c.b);
#endif
}

void main() {
#if IN_TURN
    for (uint left = texelFetch(launches, launch_manifold_list).y; left != 0U; left &= left - 1U) {
        uvec2 range = texelFetch(launches, launch_rigid_ranges + findLSB(left)).xy;
        for (uint index = gl_LocalInvocationIndex; index < range.y; index += gl_WorkGroupSize.x) solve(range.x + index);
        groupMemoryBarrier();
        barrier();
    }
#else
    uvec2 range = texelFetch(launches, launch_rigid_ranges + int(group)).xy;
    if (invocation_index() < range.y) solve(range.x + invocation_index());
#endif
}
