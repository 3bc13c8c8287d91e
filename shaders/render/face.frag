// A surface that is lit on both sides, with a soft sheen.
#include "render/paint.glsl"
#include "render/ramp.glsl"
#include "render/world_view.glsl"

in vec3 normal;
in vec3 from_eye;
in float shade;
flat in vec3 face_normal;
flat in uint paint;

out vec4 premultiplied;

void main() {
    vec3 sight = normalize(from_eye);
    vec3 facing = normal / max(length(normal), 1e-6) * (dot(face_normal, sight) > 0.0 ? -1.0 : 1.0);
    float sheen = pow(max(dot(reflect(sight, facing), towards_light), 1e-6), 24.0) * 0.16 * float(SPHERES);
    gl_FragDepth = depth_share(dot(from_eye, forward));
    premultiplied = vec4(min(painted(paint, ramp_colour(shade)) * (1.25 * lighting(facing) - 0.3) + sheen, 1.0), 1);
}
