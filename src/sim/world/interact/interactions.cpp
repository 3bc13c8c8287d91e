#include "sim/world/interact/interactions.hpp"

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

constexpr int places_tried_for_a_birth = 8;
/// A pouring pointer tries to fill its disc or ball this many times a second, and five times as often with
/// liquid, which would otherwise fall as rain.
constexpr double pours_a_second = 3;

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
    for (const Pointer& pointer : pointers) {
        if (pointer.tool == Tool::pour) pour(scene, pointer, random);
    }
    return births_.size() / 2;
}

void Interactions::emit(const Scene& scene, std::int64_t tick, std::size_t source, Random& random) {
    const auto& [batch, rate] = scene.things().emitters[source];
    const auto due_before = [&, rate = rate](std::int64_t at) {
        return std::llround(
            std::ceil(rate * static_cast<double>(at) / static_cast<double>(tick_rate(scene))));
    };
    const double radius = batch.liquid.empty() ? batch.radius.high : scene.census().liquid.spacing / 2;
    const glm::dvec3 room = glm::max(batch.box.size() / 2.0 - radius, 0.0);
    for (std::int64_t due = due_before(tick + 1) - due_before(tick); due > 0; --due) {
        const glm::dvec3 velocity = batch.velocity + batch.speed * random.direction();
        for (int tried = 0; tried < places_tried_for_a_birth; ++tried) {
            if (try_birth(batch.box.middle() + room * random.in_cube(), radius, velocity, source)) break;
        }
    }
}

void Interactions::pour(const Scene& scene, const Pointer& pointer, Random& random) {
    const auto [source, radius, is_liquid, name] = poured_in(scene).value();
    const double room = std::max(radius_of(pointer, scene) - radius, radius / 4);
    const double fitting = std::pow(room / radius + 1, scene.integer("world.dimensions")) / 2;
    const double tries =
        std::clamp(fitting * (is_liquid ? 5 : 1) * pours_a_second * tick_seconds(scene), 1.0, 64.0);

    // They leave with a little of the pointer's own motion, and fall clear of the next ones.
    const glm::dvec3 travel = to_glm(pointer.position) - to_glm(pointer.last);
    glm::dvec3 velocity = 0.3 * travel / tick_seconds(scene) + 0.2 * gravity_of(scene);
    const double fastest = top_pointer_speed(scene) / 4;
    velocity *= fastest / std::max(glm::length(velocity), fastest);
    for (int tried = 0; tried < static_cast<int>(tries); ++tried) {
        try_birth(glm::dvec3(to_glm(pointer.position)) + room * random.in_ball(), radius, velocity, source);
    }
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
