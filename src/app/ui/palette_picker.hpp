// The widgets for colours. Each returns the new value, if the user has changed it.
#pragma once

#include <optional>
#include <string>

#include "app/ui/theme.hpp"

namespace sunaba {

/// A swatch that opens a colour picker.
std::optional<std::uint32_t> pick_colour(std::uint32_t colour, ImVec2 size);

/// The named palettes and one's own, and below them the colours of that one.
std::optional<std::string> pick_palette(const std::string& palette);

}  // namespace sunaba
