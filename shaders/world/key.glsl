// A contact's key names two things: mostly a ball, and then a later ball, a collider or a solid. It also holds a colour.
// Contacts are listed in whatever order the atomics gave, and nothing may depend on that order.
#include "world/world.glsl"

uvec2 ids_of(uvec2 key) {
    return uvec2(key.x & key_thing_mask, key.y);
}

uint colour_of(uvec2 key) {
    return (key.x & ~key_dormant) >> key_colour_shift;
}

bool is_dormant(uvec2 key) {
    return key.x >= key_dormant;
}

uint group_of(uvec2 key) {
    return !is_dormant(key) ? colour_of(key) : colour_of(key) == group_solids ? group_dormant_solids : group_dormant;
}

uvec4 make_key(uvec2 ids, uint colour) {
    return uvec4(ids.x | colour << key_colour_shift, ids.y, 0, 0);
}

// Its place in the table of zones.
int zone_of(uint ball, uint group) {
    return int(group) * zone_total + int(min(ball >> zone_shift, uint(zone_total - 1)));
}
