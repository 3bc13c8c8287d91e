#include "world/rigid/toucher.glsl"

// The first whose body is no_body ends a toucher's list.
layout(rgba32f) uniform imageBuffer touch_loads_rw;

TouchLoad load_of_touch(uint toucher, int index) {
    vec4 first = imageLoad(touch_loads_rw, first_texel_of(toucher, index));
    vec4 second = imageLoad(touch_loads_rw, first_texel_of(toucher, index) + 1);
    vec4 third = imageLoad(touch_loads_rw, first_texel_of(toucher, index) + 2);
    vec3 normal = spatial(first.xyz);
    return TouchLoad(uint(first.w) - 1U, normal, second.w, across(spatial(second.xyz), normal), axial(third.xyz), third.w, dot(second.xyz, normal));
}

void store_touch_load(uint toucher, int index, TouchLoad load) {
    imageStore(touch_loads_rw, first_texel_of(toucher, index), vec4(load.normal, load.body + 1U));
    imageStore(touch_loads_rw, first_texel_of(toucher, index) + 1, vec4(load.friction + load.normal * load.prop, load.load));
    imageStore(touch_loads_rw, first_texel_of(toucher, index) + 2, vec4(load.rolling, load.gap));
}
