#include <glm/gtc/quaternion.hpp>

#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Pbd : public WorldTest {
protected:
    /// At 24 ticks a second, with no gravity. `toml` goes on from inside [pbd].
    static Scene weightless(std::string_view toml) {
        return world(fmt::format("solver = 'pbd'\ntick_rate = 24\ngravity = [0, 0~]\n[pbd]\n{}", toml));
    }

    /// The ball starts at x = 1, and its rig takes its goal to 0 in the first tick.
    BallState after_one_tick(std::string_view settings, std::string_view ball = "mass = 1") {
        Session session(gpu, weightless(fmt::format("{}\n[[rig]]\nvelocity = [-24, 0~]\n"
                                                    "[[ball]]\nposition = [1, 0~]\nradius = 0.1\nrig = 0\n{}",
                                                    settings, ball)));
        run(session, 1);
        return balls_of(session)[0];
    }

    /// The x of three balls at 0, 2 and 5 after one iteration over two links of length 1.
    std::vector<double> after_one_iteration(std::string_view mode, std::string_view first) {
        Session session(gpu,
                        weightless(fmt::format(
                            "iterations = 1\nmode = '{}'\n[[ball]]\nposition = [0, 0~]\nradius = 0.1\n{}\n"
                            "[[ball]]\nposition = [2, 0~]\nradius = 0.1\nmass = 1\n"
                            "[[ball]]\nposition = [5, 0~]\nradius = 0.1\nmass = 1\n"
                            "[[link]]\na = 0\nb = 1\nlength = 1\n[[link]]\na = 1\nb = 2\nlength = 1",
                            mode, first)));
        run(session, 1);
        return values_of(session.read_state(), "x");
    }
};

INSTANTIATE_TEST_SUITE_P(, Pbd, testing::Values(2, 3), dimensions_name);

auto are_near(const std::vector<double>& values) {
    return testing::Pointwise(testing::DoubleNear(1e-5), values);
}

TEST_P(Pbd, TheLeanKernelsDoWhatTheGeneralOnesDo) {
    const auto swung = [this](std::string_view more) {
        Session session(
            gpu, world(fmt::format("solver = 'pbd'\nsubsteps = 4\n[[rope]]\npath = [[0, 0~], [4, 0~]]\n"
                                   "points = 40\npinned = [0]\n{}",
                                   more)));
        run(session, 20);
        return balls_of(session).back().position;
    };
    const glm::dvec3 lean = swung("");
    EXPECT_LT(lean.y, -0.3);
    EXPECT_LT(glm::distance(lean, swung("strength = 1e9\n[[sphere]]\ncenter = [0, 50~]\nradius = 1")), 1e-4);
}

TEST_P(Pbd, OneTickFollowsTheFormula) {
    const BallState ball = after_one_tick("elasticity = 100\nkeep = 0.1");
    expect_within("One PBD tick: p", ball.position.x, 0.84375, 1e-5);
    expect_within("One PBD tick: v", ball.velocity.x, -3.75, 1e-5 / 3.75);
}

TEST_P(Pbd, MassDampingAndWeightFollowItToo) {
    EXPECT_NEAR(after_one_tick("elasticity = 100", "mass = 4").position.x, 1 - 25.0 / 576, 1e-5);
    EXPECT_NEAR(after_one_tick("damping = 0.25", "velocity = [24, 0~]").position.x, 1.75, 1e-5);
    EXPECT_NEAR(after_one_tick("elasticity = 100\nkeep = 0.1", "mass = 1\nweight = 0.5").position.x,
                0.84375 / 2, 1e-5);
    EXPECT_NEAR(after_one_tick("", "weight = 0").position.x, 0, 1e-5);
    EXPECT_NEAR(after_one_tick("elasticity = 1e9").position.x, 0, 1e-5) << "never past the goal";
}

TEST_P(Pbd, GaussSeidelSharesEachCorrectionByInverseMass) {
    EXPECT_THAT(after_one_iteration("gauss_seidel", "pinned = true"), are_near({0, 2.5, 3.5}));
    EXPECT_THAT(after_one_iteration("gauss_seidel", "mass = 3"), are_near({0.25, 2.625, 3.625}));
}

TEST_P(Pbd, JacobiTakesTheAverageOfAPointsCorrections) {
    EXPECT_THAT(after_one_iteration("jacobi", "pinned = true"), are_near({0, 2 + (-1 + 1) / 2.0, 4}));
    EXPECT_THAT(after_one_iteration("jacobi", "mass = 3"), are_near({0.25, 2 + (-0.75 + 1) / 2, 4}));
}

TEST_P(Pbd, SpringsInARowHaveTheirStiffnessInBothModes) {
    for (const std::string_view mode : table::pbd_modes) {
        Session session(
            gpu,
            world(fmt::format(
                "solver = 'pbd'\n[pbd]\ndamping = 0.15\nmode = '{}'\n[[rope]]\npath = [[0, 0~], [0, -2~]]\n"
                "points = 3\nmass = 1\nstiffness = 100\npinned = [0]",
                mode)));
        run(session, 150);
        EXPECT_THAT(values_of(session.read_links(), "strain"),
                    testing::Pointwise(testing::DoubleNear(1e-3), {0.1962, 0.0981}))
            << mode;
        EXPECT_NEAR(values_of(session.read_links(), "tension")[0], 19.62, 0.1) << mode;
    }
}

TEST_P(Pbd, WhatHasNoGoalFallsFreely) {
    Session session(
        gpu, world("solver = 'pbd'\n[pbd]\nelasticity = 100\n[[ball]]\nposition = [0, 0~]\nradius = 0.1\n"
                   "[[ball]]\nposition = [1, 0~]\nradius = 0.1\ngoal = false\n"
                   "[[fill]]\nbox = [[2, -1<], [3, 0>]]\ncount = 1\nradius = 0.1"));
    run(session, 60);
    using testing::Lt;
    EXPECT_THAT(values_of(session.read_state(), "y"),
                testing::ElementsAre(testing::Gt(-0.1), Lt(-4.9), Lt(-4.9)));
}

TEST_P(Pbd, EachColliderStopsEvenAFastPoint) {
    for (const char* collider :
         {"bounds = [[-5, 0<], [5, 9>]]", "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]",
          "[[sphere]]\ncenter = [0, -0.5~]\nradius = 0.5",
          "[[capsule]]\na = [-1, -0.02~]\nb = [1, -0.02~]\nradius = 0.02",
          "[[capsule]]\na = [-1, -0.1~]\nb = [1, -0.3~]\nradius = [0.1, 0.3]"}) {
        Session session(gpu,
                        world(fmt::format("solver = 'pbd'\n{}\n[[ball]]\nposition = [0, 3~]\nradius = 0.05\n"
                                          "velocity = [0, -40~]",
                                          collider)));
        run(session, 30);
        EXPECT_LT(glm::distance(balls_of(session)[0].position, {0, 0.05, 0}), 1e-3) << collider;
    }
}

TEST_P(Pbd, FrictionOnABoxSlowsAPointAndAMovingOneCarriesIt) {
    const auto speed_after_half_a_second = [this](std::string_view box, std::string_view ball) {
        Session session(
            gpu, world(fmt::format("solver = 'pbd'\nfriction = 0.4\n[[box]]\ncenter = [0, -0.5~]\n"
                                   "size = [20, 1>]\n{}\n[[ball]]\nposition = [0, 0.1~]\nradius = 0.1\n{}",
                                   box, ball)));
        run(session, 30);
        return balls_of(session)[0].velocity.x;
    };
    expect_within("PBD: sliding with friction 0.4", speed_after_half_a_second("", "velocity = [3, 0~]"),
                  3 - 0.4 * 9.81 / 2, 0.01);
    EXPECT_NEAR(speed_after_half_a_second("velocity = [1, 0~]", ""), 1, 1e-3);
}

class Joints : public GpuTest {
protected:
    /// Two bones that start along x. Rigs carry their tips to the given places in one tick.
    Table bent_to(glm::dvec3 elbow, glm::dvec3 tip, glm::dvec3 rest = {1, 0, 0}) {
        Scene scene =
            parse_scene("kind = 'world'\n[world]\ndimensions = 3\nsolver = 'pbd'\ntick_rate = 1", "test");
        scene.set_things({.balls = {{.radius = 0.1, .pinned = true},
                                    {.position = rest, .radius = 0.1, .pinned = true, .rig = 0},
                                    {.position = 2.0 * rest, .radius = 0.1, .pinned = true, .rig = 1}},
                          .links = {{.a = 1, .b = 2, .bone = true}, {.a = 0, .b = 1, .bone = true}},
                          .rigs = {{.velocity = elbow - rest}, {.velocity = tip - 2.0 * rest}}});
        Session session(gpu, scene);
        run(session, 1);
        return session.read_joints();
    }

    static glm::dquat turn_in(const Table& joints, std::size_t row, const std::string& prefix = "") {
        return {values_of(joints, prefix + "qw")[row], values_of(joints, prefix + "qx")[row],
                values_of(joints, prefix + "qy")[row], values_of(joints, prefix + "qz")[row]};
    }
};

TEST_F(Joints, EachTurnsByTheShortestArcInItsParentsFrame) {
    const Table joints = bent_to({0, 1, 0}, {0, 1, 1});
    EXPECT_THAT(values_of<Column::Integers>(joints, "joint"), testing::ElementsAre(0, 1));
    EXPECT_THAT(values_of<Column::Integers>(joints, "parent"), testing::ElementsAre(-1, 0));
    const double half = std::sqrt(0.5);
    EXPECT_NEAR(glm::dot(turn_in(joints, 0), glm::dquat(half, 0, 0, half)), 1, 1e-6);
    EXPECT_NEAR(glm::dot(turn_in(joints, 1), glm::dquat(half, 0, -half, 0)), 1, 1e-6);
    EXPECT_LT(glm::distance(turn_in(joints, 1, "world_") * glm::dvec3(1, 0, 0), {0, 0, 1}), 1e-6);
}

TEST_F(Joints, AHalfTurnAndAnythingNearItIsSoundInEveryDirection) {
    for (const glm::dvec3 rest : {glm::dvec3(1, 0, 0), {0, 1, 0}, {0, 0, 1}, {0.48, -0.6, 0.64}}) {
        for (const double aside : {0.0, 1e-7, 1e-5, 1e-3, 0.1}) {
            const glm::dvec3 back = glm::normalize(aside * glm::cross(rest, {1, 2, 3}) - rest);
            const Table joints = bent_to(back, 2.0 * back, rest);
            EXPECT_NEAR(glm::length(turn_in(joints, 0)), 1, 1e-6);
            EXPECT_LT(glm::distance(turn_in(joints, 0) * rest, back), 1e-5) << rest.x << " " << aside;
            EXPECT_NEAR(turn_in(joints, 1).w, 1, 1e-6) << "the child goes straight on";
        }
    }
}

}  // namespace
}  // namespace sunaba
