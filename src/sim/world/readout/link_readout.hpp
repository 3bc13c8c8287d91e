#pragma once

#include "sim/world/buffers.hpp"
#include "sim/world/links/link_plan.hpp"

namespace sunaba {

struct LinkState {
    std::size_t id = 0;  ///< Its place in the scene's Assembly.
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    double length = 0;
    double rest_length = 0;  ///< With an actuator's wave.
    double strain = 0;
    double tension = 0;  ///< N
    double energy = 0;   ///< J, in a spring.
    bool is_broken = false;
};

// These read back, so they block. `balls` are the buffer of positions.

/// In order of ids.
[[nodiscard]] std::vector<LinkState> read_links(const Scene& scene, const WorldBuffers& buffers,
                                                const LinkPlan& plan, std::span<const glm::vec4> balls);

/// One row for each bone, parents first.
[[nodiscard]] Table read_joints(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan,
                                std::span<const glm::vec4> balls);

[[nodiscard]] Table table_of(const std::vector<LinkState>& links);

}  // namespace sunaba
