#include "shared/noise.glsl"
#include "world/rigid/collide/manifold.glsl"

uint hash_of(uvec4 key) {
    return substream(scramble(key.x & key_thing_mask) + key.y, scramble(key.z) + key.w);
}

int bucket_of_key(uvec4 key) {
    return int(hash_of(key) & rigid_pair_mask);
}
