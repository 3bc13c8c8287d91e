// When and where two things that are still apart will touch. Include touch.glsl first.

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
bool look_ahead(uvec2 ids, inout Contact c) {
    float wait = 0.0;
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
