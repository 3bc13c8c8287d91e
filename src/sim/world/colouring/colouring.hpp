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
    Program file_, carry_, carry_extras_, colour_, tally_, lay_out_, place_, place_extras_;
};

}  // namespace sunaba
