// Three lines for each joint. Layer 0, behind the bodies: an arm to each body that the joint lies outside of, and the
// rail of a slider. Layer 1, in front: its pin.
#pragma reads rigid_poses rigid_travels joint_laws joint_loads joint_looks
#include "render/line.glsl"
#include "render/shown_body.glsl"
#include "world/rigid/solve/joint.glsl"

uniform samplerBuffer joint_looks;  // its slot, the radius of its pin, and whether a and b have arms
uniform samplerBuffer joint_loads;

void main() {
    vec4 look = texelFetch(joint_looks, gl_InstanceID / 3);
    int line = gl_InstanceID % 3;
    JointLaw law = joint_at(uint(look.x));
    uvec2 ids = uvec2(law.ends.xy);
    vec3 at_a = shown_centre(ids.x) + spatial(rotated(shown_turn(ids.x), law.anchor_a.xyz));
    vec3 at_b = shown_centre(ids.y) + spatial(rotated(shown_turn(ids.y), law.anchor_b.xyz));
    float radius = clamp(look.y * focal_pixels / depth_of(at_a), 3.0 * hairline(), 12.0 * hairline());

    vec3 from = layer == 0U && line == 1 ? at_b : at_a;
    vec3 to = layer == 1U ? at_a : line == 2 ? at_b : shown_centre(ids[line % 2]);
    bool shown = layer == 1U ? line < 2 : line == 2 ? law.ends.z >= joint_slider : look[2 + line % 2] > 0.0;
    shown = shown && texelFetch(joint_loads, int(look.x) * joint_load_texels).w != link_gone && min(depth_of(from), depth_of(to)) > 0.0;
    vec3 hub = law.motor.y > 0.0 ? vec3(1.0, 0.62, 0.2) : law.ends.z == joint_weld ? vec3(0.4, 0.42, 0.5) : vec3(0.92, 0.9, 0.86);
    vec3 colour = layer == 0U ? vec3(0.62, 0.62, 0.64) : line == 0 ? vec3(0.1, 0.11, 0.14) : hub;
    draw_line(pixel_of(from), pixel_of(to), radius * (layer == 0U ? 0.22 : line == 0 ? 1.0 : 0.55), colour, shown);
    float depth = depth_of((gl_VertexID & 1) == 0 ? from : to) - (layer == 1U ? look.y * float(2 + line) : 0.0);
    if (shown) gl_Position.z = 2.0 * depth_share(depth) - 1.0;
}
