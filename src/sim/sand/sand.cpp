#include "sim/sand/sand.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/packing.hpp>

#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "sim/force_field.hpp"
#include "sim/sand/stroke.hpp"
#include "sim/ways_out.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

double greatest_size(const Scene& scene) {
    return std::max(scene.real("sand.size_noise.offset") + std::abs(scene.real("sand.size_noise.amplitude")),
                    0.0);
}

bool needs_direction(const Scene& scene) {
    return has_forces(scene) || scene.real("sand.inertia") > 0 || scene.real("sand.curve") != 0 ||
           scene.real("release.progress") > 0 || scene.real("live.fling") > 0;
}

}  // namespace

Sand::Sand(Gpu& gpu, const ScenePictures* pictures)
    : device_(&gpu.device),
      pictures_(pictures),
      grains_(gpu.device, "grains", 0, GL_RGBA32UI),
      offsets_(gpu.device, "offsets", 0, GL_RG32F),
      specks_(gpu.device, "specks", sizeof(Speck), GL_RG32UI),
      strokes_(gpu.device, "strokes", max_pointers * sizeof(layout::Stroke)),
      near_strokes_(gpu.device, "near_strokes", sizeof(glm::uvec2), GL_RG32UI),
      ways_out_(gpu.device, "ways_out", sizeof(glm::vec2), GL_RG32F),
      forces_(gpu.device, "forces", texels_of_forces * sizeof(glm::vec4), GL_RGBA32F),
      steps_(gpu.device, "steps"),
      former_looks_(gpu.device, "former_looks", 0, GL_RG32UI),
      scatter_(
          gpu,
          {.name = "scatter", .files = {"sand/scatter.comp"}, .buffers = {&grains_, &offsets_, &specks_}}),
      step_(gpu, step_def({})),
      step_one_push_(gpu, step_def({"ONE_PUSH"})),
      step_many_(gpu, step_def({"MANY"})),
      step_many_still_(gpu, step_def({"MANY", "ONE_PUSH"})),
      escape_(gpu, escape_def()),
      directed_step_(gpu, step_def({"DIRECTED"})),
      directed_step_many_(gpu, step_def({"DIRECTED", "MANY"})),
      fling_(gpu, escape_def().with("FLING")),
      remember_(gpu,
                {.name = "scatter", .files = {"sand/remember.comp"}, .buffers = {&grains_, &former_looks_}}) {
    strokes_.fill_with_zeros();
}

ProgramDef Sand::step_def(std::vector<std::string_view> switches) const {
    return {.name = "sand step",
            .files = {"sand/step.comp"},
            .buffers = {&grains_, &offsets_, &strokes_, &near_strokes_, &forces_, &steps_},
            .switches = std::move(switches)};
}

ProgramDef Sand::escape_def() const {
    return {.name = "silhouette",
            .files = {"sand/escape.comp"},
            .buffers = {&grains_, &offsets_, &ways_out_, &steps_}};
}

std::int64_t Sand::max_count(const DeviceLimits& limits) {
    return std::min({limits.storage_block_bytes / std::int64_t{sizeof(layout::Grain)},
                     std::int64_t{limits.buffer_texels},
                     static_cast<std::int64_t>(Key("sand.count")->range.high)});
}

void Sand::allocate(const Scene& scene) {
    const std::int64_t count = scene.integer("sand.count");
    if (count > max_count(device_->limits)) {
        throw InputError(fmt::format("sand.count is {}, and {} holds at most {} grains", count,
                                     device_->info.renderer, max_count(device_->limits)));
    }
    grains_.resize(static_cast<std::size_t>(count) * sizeof(layout::Grain));
    offsets_.resize(static_cast<std::size_t>(count) * sizeof(glm::vec2));
    for (Buffer* optional : {&steps_, &former_looks_}) optional->resize(0);
}

void Sand::reshape(const Scene& scene) {
    show_.index %= static_cast<std::int64_t>(shape_count(scene));
    const Scene shaped = with_shape(scene, static_cast<std::size_t>(show_.index));
    show_.widest_grain = static_cast<float>(scene.real("sand.grain_radius") * greatest_size(scene));
    const std::shared_ptr<const Stencil> stencil =
        names_shape(shaped) ? pictures_->shape_of(shaped) : nullptr;
    const std::size_t shape =
        std::hash<std::string>()(shaped.text("sand.image") + '\n' + shaped.text("sand.text"));
    if (std::exchange(blend_.shape, shape) != shape && show_.is_laid != 0) start_blend(scene);
    if (stencil) fit_shape(shaped, stencil);
    scatter_.set("is_shaped", stencil != nullptr);
    scatter_.set("starts", show_.is_laid == 0);
    scatter_.set("flows", show_.is_laid != 0 && (stencil || show_.is_shaped != 0));
    show_.ticks = plays_list(scene) ? ticks_of_shape(shaped) : 0;
    show_.is_laid = 1;
    show_.is_shaped = stencil ? 1 : 0;

    // Divided here, because a GPU's division may differ from another's in the last bits.
    const auto frequency = [&scene](Key period) { return static_cast<float>(1 / scene.real(period)); };
    scatter_.set("frequencies",
                 glm::vec3(frequency("sand.position_noise.period"), frequency("sand.size_noise.period"),
                           frequency("sand.colour_noise.period")));
    scatter_.dispatch(shaped, count());
}

void Sand::start_blend(const Scene& scene) {
    former_looks_.grow(count() * sizeof(glm::uvec2));
    set_ramp(*remember_, ramp_of(scene.text("sand.palette")));
    remember_->set("former_share", former_share());
    remember_->dispatch(scene, count());
    blend_.former_share = 1;
}

void Sand::fit_shape(const Scene& shaped, const std::shared_ptr<const Stencil>& stencil) {
    const Deal deal{stencil, {shaped.flag("sand.invert"), shaped.flag("sand.image_colours")}, count()};
    if (deal != deal_) {
        const Stencil::Cover cover = stencil->cover(count(), deal.inking);
        specks_.resize(count() * sizeof(Speck));
        specks_.write(std::as_bytes(std::span(cover.specks)));
        covered_share_ = cover.share;
        deal_ = deal;
    }
    const Region place = place_of_shape(shaped, stencil->size());
    const glm::dvec2 size = place.size();
    scatter_.set("shape_corner", glm::vec2(place.low.x, place.high.y));
    scatter_.set("shape_step", glm::vec2(size * glm::dvec2(1, -1) / 65536.0));
    // On auto the grains just close up, however much of the field the shape takes.
    const double spacing = std::sqrt(covered_share_ * size.x * size.y / static_cast<double>(count()));
    const double radius =
        shaped.is_automatic("sand.grain_radius") ? 1.05 * spacing : shaped.real("sand.grain_radius");
    scatter_.set("shape_radius", static_cast<float>(radius));
    show_.widest_grain = static_cast<float>(radius * (0.6 + 0.4 * greatest_size(shaped)));
}

void Sand::point(const Scene& scene, std::span<const Pointer> pointers) {
    std::ranges::transform(pointers, planned_.begin(),
                           [&](const Pointer& pointer) { return plan_stroke(scene, pointer); });
    stroke_count_ = static_cast<std::uint32_t>(pointers.size());
    strokes_.write(std::as_bytes(std::span(planned_).first(pointers.size())));
}

void Sand::shade(const std::shared_ptr<const Silhouette>& silhouette) {
    silhouette_ = silhouette;
}

void Sand::act(const Scene& scene, Action action) {
    if (!entry_of(action) && (action != Action::next_shape || !plays_list(scene))) return;
    // Even the same picture may have other colours there.
    blend_.shape = 0;
    show_.index = static_cast<std::int64_t>(entry_of(action).value_or(entry() + 1));
    show_.age = 0;
    reshape(scene);
}

void Sand::step(const Scene& scene, std::int64_t tick) {
    constexpr std::uint32_t many = 4;
    const std::span<const layout::Stroke> strokes{planned_.data(), stroke_count_};
    const bool are_still =
        std::ranges::all_of(strokes, [](const layout::Stroke& stroke) { return stroke.pushes == 1; });
    const Program* kernel = stroke_count_ <= 1 && are_still ? &step_one_push_ : &step_;
    const bool is_directed = needs_direction(scene);
    is_directed ? steps_.grow(count() * sizeof(glm::vec4)) : steps_.resize(0);
    if (is_directed && stroke_count_ < many) kernel = &*directed_step_;
    if (stroke_count_ >= many) {
        const StrokeGrid grid(strokes, widest_grain());
        near_strokes_.resize(sizeof grid.cells);
        near_strokes_.write(std::as_bytes(std::span(grid.cells)));
        kernel = is_directed ? &*directed_step_many_ : are_still ? &step_many_still_ : &step_many_;
        kernel->set("grid_corner", grid.corner);
        kernel->set("cells_per_unit", grid.cells_per_unit);
        kernel->set("widest_grain", widest_grain());
    }
    if (is_directed) hand_over_forces(scene, tick, field_of(scene), forces_, *kernel);
    kernel->set("stroke_count", stroke_count_);
    kernel->dispatch(scene, count());
    if (silhouette_) escape(scene);
    // They change their looks as fast as they flow.
    constexpr double unseen_share = 1.0 / 512;
    blend_.former_share *= blend_.former_share > unseen_share ? 1 - scene.real("sand.restore_rate") : 0;
    if (blend_.former_share == 0) former_looks_.resize(0);
    if (show_.ticks > 0 && ++show_.age >= show_.ticks) act(scene, Action::next_shape);
}

void Sand::escape(const Scene& scene) {
    if (std::exchange(mapped_, silhouette_) != silhouette_) {
        const std::vector<glm::vec2> ways = ways_out(*silhouette_);
        ways_out_.resize(ways.size() * sizeof(glm::vec2));
        ways_out_.write(std::as_bytes(std::span(ways)));
    }
    const glm::vec2 cells(silhouette_->size.width, silhouette_->size.height);
    const glm::vec2 top_left(silhouette_->top_left.x, silhouette_->top_left.y);
    const Program& kernel = scene.real("live.fling") > 0 ? *fling_ : escape_;
    kernel.set("cells", cells);
    kernel.set("top_left", top_left);
    kernel.set("cell_size",
               (glm::vec2(silhouette_->bottom_right.x, silhouette_->bottom_right.y) - top_left) / cells);
    kernel.dispatch(scene, count());
}

void Sand::shift(std::span<const glm::vec2> moves, float share) {
    auto offsets = offsets_.read<glm::vec2>();
    std::ranges::transform(offsets, moves, offsets.begin(),
                           [share](glm::vec2 offset, glm::vec2 move) { return offset + move * share; });
    offsets_.write(std::as_bytes(std::span(offsets)));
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

Cloud Sand::read_cloud(const Scene& scene) const {
    Cloud cloud{read_state(scene)};
    const Ramp ramp = ramp_of(scene.text("sand.palette"));
    const bool is_random = scene.text("sand.palette") == "random";
    for (const layout::Grain& grain : grains_.read<layout::Grain>()) {
        const glm::vec4 stored = glm::unpackUnorm4x8(grain.colour);
        const glm::u8vec3 colour(
            (stored.a == 0 || is_random ? glm::vec3(stored) : colour_along(ramp, stored.r)) * 255.0F + 0.5F);
        cloud.colours.push_back({colour.r, colour.g, colour.b});
    }
    return cloud;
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
