// A thing's own colour. They are numbered as balls, colliders, links and then faces.
#include "world/world.glsl"

uniform usamplerBuffer paints;

uint paint_of(uint thing) {
    return texelFetch(paints, min(int(thing), textureSize(paints) - 1)).x;
}

bool is_hidden(uint paint) {
    return (paint & paint_hidden) != 0U;
}

bool is_coloured(uint paint) {
    return (paint & paint_coloured) != 0U;
}

vec3 painted(uint paint, vec3 otherwise) {
    return is_coloured(paint) ? unpackUnorm4x8(paint).bgr : otherwise;
}
