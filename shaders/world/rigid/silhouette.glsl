// The live silhouette, as a grid of distances. src/sim/world/rigid/silhouette_field.cpp works them out.
#include "world/rigid/body.glsl"

// Its first cell's middle and the cells to a metre; its size in cells; then each cell's normal and distance.
uniform samplerBuffer silhouette;

Surface silhouette_surface(vec3 point) {
    vec4 frame = texelFetch(silhouette, 0);
    ivec2 size = ivec2(texelFetch(silhouette, 1).xy);
    vec2 place = (point.xy - frame.xy) * frame.zw;
    if (any(lessThan(place, vec2(-0.5))) || any(greaterThanEqual(place, vec2(size) - 0.5))) return Surface(vec3(0, 1, 0), 1e15);
    ivec2 low = max(ivec2(floor(place)), 0);
    ivec2 high = min(low + 1, size - 1);
    vec2 share = max(place - vec2(low), 0.0);
    vec3 cell = mix(mix(texelFetch(silhouette, 2 + low.y * size.x + low.x), texelFetch(silhouette, 2 + low.y * size.x + high.x), share.x),
                    mix(texelFetch(silhouette, 2 + high.y * size.x + low.x), texelFetch(silhouette, 2 + high.y * size.x + high.x), share.x),
                    share.y).xyz;
    return Surface(unit_or(vec3(cell.xy, 0), vec3(0, 1, 0)), cell.z);
}
