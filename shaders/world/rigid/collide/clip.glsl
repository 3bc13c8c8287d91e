// The points of a manifold: the corners of what two faces share, as seen along the normal.
#include "world/rigid/collide/axes.glsl"
#include "world/rigid/collide/manifold.glsl"

// Keeps the point that lies furthest out in each of a few directions, so that none has to be stored to be sorted.
struct Spread {
    vec3 direction;  // the first; the others are quarter turns of it about the normal
    vec3 normal;
    vec4 points[most_points];
    vec4 deepest;
};

// In 3D the directions are the diagonals of `side`, which pick a rectangle's four corners.
Spread start_spread(vec3 normal, vec3 side) {
    Spread spread;
    side = unit_or(across(side, normal), unit_or(cross(normal, vec3(0.36, 0.48, 0.8)), vec3(0.8, -0.6, 0)));
    spread.direction = SPHERES == 1 ? 0.74 * side + 0.67 * cross(normal, side) : tangent_of(normal);
    spread.normal = normal;
    spread.deepest = vec4(0, 0, 0, no_point);
    for (int i = 0; i < most_points; ++i) spread.points[i] = spread.deepest;
    return spread;
}

void offer(inout Spread spread, vec4 point) {
    vec3 direction = spread.direction;
    for (int i = 0; i < most_points; ++i) {
        // A corner that is far off the surface bears nothing, however far out it lies.
        vec4 gain = point - spread.points[i];
        if (dot(gain.xyz, direction) > (SPHERES == 1 ? 4.0 : 0.01) * gain.w) spread.points[i] = point;
        direction = SPHERES == 1 ? cross(spread.normal, direction) : -direction;
    }
    if (point.w < spread.deepest.w) spread.deepest = point;
}

// Takes out the points that are there twice, and makes sure of the deepest.
void settle(inout Spread spread, float slop) {
    int nearest = 0;
    float least_distance = 1e30;
    float least_gap = no_point;
    for (int i = 0; i < most_points; ++i) {
        float away = distance(spread.points[i].xyz, spread.deepest.xyz);
        if (away < least_distance) nearest = i;
        least_distance = min(least_distance, away);
        least_gap = min(least_gap, spread.points[i].w);
    }
    for (int i = 0; i < most_points; ++i) {
        if (i == nearest && spread.deepest.w < least_gap - 0.25 * slop) spread.points[i] = spread.deepest;
        for (int j = 0; j < i; ++j) {
            if (spread.points[j].w != no_point && distance(spread.points[i].xyz, spread.points[j].xyz) < slop) spread.points[i].w = no_point;
        }
    }
}

struct Face {
    mat3 turn;
    vec3 shift;
    vec4 plane;  // in its own frame, as the ring is
    Ring ring;
};

// The face that looks most nearly along a direction, of those at the vertex that lies furthest along it.
// A round part has its core instead.
Face face_towards(Placed p, vec3 direction, float slop) {
    vec3 own = direction * p.turn;
    vec3 tip = support(p.part, own);
    int best = 0;
    float best_score = -1e30;
    for (int face = 0; face < p.part.faces; ++face) {
        vec4 plane = plane_of(p.part, face);
        float score = dot(plane.xyz, own) - (HAS_HULLS == 1 && dot(plane, vec4(tip, -1)) < -0.1 * slop ? 2.0 : 0.0);
        if (score > best_score) best = face;
        best_score = max(best_score, score);
    }
    if (HAS_HULLS == 1 && is_round(p.part)) return Face(p.turn, p.shift, vec4(0), Ring(p.part.first_vertex, p.part.vertices));
    return Face(p.turn, p.shift, plane_of(p.part, best), ring_of(p.part, best));
}

float facing(Face face, vec3 direction) {
    return dot(face.turn * face.plane.xyz, direction);
}

vec3 first_side_of(Face face) {
    return face.turn * (corner_of(face.ring, min(1, face.ring.count - 1)) - corner_of(face.ring, 0));
}

// The plane through one side of a face and along a direction, facing inwards.
vec4 side_plane(vec3 from, vec3 to, vec3 along) {
    vec3 inwards = unit_or(SPHERES == 1 ? cross(along, to - from) : across(to - from, along), vec3(0));
    return vec4(inwards, dot(inwards, from));
}

// Offers the pieces of `other`'s sides that lie over `face`. `direction` leads from that to the other, whose ring
// has that radius round it.
void clip(inout Spread spread, Face face, Face other, vec3 direction, float radius, float slop) {
    vec3 along = direction * face.turn;
    float slant = dot(face.plane.xyz, along);
    mat3 turn = transpose(face.turn) * other.turn;
    vec3 shift = (other.shift - face.shift) * face.turn;
    vec3 from = turn * corner_of(other.ring, other.ring.count - 1) + shift;
    int sides = slant < 0.05 ? 0 : SPHERES == 1 && other.ring.count > 2 ? other.ring.count : 1;
    for (int side = 0; side < sides; ++side) {
        vec3 to = turn * corner_of(other.ring, side) + shift;
        vec2 kept = vec2(0, 1);
        vec3 last = corner_of(face.ring, face.ring.count - 1);
        for (int corner = 0; corner < face.ring.count; ++corner) {
            vec3 next = corner_of(face.ring, corner);
            // With room for the rounding of two like boxes that lie edge on edge.
            vec2 heights = side_plane(last, next, along) * mat2x4(vec4(from, -1), vec4(to, -1)) + 0.05 * slop;
            float crossing = heights.x / (heights.x == heights.y ? 1e-30 : heights.x - heights.y);
            if (heights.x < 0.0) kept.x = max(kept.x, heights.y < 0.0 ? 2.0 : crossing);
            if (heights.y < 0.0) kept.y = min(kept.y, crossing);
            last = next;
        }
        for (int end = 0; end < 2; ++end) {
            vec3 point = mix(from, to, kept[end]);
            float gap = dot(face.plane, vec4(point, -1)) / slant - radius;
            if (kept.x <= kept.y) offer(spread, vec4(face.turn * point + face.shift - direction * radius, gap));
        }
        from = to;
    }
}

// Whether all the points lie just within one side of the face. That is how a box that has sunk into a floor a little
// meets the side of the next piece of floor, over which it has to slide.
bool is_sliver(Spread spread, Face face, vec3 direction, float slop) {
    bool is_so = false;
    vec3 last = face.turn * corner_of(face.ring, face.ring.count - 1) + face.shift;
    for (int corner = 0; corner < face.ring.count; ++corner) {
        vec3 next = face.turn * corner_of(face.ring, corner) + face.shift;
        vec4 plane = side_plane(last, next, direction);
        float furthest = -1e30;
        for (int i = 0; i < most_points; ++i) furthest = max(furthest, dot(plane, vec4(spread.points[i].xyz, -1)));
        is_so = is_so || furthest < min(slop, 0.05 * distance(last, next));
        last = next;
    }
    return is_so;
}
