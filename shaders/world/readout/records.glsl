// For a shader that reads the contacts between two ticks.
#define MEETS_BALLS 1
#define MEETS_COLLIDERS 1
#include "world/manifold.glsl"
#include "world/touch.glsl"

uniform samplerBuffer manifolds;
uniform samplerBuffer impulses;
// Each contact's impulses in the last tick: along the normal, then along the surface. One texel in 2D, two in 3D.
uniform samplerBuffer records;

bool has_solid(uvec2 ids) {
    return is_solid(max(ids.x, ids.y));
}

Contact contact_now(uint slot) {
    uvec2 ids = ids_at(slot);
    if (!has_solid(ids)) return contact_in(0.0, ids, make_body(ids.x, no_twist, 0.0), make_body(second_ball(ids), no_twist, 0.0));
    ids = collider_last(ids);
    Manifold m = READ_MANIFOLD(texelFetch, manifolds, slot);
    return Contact(Body(no_twist, radius_of(ids.x), 0.0, 0.0), Body(no_twist, radius_of(is_solid(ids.y) ? ids.y : ids.x), 0.0, 0.0),
                   m.normal, m.meeting == meeting_none ? max(m.gap, 0.0) : m.gap, vec4(0), 0.0, no_bond);
}

// The mean over the last tick, in N. Without records, and for a dormant contact, its last substep stands for that.
float normal_force(uint slot, Contact c) {
    if (keeps_records == 0U || is_dormant(texelFetch(keys, int(slot)).xy)) {
        return max(dot(spatial(texelFetch(impulses, int(slot)).xyz), c.normal), 0.0) / substep;
    }
    return length(spatial(texelFetch(records, int(slot) * twist_texels).xyz)) / tick_seconds;
}
