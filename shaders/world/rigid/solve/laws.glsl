// One point of a contact with a body. It follows the law of world/solve/constraint.glsl.
#include "world/bond.glsl"
#include "world/rigid/body.glsl"

uniform uint pass;

struct Point {
    float gap;
    float parting;       // m/s
    float inverse_mass;  // as the solver sees it
    float share;         // the true inverse mass over that, which is less than 1 for a body that it shares
    float slop;
    float restitution;
    float least_load;  // see Bond
};

// A silhouette jumps from frame to frame, and has no velocity. What it has come to cover flows out at this speed.
float outflow(uint body, float gap, float slop) {
    return body == rigid_silhouette ? clamp(0.3 * (-gap - 10.0 * slop) / tick_seconds, 0.0, top_pointer_speed) : 0.0;
}

bool is_impact(Point p) {
    return p.restitution > 0.0 && -p.parting > max(world.bounce_threshold, 2.0 * length(world.gravity) * substep);
}

bool bounces(Point p) {
    return is_impact(p) && -p.parting * substep > p.gap;
}

// How fast it parts after that. `by_gravity` is what gravity added to its closing speed in this substep, of which
// half comes after the bounce.
float speed_after_bounce(Point p, float by_gravity) {
    return p.parting + (1.0 + p.restitution) * max(-p.parting - 0.5 * by_gravity, 0.0);
}

// An impact that will bounce in the next substep must not be absorbed now, unless it would go too deep.
bool will_bounce(Point p, float load) {
    float stride = -p.parting * substep;
    bool is_slight = -p.parting <= 2.0 * load * p.inverse_mass;
    bool is_pressed = -p.gap > 2.0 * (stride + p.slop);
    return is_impact(p) && !is_slight && !is_pressed && (pass != pass_push || stride < p.gap + 40.0 * p.slop);
}

// Its new total load for this substep. With a share, the contact is as stiff as without, but answers an overlap
// more slowly, as it must while the speeds take several passes to agree.
float next_load(Point p, float load) {
    float pace = min(4.0 * p.share, 1.0);
    float change = (p.parting + max(p.gap, 0.0) / substep) / p.inverse_mass;
    float across_gap = change;
    if (FILMS == 1) change = p.parting / p.inverse_mass;
    if ((FILMS == 1 || p.gap <= 0.0) && pass == pass_push) {
        // Deep overlap is undone no faster than this much of it, so bodies that start inside each other part gently.
        float bias = pace * contact_softness.bias_rate * max(p.gap, -12.0 * p.slop);
        change = contact_softness.mass_scale * (p.parting + bias) / p.inverse_mass + p.share * pace * contact_softness.impulse_scale * load;
    }
    if (FILMS == 1 && p.gap > 0.0) change = min(across_gap, max(change, load));
    return will_bounce(p, load) ? load : max(load - change, p.least_load);
}

// Coulomb's law, for the impulse that would stop the slip.
vec3 gripped(vec3 wanted, vec4 material, float load) {
    float size = length(wanted);
    return size > max(material.x, material.y) * load ? wanted * (material.x * load / size) : wanted;
}

// Whether a first pass only counts the contacts that will bounce off each body.
uniform bool counts_only;
