#pragma once

#include "core/sources.hpp"
#include "sim/world/interact/pointer_slots.hpp"
#include "sim/world/setup/random.hpp"

namespace sunaba {

/// What acts on the balls from outside before a tick. Emitters and pouring pointers let balls in, sinks and
/// erasers take them out, and pointers and moving colliders wake them.
class Interactions {
public:
    Interactions(Gpu& gpu, WorldBuffers& buffers, const Colliders& colliders);

    /// Throws an InputError if the emitters ask for more births in a tick than there can be.
    static void check_rates(const Scene& scene);

    /// Picks the places at which balls will try to enter in this tick, and returns how many there are.
    std::size_t plan_births(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers);
    /// Returns how many births there are.
    std::uint32_t disturb(const Scene& scene, bool colliders_move);
    /// Lets in those that nothing has blocked.
    void give_birth(const Scene& scene) const;

private:
    void emit(const Scene& scene, std::int64_t tick, std::size_t source, Random& random);
    void scatter(const Scene& scene, const Pointer& pointer, const Poured& poured, Random& random);
    /// False where there can be none: inside a collider, or with next to no gravity.
    bool pour_stream(const Scene& scene, std::int64_t tick, const Pointer& pointer, const Poured& poured);
    bool try_birth(glm::vec3 place, double radius, glm::vec3 velocity, std::size_t source);

    WorldBuffers* buffers_;
    const Colliders* colliders_;
    Program disturb_, emit_;
    std::vector<glm::vec4> births_;  ///< As shaders/world/interact/disturb.comp reads them.
};

}  // namespace sunaba
