// The colliders, and which of them are near a place.
#include "world/world.glsl"
#define INLINE
#include "shared/collider_shape.glsl"

uniform samplerBuffer colliders;
// For each axis and slab, a bit for each collider that starts in it or before; then the same for ends after.
uniform usamplerBuffer slabs;
uniform float slice_start;  // seconds into the tick. Positions are of that moment, and colliders of the tick's start

Collider collider_at(uint index) {
    int first = int(index) * 6;
    return Collider(texelFetch(colliders, first), texelFetch(colliders, first + 1), texelFetch(colliders, first + 2),
                    texelFetch(colliders, first + 3), texelFetch(colliders, first + 4), texelFetch(colliders, first + 5));
}

Collider advanced(Collider collider, float seconds) {
    collider.pivot.xyz += collider.velocity.xyz * seconds;
    collider.turn = turned(collider.turn, collider.spin.xyz * seconds);
    return collider;
}

vec3 velocity_at(Collider collider, vec3 from_pivot) {
    return spatial(collider.velocity.xyz + cross(collider.spin.xyz, from_pivot));
}

// The least distance that there can be between a still point and the collider for that long.
float clearance(Collider collider, vec3 point, float seconds) {
    float speed = length(collider.velocity.xyz) + length(cross(collider.spin.xyz, point - collider.pivot.xyz));
    return surface_of(collider, point).distance - speed * seconds;
}

int collider_words() {
    return int(collider_total + 31U) / 32;
}

// A bit for each of 32 colliders, set if the box round its travel in this tick comes within `reach`.
uint colliders_near(vec3 point, float reach, int word) {
    ivec3 low = ivec3(clamp((point - reach - slabs_origin.xyz) * slabs_per_metre.xyz, 0.0, float(slab_total - 1)));
    ivec3 high = ivec3(clamp((point + reach - slabs_origin.xyz) * slabs_per_metre.xyz, 0.0, float(slab_total - 1)));
    uint near = ~0U;
    for (int axis = 0; axis < 2 + SPHERES; ++axis) {
        near &= texelFetch(slabs, (2 * axis * slab_total + high[axis]) * collider_words() + word).x &
                texelFetch(slabs, ((2 * axis + 1) * slab_total + low[axis]) * collider_words() + word).x;
    }
    return near;
}
