// One quad for each ball of the world, square to the line of sight and just large enough for its outline.
#pragma reads positions motions orientations statuses grips travels ties pressures paints films
// A sphere is a disc at its centre's depth. That hides the same things as long as none reaches into it, and lets the
// depth test come before the fragment shader.
#pragma variant DISC
#include "render/ball_colour.glsl"
#include "world/colliders.glsl"

uniform samplerBuffer orientations;
uniform samplerBuffer grips;

out vec3 towards;  // from the ball's centre to this place on the quad
flat out vec4 ball;
flat out vec4 paint;      // rgb, and the radius in pixels
// xyz: an axis fixed in the ball, so that its spin shows, or zero. w: how much of its light and shade shows.
flat out vec4 marks;

void main() {
    // A fill is numbered upwards, and is seen from above. Near balls that come first spare the work of far ones.
    uint id = DISC == 1 ? ball_total - 1U - uint(gl_InstanceID) : uint(gl_InstanceID);
    ball = shown_ball(id);
    float pixel = depth_of(ball.xyz) / focal_pixels;
    // Gaps too small to be seen would only dim a shape's colours.
    if (SPHERES == 0 && (paint_of(id) & paint_closes_gaps) != 0U) ball.w *= mix(1.4, 1.0, smoothstep(2.0, 9.0, ball.w / pixel));
    vec3 colour = mix(colour_of(id), vec3(1), texelFetch(grips, int(id)).w > 0.0 ? 0.35 : 0.0);
    // Under lines that run through them, the balls step back.
    paint = vec4(colour * (view.forces || view.pairs ? 0.3 : view.contacts ? 0.6 : 1.0), ball.w / pixel);
    // A disc of a pixel or two would be mostly rim, and so too dark. A picture keeps its colours for longer.
    marks.w = SPHERES == 1 ? 1.0 : smoothstep(1.0, (paint_of(id) & paint_closes_gaps) != 0U ? 9.0 : 4.0, paint.w);
    marks.xyz = is_drop(id) || (tie_of(id).w & tie_locked) != 0U || (paint_of(id) & paint_closes_gaps) != 0U ? vec3(0) : rotated(texelFetch(orientations, int(id)), vec3(1, 0, 0));

    vec3 sight = SPHERES == 1 ? normalize(ball.xyz - eye) : forward;
    vec3 across = normalize(cross(sight, up));
    float sine = SPHERES == 1 ? min(ball.w / distance(ball.xyz, eye), 0.9) : 0.0;
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (ball.w / sqrt(1.0 - sine * sine) + pixel);
    towards = across * corner.x + cross(across, sight) * corner.y;
    float depth = depth_of(ball.xyz + towards);
    float z = DISC == 1 ? (2.0 * depth_share(depth) - 1.0) * depth : 0.0;
    gl_Position = depth > 0.0 && is_ball_shown(id) ? vec4(project(ball.xyz + towards) * depth, z, depth) : off_screen;
}
