// Known answers on surfaces that curve, turn or have seams. docs/validation.md lists the results.
#include <cmath>

#include "support/world_test.hpp"

namespace sunaba {
namespace {

constexpr std::array rolling_methods{"", "response = 'impulse'", "response = 'penalty'"};
constexpr std::array sliding_methods{"response = 'push_out'", "solver = 'pbd'"};

class Surfaces : public WorldTest {
protected:
    static std::string spin(double rate) {
        return in_3d() ? fmt::format("spin = [0, 0, {}]", rate) : fmt::format("spin = {}", rate);
    }

    BallState after(int ticks, const Scene& scene) {
        Session session(gpu, scene);
        run(session, ticks);
        return balls_of(session)[0];
    }

    /// Eight times round the inside of a hollow sphere, at 5 m/s and 1 m from its middle.
    BallState round_a_wall(std::string_view settings) {
        return after(600,
                     world(fmt::format("gravity = [0, 0~]\n{}\n"
                                       "[[ball]]\nposition = [1, 0~]\nradius = 0.1\nvelocity = [0, 5~]\n{}\n"
                                       "[[sphere]]\ncenter = [0, 0~]\nradius = 1.1\nhollow = true",
                                       settings, spin(-50))));
    }
};

INSTANTIATE_TEST_SUITE_P(, Surfaces, testing::Values(2, 3), dimensions_name);

TEST_P(Surfaces, ABallKeepsItsSpeedRoundACurve) {
    expect_within("Rolling round a wall: speed after 10 s", glm::length(round_a_wall("").velocity), 5, 0.001);
    for (const char* settings :
         {"substeps = 64", "friction = 0", "restitution = 0.5", "relax = 'tick'", "response = 'impulse'",
          "response = 'penalty'", "response = 'push_out'", "solver = 'pbd'\nfriction = 0"}) {
        const BallState ball = round_a_wall(settings);
        EXPECT_NEAR(glm::length(ball.velocity), 5, 0.01) << settings;
        EXPECT_NEAR(glm::length(ball.position), 1, 0.001) << settings;
    }
}

TEST_P(Surfaces, ABallInABowlKeepsItsEnergy) {
    Session session(gpu, world("friction = 1\n[[ball]]\nposition = [0.6, -0.8~]\nradius = 0.1\n"
                               "[[sphere]]\ncenter = [0, 0~]\nradius = 1.1\nhollow = true"));
    run(session, 1200);
    double peak = 0;
    for (int tick = 0; tick < 90; ++tick) {
        run(session, 1);
        peak = std::max(peak, 1 + balls_of(session)[0].position.y);
    }
    expect_within("Rolling in a bowl: peak after 20 s", peak, 0.2, 0.01);
}

TEST_P(Surfaces, ABallThatLandsBesideASeamBouncesStraightUp) {
    const auto check = [this](const char* method) {
        const BallState ball =
            after(60, world(fmt::format("restitution = 0.8\n{}\n"
                                        "[[ball]]\nposition = [0.02, 2.1~]\nradius = 0.1\n"
                                        "[[box]]\ncenter = [-1, -0.25~]\nsize = [2, 0.5>]\n"
                                        "repeat = 2\nstep = [2, 0~]",
                                        method)));
        EXPECT_NEAR(ball.velocity.x, 0, 1e-4) << method;
        EXPECT_GT(ball.position.y, 0.099) << method;
    };
    std::ranges::for_each(rolling_methods, check);
    std::ranges::for_each(sliding_methods, check);
}

TEST_P(Surfaces, AFastSlantingHitFeelsNoBuriedFace) {
    for (const char* method : {"", "response = 'impulse'", "solver = 'pbd'"}) {
        for (const double x : {-0.03, 0.03}) {
            const BallState ball =
                after(3, world(fmt::format(
                             "gravity = [0, 0~]\nfriction = 0\nsubsteps = 1\n{}\n"
                             "[[ball]]\nposition = [{}, 0.012~]\nradius = 0.01\nvelocity = [{}, -3.6~]\n"
                             "[[box]]\ncenter = [-1, -0.25~]\nsize = [2, 0.5>]\nrepeat = 2\nstep = [2, 0~]",
                             method, x, -120 * x)));
            EXPECT_NEAR(ball.velocity.x, -120 * x, 1e-3) << method;
            EXPECT_GT(ball.position.y, 0.009) << method;
        }
    }
}

TEST_P(Surfaces, ABallRollsOverAHundredSeams) {
    const auto rolled = [this](const char* method) {
        return after(120, world(fmt::format("{}\n[[ball]]\nposition = [0, 0.1~]\nradius = 0.1\n"
                                            "velocity = [20, 0~]\n{}\n[[box]]\ncenter = [0, -0.25~]\n"
                                            "size = [0.5, 0.5>]\nrepeat = 100\nstep = [0.5, 0~]",
                                            method, spin(-200))));
    };
    expect_within("Rolling over 80 seams: speed", rolled("").velocity.x, 20, 0.001);
    for (const char* method : {"response = 'impulse'", "response = 'penalty'", "response = 'push_out'",
                               "solver = 'pbd'\nfriction = 0"}) {
        const BallState ball = rolled(method);
        EXPECT_NEAR(ball.velocity.x, 20, 0.02) << method;
        EXPECT_NEAR(ball.position.y, 0.1, 0.001) << method;
    }
}

TEST_P(Surfaces, ARealStepIsStillFelt) {
    const BallState ball =
        after(30, world("gravity = [0, 0~]\nfriction = 0\n"
                        "[[ball]]\nposition = [-0.5, 0.1~]\nradius = 0.1\nvelocity = [2, 0~]\n"
                        "[[box]]\ncenter = [-1, -0.25~]\nsize = [2, 0.5>]\n"
                        "repeat = 2\nstep = [2, 0.02~]"));
    // It meets the edge with a normal of (-0.6, 0.8), and loses its speed along that.
    EXPECT_NEAR(ball.velocity.x, 2 * 0.8 * 0.8, 0.07);
    EXPECT_NEAR(ball.velocity.y, 2 * 0.8 * 0.6, 0.07);
}

TEST_P(Surfaces, WhatFrictionHoldsOnATurningPlankStaysThere) {
    for (const char* method : {"", "response = 'impulse'", "solver = 'pbd'"}) {
        // Only the turn presses it against the plank, and it would slide off at 45 degrees.
        const BallState ball = after(
            600, world(fmt::format("gravity = [0, 0~]\nrotation = false\nfriction = 1\n{}\n"
                                   "[[ball]]\nposition = [0.8, 0.6~]\nradius = 0.1\nvelocity = [-1.2, 1.6~]\n"
                                   "[[box]]\ncenter = [1, 0~]\nsize = [0.2, 4>]\npivot = [0, 0~]\n{}",
                                   method, spin(2))));
        const double angle = 20 + std::atan2(0.6, 0.8);
        EXPECT_LT(glm::distance(ball.position, {std::cos(angle), std::sin(angle), 0}), 0.01) << method;
    }
}

class Turntable : public Surfaces {
protected:
    BallState on_it(std::string_view settings, std::string_view ball) {
        return after(
            600, world(fmt::format("friction = 1\n{}\n[[ball]]\nposition = [1, 0.05, 0]\nradius = 0.05\n{}\n"
                                   "[[box]]\ncenter = [0, -0.25, 0]\nsize = [4, 0.5, 4]\nspin = [0, 2, 0]",
                                   settings, ball)));
    }
};

INSTANTIATE_TEST_SUITE_P(, Turntable, testing::Values(3), dimensions_name);

TEST_P(Turntable, WhatFrictionHoldsKeepsItsRadius) {
    const auto check = [this](const char* method) {
        const BallState ball = on_it(fmt::format("rotation = false\n{}", method), "velocity = [0, 0, -2]");
        EXPECT_LT(glm::distance(ball.position, {std::cos(20), 0.05, -std::sin(20)}), 0.001) << method;
    };
    std::ranges::for_each(rolling_methods, check);
    check("solver = 'pbd'");
}

// A ball that rolls on a turntable goes round at 2/7 of its rate.
TEST_P(Turntable, ARollingBallGoesRoundAtTwoSeventhsOfTheRate) {
    const double rate = 2 * 2.0 / 7;
    const BallState ball =
        on_it("", fmt::format("velocity = [0, 0, {}]\nspin = [{}, 0, 0]", -rate, (2 - rate) / 0.05));
    EXPECT_LT(glm::distance(ball.position, {std::cos(10 * rate), 0.05, -std::sin(10 * rate)}), 0.001);
}

}  // namespace
}  // namespace sunaba
