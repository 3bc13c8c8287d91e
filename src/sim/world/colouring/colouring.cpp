#include "sim/world/colouring/colouring.hpp"

namespace sunaba {
namespace {

/// A round colours one new contact at a ball at most. Those that miss out overflow until the next slice.
constexpr std::uint32_t colouring_rounds = 5;

ProgramDef sorting(std::string_view file) {
    return {"sort pairs", {file}};
}

}  // namespace

Colouring::Colouring(Gpu& gpu, WorldBuffers& buffers, const Planner& planner)
    : buffers_(&buffers),
      planner_(&planner),
      file_(buffers.program(gpu, sorting("world/colouring/file.comp"))),
      carry_(buffers.program(gpu, sorting("world/colouring/carry.comp"))),
      carry_extras_(buffers.program(gpu, sorting("world/colouring/carry.comp").with("EXTRAS"))),
      colour_(buffers.program(gpu, sorting("world/colouring/colour.comp"))),
      tally_(buffers.program(gpu, sorting("world/colouring/tally.comp"))),
      lay_out_(buffers.program(gpu, sorting("world/colouring/lay_out.comp"))),
      place_(buffers.program(gpu, sorting("world/colouring/place.comp"))),
      place_extras_(buffers.program(gpu, sorting("world/colouring/place.comp").with("EXTRAS"))) {}

void Colouring::run(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    const bool has_extras = b.keeps_rollings() || b.keeps_records();
    b["pair_heads"].fill_with_zeros();
    b.launch(file_, scene, layout::launch_old_contacts);
    planner_->plan(scene, layout::stage_found_all);
    b.launch(has_extras ? carry_extras_ : carry_, scene, layout::launch_pairs);
    planner_->plan(scene, layout::stage_carried);
    for (std::uint32_t done = 0; done <= colouring_rounds; ++done) {
        colour_.set("rounds_done", done);
        b.launch(colour_, scene, layout::launch_uncoloured);
    }
    b.launch(tally_, scene, layout::launch_pairs);
    lay_out_.dispatch(scene, 1);
    b.launch(has_extras ? place_extras_ : place_, scene, layout::launch_pairs);
}

}  // namespace sunaba
