#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <glm/vec3.hpp>

#include "core/things.hpp"

namespace sunaba {

/// Lays particles of liquid in lanes that run along their velocity, so that they leave as one smooth stream.
/// Scattered at random, they would leave in lumps.
class Jet {
public:
    /// As wide as the box. None unless the box is like a nozzle, with room for a tick's travel and the rate.
    [[nodiscard]] static std::optional<Jet> through(const Region& box, glm::dvec3 velocity, double spacing,
                                                    double rate, double tick_seconds, bool in_3d);
    /// With so many lanes along each side, all full.
    [[nodiscard]] static Jet full(int lanes, glm::dvec3 velocity, double spacing, bool in_3d);

    /// Particles a second.
    [[nodiscard]] double rate() const { return rate_; }

    struct Start {
        glm::dvec3 offset;  ///< From the jet's middle.
        glm::dvec3 gained;  ///< By gravity. Without it, each tick's particles would fall as a lump.
    };
    /// For the particle that is due at `number` / rate(), at a time near that.
    [[nodiscard]] Start start_of(std::int64_t number, double seconds, glm::dvec3 gravity) const;

private:
    Jet(glm::dvec3 velocity, double spacing);
    [[nodiscard]] double capacity() const;

    glm::dvec3 velocity_;
    double pitch_;                        ///< m; between lanes, and the least along one.
    std::array<glm::dvec3, 2> sideways_;  ///< Of length 1. In 2D only the first counts.
    std::array<std::int64_t, 2> lanes_{1, 1};
    double rate_ = 0;
};

}  // namespace sunaba
