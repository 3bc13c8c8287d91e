// What a world's shaders know of the present tick, beside the parameters. src/sim/world/step_values.cpp
// works it out. Like layouts.glsl, this is compiled as GLSL and as C++.

/// The three coefficients of a soft constraint, which acts as a damped spring.
struct Softness {
    float bias_rate;  // 1/s; how fast an error is undone
    float mass_scale;
    float impulse_scale;
    float over_correction;  // of a contact that bears a load already; 1 is none
};

// In GLSL each member is a global name. No w is used.
UNIFORM_BLOCK Step {
    vec4 bounds_low;
    vec4 bounds_high;
    vec4 slabs_origin;
    vec4 slabs_per_metre;
    Softness contact_softness;
    Softness rod_softness;

    uint tick;        // it stands still in a world that has neither links nor trails
    uint ball_total;  // with the places of balls that are absent
    uint collider_total;
    uint pointer_total;
    uint sink_total;
    uint tied_total;  // the balls from here on have no tie and no goal
    uint link_total;
    uint solid_total;  // 0 while there is nothing that they could touch
    uint face_total;
    uint trail_total;
    uint largest_group;
    uint capacity;      // of the lists of pairs and of contacts
    uint ball_colours;  // for contacts between balls
    uint first_material;  // the things before it have none of their own
    uint jacobi_words;
    uint keeps_rollings;
    uint keeps_records;
    uint bucket_mask;
    uint pair_mask;
    uint zone_shift;
    uint sleep_ticks;
    uint damping_is_automatic;

    float substep;  // seconds
    float slice_seconds;  // of the longest
    float tick_seconds;
    float kept_by_drag;       // the share of a velocity that is left after a substep
    float top_pointer_speed;  // m/s
    float sane_speed;         // m/s; a faster ball shows a blow-up
    float jacobi_unit;        // m/s
    float finest_cell;        // m; the width of the grid's smallest cells
    float least_radius_of_all;  // m
    float longest_link;       // m
    float stiffness_per_kg;   // of a penalty contact; 0 unless the stiffness is on auto
    float greatest_force;     // m/s^2

    // All of these are 0 in a world that has no rigid bodies.
    uint rigid_total;       // of the scene's own
    uint rigid_body_total;  // with the colliders and the world
    uint rigid_leaf_total;  // the parts of the free bodies
    uint rigid_solid_total;
    uint rigid_joint_total;
    uint rigid_carrier_total;
    uint rigid_colour_total;
    uint rigid_capacity;  // of the lists of pairs of parts and of manifolds
    uint rigid_bucket_mask;
    uint rigid_pair_mask;
    uint rigid_silhouette;    // its body, or a number past them all
    float rigid_finest_cell;  // m
    float rigid_thinnest;     // m; of the free bodies
    uint records_bodies;  // whether `manifold_records` and `touch_records` are in use

    // And these in one that has no liquid.
    float liquid_spacing;    // m
    float liquid_mass;       // kg; of a particle of the lightest
    float liquid_stiffness;  // the square of the spacings that sound goes in a substep
    float liquid_speed;      // m/s; about its greatest
};
