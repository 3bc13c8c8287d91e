// What walls.comp does, for the particles that are near rigid bodies.
#pragma reads launches touchers touches touch_counts positions moves rigid_traits rigid_poses rigid_moves rigid_motions rigid_free_motions free_motions films
#pragma writes drop_sums
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/bond.glsl"
#include "world/liquid/sums.glsl"
#include "world/rigid/toucher.glsl"

uniform usamplerBuffer touchers;
uniform samplerBuffer free_motions;
uniform samplerBuffer rigid_free_motions;

void main() {
    if (invocation_index() >= size_of_launch(launch_ball_touchers)) return;
    uint id = texelFetch(touchers, int(invocation_index())).x;
    if (!is_liquid(film_of(id))) return;
    vec4 ball = texelFetch(positions, int(id));
    for (int index = 0; index < touch_count_of(id); ++index) {
        Touch touch = touch_at(id, index);
        vec3 place = spatial((ball.xyz - centre_of(touch.body)) + texelFetch(moves, int(id)).xyz) - FETCH_TWIST(rigid_moves, touch.body).linear;
        // A body that cannot move has no other motion than its free one.
        bool moves_freely = texelFetch(rigid_motions, int(touch.body) * twist_texels).w > 0.0;
        Twist motion = motion_of(touch.body);
        if (moves_freely) motion = FETCH_TWIST(rigid_free_motions, touch.body);
        place += (FETCH_TWIST(free_motions, id).linear - velocity_of_point(motion, place)) * (foresight * substep);
        float gap = dot(place - turn_of(touch.body) * touch.point, normal_of(touch)) - touch.radius - ball.w;
        RigidTraits traits = traits_of(touch.body);
        add_density(id, of_walls, wall_bond(as_drop(film_of(id)), gap, firmness_of(traits.inverse_mass, traits.outer_radius)).density);
    }
}
