// Separating axes. All is in the world's axes, from the first body's centre.
#include "world/rigid/part.glsl"
#include "world/rigid/search/approach.glsl"

struct Placed {
    Part part;
    mat3 turn;
    vec3 shift;
};

// How far its core goes along a direction.
float extent(Placed p, vec3 direction) {
    vec3 own = direction * p.turn;
    return dot(p.shift, direction) + (HAS_HULLS == 1 ? dot(support(p.part, own), own) : dot(p.part.half_size, abs(own)));
}

struct Axis {
    vec3 normal;  // towards a
    float gap;
    float score;
    bool parts_them;  // some axis does for all of the slice
};

// The best axis is the one that the two cross last, or if they overlap, the one on which they do so least.
// So a box that falls past a ledge is not stopped by its top.
void consider(inout Axis best, Approach approach, vec3 normal, float gap, bool is_hidden, float handicap) {
    float closing = max(-dot(approach.travel, normal), 0.0) + approach.slack;
    float clear = gap + approach.slop;
    float score = clear / (clear < 0.0 ? approach.slop : closing + approach.slop) - handicap;
    best.parts_them = best.parts_them || gap > (is_hidden ? 0.0 : closing + approach.margin);
    if (score > best.score && !is_hidden) best = Axis(normal, gap, score, best.parts_them);
}

// `side` is 1 if the faces are b's.
void consider_faces(inout Axis best, Approach approach, Placed own, Placed other, float side) {
#if HAS_HULLS
    for (int face = 0; face < own.part.faces; ++face) {
        vec4 plane = plane_of(own.part, face);
        vec3 normal = own.turn * plane.xyz;
        float gap = -extent(other, -normal) - plane.w - dot(own.shift, normal);
        consider(best, approach, normal * side, gap, face >= own.part.shown_faces, 0.0);
    }
#else
    for (int axis = 0; axis < 2 + SPHERES; ++axis) {
        vec3 normal = own.turn[axis] * (dot(other.shift - own.shift, own.turn[axis]) < 0.0 ? -1.0 : 1.0);
        consider(best, approach, normal * side, -extent(other, -normal) - own.part.half_size[axis] - dot(own.shift, normal), false, 0.0);
    }
#endif
}

// Faces go first where an edge is no better, since they hold a body steadier.
const float edge_handicap = 0.1;
const float least_sine = 0.03;

void consider_box_edges(inout Axis best, Approach approach, Placed a, Placed b) {
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            vec3 normal = cross(a.turn[i], b.turn[j]);
            if (length(normal) < least_sine) continue;
            normal = normalize(normal) * (dot(a.shift - b.shift, normal) < 0.0 ? -1.0 : 1.0);
            float gap = dot(a.shift - b.shift, normal) - dot(a.part.half_size, abs(normal * a.turn)) - dot(b.part.half_size, abs(normal * b.turn));
            consider(best, approach, normal, gap, false, edge_handicap);
        }
    }
}

// Two edges count only if each is what its part has furthest towards the other.
void consider_edges(inout Axis best, Approach approach, Placed a, Placed b) {
    mat3 turn = transpose(b.turn) * a.turn;
    vec3 shift = (a.shift - b.shift) * b.turn;
    for (int i = 0; i < a.part.edges && !best.parts_them; ++i) {
        Edge first = edge_of(a.part, i);
        first = Edge(turn * first.start + shift, normalize(turn * first.span), turn * first.inwards);
        for (int j = 0; j < b.part.edges; ++j) {
            Edge second = edge_of(b.part, j);
            vec3 normal = cross(first.span, normalize(second.span));
            vec4 slopes = vec4(normal * first.inwards, -normal * second.inwards);
            float side = dot(slopes, vec4(1)) < 0.0 ? -1.0 : 1.0;
            if (length(normal) < least_sine || any(lessThan(slopes * side, vec4(-1e-5)))) continue;
            normal = normalize(normal) * side;
            consider(best, approach, b.turn * normal, dot(first.start - second.start, normal), false, edge_handicap);
        }
    }
}

Axis best_axis(Approach approach, Placed a, Placed b) {
    Axis best = Axis(vec3(0, 1, 0), 0.0, -1e30, false);
    consider_faces(best, approach, b, a, 1.0);
    consider_faces(best, approach, a, b, -1.0);
#if SPHERES
    if (HAS_HULLS == 0 || (is_box(a.part) && is_box(b.part))) {
        consider_box_edges(best, approach, a, b);
    } else {
        consider_edges(best, approach, a, b);
    }
#endif
    best.parts_them = best.parts_them || best.score == -1e30;
    return best;
}
