// Joins the bodies' islands with each other and with the balls'. With neither switch it goes by the pairs of parts.
#pragma reads report launches motions solids rigid_traits rigid_pairs touches touch_counts touchers joint_laws joint_loads
#pragma reads rigid_carriers rigid_carried
#pragma writes islands rigid_statuses
#pragma variant BY_TOUCHES
#pragma variant BY_JOINTS  // and by the balls that they carry
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/solve/joint.glsl"
#include "world/rigid/toucher.glsl"
#include "world/sleep/islands.glsl"

uniform usamplerBuffer rigid_pairs;
uniform usamplerBuffer touchers;
uniform samplerBuffer joint_loads;
uniform usamplerBuffer rigid_carriers;
uniform samplerBuffer rigid_carried;
layout(r32ui) uniform uimageBuffer rigid_statuses_rw;

bool is_awake(uint body) {
    return is_free(body) && (imageLoad(rigid_statuses_rw, int(body)).x & (status_present | status_asleep)) == status_present;
}

void join_bodies(uvec2 ids) {
    if (is_awake(ids.x) && is_awake(ids.y)) join(node_of(ids.x), node_of(ids.y));
}

void join_ball(uint body, uint ball) {
    if (is_awake(body) && can_move(ball)) join(node_of(body), ball);
}

void main() {
    uint index = invocation_index();
#if BY_TOUCHES
    if (index >= size_of_launch(SOLIDS == 1 ? launch_solid_touchers : launch_ball_touchers)) return;
    uint toucher = texelFetch(touchers, int(index + uint(SOLIDS) * ball_total)).x;
    for (int touch = 0; touch < touch_count_of(toucher); ++touch) join_ball(touch_at(toucher, touch).body, ball_of_toucher(toucher));
#elif BY_JOINTS
    if (is_stalled()) return;
    if (index < rigid_joint_total && texelFetch(joint_loads, int(index) * joint_load_texels).w != link_gone) {
        JointLaw law = joint_at(index);
        join_bodies(uvec2(law.ends.xy));
        // A motor that runs keeps its bodies awake, however slow it is.
        for (int end = 0; end < 2 && motor_speed_of(law) != 0.0; ++end) imageAtomicAnd(rigid_statuses_rw, int(law.ends[end]), status_flags);
    }
    uvec3 carrier = index < rigid_carrier_total ? texelFetch(rigid_carriers, int(index)).xyz : uvec3(0);
    for (uint at = carrier.y; at < carrier.y + carrier.z; ++at) join_ball(carrier.x, uint(texelFetch(rigid_carried, int(at)).w));
#else
    if (index < size_of_launch(launch_rigid_pairs)) join_bodies(texelFetch(rigid_pairs, int(index)).xy);
#endif
}
