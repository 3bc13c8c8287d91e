#pragma once

#include "sim/world/broad_phase/planner.hpp"

namespace sunaba {

/// Turns the found pairs into the tick's contacts. It carries over what they had in the last tick, and sorts
/// them into colours, whose contacts share no ball and can be solved at once.
class Colouring {
public:
    /// The planner must outlive it.
    Colouring(Gpu& gpu, WorldBuffers& buffers, const Planner& planner);

    void run(const Scene& scene);

private:
    WorldBuffers* buffers_;
    const Planner* planner_;
    Program carry_, bid_, take_, keep_, tally_, place_;
};

}  // namespace sunaba
