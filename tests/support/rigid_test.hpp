#pragma once

#include "core/world_scene.hpp"
#include "sim/world/world.hpp"
#include "support/world_test.hpp"

namespace sunaba {

inline constexpr double usual_gravity = 9.81;

inline std::vector<RigidState> bodies_of(const Session& session) {
    const Readout world = session.world().read();
    return {world.rigids().bodies().begin(), world.rigids().bodies().end()};
}

inline glm::dvec3 centre_of(const Session& session, std::size_t body = 0) {
    return bodies_of(session).at(body).placement.centre;
}

/// About z, from -pi to pi.
inline double tilt_of(const RigidState& body) {
    const glm::dvec3 axis = body.placement.turn * glm::dvec3(1, 0, 0);
    return std::atan2(axis.y, axis.x);
}

/// A test that runs for flat bodies and for solid ones.
class RigidTest : public WorldTest {
protected:
    /// A turn or a spin about z.
    static std::string about_z(double angle) {
        return in_3d() ? fmt::format("[0, 0, {}]", angle) : fmt::format("{}", angle);
    }

    /// In 3D it is as deep as `world` is told.
    static std::string box(glm::dvec2 size, glm::dvec2 position, std::string_view more = "") {
        return fmt::format("[[rigid]]\nshape = 'box'\nsize = [{}, {}>]\nposition = [{}, {}~]\n{}\n", size.x,
                           size.y, position.x, position.y, more);
    }

    static std::string ball(double radius, glm::dvec2 position, std::string_view more = "") {
        return fmt::format("[[rigid]]\nshape = 'ball'\nradius = {}\nposition = [{}, {}~]\n{}\n", radius,
                           position.x, position.y, more);
    }

    static std::string joint(std::string_view type, int a, glm::dvec2 at, std::string_view more = "") {
        return fmt::format("[[joint]]\ntype = '{}'\na = {}\nat = [{}, {}~]\n{}\n", type, a, at.x, at.y, more);
    }

    static constexpr const char* ground = "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n";
    static constexpr const char* weightless = "gravity = [0, 0~]\n";
};

}  // namespace sunaba
