// Each fast body tells those in its way how fast it may send them on.
#pragma reads report rigid_traits rigid_motions rigid_statuses rigid_boxes rigid_grid
#pragma writes rigid_hits
#include "world/rigid/each_body.glsl"
#include "world/rigid/search/grid.glsl"
#include "world/rigid/search/hit.glsl"

void main() {
    uint body;
    if (!take_body(body) || !is_free(body) || !is_present(rigid_status_of(body))) return;
    vec3 velocity = motion_of(body).linear;
    if (length(velocity) * slice_seconds < 0.25 * rigid_thinnest) return;
    BodySearch search = search_bodies(box_of_body(body), free_shelves);
    for (uint other; (other = next_body(search)) != no_body;) predict_hit(other, traits_of(body).inverse_mass, velocity);
}
