// What liquid does to a ball changes its free motion too, since it is no part of the contacts' warm start.
#include "world/liquid/drops.glsl"

layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;

// In particles of the lightest liquid.
float lightness_of(uint ball) {
    return imageLoad(motions_rw, int(ball) * twist_texels).w * liquid_mass;
}

void kick(uint ball, vec3 impulse) {
    vec4 change = vec4(spatial(impulse) * (lightness_of(ball) * liquid_spacing / substep), 0);
    int at = int(ball) * twist_texels;
    imageStore(motions_rw, at, imageLoad(motions_rw, at) + change);
    imageStore(free_motions_rw, at, imageLoad(free_motions_rw, at) + change);
}
