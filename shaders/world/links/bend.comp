// One pass of the velocity solver over a batch of hinges. Each row is as soft as a rod.
#pragma reads colour_ends report positions moves statuses link_loads hinge_ends hinge_laws
#pragma writes motions hinge_loads
#include "world/links/batch.glsl"
#include "world/links/hinge.glsl"

layout(rgba32f) uniform BATCH_COHERENT imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer hinge_loads_rw;  // the impulse on each ball; in w, that of each row
uniform uint pass;

float total_of(Row row, mat4x3 velocities, vec4 inverse_masses, float so_far) {
    float inverse_mass = inverse_mass_of(row, inverse_masses);
    if (inverse_mass < 1e-30) return 0.0;
    float rate = 0.0;
    for (int i = 0; i < 4; ++i) rate += dot(row.gradient[i], velocities[i]);
    float total = so_far - rate / inverse_mass;
    if (row.side * row.error < 0.0) {
        total -= row.error / substep / inverse_mass;
    } else if (pass == pass_push) {
        total = so_far - rod_softness.mass_scale * (rate + rod_softness.bias_rate * row.error) / inverse_mass -
                rod_softness.impulse_scale * so_far;
    }
    return total * row.side > 0.0 ? 0.0 : total;
}

void solve(uint index) {
    Hinge hinge = hinge_at(index);
    if (is_stalled() || is_asleep(status_of(hinge.balls.y))) return;
    mat4 motions;
    mat4x3 places, carried;
    vec4 inverse_masses, totals;
    int pivot = int(hinge.balls.y);
    for (int i = 0; i < 4; ++i) {
        int ball = int(hinge.balls[i]);
        motions[i] = imageLoad(motions_rw, ball * twist_texels);
        inverse_masses[i] = motions[i].w;
        places[i] = spatial((texelFetch(positions, ball).xyz - texelFetch(positions, pivot).xyz) +
                            (texelFetch(moves, ball).xyz - texelFetch(moves, pivot).xyz));
        vec4 load = imageLoad(hinge_loads_rw, 4 * int(index) + i);
        carried[i] = load.xyz;
        totals[i] = load.w;
    }

    // A push takes the carried impulses back, and gives them again along the present gradients.
    Row rows[3] = Row[3](row_of(hinge, places, 0), row_of(hinge, places, 1), row_of(hinge, places, 2));
    mat4x3 change = pass == pass_warm_start ? carried : pass == pass_push ? -carried : mat4x3(0);
    if (!hinge.holds) totals = vec4(0);
    for (int row = 0; row < 3 && pass == pass_push; ++row) change += rows[row].gradient * totals[row];
    for (int row = 0; row < 3 && pass != pass_warm_start && hinge.holds; ++row) {
        mat4x3 velocities;
        for (int i = 0; i < 4; ++i) velocities[i] = spatial(motions[i].xyz) + change[i] * inverse_masses[i];
        float total = total_of(rows[row], velocities, inverse_masses, totals[row]);
        change += rows[row].gradient * (total - totals[row]);
        totals[row] = total;
    }

    for (int i = 0; i < 4; ++i) {
        if (pass != pass_warm_start) imageStore(hinge_loads_rw, 4 * int(index) + i, vec4(carried[i] + change[i], totals[i]));
        if (!moves_ball(hinge, i, inverse_masses)) continue;
        imageStore(motions_rw, int(hinge.balls[i]) * twist_texels, motions[i] + vec4(change[i] * inverse_masses[i], 0));
    }
}
