// Lists each collider that an awake solid can reach, and that its corners would not keep it out of.
#pragma reads positions motions statuses colliders slabs launches cell_links solid_centres link_loads solids
#pragma writes counters found_keys
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/add_pair.glsl"
#include "world/colliders.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer cell_links;
uniform samplerBuffer solid_centres;

// Whether the collider can come up between the corners. `bound` is the ball round them.
bool can_bulge(Collider collider, Solid solid, vec4 bound, float slack) {
    if (collider.pivot.w == shape_capsule) {
        // A chord dips under an arc by the square of half its length, over the diameter.
        return bound.w * bound.w / (2.0 * (min(collider.a.w, collider.b.w) + solid.radius)) > 0.05 * solid.radius;
    }
    vec3 from_centre = rotated(inverse_of(collider.turn), bound.xyz - collider.pivot.xyz) - collider.a.xyz;
    vec3 past_face = step(collider.b.xyz, abs(from_centre) + bound.w + slack);
    return collider.pivot.w == shape_box && past_face.x + past_face.y + past_face.z > 1.0;
}

void pair_with(uint thing, Solid solid, uint index) {
    vec4 bound = texelFetch(solid_centres, int(thing - first_solid()));
    Collider collider = advanced(collider_at(index), slice_start);
    float clear = clearance(collider, bound.xyz, slice_seconds);
    float slack = uintBitsToFloat(texelFetch(cell_links, int(thing)).w);
    bool is_thicker = false;
    bool is_anchored = false;
    for (int i = 0; i < 3; ++i) {
        vec4 ball = texelFetch(positions, int(solid.balls[i]));
        is_thicker = is_thicker || solid.radius > ball.w;
        is_anchored = is_anchored || (!can_move(solid.balls[i]) && surface_of(collider, ball.xyz).distance < 0.9 * solid.radius);
    }
    // What is pinned in a collider could never get out of it.
    if (is_anchored || clear > bound.w + solid.radius + slack) return;
    if (!is_thicker && !can_bulge(collider, solid, bound, slack + surface_of(collider, bound.xyz).distance - clear)) return;
    uvec2 ids = uvec2(thing, ball_total + index);
    uint slot = reserve_pairs(is_triangle(solid.balls) ? 1U : 2U);
    put_pair(slot, make_key(ids, group_solids));
    if (!is_triangle(solid.balls)) put_pair(slot + 1U, make_key(ids.yx, group_solids));
}

void main() {
    uint thing = first_solid() + invocation_index();
    if (invocation_index() >= size_of_launch(launch_solid_colliders)) return;
    Solid solid = solid_at(thing);
    if (is_gone(solid) || !can_move(ball_for(thing)) || is_thing_asleep(thing)) return;
    vec3 centre = texelFetch(solid_centres, int(invocation_index())).xyz;
    float reach = uintBitsToFloat(texelFetch(cell_links, int(thing)).z);
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, reach, word); near != 0U; near &= near - 1U) {
            pair_with(thing, solid, uint(32 * word + findLSB(near)));
        }
    }
}
