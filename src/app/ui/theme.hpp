#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "core/parameter.hpp"
#include "platform/fonts.hpp"

namespace sunaba {

inline constexpr Range ui_scale_range{0.5, 4};

/// ImGui's colour from 0xRRGGBB.
constexpr ImU32 rgba(std::uint32_t rgb, std::uint32_t alpha = 255) {
    return IM_COL32((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, alpha);
}

namespace colours {
inline constexpr ImU32 panel = rgba(0x15161B);
inline constexpr ImU32 well = rgba(0x24262E);
inline constexpr ImU32 raised = rgba(0x363944);
inline constexpr ImU32 text = rgba(0xE9E6DF);
inline constexpr ImU32 dim = rgba(0x999BA5);
inline constexpr ImU32 accent = rgba(0xE6B56C);
inline constexpr ImU32 on_accent = rgba(0x1B140A);
inline constexpr ImU32 error = rgba(0xFF8577);
}  // namespace colours

/// A length in the panel's design, where text is 16 high, at the present scale.
[[nodiscard]] inline float scaled(float length) {
    return length * ImGui::GetStyle().IndentSpacing / 16;
}

/// The fonts and ImGui's style, at the monitor's and the user's scale.
class Theme {
public:
    /// Call between frames. `scale` is pixels to a design unit. Returns whether the font atlas changed.
    bool update(float scale, float pixel_ratio);

    /// Finds fonts, in time for the next frame, for any characters of a user's text that Inter lacks.
    void require_glyphs(std::string_view text);

    ImFont* bold = nullptr;
    ImFont* heading = nullptr;
    ImFont* small = nullptr;

private:
    ImFont* add_font(float pixels, bool is_bold);

    float scale_ = 0;
    float pixel_ratio_ = 0;
    bool stale_ = true;
    std::set<char32_t> requested_;
    std::map<FontFile, std::vector<ImWchar>> extra_ranges_;  ///< Pairs of first and last, ended by a zero.
};

}  // namespace sunaba
