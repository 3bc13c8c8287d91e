#pragma once

#include <cmath>
#include <random>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace sunaba {

/// Random numbers that are the same with every standard library, which fixes this engine's numbers but
/// not those of its distributions.
class Random {
public:
    Random(std::uint64_t seed, bool in_3d) : engine_(seed), in_3d_(in_3d) {}

    /// From -1 to 1.
    double number() {
        ++draws_;
        return std::ldexp(static_cast<double>(engine_() >> 11U), -52) - 1;
    }
    double between(double low, double high) { return std::lerp(low, high, (number() + 1) / 2); }

    glm::dvec3 in_cube() { return {number(), number(), in_3d_ ? number() : 0}; }

    glm::dvec3 in_ball() {
        for (;;) {
            const glm::dvec3 point = in_cube();
            if (glm::length(point) <= 1 && glm::length(point) > 0.01) return point;
        }
    }

    glm::dvec3 direction() { return glm::normalize(in_ball()); }

    [[nodiscard]] bool is_in_3d() const { return in_3d_; }
    /// How many numbers it has given.
    [[nodiscard]] std::uint64_t draws() const { return draws_; }
    void skip(std::uint64_t draws) {
        engine_.discard(draws);
        draws_ += draws;
    }

private:
    std::mt19937_64 engine_;
    bool in_3d_;
    std::uint64_t draws_ = 0;
};

}  // namespace sunaba
