// One quad for each ball of the world, square to the line of sight and just large enough for its outline.
#pragma reads positions motions orientations statuses grips travels ties pressures
#include "render/pressure.glsl"
#include "render/ramp.glsl"
#include "render/world_view.glsl"
#include "shared/noise.glsl"
#include "world/colliders.glsl"
#include "world/ties.glsl"

uniform samplerBuffer orientations;
uniform samplerBuffer grips;
uniform usamplerBuffer pressures;
uniform uint first_poured;

out vec3 towards;  // from the ball's centre to this place on the quad
flat out vec4 ball;
flat out vec4 paint;      // rgb, and the radius in pixels
flat out vec3 mark_axis;  // fixed in the ball, so that its spin shows; zero if it cannot spin

const vec3 pinned_colour = vec3(0.45, 0.48, 0.56);
const vec3 sleeping_colour = vec3(0.3, 0.42, 0.72);
const vec3 third_colour = vec3(0.25, 0.7, 0.78);
const vec3 sleepless_colour = vec3(0.95, 0.35, 0.3);

float place_on_ramp(uint id) {
    if (view.colour_by == view_colour_by_speed) return sqrt(length(FETCH_TWIST(motions, id).linear) / usual_speed);
    if (view.colour_by == view_colour_by_id) return id < first_poured ? float(id) / float(first_poured) : 1.0;
    if (view.colour_by == view_colour_by_pressure) {
        float force = float(texelFetch(pressures, min(int(id), textureSize(pressures) - 1)).x) / pressure_units;
        return force / 3.0 * pow(usual_radius / ball.w, float(1 + SPHERES));
    }
    return white_noise(0U, id) * 0.5 + 0.5;
}

vec3 colour_of(uint id) {
    if (texelFetch(motions, int(id) * twist_texels).w == 0.0) return pinned_colour;
    if (view.colour_by == view_colour_by_thirds) return id % 3U == 2U ? third_colour : ramp_colour(0.4);
    if (view.colour_by != view_colour_by_sleep) return ramp_colour(place_on_ramp(id));
    if ((status_of(id) & status_sleepless) != 0U) return sleepless_colour;
    return is_asleep(status_of(id)) ? sleeping_colour : ramp_colour(0.5);
}

void main() {
    uint id = uint(gl_InstanceID);
    ball = shown_ball(id);
    float pixel = depth_of(ball.xyz) / focal_pixels;
    vec3 colour = mix(colour_of(id), vec3(1), texelFetch(grips, int(id)).w > 0.0 ? 0.35 : 0.0);
    // Under lines that run through them, the balls step back.
    paint = vec4(colour * (view.forces || view.pairs ? 0.3 : view.contacts ? 0.6 : 1.0), ball.w / pixel);
    mark_axis = (tie_of(id).w & tie_locked) != 0U ? vec3(0) : rotated(texelFetch(orientations, int(id)), vec3(1, 0, 0));

    vec3 sight = SPHERES == 1 ? normalize(ball.xyz - eye) : forward;
    vec3 across = normalize(cross(sight, up));
    float sine = SPHERES == 1 ? min(ball.w / distance(ball.xyz, eye), 0.9) : 0.0;
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (ball.w / sqrt(1.0 - sine * sine) + pixel);
    towards = across * corner.x + cross(across, sight) * corner.y;
    float depth = depth_of(ball.xyz + towards);
    bool is_pinned = texelFetch(motions, int(id) * twist_texels).w == 0.0;
    bool is_shown = is_present(status_of(id)) && (is_pinned || (tie_of(id).w & tie_on_face) == 0U);
    gl_Position = depth > 0.0 && is_shown ? vec4(project(ball.xyz + towards) * depth, 0, depth) : off_screen;
}
