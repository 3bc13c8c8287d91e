#pragma once

#include <optional>
#include <string_view>

#include "core/palettes.hpp"
#include "core/scene.hpp"

namespace sunaba {

/// How the inspector colours one stage. The shader and the window's legend both draw from this.
struct StageLegend {
    enum class Shape : std::uint8_t {
        scale,    ///< A number, along `colours` from `range.low` to `range.high`.
        two_way,  ///< 0 or 1: the first colour or the last.
        compass,  ///< A vector: right, up, left and down at length `range.high`, fading to `zero_colour`.
    };
    static constexpr std::uint32_t zero_colour = 0x343742;

    const char* title = "";
    const char* formula = "";
    const char* meaning = "";
    Shape shape = Shape::scale;
    Ramp colours{};
    Range range{};
};

/// None while the inspector is off.
[[nodiscard]] std::optional<StageLegend> stage_legend(const Scene& scene);

}  // namespace sunaba
