// A quad over the shape.
#include "render/held.glsl"

uniform vec2 per_unit;  // of the picture's half

out vec2 place;  // from 0 to 1

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((shape_low + shape_size * place) * per_unit, 0, 1);
}
