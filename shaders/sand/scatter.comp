// Gives each grain its rest position, radius and colour, from the seed and the three noises.
// Offsets are left alone, so marks in the sand outlive a change of look; but when the sand
// `flows`, they take up the change, and each grain stays where it is.
#pragma reads specks
#pragma writes grains offsets
layout(local_size_x = 256) in;

#include "parameters"
#include "shared/invocation.glsl"
#include "shared/layouts.glsl"
#include "shared/noise.glsl"

layout(std430) restrict buffer Grains { Grain grains[]; };
layout(std430) restrict buffer Offsets { vec2 offsets[]; };

uniform bool flows;
uniform bool starts;
uniform bool is_shaped;
uniform usamplerBuffer specks;  // a shape's places and colours; see src/core/stencil.hpp
uniform vec2 shape_corner;      // the top left one
uniform vec2 shape_step;        // for one 65536th of it
uniform float shape_radius;

uniform vec3 frequencies;  // 1 / period of the position, size and colour noises

// One channel of one noise for the grain `id`. Smooth noise is read at `place`.
float noise_value(noise_parameters noise, float frequency, uint channel, uint id, vec2 place) {
    uint stream = substream(uint(seed), channel);
    precise float value = white_noise(stream, id);
    if (noise.type == sand_position_noise_type_smooth) {
        value = 0.0;
        precise float strength = 1.0;
        for (uint layer = 0U; layer <= uint(noise.harmonics); ++layer) {
            // Shifted at random, because gradient noise is zero at every lattice point.
            uint layer_stream = substream(stream, layer);
            precise vec2 lattice = place * (frequency * float(1U << layer)) + white_noise3(layer_stream, 0U).xy;
            value += strength * smooth_noise(layer_stream, lattice);
            strength *= noise.gain;
        }
        if (noise.exponent != 1.0) value = sign(value) * pow(min(abs(value), 4.0), noise.exponent);
    }
    if (noise.clamp) value = clamp(value, -1.0, 1.0);
    precise float scaled = noise.offset + noise.amplitude * value;
    return scaled;
}

void main() {
    uint id = invocation_index();
    if (id >= uint(sand.count)) return;

    // Where white noise puts the grain. Smooth position noise folds this square like a veil, and smooth
    // size and colour noises lie on it in patches.
    vec2 place = 0.5 * vec2(white_noise(substream(uint(seed), 0U), id), white_noise(substream(uint(seed), 1U), id));

    precise vec2 rest = sand.size * vec2(noise_value(sand.position_noise, frequencies.x, 0U, id, place),
                                         noise_value(sand.position_noise, frequencies.x, 1U, id, place));
    float size = max(noise_value(sand.size_noise, frequencies.y, 2U, id, place), 0.0);
    precise float radius = sand.grain_radius * size;
    vec3 colour = vec3(noise_value(sand.colour_noise, frequencies.z, 3U, id, place),
                       noise_value(sand.colour_noise, frequencies.z, 4U, id, place),
                       noise_value(sand.colour_noise, frequencies.z, 5U, id, place));
    // Rounded here, since packUnorm4x8 leaves ties to the device.
    precise vec3 scaled = clamp(colour, 0.0, 1.0) * 255.0 + 0.5;
    uvec3 bytes = uvec3(scaled);
    uint packed_colour = bytes.r | (bytes.g << 8) | (bytes.b << 16) | 0xFF000000U;
    if (is_shaped) {
        uvec2 speck = texelFetch(specks, int(id)).xy;
        rest = shape_corner + vec2(speck.x & 0xFFFFU, speck.x >> 16) * shape_step;
        // Without the smallest sizes, which would leave holes.
        radius = shape_radius * (0.6 + 0.4 * size);
        if (sand.image_colours) packed_colour = speck.y & 0xFFFFFFU;
    }
    if (starts && sand.scattered) offsets[id] = 0.5 * sand.size * white_noise3(substream(uint(seed), 6U), id).xy - rest;
    if (flows) offsets[id] += grains[id].rest - rest;
    grains[id] = Grain(rest, radius, packed_colour);
}
