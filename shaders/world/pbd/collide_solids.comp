// Keeps a batch of solids out of the colliders that would pass between their corners. Each contact is found where the
// step began, so a fast solid cannot end on the far side of a thin collider.
#pragma reads colour_ends positions motions materials colliders slabs solids link_loads
#pragma writes moves
#include "world/links/batch.glsl"
#include "world/solid_and_collider.glsl"
#include "world/ties.glsl"
#include "world/pbd/friction.glsl"

layout(rgba32f) uniform BATCH_COHERENT imageBuffer moves_rw;
uniform float elapsed;  // seconds from the tick's start to this step's end

// Beside a pin, a free corner would have to go much further than the touching place does. This bounds that ratio.
const float most_leverage = 10.0;

mat3 pushed_out(mat3 shifts, vec3 inverse_masses, Manifold touch, uvec2 things) {
    vec3 weights = touch.weights.xyz;
    vec3 move = shifts * weights - touch.velocity * substep;
    float depth = -touch.gap - dot(move, touch.normal);
    if (touch.meeting == meeting_none || depth <= 0.0) return shifts;
    vec3 shares = weights * inverse_masses;
    float inverse_mass = max(dot(weights, shares), length(shares) / most_leverage);
    vec3 push = touch.normal * depth - undone_by_friction(things, move, touch.normal, depth);
    return shifts + outerProduct(spatial(push), shares / max(inverse_mass, 1e-30));
}

void solve(uint index) {
    uint thing = first_solid() + index;
    Solid solid = solid_at(thing);
    mat3 corners, shifts;
    vec3 inverse_masses;
    for (int i = 0; i < 3; ++i) {
        vec4 move = imageLoad(moves_rw, int(solid.balls[i]));
        corners[i] = spatial(texelFetch(positions, int(solid.balls[i])).xyz);
        shifts[i] = move.xyz;
        inverse_masses[i] = move.w;
    }
    bool is_face = SPHERES == 1 && is_triangle(solid.balls);
    vec3 centre = corners * (is_face ? vec3(1.0 / 3.0) : vec3(0.5, 0.5, 0));
    float size = max(distance(centre, corners[0]), max(distance(centre, corners[1]), distance(centre, corners[2])));
    float slack = max(length(shifts[0]), max(length(shifts[1]), length(shifts[2])));
    mat3 before = shifts;

    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, size + solid.radius + slack, word); near != 0U; near &= near - 1U) {
            uvec2 things = uvec2(thing, ball_total + uint(32 * word + findLSB(near)));
            Collider collider = advanced(collider_at(things.y - ball_total), elapsed - substep);
            vec3 start = corners[0] - spatial(collider.pivot.xyz);
            vec3 u = corners[1] - corners[0];
            int contacts = !needs_contact(collider, solid, vec4(centre, size), slack, substep) ? 0 : is_face ? 1 : 2;
            for (int i = 0; i < contacts && !is_gone(solid); ++i) {
                Manifold touch = is_face ? triangle_and_collider(solid, collider, start, u, corners[2] - corners[0])
                                         : segment_and_collider(solid, collider, start, u, 1.0 - 2.0 * float(i));
                shifts = pushed_out(shifts, inverse_masses, touch, things);
            }
        }
    }
    for (int i = 0; i < (is_face ? 3 : 2); ++i) {
        if (shifts[i] != before[i]) imageStore(moves_rw, int(solid.balls[i]), vec4(shifts[i], inverse_masses[i]));
    }
}
