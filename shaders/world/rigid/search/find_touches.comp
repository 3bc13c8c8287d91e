// Each ball, or each solid, finds the planes at which it may touch bodies in this slice.
#pragma reads launches near_touchers positions motions statuses islands solids link_loads rigid_traits rigid_poses rigid_motions
#pragma reads rigid_shapes rigid_ties rigid_boxes rigid_grid silhouette
#pragma writes wake_marks rigid_hits touches touch_counts
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/field.glsl"
#include "world/rigid/nearest.glsl"
#include "world/rigid/search/hit.glsl"
#include "world/rigid/search/party.glsl"
#include "world/rigid/search/shortlist.glsl"
#include "world/rigid/search/stir.glsl"

uniform usamplerBuffer rigid_ties;
layout(rgba32f) uniform writeonly imageBuffer touches_rw;
layout(r32ui) uniform writeonly uimageBuffer touch_counts_rw;

// One body, in whose frame all of this is.
struct Meeting {
    uint body;
    mat3 turn;
    mat3 corners;
    vec3 travel;
    float reach;  // m; beside the travel
};

Candidate candidate_at(Meeting m, vec3 point, float part_radius, vec3 normal, bool turns, vec2 weights) {
    vec3 place = m.corners[0] + (m.corners[1] - m.corners[0]) * weights.x + (m.corners[2] - m.corners[0]) * weights.y;
    float gap = dot(place - point, normal) - part_radius - radius;
    float urgency = gap + min(dot(m.travel, normal), 0.0);
    if (urgency >= m.reach) return no_candidate;
    return Candidate(Touch(m.body, point, part_radius, turns ? normal : m.turn * normal, turns, weights, gap), urgency);
}

// A ball, or a segment between its ends.
Candidate round_touch(Meeting m, Part part, float lean) {
    vec3 span = SOLIDS == 1 ? m.corners[1] - m.corners[0] : vec3(0);
    float share, when;
    Nearest near = nearest_on_way(part, m.corners[0], span, lean, radius, m.travel, share, when);
    if (near.is_hidden) return no_candidate;
    // A grain sinks into a face a little, and must not trip over the corner of the next.
    float allowance = near.is_corner ? 0.02 * radius : 0.0;
    return candidate_at(m, near.point, part.radius - allowance, near.normal, !is_round(part), vec2(SOLIDS == 1 ? share : 0.0, 0));
}

// A segment that lies along a face bears it at both ends of what they share.
void add_round(inout Shortlist list, Meeting m, Part part) {
    vec2 taken = vec2(-1);
    for (int end = 0; end < (SOLIDS == 1 && !is_round(part) ? 3 : 1); ++end) {
        Candidate next = round_touch(m, part, end == 0 ? 0.0 : end == 1 ? 0.2 : -0.2);
        if (next.touch.body == no_body) break;
        if (all(greaterThan(abs(taken - next.touch.weights.x), vec2(0.05)))) add_unless_hidden(list, next, 0.01 * radius);
        taken = vec2(next.touch.weights.x, taken.x);
    }
}

// A triangle meets a part's vertices. Its edges and its corners see to the rest.
void add_vertices(inout Shortlist list, Meeting m, Part part) {
    vec3 u = m.corners[1] - m.corners[0];
    vec3 v = m.corners[2] - m.corners[0];
    vec3 area = cross(u, v);
    if (dot(area, area) < 1e-30) return;
    vec3 middle = 0.5 * (support(part, area) + support(part, -area));
    vec3 normal = normalize(area) * (dot(middle - m.corners[0], area) > 0.0 ? -1.0 : 1.0);
    for (int index = 0; index < part.vertices; ++index) {
        vec3 from_corner = vertex_of(part, index) - m.corners[0];
        vec2 weights = vec2(dot(cross(from_corner, v), area), dot(cross(u, from_corner), area)) / dot(area, area);
        // One that is far behind it has come round its edge.
        if (min(weights.x, weights.y) >= 0.0 && weights.x + weights.y <= 1.0 && dot(from_corner, normal) < 4.0 * radius)
            add_to(list, candidate_at(m, vertex_of(part, index), part.radius, normal, false, weights));
    }
}

// `ahead` is how far something may send it towards a fixed body.
Shortlist touches_with(uint body, float ahead) {
    RigidTraits traits = traits_of(body);
    Twist motion = motion_of(body);
    mat3 turn = turn_of(body);
    vec3 centre = centre_of(body);
    mat3 own = transpose(turn) * (corners - mat3(centre, centre, centre));
    Meeting m = Meeting(body, turn, own, (velocity - velocity_of_point(motion, corners[0] - centre)) * slice_seconds * turn,
                        unrest + (traits.inverse_mass > 0.0 ? 0.5 * radius : ahead));
    Shortlist list = empty_shortlist();
    Box box = swept(box_round(own), m.travel, radius + m.reach);
    int node = int(traits.first_node);
    for (int at; (at = next_part(node, int(traits.end_node), box)) >= 0;) {
        if (SOLIDS == 1 && SPHERES == 1 && is_triangle(party)) {
            add_vertices(list, m, part_at(at));
        } else {
            add_round(list, m, part_at(at));
        }
    }
#if HAS_FIELDS
    if (traits.kind == kind_silhouette) {
        vec3 place = 0.5 * (own[0] + own[1]);
        Surface surface = silhouette_surface(place);
        add_to(list, candidate_at(m, place, -surface.distance, surface.normal, false, vec2(0.5 * float(SOLIDS), 0)));
    }
#endif
    return list;
}

// A ball that a body carries passes through it, and so does a rope that starts inside it there.
bool is_tied_to(uint body) {
    ivec3 at = min(ivec3(party), textureSize(rigid_ties) - 1);
    return any(equal(uvec3(texelFetch(rigid_ties, at.x).x, texelFetch(rigid_ties, at.y).x, texelFetch(rigid_ties, at.z).x), uvec3(body + 1U)));
}

void main() {
    uint toucher;
    if (!take_near_toucher(invocation_index(), toucher)) return;
    take_party(toucher);
    uint ball = ball_of_toucher(toucher);
    bool is_there = SOLIDS == 1 ? !is_gone(solid_at(thing_of(toucher))) : is_present(status_of(ball));
    float inverse_mass = texelFetch(motions, int(ball) * twist_texels).w;

    // The free bodies come first, since a hit by one sends it further.
    float ahead = reach_ahead();
    Box box = box_of_party();
    BodySearch search = search_bodies(swept(box, vec3(0), 0.5 * radius), is_there ? free_shelves : 0U);
    bool meets_fixed = is_there && inverse_mass > 0.0;
    Shortlist list = empty_shortlist();
    for (;;) {
        uint body = next_body(search);
        if (body == no_body && !meets_fixed) break;
        if (body == no_body) {
            search = search_bodies(swept(box, vec3(0), ahead), fixed_shelves);
            meets_fixed = false;
            continue;
        }
        if (is_tied_to(body)) continue;
        Shortlist found = touches_with(body, ahead);
        uint met = no_body;
        for (int i = 0; i < most_touches; ++i) {
            add_to(list, found.items[i]);
            met = min(met, found.items[i].touch.body);
        }
        if (met == no_body) continue;
        if (is_free(body)) ahead = max(ahead, 2.0 * (radius + length(motion_of(body).linear) * slice_seconds));
        if (is_free(body) && SOLIDS == 0) predict_hit(body, inverse_mass, velocity);
    }

    uint count = 0U;
    for (int i = 0; i < most_touches; ++i) {
        Touch touch = list.items[i].touch;
        if (touch.body == no_body) continue;
        int at = first_texel_of(toucher, int(count++));
        imageStore(touches_rw, at, vec4(touch.point, touch.radius));
        imageStore(touches_rw, at + 1, vec4(touch.normal, touch.body));
        imageStore(touches_rw, at + 2, vec4(touch.weights, touch.gap, touch.turns));
        stir(ball, status_of(ball), motion_of(touch.body));
        // A free body with no inverse mass sleeps.
        bool sleeps = is_free(touch.body) && texelFetch(rigid_motions, int(touch.body) * twist_texels).w == 0.0;
        stir(node_of(touch.body), sleeps ? status_asleep : 0U, Twist(velocity, vec3(0)));
    }
    imageStore(touch_counts_rw, int(toucher), uvec4(count));
}
