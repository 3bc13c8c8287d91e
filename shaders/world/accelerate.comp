// Starts a substep: gravity, drag and the pointers give each ball its free motion. Then the warm start:
// what the contacts added in the last substep is the sum of their impulses, so it is simply added again.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
uniform samplerBuffer pointers;  // two texels each: the last place and the radius, then the present place
uniform uint pointer_total;
uniform uint substeps_done;
uniform float kept_by_drag;

// The most that a row of balls across the pointer's radius is accelerated in all, in radii per substep
// squared. A contact holds that at a third of a radius, so the pointer cannot press balls through a wall.
const float pointer_strength = 0.1;

vec3 pushed(vec3 velocity, vec3 centre, float radius) {
    for (int i = 0; i < int(pointer_total); ++i) {
        vec4 last = texelFetch(pointers, 2 * i);
        vec3 travel = texelFetch(pointers, 2 * i + 1).xyz - last.xyz;
        vec3 away = spatial(centre - last.xyz - travel * (float(substeps_done + 1U) / float(world.substeps)));
        float overlap = last.w + radius - length(away);
        vec3 normal = dot(away, away) > 1e-30 ? normalize(away) : vec3(0, 1, 0);
        float wanted = (max(dot(travel, normal), 0.0) + 0.1 * overlap) * float(world.tick_rate);
        float row = max(0.5 * last.w / radius, 2.0);
        float most = overlap > 0.0 ? pointer_strength / row * radius / substep : 0.0;
        velocity += normal * clamp(wanted - dot(velocity, normal), 0.0, most);
    }
    return velocity;
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist motion = LOAD_TWIST(motions_rw, id);
    Twist from_contacts = Twist(vec3(0), vec3(0));
    if (substeps_done > 0U) from_contacts = sum(motion, LOAD_TWIST(free_motions_rw, id), -1.0);

    vec4 ball = texelFetch(positions, int(id));
    vec3 velocity = motion.linear * kept_by_drag + world.gravity * substep;
    if (inverse_mass > 0.0) motion.linear = pushed(velocity, ball.xyz + texelFetch(moves, int(id)).xyz, ball.w);
    if (!world.rotation) motion.angular = vec3(0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
    motion = sum(motion, from_contacts, 1.0);
    STORE_TWIST(motions_rw, id, motion, inverse_mass)
}
