// One quad for each ball of the world, square to the line of sight and just large enough for its outline.
#include "render/ramp.glsl"
#include "render/world_view.glsl"
#include "shared/noise.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer orientations;
uniform float full_speed;  // m/s at the top of the ramp

out vec3 towards;  // from the ball's centre to this place on the quad
flat out vec4 ball;
flat out vec4 paint;      // rgb, and the radius in pixels
flat out vec3 mark_axis;  // fixed in the ball, so that its spin shows

void main() {
    uint id = uint(gl_InstanceID);
    ball = texelFetch(positions, int(id));
    float chance = white_noise(0U, id) * 0.5 + 0.5;
    float share = view.colour_by == view_colour_by_speed ? sqrt(length(FETCH_TWIST(motions, id).linear) / full_speed)
                  : view.colour_by == view_colour_by_id  ? float(id) / float(ball_total)
                                                         : chance;
    bool pinned = texelFetch(motions, int(id) * twist_texels).w == 0.0;
    float pixel = depth_of(ball.xyz) / focal_pixels;
    paint = vec4(pinned ? vec3(0.45, 0.48, 0.56) : ramp_colour(share), ball.w / pixel);
    vec4 q = texelFetch(orientations, int(id));
    mark_axis = vec3(1, 0, 0) + 2.0 * cross(q.xyz, cross(q.xyz, vec3(1, 0, 0)) + q.w * vec3(1, 0, 0));

    vec3 sight = SPHERES == 1 ? normalize(ball.xyz - eye) : forward;
    vec3 across = normalize(cross(sight, up));
    float sine = SPHERES == 1 ? min(ball.w / distance(ball.xyz, eye), 0.9) : 0.0;
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (ball.w / sqrt(1.0 - sine * sine) + pixel);
    towards = across * corner.x + cross(across, sight) * corner.y;
    float depth = depth_of(ball.xyz + towards);
    gl_Position = depth > 0.0 ? vec4(project(ball.xyz + towards) * depth, 0, depth) : vec4(2, 2, 2, 1);
}
