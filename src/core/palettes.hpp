#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/colour.hpp"

namespace sunaba {

struct Palette {
    std::string_view name;
    Ramp ramp;
};

inline constexpr std::array palettes{
    Palette{"sand", {{0x9A6234, 0xD9A55B, 0xF0D29A, 0xFFF4DC}}},
    // Grains show their own random colours here; the ramp is only the panel's swatch.
    Palette{"random", {{0xE8486B, 0xE6D450, 0x43CF9A, 0x6A6BF2}}},
    Palette{"ember", {{0x7A1620, 0xD9401E, 0xFF9632, 0xFFEBA8}}},
    Palette{"lagoon", {{0x124A78, 0x1B93B0, 0x62DCCB, 0xE8FFF4}}},
    Palette{"sakura", {{0x84395F, 0xDB7197, 0xF7B9C9, 0xFFF3F2}}},
    Palette{"moss", {{0x2C5A38, 0x669A43, 0xBBD271, 0xF6F7CE}}},
    Palette{"dusk", {{0x41328F, 0x9A4FC4, 0xF27D98, 0xFFDCA0}}},
    Palette{"granite", {{0x4D525C, 0x8D939C, 0xCBCED2, 0xFFFFFF}}},
};

inline constexpr auto palette_names = [] {
    std::array<std::string_view, palettes.size()> names{};
    std::ranges::transform(palettes, names.begin(), &Palette::name);
    return names;
}();

/// Of a palette key's value: a name, or colours of one's own.
[[nodiscard]] inline Ramp ramp_of(std::string_view palette) {
    const auto* const named = std::ranges::find(palettes, palette, &Palette::name);
    return named != palettes.end() ? named->ramp : parse_ramp(palette).value();
}

}  // namespace sunaba
