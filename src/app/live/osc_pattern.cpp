#include "app/live/osc_pattern.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// For each place in an address, its end included, whether the pattern so far can stop there.
using Places = std::vector<bool>;

/// Removes one letter from the pattern, or one list with its brackets.
std::string_view take_token(std::string_view& pattern) {
    std::size_t last = 0;
    if (pattern[0] == '[' || pattern[0] == '{') last = pattern.find(pattern[0] == '[' ? ']' : '}');
    if (last == std::string_view::npos) throw InputError(fmt::format("its {} is not closed", pattern[0]));
    const std::string_view token = pattern.substr(0, last + 1);
    pattern.remove_prefix(token.size());
    return token;
}

bool is_in_set(char letter, std::string_view set) {
    const bool negates = set.starts_with('!');
    for (set.remove_prefix(negates ? 1 : 0); !set.empty();) {
        const std::size_t last = set.size() > 2 && set[1] == '-' ? 2 : 0;
        if (letter >= set[0] && letter <= set[last]) return !negates;
        set.remove_prefix(last + 1);
    }
    return negates;
}

/// Marks each place at which the token can stop, if it starts at `at`.
void follow(std::string_view token, std::string_view address, std::size_t at, Places& stops) {
    const std::string_view rest = address.substr(at);
    const std::string_view part = rest.substr(0, rest.find('/'));
    const std::string_view list = token.substr(1, token.size() - 2);
    if (token == "*") {
        for (std::size_t length = 0; length <= part.size(); ++length) stops[at + length] = true;
    } else if (token[0] == '{') {
        for (std::size_t start = 0; start <= list.size();) {
            const std::string_view word = list.substr(start, list.find(',', start) - start);
            if (part.starts_with(word)) stops[at + word.size()] = true;
            start += word.size() + 1;
        }
    } else if (token[0] == '[' || token == "?") {
        if (!part.empty() && (token == "?" || is_in_set(part[0], list))) stops[at + 1] = true;
    } else if (rest.starts_with(token)) {
        stops[at + 1] = true;
    }
}

}  // namespace

bool is_pattern(std::string_view address) {
    return address.find_first_of("?*[{") != std::string_view::npos;
}

// Not lo_pattern_match, whose * passes a slash, and which backtracks without bound.
bool matches(std::string_view pattern, std::string_view address) {
    Places starts(address.size() + 1);
    starts[0] = true;
    while (!pattern.empty() && std::ranges::count(starts, true) > 0) {
        const std::string_view token = take_token(pattern);
        Places stops(starts.size());
        for (std::size_t at = 0; at < starts.size(); ++at) {
            if (starts[at]) follow(token, address, at, stops);
        }
        starts.swap(stops);
    }
    return starts.back();
}

}  // namespace sunaba
