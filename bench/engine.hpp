// The engines under comparison. Each starts from the same balls or boxes, and steps 60 ticks a second.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include <glm/gtc/quaternion.hpp>

#include "core/scene.hpp"
#include "gpu/gpu.hpp"

namespace sunaba {

struct Particle {
    glm::dvec3 position{};
    glm::dvec3 velocity{};
    double radius = 0;
    double mass = 0;      ///< 0 for a pin.
    bool is_box = false;  ///< Its sides are then twice its radius.
    glm::dquat turn{1, 0, 0, 0};
};
using Particles = std::vector<Particle>;

class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Returns the seconds that the stepping took, without any setting up or reading out.
    virtual double advance(int ticks) = 0;
    [[nodiscard]] virtual Particles particles() const = 0;
};

template <class Function>
double seconds_of(Function work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// LAMMPS's granular Hookean contacts with a friction history.
struct GranularSettings {
    double stiffness;  ///< N/m
    double damping;    ///< 1/s
    int steps;         ///< In a tick.
};

struct SoftBodySettings {
    int steps;  ///< In a tick.
    int iterations;
};

// A peer takes the gravity, friction, bounds and links from the scene. With no bounds there is only a floor.
[[nodiscard]] std::unique_ptr<Engine> make_sunaba(Gpu& gpu, const Scene& scene);
[[nodiscard]] std::unique_ptr<Engine> make_lammps(const Scene& scene, const Particles& start,
                                                  GranularSettings settings);
[[nodiscard]] std::unique_ptr<Engine> make_box2d(const Scene& scene, const Particles& start, int steps);
[[nodiscard]] std::unique_ptr<Engine> make_chipmunk(const Scene& scene, const Particles& start,
                                                    int steps = 1);
[[nodiscard]] std::unique_ptr<Engine> make_bullet_pile(const Scene& scene, const Particles& start);
[[nodiscard]] std::unique_ptr<Engine> make_bullet_cloth(const Scene& scene, const Particles& start,
                                                        SoftBodySettings settings);

}  // namespace sunaba
