// A lit ball with a band that turns with it. A sphere is traced, and writes its true depth.
#pragma variant DISC  // see ball.vert
#include "render/world_view.glsl"

in vec3 towards;
flat in vec4 ball;
flat in vec4 paint;
flat in vec4 marks;

out vec4 premultiplied;

void main() {
    vec3 ray = SPHERES == 1 ? normalize(ball.xyz + towards - eye) : forward;
    vec3 aside = (towards - ray * dot(towards, ray)) / ball.w;
    vec3 normal = aside - ray * sqrt(max(1.0 - dot(aside, aside), 0.0));
    float coverage = clamp((1.0 - length(aside)) * paint.w + 0.5, 0.0, 1.0);
#if SPHERES
    if (coverage < 0.5) discard;
    coverage = 1.0;
#endif
#if SPHERES && !DISC
    gl_FragDepth = depth_share(depth_of(ball.xyz + normal * ball.w));
#endif
    float band = clamp((0.14 - abs(dot(normal, marks.xyz))) * paint.w + 0.5, 0.0, 1.0) * smoothstep(3.0, 7.0, paint.w);
    float light = mix(1.0, lighting(normal), marks.w);
    premultiplied = vec4(min(paint.rgb * light * (1.0 - 0.4 * band * dot(marks.xyz, marks.xyz)), 1.0), 1) * coverage;
}
