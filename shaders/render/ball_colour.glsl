// Whether a ball is drawn, and in what colour.
#pragma variant LIQUID
#include "render/paint.glsl"
#include "render/pressure.glsl"
#include "render/ramp.glsl"
#include "render/speckle.glsl"
#include "render/world_view.glsl"
#include "shared/noise.glsl"
#include "world/film.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer pressures;
uniform uint first_poured;
uniform bool draws_surface;  // of liquid, in place of its particles

const vec3 pinned_colour = vec3(0.45, 0.48, 0.56);
const vec3 sleeping_colour = vec3(0.3, 0.42, 0.72);
const vec3 third_colour = vec3(0.25, 0.7, 0.78);
const vec3 sleepless_colour = vec3(0.95, 0.35, 0.3);

bool is_drop(uint id) {
    return LIQUID == 1 && is_liquid(film_of(id));
}

float place_on_ramp(uint id) {
    if (view.colour_by == view_colour_by_speed) return sqrt(length(FETCH_TWIST(motions, id).linear) / usual_speed);
    if (view.colour_by == view_colour_by_id) return id < first_poured ? float(id) / float(first_poured) : 1.0;
    // The deepest liquid is compressed by about 1%.
    if (view.colour_by == view_colour_by_pressure && is_drop(id)) return as_drop(film_of(id)).pressure / (0.01 * liquid_stiffness);
    if (view.colour_by == view_colour_by_pressure) {
        float force = float(texelFetch(pressures, min(int(id), textureSize(pressures) - 1)).x) / pressure_units;
        return force / 3.0 * pow(usual_radius / texelFetch(positions, int(id)).w, float(1 + SPHERES));
    }
    return white_noise(0U, id) * 0.5 + 0.5;
}

vec3 dry_colour_of(uint id) {
    // The other colourings show a measurement, which a ball's own colour would hide.
    uint own = view.colour_by == view_colour_by_chance ? paint_of(id) : 0U;
    if (texelFetch(motions, int(id) * twist_texels).w == 0.0) return painted(paint_of(id), pinned_colour);
    if (is_coloured(own)) return speckled(painted(own, vec3(0)), id, (own & paint_closes_gaps) != 0U ? world.shading : 0.0);
    if (view.colour_by == view_colour_by_chance && world.palette == world_palette_random) return 0.5 + 0.5 * white_noise3(0U, id);
    if (view.colour_by == view_colour_by_thirds) return id % 3U == 2U ? third_colour : ramp_colour(0.4);
    if (view.colour_by != view_colour_by_sleep) return ramp_colour(place_on_ramp(id));
    if ((status_of(id) & status_sleepless) != 0U) return sleepless_colour;
    return is_asleep(status_of(id)) ? sleeping_colour : ramp_colour(0.5);
}

vec3 colour_of(uint id) {
    vec3 colour = dry_colour_of(id);
    if (LIQUID == 0 || !world.wetting || is_drop(id) || view.colour_by != view_colour_by_chance) return colour;
    return mix(colour, 0.62 * colour * sqrt(colour), as_coat(film_of(id)).wetness);
}

bool is_ball_shown(uint id) {
    if (is_drop(id) && draws_surface) return false;
    bool is_pinned = texelFetch(motions, int(id) * twist_texels).w == 0.0;
    return is_present(status_of(id)) && !is_hidden(paint_of(id)) && (is_pinned || (tie_of(id).w & tie_on_face) == 0U);
}
