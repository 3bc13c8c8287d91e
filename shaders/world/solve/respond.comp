// Gives a group of contacts one of the responses of responses.glsl.
#pragma reads positions materials colliders slabs launches keys ties films
#pragma writes moves motions impulses records jacobi_sums
#pragma variant COLLIDERS
#pragma variant OVERFLOW_GROUP  // in two passes: the first counts, for each ball, the contacts that will act
#define WRITES_MOVES

#include "world/solve/group.glsl"
#include "world/solve/react.glsl"

float sharers(uint ball) {
    return max(float(imageLoad(jacobi_sums_rw, jacobi_word(ball, jacobi_count)).x), 1.0);
}

// Of several colliders with one surface, the first ends an impact, but their forces would add up.
Reaction reaction_to(Contact c, bool is_early, float share) {
    bool touches = is_early || c.gap < c.curving * substep;
    if (share == 0.0 || !touches) return Reaction(no_twist, vec3(0));
    if (is_early) return impulse(c);
    if (world.response == world_response_push_out) return push_out(c);
    if (world.response == world_response_penalty) return Reaction(sum(no_twist, penalty(c).impulse, share), vec3(0));
    return impulse(c);
}

void solve(uint slot, uvec2 ids) {
    Body a = body_of(ids.x);
    Body b = body_of(second_ball(ids));
    float seconds = world.response == world_response_push_out ? substep : 0.0;
    Contact c = contact_in(seconds, ids, a, b);

    // Speculative: a pair that is fast enough to pass through each other bounces now, before it touches.
    float wait = 0.0;
    Contact impact = c;
    bool is_early = world.ccd == world_ccd_speculative && find_impact(ids, a, b, 1.0, wait, impact);
    float share = exposure_in(is_early ? wait : seconds, ids, a);
    follow_surface(seconds, ids, c);
    if (is_early) {
        c = impact;
        seconds = 0.0;
    }

    Contact part = c;
#if OVERFLOW_GROUP
    bool acts = reaction_to(c, is_early, share) != Reaction(no_twist, vec3(0));
    bool bounces = is_early || (world.response == world_response_impulse && restitution(c) > 0.0);
    if (acts && bounces) {
        if (!has_turn(ids, c)) return;
    } else if (counts_only) {
        // Forces simply add up, so a penalty takes the whole mass.
        if (!acts || world.response == world_response_penalty) return;
        imageAtomicAdd(jacobi_sums_rw, jacobi_word(ids.x, jacobi_count), 1);
        imageAtomicAdd(jacobi_sums_rw, jacobi_word(ids.y, jacobi_count), 1);
        return;
    } else {
        part.a = split(c.a, sharers(ids.x));
        part.b = split(c.b, sharers(second_ball(ids)));
    }
#endif
    Reaction reaction = reaction_to(part, is_early, share);
    imageStore(impulses_rw, int(slot), vec4(reaction.impulse.linear, 0));
    react(slot, ids, c, reaction, seconds);
}
