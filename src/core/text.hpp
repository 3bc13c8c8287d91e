#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sunaba {

[[nodiscard]] bool is_utf8(std::string_view text);

/// Without the spaces, tabs, line ends and no-break spaces at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Folds ASCII letters only, so the locale has no say.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Removes the first line from `text` and returns it without its line feed.
std::string_view take_line(std::string_view& text);

/// In double quotes, escaped as a TOML string.
[[nodiscard]] std::string quote(std::string_view text);

/// A user's text made fit for a message: quoted, on one line, valid UTF-8, and cut short if long.
[[nodiscard]] std::string excerpt(std::string_view text);

/// How many letters must be added, dropped or changed to turn one into the other (Levenshtein's distance).
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// The candidate that `word` is most likely a slip for. A dotted candidate also matches by its last part.
[[nodiscard]] std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace sunaba
