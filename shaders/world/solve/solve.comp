// One pass of the constraint solver over the contacts of one colour, which share no ball; or over the
// overflow contacts, which got no colour, and may.
#pragma reads positions moves materials colliders slabs counters overflow_counts keys ties neighbours link_ends
#pragma reads link_laws link_loads segments
#pragma writes motions impulses torques records free_motions jacobi_sums
#pragma variant COLLIDERS  // a colour of contacts with colliders, and not between balls
#pragma variant OVERFLOW_GROUP  // with balls or colliders; each gets a share of a ball's mass, or its turn to bounce
#pragma variant BOUNCE     // impacts, which change the free motion too and leave no impulse to start from
#define MEETS_BALLS (1 - COLLIDERS)
#define MEETS_COLLIDERS max(COLLIDERS, OVERFLOW_GROUP)
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/solve/constraint.glsl"
#include "world/solve/impact.glsl"
#include "world/links/spring_force.glsl"

uniform usamplerBuffer overflow_counts;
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

// Among how many overflow contacts a ball's mass is split. Colliders that it does not touch get none, or a floor of
// many pieces would be softer than a whole one.
float parts_of(uint ball) {
    int idle = SEAMS == 1 && !counts_only ? imageLoad(jacobi_sums_rw, int(ball) * jacobi_words + jacobi_count).x : 0;
    return float(max(int(texelFetch(overflow_counts, int(ball)).x) - idle, 1));
}

Contact contact_of(uvec2 ids, inout Party party) {
    Body seen[2 + LINKS] = party.bodies;
#if OVERFLOW_GROUP && !BOUNCE
    for (int i = 0; i < 2 + LINKS; ++i) seen[i] = split(seen[i], parts_of(party.balls[i]));
#endif
#if LINKS && !COLLIDERS
    if (is_segment(ids.y)) return segment_contact(ids, seen[0], seen[1], seen[2], party.share);
#endif
    return contact_in(0.0, ids, seen[0], seen[1]);
}

bool takes_part(uvec2 ids, int member) {
    return member == 0 || (member == 1 ? !is_collider(ids.y) : MEETS_BALLS == 1 && is_segment(ids.y));
}

// Whether the two meet in this substep. A contact that `looks` ahead becomes the one of that moment.
// The side of a segment is met square on, so only round things need the look.
bool will_touch(uvec2 ids, Party party, bool looks, inout Contact c) {
    float wait = 0.0;
    bool touches = !looks || (party.share > 0.0 && party.share < 1.0) || look_ahead(ids, c, wait);
    return touches && exposure_in(wait, ids, c.a) > 0.0;
}

void give(uvec2 ids, Party party, Impulse impulse) {
    for (int i = 0; i < 2 + LINKS; ++i) {
        if (!takes_part(ids, i)) continue;
        Body body = party.bodies[i];
        Twist change = response(body, i == 0 ? 1.0 : -1.0, impulse);
        if (i > 0 && is_segment(ids.y)) change = Twist(change.linear * (i == 1 ? 1.0 - party.share : party.share), vec3(0));
#if BOUNCE
        if (OVERFLOW_GROUP == 0 && body.inverse_mass > 0.0 && change != no_twist) {
            Twist motion = sum(body.motion, change, 1.0);
            STORE_TWIST(free_motions_rw, party.balls[i], motion, 0)
        }
        body.motion = LOAD_TWIST(motions_rw, party.balls[i]);
#endif
        change_motion(party.balls[i], body, change);
    }
}

#if BOUNCE
float closing_by_springs(uvec2 ids, Party party, vec3 normal) {
    float closing = 0.0;
    for (int i = 0; i < 3 * LINKS; ++i) {
        if (!takes_part(ids, i)) continue;
        float share = i == 0 ? -1.0 : i == 1 ? 1.0 - party.share : party.share;
        closing += share * dot(spring_force(party.balls[i]), normal) * party.bodies[i].inverse_mass * substep;
    }
    return closing;
}

void solve(uint slot, uvec2 ids) {
    Party party = party_of(ids);
    Contact c = contact_of(ids, party);
    if (!will_touch(ids, party, c.gap > 0.0, c) || !bounces(c)) return;
    Impulse impulse = bounce(c, closing_by_springs(ids, party, c.normal));
#if OVERFLOW_GROUP
    bvec3 can_move = bvec3(false);
    for (int i = 0; i < 2 + LINKS; ++i) can_move[i] = takes_part(ids, i) && party.bodies[i].inverse_mass > 0.0;
    if (impulse == no_impulse || !has_turn(ids, party.balls, can_move)) return;
#endif
    record(slot, c.normal, impulse.linear);
    give(ids, party, impulse);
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

// An impact that will bounce in the next substep must not be absorbed now, unless the coming move would take
// one thing through the other. One that is slight beside the contact's load is only a change in that load.
bool will_bounce(uvec2 ids, Contact c, Impulse so_far) {
    float to_core = c.gap + c.a.radius + (is_collider(ids.y) ? 0.0 : c.b.radius);
    bool too_fast = pass == pass_push && closing_speed(c) * substep > to_core;
    bool is_slight = closing_speed(c) <= 2.0 * dot(so_far.linear, c.normal) * inverse_mass(c);
    return is_impact(c) && !too_fast && !is_slight && !is_pressed(c);
}

void solve(uint slot, uvec2 ids) {
    Party party = party_of(ids);
    Contact c = contact_of(ids, party);
    Impulse so_far = load_impulse(slot);
    bool looks = so_far.linear == vec3(0) && c.gap > 0.02 * least_radius(c);
    bool touches = will_touch(ids, party, looks, c);
#if OVERFLOW_GROUP && SEAMS
    if (counts_only) {
        if (!touches && is_collider(ids.y)) imageAtomicAdd(jacobi_sums_rw, int(ids.x) * jacobi_words + jacobi_count, 1);
        return;
    }
#endif
    if (pass == pass_push && !looks) follow_surface(0.0, ids, c);
    Impulse total = constrain(c, so_far, pass == pass_push);
    if (will_bounce(ids, c, so_far)) total = so_far;
    // What acted before the move stands, even if the move took the ball over a seam.
    if (!touches) total = pass == pass_push ? no_impulse : so_far;
    if (pass == pass_warm_start) total = impulse_at(c.normal, so_far.linear, so_far.rolling);
    store_impulse(slot, total);
    if (ends_substep) record(slot, c.normal, aimed(total, c.normal));
    give(ids, party, pass == pass_warm_start ? total : minus(total, so_far));
}
#endif

void main() {
    uint slot;
    if (take_contact(invocation_index(), slot)) solve(slot, texelFetch(keys, int(slot)).xy);
}
