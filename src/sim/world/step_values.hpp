#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Works out all that the kernels need to know of a tick, beside the parameters.
[[nodiscard]] layout::Step step_values(const Scene& scene, const WorldBuffers& buffers);

/// For how many ticks a ball must have been still before it may sleep.
[[nodiscard]] std::uint32_t sleep_ticks(const Scene& scene);

/// A part of a tick, before which the pairs can be searched for anew. It is a run of the tick's substeps.
struct Slice {
    std::uint32_t index, first, end;
    float start_seconds;  ///< Into the tick.

    [[nodiscard]] std::uint32_t substeps() const { return end - first; }
};
/// None is longer than the first.
[[nodiscard]] Slice slice_of(const Scene& scene, std::uint32_t index);

}  // namespace sunaba
