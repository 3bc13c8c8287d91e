// How a contact goes on through a substep: when and where two things that are still apart will touch, and
// how a collider's surface changes under a ball. Include touch.glsl first.
#pragma variant CURVES  // a collider is hollow, or spins
#include "world/solve/seams.glsl"

// As in seams.glsl, `seconds` into the substep.
float exposure_in(float seconds, uvec2 ids, Body a) {
    if (SEAMS == 0 || !is_collider(ids.y)) return 1.0;
    vec3 move = move_of(ids.x).xyz + a.motion.linear * seconds;
    return exposure(ids.y - ball_total, texelFetch(positions, int(ids.x)), move, elapsed + seconds);
}

// A ball moves in a straight line for a substep, and a surface that is hollow or turns does not. Matching that
// surface as it is at the substep's middle keeps the ball on its circle, where the start's gives a spiral.
void follow_surface(float seconds, uvec2 ids, inout Contact c) {
    if (CURVES == 0 || !is_collider(ids.y)) return;
    Body sliding = c.a;
    sliding.motion.linear += c.normal * closing_speed(c);
    Contact middle = contact_in(seconds + 0.5 * substep, ids, sliding, c.b);
    c.b.motion.linear += along_surface(middle.b.motion.linear - c.b.motion.linear, c.normal);
    c.curving = max(closing_speed(middle), 0.0);
}

// Follows a pair from `seconds` until its gap closes, if it does in this substep while the two close by
// at least `least` radii a substep. Newton's method never steps past the surface of a convex shape.
bool find_impact(uvec2 ids, Body a, Body b, float least, inout float seconds, out Contact c) {
    c = contact_in(seconds, ids, a, b);
    bool nearing = true;
    for (int i = 0; i < 12; ++i) {
        nearing = closing_speed(c) * substep > least * least_radius(c);
        if (!nearing || c.gap < 1e-3 * least_radius(c)) break;
        seconds += c.gap / closing_speed(c);
        if (seconds >= substep) break;
        c = contact_in(seconds, ids, a, b);
    }
    return nearing && seconds < substep;
}

// A gap says nothing of a pair that passes by, or meets further round. This gives the contact the normal
// that it will have at the touch, and the gap along that. False if they do not touch in this substep.
bool look_ahead(uvec2 ids, inout Contact c, out float wait) {
    wait = 0.0;
    if (!is_collider(ids.y)) {
        float span = c.gap + c.a.radius + c.b.radius;
        vec3 velocity = c.a.motion.linear - c.b.motion.linear;
        float approach = closing_speed(c) * span;
        float room = c.gap * (span + c.a.radius + c.b.radius);
        float root = approach * approach - dot(velocity, velocity) * room;
        wait = approach > 0.0 && root > 0.0 ? room / (approach + sqrt(root)) : substep;
        if (wait >= substep) return false;
        c.normal = normalize(c.normal * span + velocity * wait);
        c.gap = 0.0;
    } else if (!find_impact(ids, c.a, c.b, 0.0, wait, c)) {
        return false;
    }
    c.gap += closing_speed(c) * wait;
    return true;
}
