#include "sim/world/links/batch_kernel.hpp"

namespace sunaba {

void launch_round(const Program& kernel, const Scene& scene, const Round& round) {
    kernel.set("round_start", round.start);
    kernel.set("round_end", round.end);
    kernel.set("first_colour", round.first_colour);
    kernel.set("colour_count", round.colour_count);
    kernel.dispatch(scene, round.is_in_turn() ? 1 : round.end - round.start);
}

BatchKernel::BatchKernel(Gpu& gpu, const WorldBuffers& buffers, std::string_view name, std::string_view file)
    : at_once_(buffers.program(gpu, {name, {file}})),
      in_turn_(buffers.program(gpu, {name, {file}, {}, {"IN_TURN"}})) {}

void BatchKernel::launch(const Scene& scene, std::span<const Round> rounds) const {
    for (const Round& round : rounds) launch_round(round.is_in_turn() ? in_turn_ : at_once_, scene, round);
}

}  // namespace sunaba
