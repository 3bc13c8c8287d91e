#include "app/commands/arguments.hpp"

#include <charconv>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::int64_t parse_count(std::string_view option, std::string_view text, std::int64_t least,
                         std::int64_t most) {
    const std::optional<std::int64_t> count = parse<std::int64_t>(text);
    if (count && *count >= least && *count <= most) return *count;
    if (count && *count > most)
        throw InputError(fmt::format("{} must be at most {}, not {}", option, most, *count));
    throw InputError(
        fmt::format("{} must be a whole number, {} or more, not {}", option, least, excerpt(text)));
}

double parse_real(std::string_view option, std::string_view text, Range range) {
    const std::optional<double> number = parse<double>(text);
    if (number && *number >= range.low && *number <= range.high) return *number;
    throw InputError(fmt::format("{} must be a number from {} to {}, not {}", option, range.low, range.high,
                                 excerpt(text)));
}

FrameRate parse_frame_rate(std::string_view option, std::string_view text) {
    constexpr Range range{1, 240};
    const std::size_t slash = text.find('/');
    FrameRate rate;
    if (slash == std::string_view::npos) {
        const double number = parse_real(option, text, range);
        const double whole = std::ceil(number);
        const bool is_for_television = std::abs(number - whole / 1.001) < 0.005 && number != whole;
        rate = {std::llround(1000 * (is_for_television ? whole : number)), is_for_television ? 1001 : 1000};
    } else {
        rate = {parse<int>(text.substr(0, slash)).value_or(0),
                parse<int>(text.substr(slash + 1)).value_or(0)};
    }
    if (rate.seconds < 1 || rate.per_second() < range.low || rate.per_second() > range.high)
        throw InputError(fmt::format("{} must be from {} to {}, such as 29.97 or 30000/1001, not {}", option,
                                     range.low, range.high, excerpt(text)));
    const std::int64_t common = std::gcd(rate.frames, rate.seconds);
    return {rate.frames / common, rate.seconds / common};
}

Extent parse_size(std::string_view option, std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const int width = parse<int>(text.substr(0, cross)).value_or(0);
    const int height = cross == std::string_view::npos ? 0 : parse<int>(text.substr(cross + 1)).value_or(0);
    if (std::min(width, height) >= 1 && std::max(width, height) <= max_picture_side) return {width, height};
    throw InputError(fmt::format("{} must be WIDTHxHEIGHT, such as 1280x720, each from 1 to {}, not {}",
                                 option, max_picture_side, excerpt(text)));
}

Listener parse_listener(std::string_view option, std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::optional<std::uint16_t> port = parse<std::uint16_t>(text.substr(colon + 1));
    if (!port)
        throw InputError(fmt::format("{} must be [ADDRESS:]PORT, such as 9000 or 0.0.0.0:9000, not {}",
                                     option, excerpt(text)));
    Listener listener{.port = *port};
    std::string_view address = text.substr(0, colon);
    if (address.starts_with('[') && address.ends_with(']')) address = address.substr(1, address.size() - 2);
    if (colon != std::string_view::npos && address != "localhost") listener.address = address;
    return listener;
}

}  // namespace sunaba
