// For a shader that reads the contacts between two ticks.
#define MEETS_BALLS 1
#define MEETS_COLLIDERS 1
#include "world/touch.glsl"

uniform samplerBuffer impulses;
// Each contact's impulses in the last tick: along the normal, then along the surface. One texel in 2D, two in 3D.
uniform samplerBuffer records;

Contact contact_now(uvec2 ids) {
    Body a = make_body(ids.x, no_twist, 0.0);
    float share;
    if (is_segment(ids.y)) return segment_contact(ids, a, a, a, share);
    return contact_in(0.0, ids, a, make_body(second_ball(ids), no_twist, 0.0));
}

// The mean over the last tick, in N. A dormant contact still holds the impulse of its last substep.
float normal_force(uint slot, uvec4 key, Contact c) {
    return key.z >= dormant_bit ? max(dot(FETCH_TWIST(impulses, slot).linear, c.normal), 0.0) / substep
                                : length(spatial(texelFetch(records, int(slot) * twist_texels).xyz)) / tick_seconds;
}
