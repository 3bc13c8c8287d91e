// The address patterns of OSC 1.0.
#pragma once

#include <string_view>

namespace sunaba {

[[nodiscard]] bool is_pattern(std::string_view address);

/// `?`, `*`, `[a-z]` and `[!a-z]` match within one part of the address, and `{one,two}` either word.
/// Throws an InputError for a bracket that is not closed.
[[nodiscard]] bool matches(std::string_view pattern, std::string_view address);

}  // namespace sunaba
