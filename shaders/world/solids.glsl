// A solid is a segment or a triangle between balls, with a thickness: a solid link, or an edge or a face of a cloth.
// A thing's number counts the balls, then the colliders, and then the solids.
#pragma variant LINKS  // the world has links or groups; one that has none pays nothing for them
#include "world/world.glsl"

uniform usamplerBuffer solids;
uniform samplerBuffer motions;

struct Solid {
    uvec3 balls;  // a segment has its last end twice
    float radius;
    uvec3 links;       // it goes with any of them
    bool meets_balls;  // an edge leaves that to its faces
};

uint first_solid() {
    return ball_total + collider_total;
}

bool is_solid(uint thing) {
    return LINKS == 1 && thing >= first_solid();
}

Solid solid_at(uint thing) {
    int index = int(max(thing, first_solid()) - first_solid());
    uvec4 first = texelFetch(solids, 2 * index);
    uvec4 last = texelFetch(solids, 2 * index + 1);
    return Solid(first.xyz, uintBitsToFloat(first.w), last.xyz, last.w != 0U);
}

bool is_triangle(uvec3 corners) {
    return corners.z != corners.y;
}

// A ball is its own three corners.
uvec3 corners_of(uint thing) {
    return is_solid(thing) ? solid_at(thing).balls : uvec3(thing);
}

float radius_of(uint thing) {
    return is_solid(thing) ? solid_at(thing).radius : texelFetch(positions, int(thing)).w;
}

bool can_move(uint ball) {
    return ball < ball_total && texelFetch(motions, int(min(ball, ball_total - 1U)) * twist_texels).w > 0.0;
}

// The ball that stands for a thing's island and its sleep: a free corner, if it has one.
uint ball_for(uint thing) {
    uvec3 corners = corners_of(thing);
    return LINKS == 0 || can_move(corners.x) ? corners.x : can_move(corners.y) ? corners.y : corners.z;
}

bool is_thing_asleep(uint thing) {
    uint ball = ball_for(thing);
    return ball < ball_total && is_asleep(status_of(ball));
}

// For a kernel that runs once for each ball and then for each solid. False past the last.
bool take_from_grid(uint index, out uint thing) {
    thing = LINKS == 0 || index < ball_total ? index : index + collider_total;
    return index < ball_total + solid_total;
}

// A segment has two contacts with a collider, so that it can lie flat on it. The key of the second has the collider
// first, and this gives both in the usual order.
uvec2 collider_last(uvec2 ids) {
    return ids.x >= ball_total && !is_solid(ids.x) ? ids.yx : ids;
}

// The balls of a contact that has a solid. Places that are left over repeat a ball.
uvec4 party_of(uvec2 ids) {
    uvec3 first = corners_of(ids.x);
    if (!is_solid(ids.y)) return first.xyzz;
    uvec3 second = corners_of(ids.y);
    return is_solid(ids.x) ? uvec4(first.xy, second.xy) : uvec4(ids.x, second);
}
