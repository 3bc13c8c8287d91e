// One yardstick for every engine, from nothing but its particles.
#pragma once

#include "engine.hpp"

namespace sunaba {

/// A share of the smaller radius, over the pairs that overlap.
[[nodiscard]] double mean_overlap(const Particles& particles);
[[nodiscard]] double rms_speed(const Particles& particles);
/// How much longer than at the start the links are, as a share. One that is shorter counts as 0.
[[nodiscard]] double mean_stretch(const Scene& scene, const Particles& start, const Particles& now);

}  // namespace sunaba
