// Lines of a 2D world that the host has listed.
#pragma reads segments
#include "render/line.glsl"

uniform samplerBuffer segments;  // its two ends, and then its colour

void main() {
    vec4 ends = texelFetch(segments, 2 * gl_InstanceID);
    draw_line(pixel_of(vec3(ends.xy, 0)), pixel_of(vec3(ends.zw, 0)), 1.3 * hairline(), texelFetch(segments, 2 * gl_InstanceID + 1).rgb, true);
}
