#include "app/live/osc_packet.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <type_traits>

#include <fmt/format.h>
#include <lo/lo.h>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

OscMessage parse_message(std::span<const char> bytes) {
    // liblo wants it aligned, and a zero after the end keeps it from reading on.
    std::vector<char> copy(bytes.begin(), bytes.end());
    copy.resize(bytes.size() + 8);
    const std::unique_ptr<std::remove_pointer_t<lo_message>, decltype(&lo_message_free)> parsed(
        copy[0] == '/' ? lo_message_deserialise(copy.data(), bytes.size(), nullptr) : nullptr,
        lo_message_free);
    if (!parsed) throw InputError("it is not an OSC message");
    OscMessage message{copy.data()};
    const std::string_view types = lo_message_get_types(parsed.get());
    lo_arg** const values = lo_message_get_argv(parsed.get());
    for (std::size_t at = 0; at < types.size(); ++at) {
        const auto type = static_cast<lo_type>(types[at]);
        if (lo_is_numerical_type(type) != 0) {
            message.arguments.emplace_back(static_cast<double>(lo_hires_val(type, values[at])));
        } else if (type == LO_TRUE || type == LO_FALSE || type == LO_INFINITUM) {
            message.arguments.emplace_back(type == LO_FALSE ? 0.0 : 1.0);
        } else if (lo_is_string_type(type) != 0) {
            // Not through the union, which wants 8-byte alignment where OSC gives 4.
            message.arguments.emplace_back(std::string(reinterpret_cast<const char*>(values[at])));
        } else if (type != LO_NIL) {
            throw InputError(
                fmt::format("{} has an argument of the type {}", excerpt(message.address), types[at]));
        }
    }
    return message;
}

/// Of the first four bytes, or as many as there are.
std::uint32_t word_in(std::span<const char> bytes) {
    std::uint32_t word = 0;
    for (const char byte : bytes.first(std::min<std::size_t>(bytes.size(), 4)))
        word = word << 8U | static_cast<unsigned char>(byte);
    return word;
}

/// A tag is seconds since 1900 in 32.32 fixed point, so the one for "at once", 1, is long past.
OscTime time_in(std::span<const char> tag) {
    using namespace std::chrono;
    const nanoseconds fraction(std::int64_t{word_in(tag.subspan(4))} * 1'000'000'000 >> 32U);
    return sys_days(1900y / January / 1) + seconds(word_in(tag)) + fraction;
}

}  // namespace

double OscMessage::number(std::size_t index) const {
    const double* const value = index < arguments.size() ? std::get_if<double>(&arguments[index]) : nullptr;
    if (value == nullptr || !std::isfinite(*value))
        throw InputError(fmt::format("argument {} must be a finite number", index + 1));
    return *value;
}

std::int32_t OscMessage::whole_number(std::size_t index) const {
    const double value = number(index);
    if (value < INT32_MIN || value > INT32_MAX)
        throw InputError(fmt::format("argument {} must fit in 32 bits", index + 1));
    return static_cast<std::int32_t>(std::lround(value));
}

const std::string& OscMessage::text(std::size_t index) const {
    const std::string* const value =
        index < arguments.size() ? std::get_if<std::string>(&arguments[index]) : nullptr;
    if (value == nullptr) throw InputError(fmt::format("argument {} must be a string", index + 1));
    return *value;
}

std::string OscMessage::shown() const {
    const std::string quoted = excerpt(address);
    std::string line = quoted == quote(address) ? quoted.substr(1, quoted.size() - 2) : quoted;
    for (const auto& argument : std::span(arguments).first(std::min<std::size_t>(arguments.size(), 6))) {
        const double* const value = std::get_if<double>(&argument);
        line += ' ';
        line += value != nullptr ? fmt::format("{:.6g}", *value) : excerpt(std::get<std::string>(argument));
    }
    return line;
}

// liblo opens bundles only for a server of its own, which cannot be kept to loopback.
std::vector<OscMessage> parse_osc(std::span<const char> packet) {
    constexpr std::string_view bundle("#bundle\0", 8);
    constexpr std::size_t header = 16;
    std::vector<OscMessage> messages;
    struct Bundle {
        std::span<const char> rest;
        OscTime due;
    };
    std::vector<Bundle> open;
    for (std::span<const char> part = packet;;) {
        const OscTime due = open.empty() ? OscTime::min() : open.back().due;
        if (part.size() >= header && std::string_view(part.data(), bundle.size()) == bundle) {
            open.push_back({part.subspan(header), std::max(due, time_in(part.subspan(bundle.size())))});
        } else {
            messages.emplace_back(parse_message(part)).due = due;
        }
        while (!open.empty() && open.back().rest.empty()) open.pop_back();
        if (open.empty()) return messages;
        std::span<const char>& rest = open.back().rest;
        const std::size_t size = word_in(rest);
        if (size + 4 > rest.size()) throw InputError("it is a bundle that is cut short");
        part = rest.subspan(4, size);
        rest = rest.subspan(4 + size);
    }
}

}  // namespace sunaba
