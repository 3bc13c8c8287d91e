#include "files/csv_numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace sunaba {
namespace {

/// What may stand between thousands under either style.
constexpr std::array<std::string_view, 6> spacers{" ", "'", "\u2019", "\u00A0", "\u2009", "\u202F"};

std::string_view take_digits(std::string_view& text) {
    const auto* const end =
        std::ranges::find_if(text, [](char letter) { return letter < '0' || letter > '9'; });
    const std::string_view digits(text.begin(), end);
    text.remove_prefix(digits.size());
    return digits;
}

/// As from_chars wants it.
std::string_view take_sign(std::string_view& text) {
    if (text.starts_with("+-")) return "";
    for (const std::string_view sign : {"-", "\u2212", "+"}) {
        if (!text.starts_with(sign)) continue;
        text.remove_prefix(sign.size());
        return sign == "+" ? "" : "-";
    }
    return "";
}

std::optional<double> read_number(std::string_view text, char decimal_mark, std::string_view group_mark) {
    std::string plain(take_sign(text));
    const std::string_view lead = take_digits(text);
    plain += lead;
    if (!lead.empty() && lead.size() <= 3 && lead.front() != '0') {
        for (const std::string_view spacer : spacers) {
            if (text.starts_with(spacer)) group_mark = spacer;
        }
        while (text.starts_with(group_mark)) {
            text.remove_prefix(group_mark.size());
            const std::string_view group = take_digits(text);
            // What has an exponent has no thousands.
            if (group.size() != 3 || (!text.empty() && (text[0] == 'e' || text[0] == 'E')))
                return std::nullopt;
            plain += group;
        }
    }
    if (decimal_mark != '.' && text.find('.') != std::string_view::npos) return std::nullopt;
    std::ranges::replace(plain += text, decimal_mark, '.');
    double number = 0;
    const char* const end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, number);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

}  // namespace

CellReadings readings_of(std::string_view cell) {
    return {read_number(cell, '.', ","), read_number(cell, ',', ".")};
}

}  // namespace sunaba
