// Where a contact that has a solid touches. locate.comp works it out after each move.
#include "world/solids.glsl"

// How the two surfaces lie to each other.
const float meeting_none = 0.0;  // a contact of an end or a corner stands for this one
const float meeting_flat = 1.0;
const float meeting_round = 2.0;  // a ball is past an end or a rim, and may pass it by

struct Manifold {
    vec4 weights;  // of each ball of the party at the touch; negative for those of the second thing
    vec3 normal;   // towards the first thing
    float gap;
    vec3 velocity;  // of a collider's surface there
    float meeting;
};

#define READ_MANIFOLD(read, from, slot) \
    make_manifold(read(from, int(slot) * manifold_texels), read(from, int(slot) * manifold_texels + 1), \
                  read(from, int(slot) * manifold_texels + 2))

Manifold make_manifold(vec4 first, vec4 second, vec4 third) {
    return Manifold(first, second.xyz, second.w, third.xyz, third.w);
}
