// Colouring on the host, for constraints that never change.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sunaba {

inline constexpr std::uint32_t nobody = ~0U;

struct Constraint {
    std::array<std::uint32_t, 4> balls{nobody, nobody, nobody, nobody};  ///< Only those that can move.
    std::uint32_t after = nobody;                                        ///< One that must be solved first.
};

/// One dispatch of shaders/world/links/batch.glsl.
struct Round {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    // For small colours that one work group takes in turn: which of the `colour_ends` are theirs.
    std::uint32_t first_colour = 0;
    std::uint32_t colour_count = 0;

    [[nodiscard]] bool is_in_turn() const { return colour_count > 0; }
};

struct Schedule {
    std::vector<std::uint32_t> order{};  ///< The constraint in each slot,
    std::vector<std::uint32_t> slots{};  ///< and the slot of each constraint.
    std::vector<Round> rounds{};
};

/// Sorts them into colours whose members share no ball. `after` must form no loop. The slot at
/// which each small colour ends is added to `colour_ends`.
[[nodiscard]] Schedule schedule(std::span<const Constraint> constraints, std::size_t balls,
                                std::vector<std::uint32_t>& colour_ends);

}  // namespace sunaba
