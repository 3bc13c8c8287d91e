#include "sim/sand/sand.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "sim/sand/stroke.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

Sand::Sand(Gpu& gpu)
    : device_(&gpu.device),
      grains_(gpu.device, "grains"),
      offsets_(gpu.device, "grain offsets"),
      strokes_(gpu.device, "strokes", max_pointers * sizeof(layout::Stroke)),
      scatter_(gpu, {.name = "scatter", .files = {"sand/scatter.comp"}, .bindings = {{"Grains", &grains_}}}),
      step_(make_step(gpu, {})),
      step_one_push_(make_step(gpu, {"ONE_PUSH"})) {
    strokes_.fill_with_zeros();
}

Program Sand::make_step(Gpu& gpu, std::vector<std::string_view> switches) const {
    return {gpu,
            {.name = "sand step",
             .files = {"sand/step.comp"},
             .bindings = {{"Grains", &grains_}, {"Offsets", &offsets_}, {"Strokes", &strokes_}},
             .switches = std::move(switches)}};
}

std::int64_t Sand::max_count(const DeviceLimits& limits) {
    return std::min(limits.storage_block_bytes / std::int64_t{sizeof(layout::Grain)},
                    static_cast<std::int64_t>(Key("sand.count")->range.high));
}

void Sand::allocate(const Scene& scene) {
    const std::int64_t count = scene.integer("sand.count");
    if (count > max_count(device_->limits)) {
        throw InputError(fmt::format("sand.count is {}, and {} holds at most {} grains", count,
                                     device_->info.renderer, max_count(device_->limits)));
    }
    grains_.resize(static_cast<std::size_t>(count) * sizeof(layout::Grain));
    offsets_.resize(static_cast<std::size_t>(count) * sizeof(glm::vec2));
}

void Sand::reshape(const Scene& scene) {
    // Divided here, because a GPU's division may differ from another's in the last bits.
    const auto frequency = [&scene](Key period) { return static_cast<float>(1 / scene.real(period)); };
    scatter_.set("frequencies",
                 glm::vec3(frequency("sand.position_noise.period"), frequency("sand.size_noise.period"),
                           frequency("sand.colour_noise.period")));
    scatter_.dispatch(scene, count());
}

void Sand::point(const Scene& scene, std::span<const Pointer> pointers) {
    std::array<layout::Stroke, max_pointers> strokes{};
    std::ranges::transform(pointers, strokes.begin(),
                           [&](const Pointer& pointer) { return plan_stroke(scene, pointer); });
    stroke_count_ = static_cast<std::uint32_t>(pointers.size());
    one_push_ = pointers.size() <= 1 && strokes[0].pushes <= 1;
    if (!pointers.empty()) strokes_.write(std::as_bytes(std::span(strokes).first(pointers.size())));
}

void Sand::step(const Scene& scene, std::int64_t /*tick*/) {
    const Program& kernel = one_push_ ? step_one_push_ : step_;
    kernel.set("stroke_count", stroke_count_);
    kernel.dispatch(scene, count());
}

Table Sand::read_state(const Scene& /*scene*/) const {
    const auto grains = grains_.read<layout::Grain>();
    const auto offsets = offsets_.read<glm::vec2>();
    Table table;
    const auto add = [&](std::string_view name, auto value_at) {
        table.push_back(make_column(name, count(), value_at));
    };
    add("id", [](std::size_t id) { return id; });
    add("x", [&](std::size_t id) { return grains[id].rest.x + offsets[id].x; });
    add("y", [&](std::size_t id) { return grains[id].rest.y + offsets[id].y; });
    add("rest_x", [&](std::size_t id) { return grains[id].rest.x; });
    add("rest_y", [&](std::size_t id) { return grains[id].rest.y; });
    add("radius", [&](std::size_t id) { return grains[id].radius; });
    return table;
}

Table Sand::read_statistics(const Scene& /*scene*/) const {
    std::int64_t displaced = 0;
    double total = 0;
    double furthest = 0;
    for (const glm::vec2 offset : offsets_.read<glm::vec2>()) {
        const double distance = glm::length(glm::dvec2(offset));
        displaced += distance > 0 ? 1 : 0;
        total += distance;
        furthest = std::max(furthest, distance);
    }
    return {make_cell("displaced", displaced), make_cell("mean_offset", total / static_cast<double>(count())),
            make_cell("max_offset", furthest)};
}

}  // namespace sunaba
