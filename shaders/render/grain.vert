// One quad for each grain, read straight from the simulation's buffers.
#pragma reads strokes former_looks
#pragma variant INSPECT  // colour by a stage of the rule, not by the palette

#include "render/grain_look.glsl"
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

// Grains that would cover the picture more often than this are thinned out, which bounds a frame's cost. So deep a
// layer hides those that are left out.
const float most_layers = 64.0;
// In pixels. A quad this small is never left out, since it is faint and adds to the brightness.
const float cheap_quad_area = 16.0;

bool is_left_out(float side) {
    vec2 seen = min(vec2(side), canvas_pixels);
    float allowed_area = max(most_layers * canvas_pixels.x * canvas_pixels.y / float(sand.count), cheap_quad_area);
    // From 0 to 1, and spread evenly over any run of ids: the multiplier is 2^32 over the golden ratio.
    float lot = float(uint(gl_InstanceID) * 2654435769U >> 8) / 16777216.0;
    return lot * seen.x * seen.y > allowed_area;
}

void main() {
    vec2 position = drawn_position(rest, offset);
    vec4 look = present_look(gl_InstanceID, colour_noise, radius);
    float area = look.w * pixels_per_unit * look.w * pixels_per_unit;
    float least_area = least_radius_pixels * least_radius_pixels + edge_area;
    float drawn_radius = sqrt(max(area, least_area) - edge_area);
    float opacity = min(area / least_area, 1.0);

#if INSPECT
    vec3 colour = stage_colour(position, offset, radius, uint(gl_InstanceID));
    float lighting = 0.0;
#else
    vec3 colour = look.rgb;
    float lighting = (is_from_picture(colour_noise) ? sand.shading : 1.0) * smoothstep(0.75, 3.0, drawn_radius);
#endif
    tint = vec4(colour, 1) * opacity;

    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (drawn_radius + 0.5);
    disc = vec4(corner / drawn_radius, drawn_radius, lighting);
    vec2 place = (position * pixels_per_unit + corner) * 2.0 / canvas_pixels;
    gl_Position = vec4(is_left_out(2.0 * drawn_radius + 1.0) ? vec2(2) : place, 0, 1);
}
