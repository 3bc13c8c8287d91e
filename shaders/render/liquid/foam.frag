// The foam of one particle of a 2D liquid: a white haze, and small bubbles in it where the picture can show them.
#include "shared/noise.glsl"

in vec2 corner;
flat in vec4 drop;
flat in float depth;
flat in uint drop_id;

out vec4 premultiplied;

// The quad is cut into this many cells each way, and each may hold a bubble.
const float cells = 4.0;

void main() {
    vec2 place = (0.5 + 0.5 * corner) * cells;
    float pixel = fwidth(place.x);
    // At the rim it may be negative, and such a float has no defined uint.
    uint cell = 4U * uint(int(floor(place.x) + cells * floor(place.y)));
    vec4 chance = 0.5 + 0.5 * vec4(white_noise(cell, drop_id), white_noise(cell + 1U, drop_id), white_noise(cell + 2U, drop_id), white_noise(cell + 3U, drop_id));
    float radius = mix(0.1, 0.36, chance.z * chance.z);
    vec2 centre = floor(place) + mix(vec2(radius), vec2(1.0 - radius), chance.xy);
    // Bubbles burst one by one as the foam fades.
    float alive = smoothstep(0.0, 0.15, 1.2 * drop.w * (1.0 - smoothstep(0.45, 0.8, length(centre * 2.0 / cells - 1.0))) - chance.w);
    float bubble = alive * clamp((radius - distance(place, centre)) / pixel + 0.5, 0.0, 1.0);
    float detail = 1.0 - smoothstep(0.35, 0.7, pixel);
    float haze = mix(0.5, 0.36, detail) * drop.w * (1.0 - smoothstep(0.0, 1.0, length(corner)));
    premultiplied = vec4(mix(haze, 1.0, 0.6 * bubble * detail));
}
