#include "core/sources.hpp"

#include <fmt/format.h>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::int64_t usual_store_of_liquid = 2000;

std::size_t source_total(const Things& things) {
    return things.emitters.size() +
           static_cast<std::size_t>(std::ranges::count_if(
               things.fills, [&things](const Batch& fill) { return pour_limit_of(things, fill) > 0; }));
}

}  // namespace

std::int64_t pour_limit_of(const Things& things, const Batch& fill) {
    if (fill.pour_limit != not_given) return fill.pour_limit;
    // Only these can be chosen: by the name, or as the scene's first liquid.
    const bool is_first = fill.is_liquid() && (&fill == liquid_named(things, fill.identity.name) ||
                                               &fill == liquids_of(things).data());
    return is_first ? usual_store_of_liquid : 0;
}

std::vector<Batch> sources_of(const Things& things) {
    const double spacing = shared_spacing(things);
    std::vector<Batch> sources;
    for (const EmitterDef& emitter : things.emitters) {
        Batch& source = sources.emplace_back(emitter.batch);
        if (const Batch* const liquid = liquid_named(things, source.liquid)) source.law = liquid->law;
    }
    for (const Batch& fill : things.fills) {
        if (pour_limit_of(things, fill) == 0) continue;
        // What was poured outlasts a change of the fill's box.
        sources.push_back({.count = pour_limit_of(things, fill),
                           .radius = fill.radius,
                           .density = fill.density,
                           .may_sleep = fill.may_sleep,
                           .material = fill.material,
                           .look = fill.look,
                           .law = fill.law,
                           .is_store = true,
                           .origin = fill.origin,
                           .identity = fill.identity});
    }
    for (Batch& source : sources) {
        if (source.is_liquid()) source.radius = {spacing / 2, spacing / 2};
    }
    return sources;
}

std::optional<Poured> poured_in(const Scene& scene) {
    const Things& things = scene.things();
    const Census& census = scene.census();
    const std::string& name = scene.text("world.pour");
    const bool takes_first_liquid = name.empty() && census.liquid.any() && census.grains() < least_of_a_crowd;
    std::size_t source = things.emitters.size();
    for (const Batch& fill : things.fills) {
        if (pour_limit_of(things, fill) == 0) continue;
        if (name.empty() ? takes_first_liquid && fill.is_liquid() : fill.identity.name == name)
            return Poured{source, fill.is_liquid() ? census.liquid.spacing / 2 : fill.radius.high,
                          fill.is_liquid(), fill.identity.name};
        ++source;
    }
    if (!name.empty() && name != plain_grains) return std::nullopt;
    return Poured{source, poured_balls(scene).radius.high, false, plain_grains};
}

void check_sources(const Scene& scene) {
    const Things& things = scene.things();
    if (source_total(things) > max_emitters)
        throw InputError(fmt::format("the scene has {} emitters and things to pour, and the limit is {}",
                                     source_total(things), max_emitters));
    for (const Batch& fill : things.fills) {
        if (fill.pour_limit > 0 && !fill.is_liquid() && fill.radius.high == 0)
            fill.origin.fail("a fill with a pour_limit needs a radius");
    }
    if (!poured_in(scene))
        throw InputError(fmt::format(
            R"(world.pour is {}, and must be "{}", or the name of a [[liquid]] or of a [[fill]] with a pour_limit)",
            excerpt(scene.text("world.pour")), plain_grains));
}

}  // namespace sunaba
