// Gives each shared body what its touches and its manifolds with no colour have summed up.
#pragma reads launches rigid_traits rigid_inertias shared_bodies
#pragma writes rigid_motions rigid_free_motions rigid_totals rigid_sums
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/solve/sums.glsl"
#include "world/rigid/solve/take_wrench.glsl"

uniform usamplerBuffer shared_bodies;

void main() {
    if (invocation_index() >= size_of_launch(launch_shared_bodies)) return;
    uint body = texelFetch(shared_bodies, int(invocation_index())).x;
    give_body(body, 0U, take_wrench(body, traits_of(body).inverse_mass));
}
