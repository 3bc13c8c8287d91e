// A body that is hit goes much further than it looked, and must know of the walls on that way.
#include "world/rigid/body.glsl"

layout(r32ui) uniform uimageBuffer rigid_hits_rw;

// As after an elastic hit by something of that inverse mass and velocity.
void predict_hit(uint body, float inverse_mass, vec3 velocity) {
    RigidTraits traits = traits_of(body);
    float speed = distance(velocity, motion_of(body).linear) * 2.0 * traits.inverse_mass / max(traits.inverse_mass + inverse_mass, 1e-30);
    if (speed * slice_seconds > 0.25 * traits.inverse_moments.w) imageAtomicMax(rigid_hits_rw, int(body), floatBitsToUint(speed));
}
