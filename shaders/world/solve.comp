// One pass of the constraint solver over the contacts of one colour, which share no ball; or over the
// leftovers, which may.
#pragma variant COLLIDERS  // a colour of contacts with colliders, and not between balls
#pragma variant LEFTOVERS  // of both kinds; each gets only a share of a ball's mass, or its turn to bounce
#pragma variant BOUNCE     // impacts, which change the free motion too and leave no impulse to start from
#define MEETS_BALLS (1 - COLLIDERS)
#define MEETS_COLLIDERS max(COLLIDERS, LEFTOVERS)
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/apply.glsl"
#include "world/constraint.glsl"
#include "world/impact.glsl"

uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer free_motions_rw;
uniform uint pass;
uniform bool ends_substep;

// The balls of a contact: its first, and then its second or the two ends of its segment.
struct Party {
    uvec3 balls;
    Body bodies[2 + LINKS];
    float share;  // of the way along the segment
};

Party party_of(uvec2 ids) {
    Party party;
    party.balls = uvec3(ids.x, MEETS_BALLS == 1 && is_segment(ids.y) ? segment_at(ids.y).ends : uvec2(second_ball(ids)));
    party.share = 0.0;
    for (int i = 0; i < 2 + LINKS; ++i) {
        party.bodies[i] = body_of(party.balls[i]);
        if (BOUNCE == 1) party.bodies[i].motion = LOAD_TWIST(free_motions_rw, party.balls[i]);
    }
    return party;
}

Contact contact_of(uvec2 ids, inout Party party) {
    Body seen[2 + LINKS] = party.bodies;
#if LEFTOVERS && !BOUNCE
    for (int i = 0; i < 2 + LINKS; ++i) seen[i] = split(seen[i], float(texelFetch(leftovers, int(party.balls[i])).x));
#endif
#if LINKS && !COLLIDERS
    if (is_segment(ids.y)) return segment_contact(ids, seen[0], seen[1], seen[2], party.share);
#endif
    return contact_in(0.0, ids, seen[0], seen[1]);
}

bool takes_part(uvec2 ids, int member) {
    return member == 0 || (member == 1 ? !is_collider(ids.y) : MEETS_BALLS == 1 && is_segment(ids.y));
}

// The side of a segment is met square on, so only round things need the look.
bool will_touch(uvec2 ids, Party party, inout Contact c) {
    return (party.share > 0.0 && party.share < 1.0) || look_ahead(ids, c);
}

void give(uvec2 ids, Party party, vec3 normal, Twist impulse) {
    for (int i = 0; i < 2 + LINKS; ++i) {
        if (!takes_part(ids, i)) continue;
        Body body = party.bodies[i];
        Twist change = response(body, i == 0 ? 1.0 : -1.0, normal, impulse);
        if (i > 0 && is_segment(ids.y)) change = Twist(change.linear * (i == 1 ? 1.0 - party.share : party.share), vec3(0));
#if BOUNCE
        if (LEFTOVERS == 0 && body.inverse_mass > 0.0 && change != no_twist) {
            Twist motion = sum(body.motion, change, 1.0);
            STORE_TWIST(free_motions_rw, party.balls[i], motion, 0)
        }
        body.motion = LOAD_TWIST(motions_rw, party.balls[i]);
#endif
        change_motion(party.balls[i], body, change);
    }
}

#if BOUNCE
void solve(uint slot, uvec2 ids) {
    Party party = party_of(ids);
    Contact c = contact_of(ids, party);
    if (c.gap > 0.0 && !will_touch(ids, party, c)) return;
    Twist impulse = bounce(c);
#if LEFTOVERS
    bvec3 can_move = bvec3(false);
    for (int i = 0; i < 2 + LINKS; ++i) can_move[i] = takes_part(ids, i) && party.bodies[i].inverse_mass > 0.0;
    if (impulse == no_twist || !has_turn(ids, party.balls, can_move)) return;
#endif
    record(slot, c.normal, impulse.linear);
    give(ids, party, c.normal, impulse);
}
#else
// A pair that is deeper than its speed explains is being pressed together, and has to bear that. That absorbs
// its impact. So one that is lively, and may only be rattling in a crowd, can go deeper by a tick's travel.
bool is_pressed(Contact c) {
    float slack = 0.02 * least_radius(c);
    float travel = (length(c.a.motion.linear) + length(c.b.motion.linear)) * tick_seconds;
    float lost_in_a_bounce = max(1.0 - c.material.w * c.material.w, 0.04);
    return -c.gap > 2.0 * closing_speed(c) * substep + min(slack + travel, slack / lost_in_a_bounce);
}

void solve(uint slot, uvec2 ids) {
    Party party = party_of(ids);
    Contact c = contact_of(ids, party);
    Twist so_far = LOAD_TWIST(impulses_rw, slot);
    bool misses = so_far == no_twist && c.gap > 0.02 * least_radius(c) && !will_touch(ids, party, c);
    Twist total = misses || pass == pass_warm_start ? so_far : constrain(c, so_far, pass == pass_push);
    // An impact that will bounce in the next substep must not be absorbed now, unless the coming move
    // would take one thing through the other.
    float to_core = c.gap + c.a.radius + (is_collider(ids.y) ? 0.0 : c.b.radius);
    bool too_fast = pass == pass_push && closing_speed(c) * substep > to_core;
    if (!too_fast && !is_pressed(c) && so_far.linear == vec3(0) && is_impact(c)) total = so_far;
    STORE_TWIST(impulses_rw, slot, total, 0)
    if (ends_substep) record(slot, c.normal, total.linear);
    give(ids, party, c.normal, sum(total, so_far, pass == pass_warm_start ? 0.0 : -1.0));
}
#endif

void main() {
    uint slot;
    if (take_contact(invocation_index(), slot)) solve(slot, texelFetch(keys, int(slot)).xy);
}
