// Lays a finished picture over another program's framebuffer.
#pragma variant DEPTH  // it takes part in that program's depth test
layout(binding = 0) uniform sampler2D picture;
uniform vec2 corner;

out vec4 premultiplied;

#if DEPTH
layout(binding = 1) uniform sampler2D depths;
uniform float eye_distance;  // see world_view.glsl
uniform bool is_flat;        // then all lies at that distance
uniform vec4 projection;     // the clip space's z is x d + y at a distance d, and its w is z d + w
#endif

void main() {
    premultiplied = texelFetch(picture, ivec2(gl_FragCoord.xy - corner), 0);
#if DEPTH
    float share = is_flat ? 0.5 : texelFetch(depths, ivec2(gl_FragCoord.xy - corner), 0).x;
    vec2 clip = projection.xz * (eye_distance * share / max(1.0 - share, 1e-9)) + projection.yw;
    if (premultiplied.a == 0.0 || abs(clip.x) > clip.y) discard;
    gl_FragDepth = 0.5 + 0.5 * clip.x / clip.y;
#endif
}
