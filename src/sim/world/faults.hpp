#pragma once

#include "core/scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// What the GPU tells the host of a world. See layout::report_crowd.
using WorldReport = std::array<std::uint32_t, layout::report_total>;

/// Throws a Breakdown that names the cause, if the report has a fault.
void throw_faults(const Scene& scene, const WorldReport& report);

}  // namespace sunaba
