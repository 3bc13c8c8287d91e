// A bid of swept detection: how soon the impact comes, above 23 bits that tell one ball's pairs apart.
#include "world/world.glsl"

uint make_bid(float seconds, uvec2 ids) {
    return (511U - min(uint(seconds / substep * 512.0), 511U)) << 23 | (ids.x + ids.y);
}

bool is_bid_of(uint bid, uvec2 ids) {
    return (bid & 0x7FFFFFU) == ids.x + ids.y;
}

float seconds_of(uint bid) {
    return float(511U - (bid >> 23)) / 512.0 * substep;
}
