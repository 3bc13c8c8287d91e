// Lets in the births that no ball blocks. One invocation takes them in turn, so that each gets the same id
// on every run.
#pragma reads report islands births blocked_births
#pragma writes positions moves motions statuses grips sources wake_marks films
#pragma variant LIQUID
layout(local_size_x = 1) in;

#include "world/world.glsl"

uniform samplerBuffer births;
uniform usamplerBuffer blocked_births;
uniform usamplerBuffer islands;
uniform uint birth_total;
// For each emitter and for pouring: its first id, its count, the next to try, and whether it reuses the oldest.
layout(rgba32ui) uniform uimageBuffer sources_rw;
layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;
layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform writeonly imageBuffer moves_rw;
layout(rgba32f) uniform writeonly imageBuffer grips_rw;
layout(rgba32f) uniform imageBuffer films_rw;

// A source that finds no free id in this many goes on from there at its next birth.
const uint tries = 32U;

void main() {
    if (is_stalled()) return;
    for (int birth = 0; birth < int(birth_total); ++birth) {
        if (texelFetch(blocked_births, birth).x != 0U) continue;
        vec4 start = texelFetch(births, 2 * birth + 1);
        uvec4 source = imageLoad(sources_rw, int(start.w));
        uint id = 0U;
        uint status = 0U;
        bool found = false;
        for (uint tried = 0U; !found && tried < min(tries, source.y); ++tried) {
            id = source.x + source.z;
            source.z = (source.z + 1U) % source.y;
            status = imageLoad(statuses_rw, int(id)).x;
            found = !is_present(status) || source.w != 0U;
        }
        imageStore(sources_rw, int(start.w), source);
        if (!found) continue;

        if (is_asleep(status)) imageStore(wake_marks_rw, int(texelFetch(islands, int(id)).x), uvec4(1));
        imageStore(statuses_rw, int(id), uvec4((status & status_sleepless) | status_present));
        imageStore(positions_rw, int(id), vec4(texelFetch(births, 2 * birth).xyz, imageLoad(positions_rw, int(id)).w));
        imageStore(moves_rw, int(id), vec4(0));
        imageStore(grips_rw, int(id), vec4(0));
        // It comes in dry, or with no foam.
        if (LIQUID == 1) imageStore(films_rw, int(id), imageLoad(films_rw, int(id)) * vec4(1, 0, 0, 1));
        float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
        Twist motion = Twist(start.xyz, vec3(0));
        STORE_TWIST(motions_rw, id, motion, inverse_mass)
    }
}
