#include "world/world.glsl"

uniform samplerBuffer sinks;

// Whether the centre's path in the last tick met a sink, however thin.
bool met_a_sink(vec3 centre, vec3 travel) {
    vec3 back = mix(-travel, vec3(1e-20), lessThan(abs(travel), vec3(1e-20)));
    bool met = false;
    for (int sink = 0; sink < int(sink_total); ++sink) {
        vec3 low = (texelFetch(sinks, 2 * sink).xyz - centre) / back;
        vec3 high = (texelFetch(sinks, 2 * sink + 1).xyz - centre) / back;
        vec3 enters = min(low, high);
        vec3 leaves = SPHERES == 1 ? max(low, high) : vec3(max(low, high).xy, 1);
        met = met || max(max(enters.x, enters.y), max(enters.z, 0.0)) <= min(min(leaves.x, leaves.y), min(leaves.z, 1.0));
    }
    return met;
}
