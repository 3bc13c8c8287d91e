// A liquid's colour, premultiplied.
#include "render/world_view.glsl"

// Where it is shallow it is pale and clear. At a `depth` of 1 it has a darker, richer shade. Foam is white, and opaque.
vec4 tinted(vec3 colour, float depth, float foam, float least_alpha) {
    vec3 shade = mix(mix(colour, vec3(1), 0.2), 0.8 * colour * sqrt(colour), depth * (1.0 - foam));
    return vec4(shade, 1) * mix(mix(least_alpha, 0.95, depth), 1.0, foam);
}

// A highlight is white paint, so that it shows over a clear background too.
vec4 with_shine(vec4 liquid, float shine) {
    return mix(liquid, vec4(1), clamp(shine, 0.0, 1.0));
}
