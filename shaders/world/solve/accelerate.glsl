// How a substep starts. Gravity and drag give each ball its free motion. Then comes the warm start: what the contacts
// added in the last substep is the sum of their impulses, so it is simply added again.
#include "world/solve/store_motion.glsl"

layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;

vec3 fallen(vec3 velocity) {
    return velocity * kept_by_drag + world.gravity * substep;
}

// `velocity` is the free one, if the ball can move.
void start_substep(uint id, Twist motion, vec3 velocity, bool warms) {
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist from_contacts = no_twist;
    if (warms) from_contacts = sum(motion, LOAD_TWIST(free_motions_rw, id), -1.0);
    if (inverse_mass > 0.0) motion.linear = velocity;
    if (!world.rotation) motion.angular = vec3(0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
    store_motion(id, sum(motion, from_contacts, 1.0), inverse_mass);
}
