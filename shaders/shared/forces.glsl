// The scene's forces, and the front that lets grains go. src/sim/force_field.cpp hands them over.
#include "parameters"
#include "shared/noise.glsl"

uniform samplerBuffer forces;
uniform uint force_total;
uniform vec3 release_front;  // a place's share of the way along the front's path is dot(xy, place) + z

const float force_wind = 0.0;
const float force_attract = 1.0;
const float force_vortex = 2.0;

bool is_released(vec2 home, uint id) {
    float along = clamp(dot(release_front.xy, home) + release_front.z, 0.0, 1.0);
    float lot = 0.5 + 0.5 * white_noise(0x52454CU, id);
    return release.progress > 0.0 && mix(along, lot, release.spread) <= release.progress;
}

// A sum of shear waves. Each moves things only across its own heading, so the flow curls and never bunches grains up.
// `place` is in eddies, `phase` goes round from 0 to 1, and the root of the mean square speed is 1.
vec3 turbulence(vec3 place, float phase, uint stream, bool is_flat) {
    const int waves = 8;
    vec3 flow = vec3(0);
    for (int i = 0; i < waves; ++i) {
        float turn = 2.399963 * float(i);  // the golden angle
        float rise = is_flat ? 0.0 : (float(i * 3 % waves) + 0.5) / float(waves) * 2.0 - 1.0;
        vec3 heading = vec3(vec2(cos(turn), sin(turn)) * sqrt(1.0 - rise * rise), rise);
        vec3 across = vec3(-sin(turn), cos(turn), 0);
        if (!is_flat) across = across * cos(1.1 * float(i)) + cross(heading, across) * sin(1.1 * float(i));
        float cycles = dot(heading, place) * (0.3 + 0.07 * float(i)) + phase * float(3 + i) + white_noise(stream, uint(i));
        flow += across * sin(6.2831853 * fract(cycles));
    }
    return flow / sqrt(0.5 * float(waves));
}

// For a drift, `seconds` is the time of the step that it makes. That step neither passes the centre of an attraction
// nor leaves the circle of a vortex. For an acceleration it is 0.
vec3 force_at(uint id, vec3 place, bool is_loose, float seconds, bool is_flat) {
    vec3 sum = vec3(0);
    // Most grains stray little, and a few far.
    vec3 own_way = white_noise3(0x564152U, id);
    own_way *= abs(white_noise(0x464152U, id)) / max(length(own_way), 0.5);
    for (int i = 0; i < int(force_total); ++i) {
        vec4 centre = texelFetch(forces, 4 * i);    // w: the radius
        vec4 way = texelFetch(forces, 4 * i + 1);   // a direction or an axis; w: the strength
        vec4 rest = texelFetch(forces, 4 * i + 2);  // the type, 1 / period, the phase, and whether it spares held grains
        vec3 inwards = centre.xyz - place;
        float strength = way.w * (centre.w > 0.0 ? 1.0 - smoothstep(0.0, centre.w, length(inwards)) : 1.0);
        if (rest.w > 0.0 && !is_loose) strength = 0.0;
        if (rest.x == force_vortex) inwards -= way.xyz * dot(inwards, way.xyz);
        float away = max(max(length(inwards), abs(strength) * seconds), 1e-18);
        vec3 heading = rest.x == force_wind ? way.xyz : inwards / away;
        if (rest.x == force_vortex) heading = cross(heading, way.xyz) + heading * (0.5 * strength * seconds / away);
        if (rest.x > force_vortex) heading = turbulence(-inwards * rest.y, rest.z, substream(uint(seed), uint(i)), is_flat);
        sum += (heading + own_way * texelFetch(forces, 4 * i + 3).x) * strength;
    }
    return sum;
}
