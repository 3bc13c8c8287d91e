// What solve.comp does for one colour of contacts between balls, in a world that has no bounce and no
// balls of a material of their own. Large piles spend most of their time here.
#pragma reads positions moves materials colliders launches keys ties films
#pragma writes motions impulses torques rollings
#pragma variant ROLLING
#define COLLIDERS 0
#define OVERFLOW_GROUP 0
#define PLAIN

#include "world/solve/group.glsl"
#include "world/solve/constraint.glsl"
#include "world/solve/impact.glsl"

uniform uint pass;

void solve(uint slot, uvec2 ids) {
    Contact c = contact_in(0.0, ids, body_of(ids.x), body_of(ids.y));
    Impulse so_far = load_impulse(slot);
    float wait;
    bool misses = so_far.linear == vec3(0) && c.gap > 0.02 * least_radius(c) && !acts(c.bond) && !look_ahead(ids, c, wait);
    bool warms = pass == pass_warm_start;
    Impulse total = misses || warms ? impulse_at(c.normal, so_far.linear, so_far.rolling) : constrain(c, so_far, pass == pass_push);
    store_impulse(slot, total);
    Impulse change = warms ? total : minus(total, so_far);
    change_motion(ids.x, c.a, response(c.a, 1.0, change));
    change_motion(ids.y, c.b, response(c.b, -1.0, change));
}
