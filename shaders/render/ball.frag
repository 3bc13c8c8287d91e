// A lit ball with a band that turns with it. A sphere is traced, and writes its true depth.
#include "render/world_view.glsl"

in vec3 towards;
flat in vec4 ball;
flat in vec4 paint;
flat in vec3 mark_axis;

out vec4 premultiplied;

void main() {
    vec3 ray = SPHERES == 1 ? normalize(ball.xyz + towards - eye) : forward;
    vec3 aside = (towards - ray * dot(towards, ray)) / ball.w;
    vec3 normal = aside - ray * sqrt(max(1.0 - dot(aside, aside), 0.0));
    float coverage = clamp((1.0 - length(aside)) * paint.w + 0.5, 0.0, 1.0);
#if SPHERES
    if (coverage < 0.5) discard;
    coverage = 1.0;
    gl_FragDepth = depth_share(depth_of(ball.xyz + normal * ball.w));
#endif
    float band = clamp((0.14 - abs(dot(normal, mark_axis))) * paint.w + 0.5, 0.0, 1.0) * smoothstep(3.0, 7.0, paint.w);
    // A disc of a pixel or two would be mostly rim, and so too dark.
    float light = SPHERES == 1 ? lighting(normal) : mix(1.0, lighting(normal), smoothstep(1.0, 4.0, paint.w));
    premultiplied = vec4(min(paint.rgb * light * (1.0 - 0.4 * band * dot(mark_axis, mark_axis)), 1.0), 1) * coverage;
}
