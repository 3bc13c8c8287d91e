#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Works out all that the kernels need to know of a tick, beside the parameters.
[[nodiscard]] layout::Step step_values(const Scene& scene, const WorldBuffers& buffers);

/// For how many ticks a ball must have been still before it may sleep.
[[nodiscard]] std::uint32_t sleep_ticks(const Scene& scene);

/// Whether the contacts are relaxed once a tick, and not in each substep.
[[nodiscard]] bool relaxes_once(const Scene& scene);

}  // namespace sunaba
