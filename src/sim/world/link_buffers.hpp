#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "sim/world/schedule.hpp"

namespace sunaba {

/// The part of the world's memory that is for linked things. The shaders of shaders/links/ give the layouts.
struct LinkBuffers {
    explicit LinkBuffers(Device& device);

    [[nodiscard]] std::array<const Buffer*, 19> all() const;
    [[nodiscard]] std::vector<Buffer*> lasting();
    void describe_to(const Program& program) const;

    std::uint32_t tied_total = 0;
    std::uint32_t link_total = 0;
    std::uint32_t segment_total = 0;
    std::uint32_t face_total = 0;
    std::uint32_t bone_total = 0;
    std::uint32_t skeleton_total = 0;
    std::uint32_t trail_total = 0;
    std::uint32_t largest_group = 0;
    bool are_plain_rods = false;  ///< No link is a spring, an actuator or a bone, and none can break.
    std::vector<Round> link_rounds;
    std::vector<Round> hinge_rounds;

    Buffer ties, goals, neighbours, rigs;
    Buffer link_ends, link_laws, link_loads, corrections, segments;
    Buffer hinge_ends, hinge_laws, hinge_loads;
    Buffer faces, skeletons, bones, bone_rests, bone_turns, trails, trailed;
};

/// Runs a kernel that includes shaders/links/batch.glsl over all of its constraints.
void launch_rounds(const Program& kernel, const Scene& scene, std::span<const Round> rounds);

}  // namespace sunaba
