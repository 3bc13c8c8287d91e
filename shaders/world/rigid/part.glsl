// The convex parts of a body, and the tree of boxes round them, in its own frame. src/sim/world/rigid/shape_texels.cpp
// lays them out.
#pragma variant HAS_HULLS  // some part is no box
#include "world/rigid/body.glsl"

uniform samplerBuffer rigid_shapes;

// A polygon or a polyhedron. With no faces it is a point or a segment, and its radius makes that a ball or a capsule.
struct Part {
    int first_vertex;
    int vertices;
    int faces;
    int shown_faces;  // they come first; the rest lie against other parts
    int edges;
    float radius;
    vec3 half_size;  // of a box, and else zero
};

// The corners of a face, anticlockwise from outside.
struct Ring {
    int first;
    int count;
};

struct Edge {
    vec3 start;
    vec3 span;
    mat2x3 inwards;  // square to it, into each of its faces
};

struct Box {
    vec3 middle;
    vec3 half_size;
};

vec4 shape_texel(int at) {
    return texelFetch(rigid_shapes, at);
}

Part part_at(int at) {
    vec4 counts = shape_texel(at);
    vec4 sizes = shape_texel(at + 1);
    return Part(at + 2, int(counts.x), int(counts.y), int(counts.z), int(counts.w), sizes.w, spatial(sizes.xyz));
}

bool is_box(Part part) {
    return part.half_size.x > 0.0;
}

bool is_round(Part part) {
    return part.faces == 0;
}

vec3 vertex_of(Part part, int index) {
    return spatial(shape_texel(part.first_vertex + index).xyz);
}

// Its normal, and how far out along that it lies.
vec4 plane_of(Part part, int face) {
    vec4 plane = shape_texel(part.first_vertex + part.vertices + 2 * face);
    return vec4(spatial(plane.xyz), plane.w);
}

Ring ring_of(Part part, int face) {
    vec2 ring = shape_texel(part.first_vertex + part.vertices + 2 * face + 1).xy;
    return Ring(int(ring.x), SPHERES == 1 ? int(ring.y) : 2);
}

vec3 corner_of(Ring ring, int index) {
    return spatial(shape_texel(ring.first + index).xyz);
}

Edge edge_of(Part part, int index) {
    int at = part.first_vertex + part.vertices + 2 * part.faces + 3 * index;
    mat3x4 texels = mat3x4(shape_texel(at), shape_texel(at + 1), shape_texel(at + 2));
    return Edge(texels[0].xyz, vec3(texels[0].w, texels[1].w, texels[2].w), mat2x3(texels[1].xyz, texels[2].xyz));
}

// The point of its core that lies furthest along a direction.
vec3 support(Part part, vec3 direction) {
    vec3 best = part.half_size * (step(vec3(0), direction) * 2.0 - 1.0);
#if HAS_HULLS
    for (int index = 0; index < (is_box(part) ? 0 : part.vertices); ++index) {
        vec3 vertex = vertex_of(part, index);
        if (index == 0 || dot(vertex - best, direction) > 0.0) best = vertex;
    }
#endif
    return best;
}

Box box_of_node(int node) {
    return Box(spatial(shape_texel(node).xyz), spatial(shape_texel(node + 1).xyz));
}

int part_of_leaf(int node) {
    return int(shape_texel(node + 1).w);
}

Box turned_box(Box box, mat3 turn, vec3 shift) {
    return Box(turn * box.middle + shift, mat3(abs(turn[0]), abs(turn[1]), abs(turn[2])) * box.half_size);
}

// Round all that it covers as it travels, and `slack` more.
Box swept(Box box, vec3 travel, float slack) {
    return Box(box.middle + 0.5 * travel, spatial(box.half_size + 0.5 * abs(travel) + slack));
}

bool overlap(Box a, Box b) {
    return all(lessThanEqual(spatial(abs(a.middle - b.middle)), spatial(a.half_size + b.half_size)));
}

// Walks a body's tree on from `node` to the next part whose box meets that one. Returns its place, or -1.
int next_part(inout int node, int end, Box box) {
    int part = -1;
    while (part < 0 && node < end) {
        bool meets = overlap(box_of_node(node), box);
        if (meets) part = part_of_leaf(node);
        node = meets ? node + 2 : int(shape_texel(node).w);
    }
    return part;
}
