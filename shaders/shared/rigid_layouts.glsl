// What the buffers of rigid bodies hold. Like layouts.glsl, this is compiled as GLSL and as C++.
// A body's number counts the scene's rigid bodies, then the colliders, and last the world, which joints hold on to.

/// What does not change about a body.
struct RigidTraits {
    float inverse_mass;  // 0 for a fixed body
    float slop;          // m; the overlap that goes unnoticed
    float swing_radius;  // m; how far its surface moves in or out for a radian's turn, at most
    float outer_radius;  // m
    float first_node;    // places in `rigid_shapes`
    float end_node;
    float drive;  // a fixed body's place in `rigid_drives`
    float kind;   // one of those below
    vec4 material;
    vec4 inverse_moments;  // about its principal axes; w is its thickness
    vec4 principal_turn;   // a quaternion, from those axes to its own
    vec4 joined;           // where its list in `rigid_lists` starts, its length, and 1 if it has any joint
    vec4 film;             // see shaders/world/film.glsl
};
const int rigid_trait_texels = 7;

const float kind_parts = 0.0F;
const float kind_plane = 1.0F;
const float kind_hollow = 2.0F;
const float kind_silhouette = 3.0F;
const float kind_world = 4.0F;

// The grid has shelves: levels of ever larger cells for the free bodies, for the fixed ones, and for the colliders.
// The last level of each takes what is too large for the rest.
const int shelf_levels = 10;
const uint free_shelves = 0x3FFU;
const uint fixed_shelves = 0x3FFU << 10U;
/// What they take of `rigid_grid`.
const int shelf_words = 2 + 2 * 3 * shelf_levels;

/// Among fewer moving parts, a search costs too little to be worth putting off.
const uint least_leaves_to_keep = 200U;
const uint temper_calm = 0U;     // it has hardly moved since its parts were last paired
const uint temper_drifted = 1U;  // it is slow, but has to be paired anew
const uint temper_brisk = 2U;

/// A manifold that has no colour bids for one in this many rounds of a slice.
const uint rigid_colouring_rounds = 6U;
// Manifolds are listed in groups: the colours, and then these.
const uint rigid_group_overflow = max_colours;
const uint rigid_group_dormant = max_colours + 1U;
const uint rigid_group_total = max_colours + 2U;

// They follow the balls' in `counters`.
const int counter_rigid_pairs = counter_total;  // but for those of the kept manifolds
const int counter_manifolds = counter_total + 1;
const int counter_pending_manifolds = counter_total + 2;
const int counter_ball_touchers = counter_total + 3;
const int counter_solid_touchers = counter_total + 4;
const int counter_shared_bodies = counter_total + 5;
const int counter_near_touchers = counter_total + 6;  // the balls, and then the solids
const int counter_rigid_groups = counter_total + 8;
const int counter_total_with_rigids = counter_rigid_groups + int(rigid_group_total);

// And these in `launches`.
const int launch_rigid_pairs = launch_total;
const int launch_old_manifolds = launch_total + 1;
const int launch_found_manifolds = launch_total + 2;
const int launch_pending_manifolds = launch_total + 3;
const int launch_ball_touchers = launch_total + 4;
const int launch_solid_touchers = launch_total + 5;
const int launch_shared_bodies = launch_total + 6;
const int launch_touched_corners = launch_total + 7;
const int launch_colours_in_turn = launch_total + 8;
const int launch_near_touchers = launch_total + 9;
const int launch_new_pairs = launch_total + 11;
const int launch_looking_leaves = launch_total + 12;
const int launch_rigid_groups = launch_total + 13;
// These are no launches, and stand through a stall.
const int launch_manifold_list = launch_rigid_groups + int(rigid_group_total);  // its length, and its colours' bits
const int launch_rigid_ranges = launch_manifold_list + 1;
const int launch_total_with_rigids = launch_rigid_ranges + int(rigid_group_total);

// What rigid/collide/plan.comp follows.
const uint rigid_stage_culled = 0U;
const uint rigid_stage_searched = 1U;
const uint rigid_stage_collided = 2U;
const uint rigid_stage_tallied = 3U;
const uint rigid_stage_begun = 4U;

// The texels of a `RigidManifold` and of its `Loads`, in 2D and in 3D.
const int flat_manifold_texels = 4;
const int solid_manifold_texels = 7;
const int flat_load_texels = 1;
const int solid_load_texels = 3;
/// The gap of a manifold's point that is not in use.
const float no_point = 1e30F;

// A toucher is a ball or a solid, which meets bodies as this many planes at most.
const int flat_touches = 3;
const int solid_touches = 4;
const int touch_texels = 3;

/// A body's sums: six of 64 bits, and then how many are about to bounce off it.
const int rigid_sum_words = 13;

const float joint_hinge = 0.0F;
const float joint_weld = 1.0F;
const float joint_ball = 2.0F;
const float joint_slider = 3.0F;
const float joint_wheel = 4.0F;

/// Its axes are those that a's and b's quaternions here give. The first is the one that it slides along, or in 3D
/// turns about. The second is a wheel's axle.
struct JointLaw {
    vec4 ends;      // a, b, its type, and which part of the throttle scales its motor, from 1
    vec4 anchor_a;  // in a's own frame; w is the lower limit
    vec4 anchor_b;  // w is the upper limit
    vec4 turn_a;
    vec4 turn_b;
    vec4 motor;   // its speed, its force, and the joint's strength
    vec4 spring;  // its stiffness, its damping and its rest
};
const int joint_law_texels = 7;
/// What a joint has given in this substep. See rigid/solve/joints.comp.
const int joint_load_texels = 4;
