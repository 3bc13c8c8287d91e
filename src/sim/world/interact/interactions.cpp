#include "sim/world/interact/interactions.hpp"

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/jet.hpp"

namespace sunaba {
namespace {

constexpr int places_tried_for_a_birth = 8;
/// A pointer that scatters what it pours tries to fill its disc or ball this many times a second, and five
/// times as often with liquid, which would otherwise fall as rain.
constexpr double pours_a_second = 3;
/// Poured liquid starts as if it had fallen by this many spacings. Any slower, and its stream would tear.
constexpr double head_of_stream = 10;
constexpr double most_lanes_of_stream = 12;
/// In spacings a second. A stream under so weak a gravity would only drip.
constexpr double slowest_stream = 5;

/// How many have been due before a tick.
std::int64_t due_before(const Scene& scene, double rate, std::int64_t tick) {
    return std::llround(std::ceil(rate * static_cast<double>(tick) / static_cast<double>(tick_rate(scene))));
}

double middle_of(const Scene& scene, std::int64_t tick) {
    return (static_cast<double>(tick) + 0.5) * tick_seconds(scene);
}

/// What is poured leaves with this share of the pointer's own motion.
constexpr double fling = 0.3;

glm::dvec3 travel_of(const Pointer& pointer) {
    return to_glm(pointer.position) - to_glm(pointer.last);
}

glm::dvec3 no_faster_than(glm::dvec3 velocity, double fastest) {
    return velocity * (fastest / std::max(glm::length(velocity), fastest));
}

}  // namespace

Interactions::Interactions(Gpu& gpu, WorldBuffers& buffers, const Colliders& colliders)
    : buffers_(&buffers),
      colliders_(&colliders),
      disturb_(buffers.program(gpu, {"pointers and emitters", {"world/interact/disturb.comp"}})),
      emit_(buffers.program(gpu, {"pointers and emitters", {"world/interact/emit.comp"}})) {
    births_.reserve(std::size_t{2} * layout::max_births);
}

void Interactions::check_rates(const Scene& scene) {
    double births = 0;
    for (const EmitterDef& emitter : scene.things().emitters) {
        births += std::ceil(emitter.rate * tick_seconds(scene));
        if (births <= layout::max_births) continue;
        emitter.batch.origin.fail(fmt::format(
            "the emitters' rates come to {} balls a tick, and the limit is {}", births, layout::max_births));
    }
}

std::size_t Interactions::plan_births(const Scene& scene, std::int64_t tick,
                                      std::span<const Pointer> pointers) {
    births_.clear();
    if (scene.things().emitters.empty() && pointers.empty()) return 0;
    Random random(static_cast<std::uint64_t>(scene.integer("seed")) << 32U ^ static_cast<std::uint64_t>(tick),
                  is_3d(scene));
    for (std::size_t source = 0; source < scene.things().emitters.size(); ++source)
        emit(scene, tick, source, random);
    std::optional<Poured> poured;
    for (const Pointer& pointer : pointers) {
        if (pointer.tool != Tool::pour) continue;
        if (!poured) poured = poured_in(scene);
        if (!poured.value().is_liquid || !pour_stream(scene, tick, pointer, *poured))
            scatter(scene, pointer, *poured, random);
    }
    return births_.size() / 2;
}

void Interactions::emit(const Scene& scene, std::int64_t tick, std::size_t source, Random& random) {
    const auto& [batch, rate] = scene.things().emitters[source];
    const double radius = batch.liquid.empty() ? batch.radius.high : scene.census().liquid.spacing / 2;
    const glm::dvec3 room = glm::max(batch.box.size() / 2.0 - radius, 0.0);
    std::optional<Jet> jet;
    if (!batch.liquid.empty() && batch.speed == 0)
        jet = Jet::through(batch.box, batch.velocity, 2 * radius, rate, tick_seconds(scene), is_3d(scene));
    const std::int64_t end = due_before(scene, rate, tick + 1);
    for (std::int64_t due = due_before(scene, rate, tick); due < end; ++due) {
        const glm::dvec3 velocity = batch.velocity + batch.speed * random.direction();
        if (jet) {
            const auto [offset, gained] = jet->start_of(due, middle_of(scene, tick), gravity_of(scene));
            if (try_birth(batch.box.middle() + offset, radius, velocity + gained, source)) continue;
        }
        for (int tried = 0; tried < places_tried_for_a_birth; ++tried) {
            if (try_birth(batch.box.middle() + room * random.in_cube(), radius, velocity, source)) break;
        }
    }
}

void Interactions::scatter(const Scene& scene, const Pointer& pointer, const Poured& poured, Random& random) {
    const double radius = poured.radius;
    const double room = std::max(radius_of(pointer, scene) - radius, radius / 4);
    const double fitting = std::pow(room / radius + 1, scene.integer("world.dimensions")) / 2;
    const double tries =
        std::clamp(fitting * (poured.is_liquid ? 5 : 1) * pours_a_second * tick_seconds(scene), 1.0, 64.0);
    // They fall clear of the next ones.
    const glm::dvec3 velocity =
        no_faster_than(fling * travel_of(pointer) / tick_seconds(scene) + 0.2 * gravity_of(scene),
                       top_pointer_speed(scene) / 4);
    for (int tried = 0; tried < static_cast<int>(tries); ++tried)
        try_birth(glm::dvec3(to_glm(pointer.position)) + room * random.in_ball(), radius, velocity,
                  poured.source);
}

bool Interactions::pour_stream(const Scene& scene, std::int64_t tick, const Pointer& pointer,
                               const Poured& poured) {
    const double spacing = 2 * poured.radius;
    const double seconds = tick_seconds(scene);
    const double reach = std::max<double>(radius_of(pointer, scene), spacing);
    const double lanes = std::min(std::round(std::sqrt(3 * reach / spacing)), most_lanes_of_stream);
    const glm::dvec3 gravity = gravity_of(scene);
    // A tick's particles all start within the pointer's reach.
    const double speed =
        std::min(std::sqrt(2 * head_of_stream * spacing * glm::length(gravity)), reach / seconds);
    if (speed < slowest_stream * spacing ||
        !colliders_->leave_room(to_glm(pointer.position), static_cast<float>(poured.radius)))
        return false;

    const glm::dvec3 down = glm::normalize(gravity);
    const Jet jet = Jet::full(static_cast<int>(lanes), speed * down, spacing, is_3d(scene));
    // They take all of a downward motion, or the pointer would run into its own stream.
    const glm::dvec3 descent = down * std::max(glm::dot(travel_of(pointer), down), 0.0);
    const glm::dvec3 sweep = travel_of(pointer) - descent;
    const glm::dvec3 velocity = speed * down + no_faster_than(descent / seconds, speed) +
                                no_faster_than(fling * sweep / seconds, top_pointer_speed(scene) / 4);
    const std::int64_t first = due_before(scene, jet.rate(), tick);
    const std::int64_t count =
        std::min<std::int64_t>(due_before(scene, jet.rate(), tick + 1) - first, layout::max_births);
    for (std::int64_t index = 0; index < count; ++index) {
        const double still_to_go = 1 - static_cast<double>(index + 1) / static_cast<double>(count);
        const auto [offset, gained] = jet.start_of(first + index, middle_of(scene, tick), gravity);
        try_birth(glm::dvec3(to_glm(pointer.position)) - still_to_go * sweep + offset, poured.radius,
                  velocity + gained, poured.source);
    }
    return true;
}

bool Interactions::try_birth(glm::vec3 place, double radius, glm::vec3 velocity, std::size_t source) {
    if (births_.size() / 2 == layout::max_births) return false;
    for (std::size_t other = 0; other < births_.size(); other += 2) {
        if (glm::distance(place, glm::vec3(births_[other])) < radius + births_[other].w) return false;
    }
    // The allowance is for a place that just touches a wall, given the rounding to floats.
    if (!colliders_->leave_room(place, 0.999F * static_cast<float>(radius))) return false;
    births_.insert(births_.end(), {glm::vec4(place, radius), glm::vec4(velocity, source)});
    return true;
}

std::uint32_t Interactions::disturb(const Scene& scene, bool colliders_move) {
    const auto birth_total = static_cast<std::uint32_t>(births_.size() / 2);
    (*buffers_)["births"].write(std::as_bytes(std::span(births_)));
    (*buffers_)["blocked_births"].fill_with_zeros();
    disturb_.set("birth_total", birth_total);
    disturb_.set("colliders_move", colliders_move);
    disturb_.dispatch(scene, buffers_->ball_total);
    return birth_total;
}

void Interactions::give_birth(const Scene& scene) const {
    if (births_.empty()) return;
    emit_.set("birth_total", static_cast<std::uint32_t>(births_.size() / 2));
    emit_.dispatch(scene, 1);
}

}  // namespace sunaba
