// The overlays that have a line for each pair: the pair itself, its force, and a dot where it touches.
#pragma reads positions moves statuses materials colliders travels keys impulses records ties solids manifolds films
#include "render/line.glsl"
#include "render/pressure.glsl"
#include "world/readout/records.glsl"

const uint layer_pairs = 0U;
const uint layer_forces = 1U;

// Of a solid, its core at the touch.
vec3 first_centre(uint slot, uvec2 ids) {
    if (LINKS == 0 || is_ball(ids.x)) return shown_ball(ids.x).xyz;
    uvec4 party = party_of(collider_last(ids));
    vec4 weights = max(READ_MANIFOLD(texelFetch, manifolds, slot).weights, 0.0);
    return mat3(shown_ball(party.x).xyz, shown_ball(party.y).xyz, shown_ball(party.z).xyz) * weights.xyz;
}

void main() {
    uint slot = uint(gl_InstanceID);
    uvec2 ids = ids_at(slot);
    Contact c = contact_now(slot);
    float force = normal_force(slot, c) / usual_force;
    vec3 a = first_centre(slot, ids);
    vec3 touch = a - c.normal * (c.a.radius + 0.5 * c.gap);
    vec3 b = is_ball(ids.y) ? shown_ball(second_ball(ids)).xyz : a - c.normal * (c.a.radius + c.gap);
    bool in_view = min(depth_of(a), depth_of(b)) > 0.0;
    float radius_pixels = least_radius(c) * focal_pixels / depth_of(a);

    if (layer == layer_pairs) {
        draw_line(pixel_of(a), pixel_of(b), min(1.8 * hairline(), 0.2 * radius_pixels), vec3(0.35, 0.75, 1.0), in_view);
    } else if (layer == layer_forces) {
        float strength = min(force, 1.5);
        vec3 glow = mix(vec3(0.55, 0.2, 0.12), vec3(1.0, 0.93, 0.7), min(strength, 1.0));
        draw_line(pixel_of(a), pixel_of(b), 0.4 * radius_pixels * sqrt(strength), glow, in_view && force > 0.01);
    } else {
        float size = min(7.0 * hairline(), 0.35 * radius_pixels);
        draw_line(pixel_of(touch), pixel_of(touch), size, vec3(1.0, 0.45, 0.3), in_view && (c.gap < 0.0 || force > 0.0));
    }
}
