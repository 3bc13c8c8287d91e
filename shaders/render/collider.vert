// One quad for each collider, round all of it that can be seen.
#include "render/world_view.glsl"
#include "world/colliders.glsl"

out vec2 screen;
flat out uint index;

void main() {
    index = uint(gl_InstanceID);
    Collider c = collider_at(index);
    vec3 low = c.shape.x == shape_box ? c.a.xyz - c.b.xyz : min(c.a.xyz - c.a.w, c.b.xyz - c.b.w);
    vec3 high = c.shape.x == shape_box ? c.a.xyz + c.b.xyz : max(c.a.xyz + c.a.w, c.b.xyz + c.b.w);
    if (c.shape.x == shape_plane) {
        // A wall that is square to an axis is flat on that axis.
        bvec3 flat_on = equal(abs(c.b.xyz), vec3(1));
        low = mix(lowest, c.a.xyz, flat_on);
        high = mix(highest, c.a.xyz, flat_on);
    }
    vec4 box = vec4(1, 1, -1, -1);
    for (int corner = 0; corner < 8; ++corner) {
        vec3 point = spatial(mix(low, high, vec3(corner & 1, (corner >> 1) & 1, corner >> 2)));
        bool unbounded = depth_of(point) <= 0.0;
        box = unbounded ? vec4(-1, -1, 1, 1) : vec4(min(box.xy, project(point)), max(box.zw, project(point)));
    }
    vec2 margin = 8.0 / view_pixels;
    screen = clamp(mix(box.xy - margin, box.zw + margin, vec2(gl_VertexID & 1, gl_VertexID >> 1)), -1.0, 1.0);
    gl_Position = vec4(screen, 0, 1);
}
