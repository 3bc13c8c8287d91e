// A rod as a lit tube, a spring as a zigzag, an actuator as a piston, and a bone as a spindle with four faces.
#include "render/link.glsl"
#include "render/world_view.glsl"

noperspective in vec2 place;
flat in vec4 size;
flat in vec3 paint;
flat in vec2 heading;
flat in vec2 roll;

out vec4 premultiplied;

void main() {
    float share = clamp(place.x / max(size.x, 1e-3), 0.0, 1.0);
    vec2 from_core = place - vec2(share * size.x, 0);
    float half_width = size.y;
    float shade = 1.0;
    if (size.w == style_spring) {
        half_width = max(0.17 * size.y, 0.6);
        float coil = clamp((share - 0.12) / 0.76, 0.0, 1.0);
        float swing = size.y - half_width;
        float slope = coil > 0.0 && coil < 1.0 ? 4.0 * swing * size.z / max(0.76 * size.x, 1e-3) : 0.0;
        float wire = swing * (abs(fract(coil * size.z + 0.25) * 4.0 - 2.0) - 1.0);
        from_core.y = (from_core.y - wire) * inversesqrt(1.0 + slope * slope);
    }
    if (size.w == style_actuator && share > 0.55) half_width *= 0.4;
    if (size.w == style_bone) half_width *= mix(0.15, 1.0, min(share / 0.22, (1.0 - share) / 0.78));

    vec2 aside = from_core / half_width;
    float coverage = clamp(half_width + 0.5 - length(from_core), 0.0, 1.0);
    if (size.w == style_bone) {
        // The face that is seen here. Two of the four are darker, so that a twist shows.
        float turn = atan(roll.x, roll.y + 1e-9);
        float face = floor((asin(clamp(aside.y, -1.0, 1.0)) - turn) / 1.5707963);
        aside = vec2(0, sin(turn + (face + 0.5) * 1.5707963));
        shade = 1.0 - 0.15 * mod(face, 2.0);
    }
    aside = heading * aside.x + vec2(-heading.y, heading.x) * aside.y;
    vec3 normal = right * aside.x + up * aside.y - forward * sqrt(max(1.0 - dot(aside, aside), 0.0));
#if SPHERES
    if (coverage < 0.5) discard;
    coverage = 1.0;
#endif
    float light = mix(0.95, lighting(normal), smoothstep(1.0, 3.0, half_width));
    premultiplied = vec4(min(paint * light * shade, 1.0), 1) * coverage;
}
