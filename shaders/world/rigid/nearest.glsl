// How a ball or a capsule lies to a part, in the part's own frame.
#include "world/rigid/part.glsl"

struct Nearest {
    vec3 point;      // on the part's core
    vec3 normal;     // outwards
    float distance;  // from its surface; negative inside
    bool is_corner;  // an edge or a vertex of a part that has faces
    bool is_hidden;  // another part of the body lies between
};

Nearest nearest_on_box(vec3 half_size, vec3 x) {
    if (SPHERES == 0) half_size.z = 1e30;
    Surface surface = box_surface(x, half_size);
    bool is_corner = dot(step(half_size, abs(x)), vec3(1)) > 1.5;
    return Nearest(x - surface.normal * surface.distance, spatial(surface.normal), surface.distance, is_corner, false);
}

Nearest nearest_to_core(vec3 core, vec3 x, float radius, vec3 fallback, bool is_corner) {
    return Nearest(core, unit_or(x - core, fallback), length(x - core) - radius, is_corner, false);
}

// If a face is nearest, it is the one that the point is highest above.
Nearest nearest_on_hull(Part part, vec3 x) {
    vec2 highest = vec2(-1e30);  // of all, and of those that are shown
    ivec2 faces = ivec2(0);
    for (int face = 0; face < part.faces; ++face) {
        float height = dot(plane_of(part, face), vec4(x, -1));
        if (height > highest.x) faces.x = face;
        highest.x = max(highest.x, height);
        if (face < part.shown_faces) faces.y = faces.x;
        if (face < part.shown_faces) highest.y = highest.x;
    }
    bool is_inside = highest.x < 0.0;
    int face = is_inside ? faces.y : faces.x;
    vec3 normal = plane_of(part, face).xyz;
    Ring ring = ring_of(part, face);
    vec3 from = corner_of(ring, ring.count - 1);
    bool is_over = true;
#if SPHERES
    for (int index = 0; index < ring.count; ++index) {
        vec3 to = corner_of(ring, index);
        is_over = is_over && dot(cross(to - from, x - from), normal) >= 0.0;
        from = to;
    }
    vec3 core = from;
    for (int index = 0; index < (is_inside || is_over ? 0 : part.edges); ++index) {
        Edge edge = edge_of(part, index);
        vec3 point = edge.start + edge.span * nearest_share(x - edge.start, edge.span);
        if (dot(x - point, x - point) < dot(x - core, x - core)) core = point;
    }
#else
    vec3 span = corner_of(ring, 0) - from;
    float share = nearest_share(x - from, span);
    is_over = share > 0.0 && share < 1.0;
    vec3 core = from + span * share;
#endif
    if (!is_inside && !is_over) return nearest_to_core(core, x, 0.0, normal, true);
    float height = dot(plane_of(part, face), vec4(x, -1));
    return Nearest(x - normal * height, normal, height, false, face >= part.shown_faces);
}

Nearest nearest_on(Part part, vec3 x) {
#if HAS_HULLS
    if (is_round(part)) {
        vec3 start = vertex_of(part, 0);
        vec3 span = vertex_of(part, part.vertices - 1) - start;
        return nearest_to_core(start + span * nearest_share(x - start, span), x, part.radius, vec3(0, 1, 0), false);
    }
    if (!is_box(part)) return nearest_on_hull(part, x);
#endif
    return nearest_on_box(part.half_size, x);
}

// The distance from a convex part is convex along a segment, so halving finds its least. `share` is where that is.
// With a `lean`, a slope, it finds instead one end of the stretch along which they lie flat on each other.
Nearest nearest_to_segment(Part part, vec3 start, vec3 span, float lean, out float share) {
    share = 0.5;
    Nearest near;
    for (float stride = 0.25;; stride *= 0.5) {
        near = nearest_on(part, start + span * share);
        if (span == vec3(0) || stride < 1e-4) break;
        share -= sign(dot(near.normal, span) + lean * length(span)) * stride;
    }
    bool crosses = span != vec3(0) && abs(share - 0.5) < 0.499 && (near.is_corner || is_round(part));
    if (crosses) near.normal = unit_or(across(near.normal, normalize(span)), near.normal);
    return near;
}

// The same for one that travels, and has that radius. It is taken `when` the two meet, from 0 to 1, or else where the
// plane through the nearest point has all of the path on its outer side. So what flies past a corner is not deflected.
Nearest nearest_on_way(Part part, vec3 start, vec3 span, float lean, float radius, vec3 travel, out float share, out float when) {
    vec2 bracket = vec2(0, 2);
    when = 0.0;
    Nearest near;
    for (int tries = 1;; ++tries) {
        near = nearest_to_segment(part, start + travel * when, span, lean, share);
        float gap = near.distance - radius;
        float closing = -dot(travel, near.normal);
        if (tries == 6 || gap < 0.02 * radius || gap >= closing * (closing > 0.0 ? 1.0 - when : -when)) break;
        bracket = closing > 0.0 ? vec2(when, bracket.y) : vec2(bracket.x, when);
        when = bracket.y > 1.0 ? when + gap / closing : 0.5 * (bracket.x + bracket.y);
    }
    return near;
}

// On any of a body's parts. Its distance is `reach` if none is nearer than that.
Nearest nearest_on_body(uint body, vec3 x, float reach) {
    Nearest best = Nearest(x, vec3(0, 1, 0), reach, false, false);
    RigidTraits traits = traits_of(body);
    int node = int(traits.first_node);
    for (int at; (at = next_part(node, int(traits.end_node), Box(x, vec3(max(best.distance, 0.0))))) >= 0;) {
        Nearest near = nearest_on(part_at(at), x);
        if (near.distance < best.distance) best = near;
    }
    return best;
}
