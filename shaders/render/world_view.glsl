// The world's camera: in perspective for spheres, and flat for discs.
#include "world/world.glsl"

uniform vec3 eye;
uniform vec3 right;
uniform vec3 up;
uniform vec3 forward;
uniform float focal_pixels;
uniform vec2 view_pixels;
uniform vec3 lowest;  // planes are drawn between these corners only
uniform vec3 highest;

uniform float usual_radius;
uniform float usual_speed;
uniform float lag;              // the picture is of this share of a tick ago
uniform samplerBuffer travels;  // in the last tick

const vec4 off_screen = vec4(2, 2, 2, 1);

vec4 shown_ball(uint id) {
    vec3 travel = is_asleep(status_of(id)) ? vec3(0) : texelFetch(travels, int(id)).xyz;
    return texelFetch(positions, int(id)) - vec4(spatial(travel) * lag, 0);
}

float depth_of(vec3 point) {
    return dot(point - eye, forward);
}

// For the depth buffer: 0 at the eye and 1 at infinity, with the scene's middle at a half.
uniform float eye_distance;
float depth_share(float depth) {
    return SPHERES == 1 ? max(depth, 0.0) / (max(depth, 0.0) + eye_distance) : 0.5;
}

// Where a point is on the screen, from -1 to 1.
vec2 project(vec3 point) {
    return vec2(dot(point - eye, right), dot(point - eye, up)) * focal_pixels / depth_of(point) * 2.0 / view_pixels;
}

uniform vec3 towards_light;

float lighting(vec3 normal) {
    return 0.42 + 0.66 * max(dot(normal, towards_light), 0.0);
}
