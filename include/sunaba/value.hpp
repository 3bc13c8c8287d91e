#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>

namespace sunaba {

using Pair = std::array<double, 2>;

/// Two or three numbers, as a world has dimensions.
struct Vector {
    std::array<double, 3> xyz{};
    std::size_t size = 0;

    bool operator==(const Vector&) const = default;
};

/// Two opposite corners, or no box at all when their size is 0.
struct Box {
    Vector low{};
    Vector high{};

    bool operator==(const Box&) const = default;
};

/// A parameter's value as a scene file writes it. Choices, colours and "auto" are strings.
using Value = std::variant<bool, std::int64_t, double, Pair, Vector, Box, std::string>;

}  // namespace sunaba
