// Starts the liquid's part of a substep: notes where each ball is about to be, and how it moves.
#pragma reads launches awake positions moves motions free_motions films
#pragma writes drop_places drop_flows
#include "world/awake.glsl"
#include "world/liquid/drops.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer free_motions;
layout(std430) writeonly buffer drop_places_block { vec4 new_places[]; };
layout(std430) writeonly buffer drop_flows_block { vec4 new_flows[]; };

// A substep bears no more.
const float thickest = 0.105;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    Drop drop = as_drop(film_of(id));
    float steps_a_spacing = substep / liquid_spacing;
    vec3 flow = FETCH_TWIST(free_motions, id).linear * steps_a_spacing;
    vec3 place = in_spacings(texelFetch(positions, int(id)).xyz, texelFetch(moves, int(id)).xyz);
    float heaviness = 1.0 / (liquid_mass * max(texelFetch(motions, int(id) * twist_texels).w, 1e-30));
    new_places[id] = vec4(place + foresight * flow, drop.tension * steps_a_spacing * steps_a_spacing / liquid_spacing);
    new_flows[id] = vec4(flow, clamp(drop.viscosity * steps_a_spacing / liquid_spacing, 0.0, thickest * heaviness));
}
