// A porous grain among particles of liquid.
#include "world/awake.glsl"
#include "world/liquid/drops.glsl"

uniform samplerBuffer drop_places;

float volume_of(float radius) {
    radius /= liquid_spacing;
    return 3.14159265 * radius * radius * (SPHERES == 1 ? 4.0 / 3.0 * radius : 1.0);
}
