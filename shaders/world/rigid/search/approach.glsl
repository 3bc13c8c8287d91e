// How two bodies may come nearer in a slice of a tick.
#include "world/rigid/body.glsl"

uniform usamplerBuffer rigid_hits;

struct Approach {
    vec3 travel;  // of a against b, if nothing acts on them
    float slack;  // m; what spin, gravity and hits may add, in any direction
    float margin;  // m; nearer than this they have a contact, however slow they are
    float slop;
};

float fall_in_a_slice() {
    return (length(world.gravity) + greatest_force) * slice_seconds * slice_seconds;
}

float margin_of(RigidTraits traits) {
    return 0.05 * traits.inverse_moments.w;
}

// How far a pointer or a fast thing may send it.
float hit_travel_of(uint body) {
    return uintBitsToFloat(texelFetch(rigid_hits, int(body)).x) * slice_seconds;
}

// The first is free.
Approach approach_of(uint a, uint b) {
    RigidTraits of_a = traits_of(a);
    RigidTraits of_b = traits_of(b);
    Twist motion_a = motion_of(a);
    Twist motion_b = motion_of(b);
    bool is_fixed = of_b.inverse_mass == 0.0;
    // A fixed body may be far larger than the other, which meets only the piece of it that is near.
    vec3 velocity_b = velocity_of_point(motion_b, is_fixed ? centre_of(a) - centre_of(b) : vec3(0));
    float by_spin = length(motion_a.angular) * of_a.swing_radius + length(motion_b.angular) * (is_fixed ? of_a.outer_radius : of_b.swing_radius);
    return Approach((motion_a.linear - velocity_b) * slice_seconds,
                    by_spin * slice_seconds + fall_in_a_slice() + hit_travel_of(a) + hit_travel_of(b),
                    is_fixed ? margin_of(of_a) : min(margin_of(of_a), margin_of(of_b)), min(of_a.slop, of_b.slop));
}
