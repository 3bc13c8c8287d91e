#include "sim/force_field.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

bool has_forces(const Scene& scene) {
    return greatest_force(scene) > 0;
}

void hand_over_forces(const Scene& scene, std::int64_t tick, const Region& homes, Buffer& forces,
                      const Program& kernel) {
    // The waves of turbulence go round about this often before their sum repeats.
    constexpr double turns = 6;
    const double seconds = static_cast<double>(tick) * tick_seconds(scene);
    std::array<glm::vec4, texels_of_forces> texels{};
    std::size_t used = 0;
    for (const Force& force : scene.score().forces) {
        glm::dvec3 way = force.vector(force.uses("axis") ? "axis" : "direction");
        if (force.type() == ForceType::vortex && !force.uses("axis")) way = {0, 0, 1};
        texels.at(used++) = {force.vector("center"), force.real("radius")};
        texels.at(used++) = {way / std::max(glm::length(way), 1e-300), force.real("strength")};
        texels.at(used++) = {static_cast<int>(force.type()), 1 / force.real("period"),
                             std::fmod(seconds * force.real("churn") / turns, 1),
                             std::get<bool>(force.value("released_only"))};
        texels.at(used++) = {force.real("variety"), 0, 0, 0};
    }
    forces.write(std::as_bytes(std::span(texels).first(used)));
    kernel.set("force_total", static_cast<std::uint32_t>(scene.score().forces.size()));

    const double angle = glm::radians(scene.real("release.angle"));
    glm::dvec3 heading(std::cos(angle), std::sin(angle), 0);
    heading /= std::max(glm::dot(glm::abs(heading), homes.size()), 1e-30);
    kernel.set("release_front", glm::vec3(heading.x, heading.y, 0.5 - glm::dot(heading, homes.middle())));
}

}  // namespace sunaba
