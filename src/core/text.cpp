#include "core/text.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <utf8.h>

namespace sunaba {
namespace {

constexpr std::size_t excerpt_bytes = 60;

std::string_view last_part(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

}  // namespace

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\r", "\n", "\u00A0", "\u202F", "\u3000"}) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::string quote(std::string_view text) {
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            result += {'\\', letter};
        } else if (letter == '\n') {
            result += "\\n";
        } else if (code < 0x20 || code == 0x7F) {
            result += fmt::format("\\u{:04X}", code);
        } else {
            result += letter;
        }
    }
    return result + '"';
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min(text.size(), excerpt_bytes);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    // The padding lets a cut-off last character be replaced like any other bad one.
    const std::string valid = utf8::replace_invalid(std::string(text.substr(0, length)) + "   ");
    return quote(valid.substr(0, valid.size() - 3) + (length < text.size() ? "..." : ""));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string wanted = lower_case(word.substr(0, excerpt_bytes));
    std::string_view best;
    std::pair best_score{std::numeric_limits<std::size_t>::max(), std::size_t{0}};
    for (const std::string_view candidate : candidates) {
        const std::size_t whole = edit_distance(wanted, candidate);
        // The right name under the wrong table counts as one slip.
        const std::size_t moved = 1 + 2 * edit_distance(last_part(wanted), last_part(candidate));
        const std::pair score{std::min(whole, moved), whole};
        if (score < best_score) {
            best_score = score;
            best = candidate;
        }
    }
    return best;
}

}  // namespace sunaba
