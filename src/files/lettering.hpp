#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sunaba/image.hpp"

namespace sunaba {

/// Sets a text in white on a clear ground, cut to its ink. `font` is a family and a style, as in "Inter
/// Bold"; a letter that it lacks comes from another installed font. `align` is "left", "centre" or "right".
/// Throws an InputError for a font that is not installed, a letter that no font has, or a text with no ink.
/// It names the key as one of `table`.
[[nodiscard]] Image set_in_type(const std::string& text, const std::string& font, std::string_view align,
                                std::string_view table = "sand");

struct Letter {
    Image image;
    double left = 0;  ///< Where its corner is in the text, in its pixels, with y up.
    double bottom = 0;
};

/// The same, centred, with a picture for each letter or space.
[[nodiscard]] std::vector<Letter> set_as_letters(const std::string& text, const std::string& font,
                                                 std::string_view table);

}  // namespace sunaba
