#include "core/liquids.hpp"

#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The deepest particles of a liquid at rest are compressed by about this share.
constexpr double greatest_compression = 0.009;
/// How far the fastest particle may go, in spacings.
constexpr double stride_of_substep = 0.22;
constexpr double stride_of_slice = 1.5;
/// A substep may last this share of the time in which surface tension moves a particle by its own size.
constexpr double capillary_share = 0.11;
constexpr double greatest_density_ratio = 100;

double volume_of(glm::dvec3 size, bool in_3d) {
    return size.x * size.y * (in_3d ? size.z : 1);
}

/// As it starts, or once all of it covers the floor.
double greatest_depth(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    const glm::dvec3 gravity = gravity_of(scene);
    const glm::dvec3 down =
        gravity != glm::dvec3(0) ? glm::abs(glm::normalize(gravity)) : glm::dvec3(0, 1, 0);
    const glm::dvec3 world = glm::max(region_of(scene).size(), liquid.spacing);
    const double filled = std::min(liquid.volume / volume_of(world, is_3d(scene)), 1.0);
    return std::max({glm::dot(liquid.stacked, down), filled * glm::dot(world, down), liquid.spacing});
}

/// Over the lightest liquid's density, since all have that one's stiffness.
double greatest_pressure(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    return (glm::length(gravity_of(scene)) + greatest_force(scene)) * greatest_depth(scene) *
           liquid.greatest_density / liquid.least_density;
}

void check_box(const Batch& liquid, double spacing, bool in_3d) {
    if (!liquid.has_box()) return;
    const glm::dvec3 size = liquid.box.size();
    const double thinnest = std::min({size.x, size.y, in_3d ? size.z : size.x});
    if (thinnest < 0.999 * spacing)
        liquid.origin.fail(
            fmt::format("a spacing of {} gives no particles, since the liquid's box is only {:.6g} wide",
                        spacing, thinnest));
    const double sites = volume_of(sites_in(liquid.box, spacing), true);
    if (sites > max_balls)
        liquid.origin.fail(fmt::format("a spacing of {} gives {:.0f} particles, and the limit is {}", spacing,
                                       sites, max_balls));
}

void check_name(const Things& things, const Batch& emitter) {
    if (emitter.liquid.empty() || liquid_named(things, emitter.liquid) != nullptr) return;
    std::vector<std::string_view> names;
    for (const Batch& liquid : liquids_of(things)) {
        if (!liquid.identity.name.empty()) names.push_back(liquid.identity.name);
    }
    emitter.origin.fail(
        fmt::format("no [[liquid]] has the name {}{}", excerpt(emitter.liquid),
                    names.empty() ? "" : fmt::format("; the nearest is {}", nearest(emitter.liquid, names))));
}

/// Names the first ball whose liquid the scene lacks.
void refuse_strays(const Scene& scene) {
    const std::int64_t total = std::ssize(liquids_of(scene.things()));
    for (std::int64_t id = 0; id < scene.census().placed; ++id) {
        if (const std::int64_t number = placed_ball(scene, id).liquid; number > total)
            throw InputError(
                fmt::format("ball {} is of liquid {}, and the scene has {} [[liquid]]", id, number, total));
    }
}

}  // namespace

std::span<const Batch> liquids_of(const Things& things) {
    return {std::ranges::partition_point(things.fills, [](const Batch& fill) { return !fill.is_liquid(); }),
            things.fills.end()};
}

const Batch* liquid_named(const Things& things, std::string_view name) {
    const std::span<const Batch> liquids = liquids_of(things);
    const auto found =
        std::ranges::find_if(liquids, [name](const Batch& liquid) { return liquid.identity.name == name; });
    return found != liquids.end() && !name.empty() ? &*found : nullptr;
}

const Batch& liquid_numbered(const Things& things, std::int64_t number) {
    return liquids_of(things)[static_cast<std::size_t>(number - 1)];
}

std::int64_t liquid_number(const Things& things, const Batch& batch) {
    const Batch* const named = liquid_named(things, batch.liquid);
    const std::span<const Batch> liquids = liquids_of(things);
    const auto found = std::ranges::find(liquids, id_of(named != nullptr ? *named : batch), id_of<Batch>);
    return found != liquids.end() ? found - liquids.begin() + 1 : 0;
}

std::vector<std::int64_t> liquid_numbers(const Scene& scene) {
    std::vector<std::int64_t> numbers;
    if (!has_liquid(scene)) return numbers;
    for (std::int64_t id = 0; id < scene.census().placed; ++id)
        numbers.push_back(placed_ball(scene, id).liquid);
    for (const auto& [batch, first_id] : batches_of(scene))
        numbers.insert(numbers.end(), static_cast<std::size_t>(batch.count),
                       liquid_number(scene.things(), batch));
    return numbers;
}

std::uint32_t colour_of(const Things& things, const Batch& liquid) {
    // Blue for water, then amber, green, rose and violet.
    constexpr std::array<std::uint32_t, 5> usual{0x2F8FE0, 0xE8B030, 0x3FC08A, 0xE0607E, 0x9A78E8};
    const Batch* const first = liquid_named(things, liquid.identity.name);
    const auto number = static_cast<std::size_t>(liquid_number(things, first != nullptr ? *first : liquid));
    return liquid.look.colour.value_or(usual.at((number - 1) % usual.size()));
}

double shared_spacing(const Things& things) {
    double spacing = 0;
    for (const Batch& liquid : liquids_of(things)) {
        const double own = liquid.law.value().spacing;
        spacing = spacing > 0 ? std::min(spacing, own) : own;
    }
    return spacing;
}

glm::dvec3 sites_in(const Region& box, double spacing) {
    // The allowance is for a side that is a whole number of spacings, given the rounding.
    return box == Region() ? glm::dvec3(0) : glm::max(glm::floor(box.size() / spacing + 1e-3), 1.0);
}

LiquidCensus liquid_census(const Things& things, Stuff stuff) {
    LiquidCensus census{.spacing = shared_spacing(things)};
    if (!census.any()) return census;
    census.least_density = std::numeric_limits<double>::max();
    const double of_particle = volume_of(glm::dvec3(census.spacing), stuff.in_3d);
    std::optional<Region> covered;
    const auto cover = [&](const Region& box, double particles) {
        covered = box.joined(covered.value_or(box));
        census.stacked += box.size();
        census.volume += particles * of_particle;
    };
    for (const Batch& liquid : liquids_of(things)) {
        const LiquidLaw& law = liquid.law.value();
        const double density = stuff.density_of(liquid);
        census.least_density = std::min(census.least_density, density);
        census.greatest_density = std::max(census.greatest_density, density);
        census.greatest_viscosity = std::max(census.greatest_viscosity, law.viscosity);
        census.greatest_tension = std::max(census.greatest_tension, law.surface_tension);
        census.volume += static_cast<double>(std::max<std::int64_t>(liquid.pour_limit, 0)) * of_particle;
        if (liquid.has_box()) cover(liquid.box, volume_of(sites_in(liquid.box, census.spacing), true));
    }
    for (const std::vector<BallDef>* list : {&things.balls, &things.file_balls}) {
        for (const BallDef& ball : *list) {
            if (ball.liquid == 0) continue;
            cover({ball.position - census.spacing / 2, ball.position + census.spacing / 2}, 1);
            if (std::abs(2 * ball.radius / census.spacing - 1) > 0.02) census.other_spacing = 2 * ball.radius;
        }
    }
    for (const EmitterDef& emitter : things.emitters)
        census.volume +=
            emitter.batch.liquid.empty() ? 0 : static_cast<double>(emitter.batch.count) * of_particle;
    census.stacked = glm::min(census.stacked, covered.value_or(Region()).size());
    return census;
}

double sound_stride(const Scene& scene) {
    return is_3d(scene) ? 1.15 : 1.3;
}

double compression_at_bottom(const Scene& scene) {
    const double sound = sound_stride(scene) * scene.census().liquid.spacing / substep_seconds(scene);
    return greatest_pressure(scene) / (sound * sound);
}

double greatest_liquid_speed(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    const double capillary = std::sqrt(liquid.greatest_tension / liquid.least_density / liquid.spacing);
    const bool is_poured =
        std::ranges::any_of(liquids_of(scene.things()), [](const Batch& one) { return one.pour_limit > 0; });
    const Region start = is_poured ? region_of(scene) : liquid.region.value_or(region_of(scene));
    return std::hypot(speed_after_longest_fall(scene, start),
                      std::max(scene.census().greatest_speed, rigids_of(scene).census.greatest_speed),
                      capillary);
}

double substeps_for_liquid(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    if (!liquid.any()) return 0;
    const double spacing = liquid.spacing;
    const double a_second = std::max(
        {std::sqrt(greatest_pressure(scene) / greatest_compression) / (sound_stride(scene) * spacing),
         greatest_liquid_speed(scene) / (stride_of_substep * spacing),
         liquid.greatest_viscosity / (most_viscosity * spacing * spacing),
         std::sqrt(liquid.greatest_tension / liquid.least_density / std::pow(spacing, 3)) / capillary_share});
    return std::ceil(a_second * tick_seconds(scene));
}

double slices_for_liquid(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    if (!liquid.any()) return 0;
    return std::ceil(greatest_liquid_speed(scene) * tick_seconds(scene) / (stride_of_slice * liquid.spacing));
}

std::optional<std::string> liquid_warning(const Scene& scene) {
    const LiquidCensus& liquid = scene.census().liquid;
    if (liquid.greatest_density > greatest_density_ratio * liquid.least_density)
        return fmt::format(
            "the liquids' densities are {} and {}, and will not come to rest if one is over {} times the "
            "other; "
            "a liquid with no density has world.density",
            liquid.least_density, liquid.greatest_density, greatest_density_ratio);
    if (liquid.other_spacing > 0)
        return fmt::format(
            "some particles have the radius for a spacing of {:.3g}, and the liquids' is {:.3g}, so they "
            "will {}",
            liquid.other_spacing, liquid.spacing,
            liquid.other_spacing < liquid.spacing ? "grow and may burst apart" : "shrink");
    const double needed = substeps_for_liquid(scene);
    const auto substeps = static_cast<double>(scene.integer("world.substeps"));
    if (needed <= 1.5 * substeps) return std::nullopt;
    return fmt::format(
        "the liquid needs {:.0f} substeps and has {:.0f}, so it will be too soft or too runny; {}", needed,
        substeps,
        needed <= Key("world.substeps")->range.high
            ? "leave world.substeps on auto"
            : fmt::format("{}widen its spacing, or raise world.tick_rate to about {:.0f}",
                          liquid.greatest_viscosity > 0 ? "lower its viscosity, " : "",
                          std::ceil(needed / Key("world.substeps")->range.high) *
                              static_cast<double>(tick_rate(scene))));
}

void check_liquids(const Scene& scene) {
    const Things& things = scene.things();
    const std::span<const Batch> liquids = liquids_of(things);
    for (const Batch& liquid : liquids) check_box(liquid, scene.census().liquid.spacing, is_3d(scene));
    for (const EmitterDef& emitter : things.emitters) check_name(things, emitter.batch);
    if (scene.census().liquid.highest_number > std::ssize(liquids)) refuse_strays(scene);
    if (!liquids.empty() && !uses_constraints(scene))
        liquids.front().origin.fail(
            R"(liquid works only with world.solver = "velocity" and world.response = "constraint")");
}

}  // namespace sunaba
