// One quad for each grain, read straight from the simulation's buffers.
#pragma variant INSPECT  // colour by a stage of the rule, not by the palette

#include "render/grain.glsl"
#if INSPECT
#include "render/inspector.glsl"
#endif

layout(location = 0) in vec2 rest;
layout(location = 1) in float radius;
layout(location = 2) in vec4 colour_noise;
layout(location = 3) in vec2 offset;

out vec4 disc;       // xy: the place in the grain, in radii; z: its radius in pixels; w: how strongly it is lit
flat out vec4 tint;  // premultiplied

// A soft edge one pixel wide adds this much to a disc's radius squared.
const float edge_area = 1.0 / 12.0;
// A smaller disc would flicker as it crosses pixels, so a finer grain is drawn this size, and fainter.
const float least_radius_pixels = 0.5;

void main() {
    vec2 position = drawn_position(rest, offset);
    float area = radius * pixels_per_unit * radius * pixels_per_unit;
    float least_area = least_radius_pixels * least_radius_pixels + edge_area;
    float drawn_radius = sqrt(max(area, least_area) - edge_area);
    float opacity = min(area / least_area, 1.0);

#if INSPECT
    vec3 colour = stage_colour(position, offset, radius, uint(gl_InstanceID));
    float lighting = 0.0;
#else
    vec3 colour = grain_colour(colour_noise);
    // A picture's own colour is not shaded, so that it stays true.
    float lighting = is_from_picture(colour_noise) ? 0.0 : smoothstep(0.75, 3.0, drawn_radius);
#endif
    tint = vec4(colour, 1) * opacity;

    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (drawn_radius + 0.5);
    disc = vec4(corner / drawn_radius, drawn_radius, lighting);
    gl_Position = vec4((position * pixels_per_unit + corner) * 2.0 / canvas_pixels, 0, 1);
}
