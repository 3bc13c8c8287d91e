#include "render/underlay.hpp"

#include <bit>
#include <cmath>

#include <glm/common.hpp>

#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "core/shrink.hpp"
#include "render/field_view.hpp"

namespace sunaba {

Underlay::Underlay(Gpu& gpu, const Sand& sand)
    : sand_(&sand),
      picture_(gpu.device, "solid parts of a shape"),
      held_(gpu.device, "held", sizeof(glm::uvec2), GL_RG32UI),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      count_(gpu, {.name = "solid shape",
                   .files = {"render/count_held.comp"},
                   .buffers = {&sand.grains(), &sand.offsets(), &held_}}),
      draw_(gpu, {.name = "solid shape",
                  .files = {"render/underlay.vert", "render/underlay.frag"},
                  .buffers = {&held_}}) {}

void Underlay::load(const Source& source) {
    // What is fainter keeps the gaps that make it look so.
    constexpr int least_solid = 200;
    Image image = source.stencil->inked(source.inking);
    inked_share_ = 0;
    for (std::size_t at = 3; at < image.rgba.size(); at += 4) {
        inked_share_ += image.rgba[at];
        image.rgba[at] = static_cast<std::uint8_t>(std::clamp((image.rgba[at] - least_solid) * 5, 0, 255));
    }
    inked_share_ /= 255.0 * image.size.width * image.size.height;
    picture_.load(shrunk_to(std::move(image), source.pixels));
    source_ = source;
}

void Underlay::draw(const Scene& scene, const RenderTarget& target) {
    if (!scene.flag("sand.solid") || !has_shapes(scene)) return;
    if (!shaped_ || entry_ != sand_->entry()) {
        entry_ = sand_->entry();
        shaped_ = with_shape(scene, entry_);
        stencil_ = names_shape(*shaped_) ? sand_->pictures()->shape_of(*shaped_) : nullptr;
    }
    if (!stencil_) return;
    const Region box = place_of_shape(*shaped_, stencil_->size());
    const glm::dvec2 size = box.size();
    const FieldView view(scene, target.size());
    const double pixel = 1.0 / view.pixels_per_unit();
    // It only grows, since a window and its video may take turns.
    const auto wanted = static_cast<std::int64_t>(
        std::bit_ceil(static_cast<std::uint64_t>(2 * size.x * size.y / pixel / pixel) + 1));
    const Source source{stencil_,
                        {shaped_->flag("sand.invert"), shaped_->flag("sand.image_colours")},
                        std::max(wanted, source_.pixels)};
    if (source != source_) load(source);

    constexpr double grains_a_cell = 24;
    const auto count = static_cast<double>(sand_->count());
    const double spacing = std::sqrt(inked_share_ * size.x * size.y / count);
    const double cell = std::max(2 * spacing, 4 * pixel);
    const glm::vec2 cells = glm::max(glm::floor(size / cell), 1.0);
    const auto stride =
        static_cast<std::uint32_t>(std::max(cell * cell / spacing / spacing / grains_a_cell, 1.0));
    held_.resize(std::max(held_.size(), static_cast<std::size_t>(cells.x) *
                                            static_cast<std::size_t>(cells.y) * sizeof(glm::uvec2)));
    held_.fill_with_zeros();
    for (const Program* program : {&*count_, &*draw_}) {
        program->set("shape_low", glm::vec2(box.low));
        program->set("shape_size", glm::vec2(size));
        program->set("cells", cells);
    }
    count_->set("stride", stride);
    count_->set("near", static_cast<float>(std::max(1.5 * spacing, 2 * pixel)));
    count_->dispatch(scene, (sand_->count() + stride - 1) / stride);

    target.bind();
    picture_.bind_as_texture(1);
    set_ramp(*draw_, ramp_of(scene.text("sand.palette")));
    draw_->set("per_unit", 2 * view.pixels_per_unit() / view.canvas());
    draw_->draw_quads(*shaped_, no_attributes_, 1);
}

}  // namespace sunaba
