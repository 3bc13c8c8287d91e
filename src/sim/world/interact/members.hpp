// Reads and writes a few balls or rigid bodies, and leaves the rest on the GPU.
#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Some balls, or some rigid bodies, whose ids follow each other.
struct Members {
    bool are_bodies = false;
    std::size_t first = 0;
    std::size_t count = 1;
};

struct MemberState {
    Placement placement{};
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    double radius = 0;  ///< Of a ball.
    bool is_present = true;
    bool is_asleep = false;
    bool is_pinned = false;  ///< Of a ball.
};

/// For each kg of the first of them.
[[nodiscard]] PrincipalAxes inertia_of_member(const Scene& scene, Members members, const MemberState& state);

// These two read back, so they block.
[[nodiscard]] std::vector<MemberState> read_members(const WorldBuffers& buffers, Members members);
/// It writes their centres, their motions and whether they are present, and wakes them but not their islands.
void write_members(WorldBuffers& buffers, Members members, std::span<const MemberState> states);

}  // namespace sunaba
