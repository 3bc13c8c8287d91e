#include "quality.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace sunaba {
namespace {

/// The least along any axis that could part two cubes. Two squares are cubes that turn about z alone.
double overlap_of_boxes(const Particle& a, const Particle& b) {
    const glm::dmat3 of_a = glm::mat3_cast(a.turn);
    const glm::dmat3 of_b = glm::mat3_cast(b.turn);
    double least = a.radius + b.radius;
    const auto consider = [&](glm::dvec3 axis) {
        if (glm::length(axis) < 1e-6) return;
        axis = glm::normalize(axis);
        const glm::dvec3 reaches = glm::abs(axis * of_a) * a.radius + glm::abs(axis * of_b) * b.radius;
        least = std::min(
            least, reaches.x + reaches.y + reaches.z - std::abs(glm::dot(a.position - b.position, axis)));
    };
    for (int i = 0; i < 3; ++i) {
        consider(of_a[i]);
        consider(of_b[i]);
        for (int j = 0; j < 3; ++j) consider(glm::cross(of_a[i], of_b[j]));
    }
    return least;
}

double reach_of(const Particle& one) {
    return one.radius * (one.is_box ? std::numbers::sqrt3 : 1);
}

}  // namespace

double mean_overlap(const Particles& particles) {
    Particles sorted = particles;
    std::ranges::sort(sorted, {}, [](const Particle& one) { return one.position.x - reach_of(one); });
    double total = 0;
    double pairs = 0;
    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
        for (auto b = a + 1; b != sorted.end() && b->position.x - reach_of(*b) < a->position.x + reach_of(*a);
             ++b) {
            double overlap = reach_of(*a) + reach_of(*b) - glm::distance(a->position, b->position);
            if (overlap > 0 && a->is_box) overlap = overlap_of_boxes(*a, *b);
            if (overlap <= 0) continue;
            total += overlap / std::min(a->radius, b->radius);
            ++pairs;
        }
    }
    return total / std::max(pairs, 1.0);
}

double rms_speed(const Particles& particles) {
    double total = 0;
    for (const Particle& particle : particles) total += glm::dot(particle.velocity, particle.velocity);
    return std::sqrt(total / static_cast<double>(particles.size()));
}

double mean_stretch(const Scene& scene, const Particles& start, const Particles& now) {
    double total = 0;
    for (const LinkDef& link : scene.assembly().links) {
        const auto length_in = [&link](const Particles& particles) {
            return glm::distance(particles.at(static_cast<std::size_t>(link.a)).position,
                                 particles.at(static_cast<std::size_t>(link.b)).position);
        };
        total += std::max(length_in(now) / length_in(start) - 1, 0.0);
    }
    return total / static_cast<double>(scene.assembly().links.size());
}

}  // namespace sunaba
