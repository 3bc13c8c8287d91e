// One iteration over a batch of hinges.
#pragma reads colour_ends positions link_loads hinge_ends hinge_laws
#pragma writes moves
#include "world/links/batch.glsl"
#include "world/links/hinge.glsl"

layout(rgba32f) uniform BATCH_COHERENT imageBuffer moves_rw;

// Radians. A gradient holds only so far.
const float most_turn = 0.5;

void solve(uint index) {
    Hinge hinge = hinge_at(index);
    if (!hinge.holds) return;
    mat4x3 starts, shifts;
    vec4 inverse_masses;
    for (int i = 0; i < 4; ++i) {
        vec4 move = imageLoad(moves_rw, int(hinge.balls[i]));
        starts[i] = spatial(texelFetch(positions, int(hinge.balls[i])).xyz - texelFetch(positions, int(hinge.balls.y)).xyz);
        shifts[i] = move.xyz;
        inverse_masses[i] = move.w;
    }
    for (int number = 2 * SPHERES; number >= 0; --number) {
        Row row = row_of(hinge, starts + shifts - outerProduct(shifts[1], vec4(1)), number);
        float inverse_mass = inverse_mass_of(row, inverse_masses);
        if (inverse_mass < 1e-30 || row.side * row.error < 0.0) continue;
        float error = number == 0 ? clamp(row.error, -most_turn, most_turn) : row.error;
        for (int i = 0; i < 4; ++i) shifts[i] -= row.gradient[i] * (inverse_masses[i] * error / inverse_mass);
    }
    for (int i = 0; i < 4; ++i) {
        if (moves_ball(hinge, i, inverse_masses)) imageStore(moves_rw, int(hinge.balls[i]), vec4(shifts[i], inverse_masses[i]));
    }
}
