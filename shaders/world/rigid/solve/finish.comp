// Ends a slice: folds each body's move into its pose. At the tick's end it counts the body's still ticks.
#pragma reads report rigid_traits rigid_motions rigid_colours rigid_shares rigid_tempers
#pragma writes rigid_poses rigid_moves rigid_travels rigid_statuses rigid_strides rigid_anchors
#include "world/rigid/each_body.glsl"
#include "world/rigid/search/calm.glsl"

uniform usamplerBuffer rigid_colours;
uniform usamplerBuffer rigid_shares;
layout(rgba32f) uniform imageBuffer rigid_poses_rw;
layout(rgba32f) uniform imageBuffer rigid_moves_rw;
layout(rgba32f) uniform imageBuffer rigid_travels_rw;
layout(r32ui) uniform uimageBuffer rigid_statuses_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_strides_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_anchors_rw;
uniform bool starts_tick;
uniform bool ends_tick;

// A body trembles in a heap or on sand. One by itself that moves is coasting, swinging, or starting to fall over.
float still_speed(uint body) {
    uint shares = texelFetch(rigid_shares, int(node_of(body))).x;
    return world.sleep_speed * (shares >= 3U ? 1.0 : bitCount(texelFetch(rigid_colours, int(body)).x) >= 3 ? 0.25 : 0.02);
}

// What the next slice needs to keep the body's manifolds. Those of a brisk body were taken at some place ahead of it,
// and do not last.
void remember(uint body, vec3 start, Twist stride) {
    STORE_TWIST(rigid_strides_rw, body, stride, 0)
    if (temper_of(body) == temper_calm) return;
    imageStore(rigid_anchors_rw, 2 * int(body), vec4(start, temper_of(body) == temper_drifted));
    imageStore(rigid_anchors_rw, 2 * int(body) + 1, product(small_turn(-stride.angular), imageLoad(rigid_poses_rw, 2 * int(body) + 1)));
}

void main() {
    uint body;
    if (!take_body(body)) return;
    vec4 pose = imageLoad(rigid_poses_rw, 2 * int(body));
    Twist move = LOAD_TWIST(rigid_moves_rw, body);
    // What the sum rounds away stays in the move, so a slow body far from the origin still moves.
    precise vec3 centre = pose.xyz + move.linear;
    precise vec3 stride = centre - pose.xyz;
    precise vec3 remainder = move.linear - stride;
    imageStore(rigid_poses_rw, 2 * int(body), vec4(centre, pose.w + move.angular.z));
    Twist left = Twist(is_free(body) ? remainder : vec3(0), vec3(0));
    STORE_TWIST(rigid_moves_rw, body, left, 0)
    if (rigid_leaf_total >= least_leaves_to_keep) remember(body, pose.xyz, Twist(stride, move.angular));
    Twist travel = sum(Twist(stride, move.angular), LOAD_TWIST(rigid_travels_rw, body), starts_tick ? 0.0 : 1.0);
    STORE_TWIST(rigid_travels_rw, body, travel, 0)

    uint status = imageLoad(rigid_statuses_rw, int(body)).x;
    if (!ends_tick || is_asleep(status)) return;
    float radius = traits_of(body).outer_radius;
    Twist motion = motion_of(body);
    float speed = max(length(motion.linear) + length(motion.angular) * radius, (length(travel.linear) + length(travel.angular) * radius) / tick_seconds);
    bool is_still = world.sleep && (status & status_sleepless) == 0U && speed <= still_speed(body);
    uint ticks = is_still ? min((status >> status_still_shift) + 1U, status_most_ticks) : 0U;
    imageStore(rigid_statuses_rw, int(body), uvec4((status & status_flags) | ticks << status_still_shift));
}
