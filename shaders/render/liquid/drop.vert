// One quad for each particle of liquid, square to the camera.
#pragma reads positions statuses travels paints films
#pragma variant FOAM  // only those that have some
#include "render/paint.glsl"
#include "render/world_view.glsl"
#include "shared/noise.glsl"
#include "world/film.glsl"

uniform float reach;         // spacings
uniform float least_pixels;  // a smaller quad would fall between the pixels of its target

out vec2 corner;     // of length 1 at the rim
flat out vec4 drop;  // its colour, and what it is thinned out by for being drawn larger
flat out float depth;
#if FOAM
flat out uint drop_id;
#endif

void main() {
    uint id = uint(gl_InstanceID);
    vec3 centre = shown_ball(id).xyz;
    depth = depth_of(centre);
    float radius = max(reach * liquid_spacing, least_pixels * depth / focal_pixels);
    // Some particles hold more bubbles than others.
    float foam = min(as_drop(film_of(id)).foam * view.foam * (SPHERES == 1 ? 3.0 : 1.0) * (1.0 + 0.5 * white_noise(0U, id)), 1.0);
    drop = vec4(mix(painted(paint_of(id), vec3(1)), vec3(1), SPHERES == 1 ? foam : 0.0), pow(reach * liquid_spacing / radius, 2.0));
#if FOAM
    drop.w *= foam;
    drop_id = id;
#endif
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    bool is_shown = (FOAM == 0 || foam > 0.02) && depth > radius * float(SPHERES) && is_present(status_of(id)) && is_liquid(film_of(id)) && !is_hidden(paint_of(id));
    gl_Position = is_shown ? vec4(project(centre + (right * corner.x + up * corner.y) * radius), 0, 1) : off_screen;
}
