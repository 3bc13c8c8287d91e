// The live silhouette, drawn from the distances that the grains feel.
#pragma reads silhouette looks
#include "render/rigid_look.glsl"
#include "render/world_view.glsl"
#include "world/rigid/silhouette.glsl"

out vec4 premultiplied;

void main() {
    float pixel = eye_distance / focal_pixels;
    vec2 offset = (gl_FragCoord.xy - 0.5 * view_pixels) * pixel;
    float inside = -silhouette_surface(eye + right * offset.x + up * offset.y).distance / pixel;
    uint paint = look_of(rigid_silhouette).paint;
    premultiplied = is_hidden(paint) ? vec4(0) : vec4(painted(paint, fixed_colour), 1) * clamp(inside + 0.5, 0.0, 1.0);
}
