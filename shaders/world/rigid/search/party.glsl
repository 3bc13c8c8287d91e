#include "world/film.glsl"
#include "world/rigid/search/approach.glsl"
#include "world/rigid/search/grid.glsl"
#include "world/rigid/toucher.glsl"

// The toucher, and how it goes.
uvec3 party;
mat3 corners;
vec3 velocity;
float unrest;  // m; how far its corners may stray from that
float radius;

Box box_round(mat3 points) {
    vec3 low = min(min(points[0], points[1]), points[2]);
    vec3 high = max(max(points[0], points[1]), points[2]);
    return Box(0.5 * (low + high), 0.5 * (high - low));
}

void take_party(uint toucher) {
    party = party_of_toucher(toucher);
    radius = SOLIDS == 1 ? solid_at(thing_of(toucher)).radius : texelFetch(positions, int(toucher)).w;
    velocity = FETCH_TWIST(motions, party.x).linear;
    unrest = 0.0;
    for (int i = 0; i < 3; ++i) {
        corners[i] = spatial(texelFetch(positions, int(party[i])).xyz);
        unrest = max(unrest, distance(FETCH_TWIST(motions, party[i]).linear, velocity) * slice_seconds);
    }
    unrest += fall_in_a_slice();
    // A grain that happens to be of a liquid's size only looks further than it needs to.
    if (SOLIDS == 0 && radius == 0.5 * liquid_spacing) unrest += (wall_skin - 0.25) * liquid_spacing;
}

// Round all that it covers in the slice.
Box box_of_party() {
    return swept(box_round(corners), velocity * slice_seconds, radius + unrest);
}

// How much further a hit by a grain may send it towards a fixed body.
float reach_ahead() {
    return 2.0 * radius + length(velocity) * slice_seconds;
}
