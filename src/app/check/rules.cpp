// The sand and the three balls, against the closed forms of docs/rules.md.
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "app/check/trial.hpp"
#include "core/parameter_table.hpp"

namespace sunaba {
namespace {

using namespace trial;

/// The pointers stand in a square grid, too far apart to share a grain.
Measurements sand_rule(Workshop& workshop, int pointers_a_side) {
    constexpr double push = 0.1;
    constexpr double restore = 0.02;
    constexpr int ticks = 30;
    Session& session =
        workshop.open(scene_of("kind = 'sand'\nsand = {count = 5000, push_rate = 0.1, restore_rate = 0.02}"));
    const double pitch = 1.0 / pointers_a_side;
    const double radius = pitch / 4;
    Input input;
    for (int row = 0; row < pointers_a_side; ++row) {
        for (int column = 0; column < pointers_a_side; ++column) {
            input.pointers.push_back(
                still_pointer({(column + 0.5) * pitch - 0.5, (row + 0.5) * pitch - 0.5, 0}, radius));
            input.pointers.back().id = std::ssize(input.pointers);
        }
    }
    run(session, ticks, input);
    const Table state = session.read_state();
    const std::vector<glm::dvec3> pushed = vectors_of(state);
    const std::vector<glm::dvec3> rests = vectors_of(state, "rest_");
    run(session, ticks);
    const std::vector<glm::dvec3> released = vectors_of(session.read_state());

    // A grain's offset s follows s' = s + push (overlap - s) - restore s, straight away from the pointer.
    const double share_of_overlap = push / (push + restore) * (1 - std::pow(1 - push - restore, ticks));
    const double share_left = std::pow(1 - restore, ticks);
    double pushed_error = 0;
    double released_error = 0;
    double touched = 0;
    for (std::size_t id = 0; id < rests.size(); ++id) {
        glm::dvec3 offset(0);
        for (const Pointer& pointer : input.pointers) {
            const glm::dvec3 away = rests[id] - glm::dvec3(pointer.position.x, pointer.position.y, 0);
            const double overlap = radius + values_of(state, "radius")[id] - glm::length(away);
            if (overlap > 0) offset = glm::normalize(away) * overlap * share_of_overlap;
            touched += glm::length(away) < radius ? 1 : 0;
        }
        pushed_error = worse(pushed_error, glm::distance(pushed[id], rests[id] + offset));
        released_error = worse(released_error, glm::distance(released[id], rests[id] + offset * share_left));
    }
    return {{"share of the grains under a pointer", touched / static_cast<double>(rests.size()),
             Band::around(std::numbers::pi / 16, 0.02)},
            {"worst error when pushed, fields", pushed_error, Band::at_most(1e-4)},
            {"worst error on the way home, fields", released_error, Band::at_most(1e-4)}};
}

Measurements three_balls_rule(Workshop& workshop) {
    Session& session =
        workshop.open(scene_of("kind = 'three_balls'\n"
                               "three_balls = {white_radius = 0.4, ball_radius = 0.3, push_step = 0.1}"));
    const glm::dvec3 held = vectors_of(session.read_state(), "held_").at(1);
    const glm::dvec3 away = glm::dvec3(1, 2, 2) / 3.0;
    const glm::dvec3 hand = held - 0.45 * away;
    // With no step until the white ball is in the hand, wherever it started.
    session.step({.pointers = {still_pointer(hand)}, .edits = {{"three_balls.push_step", 0.0}}});
    run(session, 10, {.pointers = {still_pointer(hand)}, .edits = {{"three_balls.push_step", 0.1}}});
    const std::vector<glm::dvec3> places = vectors_of(session.read_state());
    // Three steps take it from 0.45 to beyond the 0.7 of both radii.
    return {
        {"white ball's distance from the pointer", glm::distance(places[0], hand), Band::at_most(1e-4)},
        {"a touched ball's move away from it", glm::dot(places[1] - held, away), Band::around(0.3, 1e-4)}};
}

}  // namespace

DeviceChecks rule_checks() {
    return {{"sand: one pointer", [](Workshop& workshop) { return sand_rule(workshop, 1); }},
            {"sand: 64 pointers", [](Workshop& workshop) { return sand_rule(workshop, 8); }},
            {"three balls: a push", three_balls_rule}};
}

}  // namespace sunaba
