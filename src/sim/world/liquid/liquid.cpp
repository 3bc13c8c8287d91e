#include "sim/world/liquid/liquid.hpp"

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

std::array<LazyProgram, 2> by_tension(Gpu& gpu, const WorldBuffers& buffers, const ProgramDef& def) {
    return {{{gpu, buffers.bound(def)}, {gpu, buffers.bound(def.with("TENSION"))}}};
}

/// As a share of that of the lattice which a box is filled with. So a tank starts with the mean compression
/// that its weight will give it, and keeps its level.
float rest_density(const Scene& scene) {
    return static_cast<float>(1 - std::min(compression_at_bottom(scene), 0.01) / 2);
}

/// A thin liquid's viscosity is so slight that one substep can give that of several.
std::uint32_t substeps_a_shear(const Scene& scene) {
    constexpr double most = 4;
    const LiquidCensus& liquid = scene.census().liquid;
    // See surface_viscosity in shaders/world/liquid/push.comp.
    const double of_surface = std::sqrt(liquid.greatest_tension / liquid.least_density * liquid.spacing);
    const double each = std::max(liquid.greatest_viscosity, of_surface) * substep_seconds(scene) /
                        (liquid.spacing * liquid.spacing);
    return static_cast<std::uint32_t>(std::clamp(most_viscosity / std::max(each, 1e-9), 1.0, most));
}

}  // namespace

Liquid::Liquid(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      check_(buffers.program(gpu, {"list neighbours", {"world/liquid/check.comp"}})),
      tally_(buffers.program(gpu, {"list neighbours", {"world/liquid/tally.comp"}})),
      lay_out_(buffers.program(gpu, {"list neighbours", {"world/liquid/lay_out.comp"}})),
      bin_(buffers.program(gpu, {"list neighbours", {"world/liquid/bin.comp"}})),
      list_(buffers.program(gpu, {"list neighbours", {"world/liquid/list.comp"}})),
      place_(buffers.program(gpu, {"place liquid", {"world/liquid/place.comp"}})),
      bodies_(gpu, buffers.bound({"wet walls", {"world/liquid/bodies.comp"}})),
      soak_(gpu, buffers.bound({"wet grains", {"world/liquid/soak.comp"}})),
      buoy_(gpu, buffers.bound({"wet grains", {"world/liquid/buoy.comp"}})),
      press_(by_tension(gpu, buffers, {"press liquid", {"world/liquid/press.comp"}})),
      push_(by_tension(gpu, buffers, {"push liquid", {"world/liquid/push.comp"}})),
      shear_(by_tension(gpu, buffers, {"push liquid", {"world/liquid/push.comp"}, {}, {"SHEARS"}})),
      gpu_(&gpu) {}

void Liquid::find_neighbours(const Scene& scene) const {
    const LiquidGrid& grid = buffers_->liquid_grid;
    (*buffers_)["drop_tallies"].fill_with_zeros();
    const auto run = [&](const Program& kernel, std::size_t invocations) {
        kernel.set("cells_across", glm::vec3(grid.across));
        kernel.set("cells_a_batch", grid.cells_a_batch());
        kernel.dispatch(scene, invocations);
    };
    run(check_, buffers_->ball_total);
    run(tally_, buffers_->ball_total);
    run(lay_out_, grid.batches());
    run(bin_, buffers_->ball_total);
    run(list_, buffers_->ball_total);
}

void Liquid::add_walls(const Scene& scene, Slice slice, std::uint32_t moves_done) const {
    const WorldBuffers& b = *buffers_;
    auto made = walls_.find(b.features);
    if (made == walls_.end())
        made =
            walls_.try_emplace(b.features, *gpu_, b.bound({"wet walls", {"world/liquid/walls.comp"}})).first;
    const Program& walls = made->second;
    walls.set("slice_start", slice.start_seconds);
    walls.set("elapsed", static_cast<float>(moves_done * substep_seconds(scene)));
    b.launch(walls, scene, layout::launch_live_contacts);
    if (b.with_rigids) b.launch(*bodies_, scene, layout::launch_ball_touchers);
}

void Liquid::push(const Scene& scene, Slice slice, std::uint32_t moves_done) const {
    WorldBuffers& b = *buffers_;
    const bool has_grains =
        scene.census().grains() > 0 || (b.has_births && scene.integer("world.pour_limit") > 0);
    const std::size_t tension = scene.census().liquid.greatest_tension > 0 ? 1 : 0;
    b["drop_sums"].fill_with_zeros();
    if (has_grains) b["drop_kicks"].fill_with_zeros();
    b.launch(place_, scene, layout::launch_awake);
    add_walls(scene, slice, moves_done);
    if (has_grains) b.launch(*soak_, scene, layout::launch_awake);
    press_.at(tension)->set("rest_density", rest_density(scene));
    b.launch(*press_.at(tension), scene, layout::launch_awake);
    if (has_grains) b.launch(*buoy_, scene, layout::launch_awake);
    const std::uint32_t stride = substeps_a_shear(scene);
    const Program& push = *(moves_done % stride == 0 ? shear_ : push_).at(tension);
    const auto left = static_cast<std::uint32_t>(scene.integer("world.substeps")) - moves_done;
    push.set("has_grains", has_grains);
    push.set("sheared_substeps", static_cast<float>(std::min(stride, left)));
    b.launch(push, scene, layout::launch_awake);
}

}  // namespace sunaba
