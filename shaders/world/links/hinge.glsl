// A hinge as both solvers see it: three rows, each of which holds one number of its four balls.
#include "world/ties.glsl"

uniform usamplerBuffer hinge_ends;  // a, pivot, b and the axis's ball; then the links of its arms, and the kind of axis
uniform samplerBuffer hinge_laws;   // a fixed axis; then the limits' middle and half width, and each arm's rise

struct Hinge {
    uvec4 balls;  // with no ball for an axis, the last is the pivot again
    uint kind;
    vec3 axis;
    vec4 law;
    bool holds;
};

Hinge hinge_at(uint index) {
    uvec4 arms = texelFetch(hinge_ends, 2 * int(index) + 1);
    return Hinge(texelFetch(hinge_ends, 2 * int(index)), arms.w, texelFetch(hinge_laws, 2 * int(index)).xyz,
                 texelFetch(hinge_laws, 2 * int(index) + 1), !is_gone(arms.x) && !is_gone(arms.y) && !is_gone(arms.z));
}

struct Row {
    mat4x3 gradient;
    float error;
    float side;  // 0 holds the error at zero; 1 or -1 only keeps it from that side
};

// Shares out the gradients at the two arms' ends and at the axis's tip, so that they sum to nothing.
mat4x3 balanced(Hinge hinge, vec3 a, vec3 b, vec3 tip) {
    if (hinge.kind < axis_from_pivot) tip = vec3(0);
    return hinge.kind == axis_from_a ? mat4x3(a - tip, -a - b, b, tip) : mat4x3(a, -a - b - tip, b, tip);
}

// Row 0 is the bend. Rows 1 and 2 keep each arm's rise along the axis. `places` are from the pivot.
Row row_of(Hinge hinge, mat4x3 places, int row) {
    vec3 axis = hinge.kind == axis_none ? cross(places[2], places[0])
              : hinge.kind == axis_fixed ? hinge.axis
                                         : places[3] - (hinge.kind == axis_from_a ? places[0] : vec3(0));
    float size = length(axis);
    if (size < 1e-18) return Row(mat4x3(0), 0.0, 0.0);
    axis /= size;
    vec2 rises = vec2(dot(places[0], axis), dot(places[2], axis));
    vec3 a = places[0] - axis * rises.x;
    vec3 b = places[2] - axis * rises.y;
    if (row > 0 && (SPHERES == 0 || hinge.kind == axis_none)) return Row(mat4x3(0), 0.0, 0.0);
    if (row == 1) return Row(balanced(hinge, axis, vec3(0), a / size), rises.x - hinge.law.z, 0.0);
    if (row == 2) return Row(balanced(hinge, vec3(0), axis, b / size), rises.y - hinge.law.w, 0.0);

    if (min(dot(a, a), dot(b, b)) < 1e-24 || hinge.law.y > 3.14) return Row(mat4x3(0), 0.0, 0.0);
    float off = atan(dot(axis, cross(b, a)), -dot(a, b)) - hinge.law.x;
    off -= 6.2831853 * round(off / 6.2831853);
    float side = hinge.law.y == 0.0 ? 0.0 : off < 0.0 ? -1.0 : 1.0;
    vec3 at_a = cross(a, axis) / dot(a, a);
    vec3 at_b = cross(axis, b) / dot(b, b);
    return Row(balanced(hinge, at_a, at_b, -(at_a * rises.x + at_b * rises.y) / size), off - side * hinge.law.y, side);
}

float inverse_mass_of(Row row, vec4 inverse_masses) {
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) sum += dot(row.gradient[i], row.gradient[i]) * inverse_masses[i];
    return sum;
}

// Whether that one of the four is the hinge's to change.
bool moves_ball(Hinge hinge, int i, vec4 inverse_masses) {
    return inverse_masses[i] > 0.0 && (i < 3 || hinge.kind >= axis_from_pivot);
}
