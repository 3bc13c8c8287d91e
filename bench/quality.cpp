#include "quality.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace sunaba {

double mean_overlap(const Particles& particles) {
    Particles sorted = particles;
    std::ranges::sort(sorted, {}, [](const Particle& one) { return one.position.x - one.radius; });
    double total = 0;
    double pairs = 0;
    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
        for (auto b = a + 1; b != sorted.end() && b->position.x - b->radius < a->position.x + a->radius;
             ++b) {
            const double overlap = a->radius + b->radius - glm::distance(a->position, b->position);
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
