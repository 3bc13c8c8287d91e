#include "core/score.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "core/key.hpp"
#include "core/palettes.hpp"
#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

std::string blend_palettes(const Ramp& from, const Ramp& to, float share) {
    Ramp ramp{.size = std::max(from.size, to.size)};
    for (std::size_t at = 0; at < ramp.size; ++at) {
        const float place =
            static_cast<float>(at) / static_cast<float>(std::max<std::size_t>(ramp.size - 1, 1));
        ramp.stops.at(at) = pack_colour(glm::mix(colour_along(from, place), colour_along(to, place), share));
    }
    return format_ramp(ramp);
}

template <std::size_t Size>
std::array<double, Size> blend_each(std::array<double, Size> from, const std::array<double, Size>& to,
                                    double share) {
    for (std::size_t at = 0; at < Size; ++at) from.at(at) = std::lerp(from.at(at), to.at(at), share);
    return from;
}

}  // namespace

Value blend(const Parameter& parameter, const Value& from, const Value& to, double share) {
    if (share <= 0 || share >= 1 || from == to) return share < 1 ? from : to;
    const auto text = [](const Value& value) -> const std::string& { return std::get<std::string>(value); };
    if (parameter.is_palette)
        return blend_palettes(ramp_of(text(from)), ramp_of(text(to)), static_cast<float>(share));
    switch (parameter.choices.empty() ? parameter.type : Type::choice) {
        case Type::real: return std::lerp(std::get<double>(from), std::get<double>(to), share);
        case Type::integer:
            return std::int64_t{
                std::llround(std::lerp(std::get<std::int64_t>(from), std::get<std::int64_t>(to), share))};
        case Type::pair: return blend_each(std::get<Pair>(from), std::get<Pair>(to), share);
        case Type::vector:
            return Vector{blend_each(std::get<Vector>(from).xyz, std::get<Vector>(to).xyz, share),
                          std::get<Vector>(from).size};
        case Type::colour:
            return format_colour(
                glm::mix(parse_colour(text(from)).value(), parse_colour(text(to)).value(), share));
        default: return share < 0.5 ? from : to;
    }
}

Value Track::at(const Parameter& parameter, double seconds) const {
    // A time that was typed with few digits still means its tick.
    constexpr double slack = 1e-7;
    const double length = keyframes.back().seconds;
    if (loops && length > 0) seconds -= length * std::floor((seconds + slack) / length);
    const auto next = std::ranges::upper_bound(keyframes, seconds + slack, {}, &Keyframe::seconds);
    if (next == keyframes.begin()) return next->value;
    const Keyframe& last = *std::prev(next);
    // A switch or a choice changes at its keyframe.
    const bool steps = parameter.type == Type::flag || (!parameter.choices.empty() && !parameter.is_palette);
    if (next == keyframes.end() || ease == Ease::step || steps) return last.value;
    const double share = (seconds - last.seconds) / (next->seconds - last.seconds);
    return blend(parameter, last.value, next->value,
                 ease == Ease::smooth ? glm::smoothstep(0.0, 1.0, share) : share);
}

std::string checked_source(std::string_view source) {
    const std::size_t colon = std::min(source.find(':'), source.size());
    const std::string device = lower_case(trimmed(source.substr(0, colon)));
    const std::string_view rest = trimmed(source.substr(std::min(colon + 1, source.size())));
    const std::string words = lower_case(rest);
    if (device == "osc" && rest.starts_with('/') &&
        rest.find_first_of(" \t\n#*,?[]{}") == std::string_view::npos)
        return fmt::format("osc:{}", rest);
    if (device == "audio" && std::ranges::count(sound_bands, words) > 0) return "audio:" + words;
    for (const std::string_view kind : {"cc", "note"}) {
        if (device != "midi" || !words.starts_with(kind)) continue;
        const std::string_view digits = trimmed(rest.substr(kind.size()));
        unsigned number = 128;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr ==
                digits.data() + digits.size() &&
            number < 128)
            return fmt::format("midi:{} {}", kind, number);
    }
    throw InputError(fmt::format(
        "source must be osc:/ADDRESS, midi:cc N or midi:note N with N from 0 to 127, or audio:{}; not {}",
        fmt::join(sound_bands, ", audio:"), excerpt(source)));
}

std::optional<Action> action_named(std::string_view name) {
    const auto* const found = std::ranges::find(action_names, name);
    if (found == action_names.end()) return std::nullopt;
    return static_cast<Action>(found - action_names.begin());
}

const Force* Score::force_named(std::string_view name) const {
    const auto found = std::ranges::find(forces, name, &Force::name);
    return found != forces.end() ? &*found : nullptr;
}

const Track* Score::track_of(std::string_view key) const {
    const auto found = std::ranges::find(tracks, key, &Track::key);
    return found != tracks.end() ? &*found : nullptr;
}

bool Score::drives(std::string_view key) const {
    return track_of(key) != nullptr || std::ranges::count(controls, key, &Control::key) > 0;
}

std::string Score::fresh_name(ForceType type) const {
    const std::string_view word = force_types.at(static_cast<std::size_t>(type));
    std::string name(word);
    for (int number = 2; force_named(name) != nullptr; ++number) name = fmt::format("{}{}", word, number);
    return name;
}

void Score::check_new_name(std::string_view name) const {
    constexpr std::size_t longest = 40;
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
    if (name.empty() || name.size() > longest ||
        lower_case(name).find_first_not_of(letters) != std::string::npos)
        throw InputError(fmt::format("a name must be 1 to {} ASCII letters, digits, _ and -, not {}", longest,
                                     excerpt(name)));
    const auto is_its_table = [name](Key key) { return key->key.substr(0, key->key.find('.')) == name; };
    if (force_named(name) != nullptr || name == "scene" || std::ranges::any_of(Key::all(), is_its_table))
        throw InputError(fmt::format("the name {} is taken", name));
}

}  // namespace sunaba
