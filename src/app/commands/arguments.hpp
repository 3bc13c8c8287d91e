// Numbers on the command line. They are read here, in decimal and whatever the locale.
#pragma once

#include <cstdint>
#include <string_view>

#include "app/live/live_input.hpp"
#include "app/video/video_file.hpp"
#include "core/parameter.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// Each throws an InputError that names the option.
[[nodiscard]] std::int64_t parse_count(std::string_view option, std::string_view text, std::int64_t least,
                                       std::int64_t most = INT64_MAX);
[[nodiscard]] double parse_real(std::string_view option, std::string_view text, Range range);

/// A number, or a fraction such as 30000/1001. 29.97 and its like stand for such a fraction.
[[nodiscard]] FrameRate parse_frame_rate(std::string_view option, std::string_view text);

inline constexpr int max_picture_side = 16384;

/// WxH
[[nodiscard]] Extent parse_size(std::string_view option, std::string_view text);

/// [ADDRESS:]PORT, with an IPv6 address in square brackets.
[[nodiscard]] Listener parse_listener(std::string_view option, std::string_view text);

}  // namespace sunaba
