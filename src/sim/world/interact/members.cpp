#include "sim/world/interact/members.hpp"

#include "core/world_scene.hpp"

namespace sunaba {
namespace {

/// Their part of the buffers of balls, or of those of bodies.
struct MemberTexels {
    MemberTexels(const WorldBuffers& buffers, Members members)
        : of_places(members.are_bodies ? BufferName("rigid_poses") : BufferName("positions")),
          of_motions(members.are_bodies ? BufferName("rigid_motions") : BufferName("motions")),
          of_statuses(members.are_bodies ? BufferName("rigid_statuses") : BufferName("statuses")),
          pose(members.are_bodies ? 2 : 1),
          twist(buffers.twist_texels()),
          places(buffers[of_places].read<glm::vec4>(members.first * pose, members.count * pose)),
          motions(buffers[of_motions].read<glm::vec4>(members.first * twist, members.count * twist)),
          statuses(buffers[of_statuses].read<std::uint32_t>(members.first, members.count)) {}

    BufferName of_places, of_motions, of_statuses;
    std::size_t pose, twist;  ///< Texels for each.
    std::vector<glm::vec4> places, motions;
    std::vector<std::uint32_t> statuses;
};

}  // namespace

PrincipalAxes inertia_of_member(const Scene& scene, Members members, const MemberState& state) {
    if (members.are_bodies) return rigids_of(scene).bodies[members.first].geometry->inertia;
    return {.moments = glm::dvec3((is_3d(scene) ? 0.4 : 0.5) * state.radius * state.radius)};
}

std::vector<MemberState> read_members(const WorldBuffers& buffers, Members members) {
    const MemberTexels texels(buffers, members);
    const auto turns = buffers["orientations"].read<glm::vec4>(members.are_bodies ? 0 : members.first,
                                                               members.are_bodies ? 0 : members.count);
    std::vector<MemberState> states;
    for (std::size_t at = 0; at < members.count; ++at) {
        const glm::vec4 place = texels.places[at * texels.pose];
        const glm::vec4 turn = members.are_bodies ? texels.places[2 * at + 1] : turns[at];
        const glm::vec4 motion = texels.motions[at * texels.twist];
        const bool is_asleep = (texels.statuses[at] & layout::status_asleep) != 0;
        states.push_back(
            {.placement = {place, glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))},
             .velocity = {motion.x, motion.y, buffers.spheres ? motion.z : 0},
             .spin = buffers.spheres ? glm::dvec3(texels.motions[2 * at + 1]) : glm::dvec3(0, 0, motion.z),
             .radius = members.are_bodies ? 0 : place.w,
             .is_present = (texels.statuses[at] & layout::status_present) != 0,
             .is_asleep = is_asleep,
             .is_pinned = !members.are_bodies && motion.w == 0});
    }
    return states;
}

void write_members(WorldBuffers& buffers, Members members, std::span<const MemberState> states) {
    MemberTexels texels(buffers, members);
    for (std::size_t at = 0; at < members.count; ++at) {
        const MemberState& state = states[at];
        glm::vec4& place = texels.places[at * texels.pose];
        glm::vec4& motion = texels.motions[at * texels.twist];
        place = {state.placement.centre, place.w};
        motion = {state.velocity.x, state.velocity.y, buffers.spheres ? state.velocity.z : state.spin.z,
                  motion.w};
        if (buffers.spheres) texels.motions[2 * at + 1] = {state.spin, 0};
        texels.statuses[at] = (texels.statuses[at] & layout::status_sleepless) |
                              (state.is_present ? layout::status_present : 0);
        // Nothing else keeps a body that has gone from moving on.
        if (members.are_bodies && !state.is_present)
            std::ranges::fill(std::span(texels.motions).subspan(at * texels.twist, texels.twist),
                              glm::vec4(0));
    }
    buffers[texels.of_places].write_at(members.first * texels.pose, texels.places);
    buffers[texels.of_motions].write_at(members.first * texels.twist, texels.motions);
    buffers[texels.of_statuses].write_at(members.first, texels.statuses);
}

}  // namespace sunaba
