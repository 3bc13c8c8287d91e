// Liquid is paired only with what it cannot enter. shaders/world/liquid sees to the rest.
#pragma variant LIQUID
#include "world/film.glsl"

// How much further than its radius a ball has to look for walls, in m.
float skin_of(uint ball) {
    return LIQUID == 1 && is_liquid(film_of(ball)) ? wall_skin * liquid_spacing : 0.0;
}

bool flow_through_each_other(uvec2 things) {
    vec4 a = film_of(things.x);
    vec4 b = film_of(things.y);
    return LIQUID == 1 && (is_liquid(a) || is_liquid(b)) && !is_watertight(a) && !is_watertight(b);
}

// The counter of the levels that are worth its search.
int levels_counter_for(uint thing) {
    vec4 film = film_of(thing);
    return LIQUID == 0 || is_watertight(film) ? counter_levels : is_liquid(film) ? counter_watertight_levels : counter_dry_levels;
}
