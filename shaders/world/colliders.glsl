#include "world/world.glsl"
#define INLINE
#include "shared/collider_shape.glsl"

uniform samplerBuffer colliders;

Collider collider_at(uint index) {
    int first = int(index) * 3;
    return Collider(texelFetch(colliders, first), texelFetch(colliders, first + 1), texelFetch(colliders, first + 2));
}
