// One quad for each collider, round all of it that can be seen.
#pragma reads colliders paints
#include "render/floor.glsl"
#include "render/paint.glsl"
#include "world/colliders.glsl"

uniform uint first_collider;

out vec2 screen;
flat out Collider shown;
flat out uint paint;

void main() {
    Collider c = advanced(collider_at(first_collider + uint(gl_InstanceID)), -lag * tick_seconds);
    shown = c;
    paint = paint_of(ball_total + first_collider + uint(gl_InstanceID));
    bool is_plane = c.pivot.w == shape_plane;
    // With room for the wall that is drawn round a hollow sphere.
    vec2 radii = vec2(c.a.w, c.b.w) * (c.pivot.w == shape_hollow ? 1.05 : 1.0);
    vec3 low = c.pivot.w == shape_box ? c.a.xyz - c.b.xyz : min(c.a.xyz - radii.x, c.b.xyz - radii.y);
    vec3 high = c.pivot.w == shape_box ? c.a.xyz + c.b.xyz : max(c.a.xyz + radii.x, c.b.xyz + radii.y);
    if (is_plane) {
        // A wall that is square to an axis is flat on that axis.
        bvec3 flat_on = equal(abs(rotated(c.turn, c.b.xyz)), vec3(1));
        low = mix(lowest, c.pivot.xyz + rotated(c.turn, c.a.xyz), flat_on);
        high = mix(highest, c.pivot.xyz + rotated(c.turn, c.a.xyz), flat_on);
        vec3 apron = is_floor(rotated(c.turn, c.b.xyz)) ? vec3(1, 0, 1) * floor_reach * distance(lowest, highest) : vec3(0);
        low -= apron;
        high += apron;
    }
    vec4 box = vec4(1, 1, -1, -1);
    for (int corner = 0; corner < 8; ++corner) {
        vec3 point = mix(low, high, bvec3(corner & 1, corner & 2, corner & 4));
        point = spatial(is_plane ? point : c.pivot.xyz + rotated(c.turn, point));
        bool unbounded = depth_of(point) <= 0.0;
        box = unbounded ? vec4(-1, -1, 1, 1) : vec4(min(box.xy, project(point)), max(box.zw, project(point)));
    }
    vec2 margin = 8.0 / view_pixels;
    screen = clamp(mix(box.xy - margin, box.zw + margin, vec2(gl_VertexID & 1, gl_VertexID >> 1)), -1.0, 1.0);
    bool faces_away = SPHERES == 1 && is_plane && surface_of(c, eye).distance <= 0.0;
    gl_Position = faces_away || is_hidden(paint) ? off_screen : vec4(screen, 0, 1);
}
