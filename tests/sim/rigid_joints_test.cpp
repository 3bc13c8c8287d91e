// Each kind of joint, with its limits, its motor and its strength.
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

using RigidJoints = RigidTest;

TEST_P(RigidJoints, AHingeStopsAtItsLimits) {
    for (const double side : {1.0, -1.0}) {
        Session session(
            gpu, world(box({2, 0.1}, {side, 0}) + joint("hinge", 0, {0, 0}, "limits = [-0.5, 0.3]"), 0.1));
        run(session, 120);
        EXPECT_NEAR(tilt_of(bodies_of(session)[0]), side > 0 ? -0.5 : 0.3, 0.005);
    }
}

TEST_P(RigidJoints, ASliderRunsDownItsAxisToItsLimit) {
    Session session(gpu, world(box({1, 0.5}, {0, 0}) +
                               joint("slider", 0, {0.4, 0}, "axis = [0.8, -0.6~]\nlimits = [-1, 2]")));
    run(session, 30);
    EXPECT_NEAR(glm::length(bodies_of(session)[0].velocity), 0.6 * usual_gravity / 2, 0.01);
    run(session, 90);
    EXPECT_LT(glm::distance(centre_of(session), {1.6, -1.2, 0}), 0.005);
    EXPECT_NEAR(tilt_of(bodies_of(session)[0]), 0, 0.002);
}

TEST_P(RigidJoints, AMotorStopsAtALimitAndAtTheFloor) {
    Session session(
        gpu, world(ground + box({2, 0.1}, {1, 5}) +
                   joint("hinge", 0, {0, 5}, "limits = [-0.5, 0.5]\nmotor_speed = 2\nmotor_force = 1e9") +
                   box({1, 1}, {5, 1}) + joint("slider", 1, {5, 1}, "axis = [0, 1~]\nmotor_speed = -2")));
    run(session, 120);
    EXPECT_NEAR(tilt_of(bodies_of(session)[0]), 0.5, 0.005);
    EXPECT_NEAR(centre_of(session, 1).y, 0.5, 0.03);
}

TEST_P(RigidJoints, WeldedHalvesSwingAsOneRod) {
    Session whole(gpu, world(box({2, 0.1}, {1, 0}) + joint("hinge", 0, {0, 0}), 0.1));
    Session halves(gpu, world(box({1, 0.1}, {0.5, 0}, "repeat = 2\nstep = [1, 0~]") +
                                  joint("hinge", 0, {0, 0}) + joint("weld", 1, {1, 0}, "b = 0"),
                              0.1));
    run(whole, 60);
    run(halves, 60);
    for (const RigidState& half : bodies_of(halves))
        EXPECT_NEAR(tilt_of(half), tilt_of(bodies_of(whole)[0]), 0.02);
}

TEST_P(RigidJoints, AJointBreaksOnlyPastItsStrength) {
    for (const double share : {0.95, 1.05}) {
        Session session(
            gpu, world(box({1, 1}, {0, -0.5}, "mass = 10") +
                       joint("hinge", 0, {0, 0}, fmt::format("strength = {}", share * 10 * usual_gravity))));
        run(session, 60);
        EXPECT_EQ(statistic(session, "broken"), share < 1 ? 1 : 0);
        EXPECT_EQ(centre_of(session).y < -4, share < 1);
    }
}

TEST_P(RigidJoints, JoinedBodiesCollideOnlyIfAskedTo) {
    for (const bool collide : {false, true}) {
        Session session(gpu, world(box({4, 1}, {0, -0.5}, "fixed = true") + box({1, 1}, {0, 1}) +
                                   joint("slider", 1, {0, 1},
                                         fmt::format("b = 0\naxis = [0, 1~]\ncollide = {}", collide))));
        run(session, 60);
        EXPECT_EQ(centre_of(session, 1).y > 0.49, collide);
    }
}

TEST_P(RigidJoints, ACarSitsOnItsSpringsAndFollowsTheThrottle) {
    std::string toml = fmt::format("friction = 1\n{}{}", ground, box({3, 0.4}, {0, 1}, "mass = 100"));
    for (int id = 1; id <= (in_3d() ? 4 : 2); ++id) {
        const std::string at = fmt::format("[{}, 0.5{}]", id % 2 == 0 ? 1 : -1,
                                           !in_3d()  ? ""
                                           : id <= 2 ? ", 1"
                                                     : ", -1");
        toml += fmt::format(
            "[[rigid]]\nshape = 'ball'\nradius = 0.5\nmass = 10\nposition = {0}\n[[joint]]\ntype = "
            "'wheel'\na = {1}\nb = 0\nat = {0}\n"
            "stiffness = {2}\ndamping = 300\nmotor_speed = -4\nmotor_force = 100\narrows = 'left_right'\n",
            at, id, in_3d() ? 2500 : 5000);
    }
    Session session(gpu, world(toml));
    run(session, 180);
    expect_within("A car's sag on its springs", 1 - centre_of(session).y, 100 * usual_gravity / 10000, 0.02);
    EXPECT_EQ(statistic(session, "awake"), 0);
    for (const double throttle : {1.0, -0.5}) {
        session.apply({.edits = {{"world.throttle", Pair{throttle, 0}}}});
        run(session, 180);
        EXPECT_NEAR(bodies_of(session)[0].velocity.x, 2 * throttle, 0.02);
    }
}

TEST_P(RigidJoints, AChainHoldsALoadAHundredTimesALink) {
    std::string toml = box({0.5, 0.1}, {0.25, 0}, "mass = 1\nrepeat = 10\nstep = [0.5, 0~]") +
                       ball(0.4, {5.4, 0}, "mass = 100") + joint("hinge", 0, {0, 0});
    for (int id = 1; id <= 10; ++id) toml += joint("hinge", id, {0.5 * id, 0}, fmt::format("b = {}", id - 1));
    Session session(gpu, world(toml, 0.1));
    double furthest = 0;
    while (session.tick() < 180) {
        run(session, 1);
        furthest = std::max(furthest, glm::length(centre_of(session, 10)));
    }
    expect_within("A swinging chain's greatest length", furthest, 5.4, 0.02);
}

INSTANTIATE_TEST_SUITE_P(, RigidJoints, testing::Values(2, 3), dimensions_name);

using BallJoint = GpuTest;

TEST_F(BallJoint, ATopPrecessesAtTheRateOfItsTorqueOverItsMomentum) {
    Session session(gpu, parse_scene("kind = 'world'\nworld = {dimensions = 3, substeps = 32}\njoint = "
                                     "[{type = 'ball', a = 0, at = [0, 0, 0]}]\n"
                                     "rigid = [{shape = 'ball', radius = 0.5, position = [0.2, 0, 0], spin = "
                                     "[60, 0.327, 0], velocity = [0, 0, -0.0654]}]",
                                     "test.toml"));
    run(session, 180);
    const glm::dvec3 centre = centre_of(session);
    EXPECT_NEAR(std::atan2(-centre.z, centre.x), 3 * usual_gravity * 0.2 / (0.4 * 0.25 * 60), 0.02);
    EXPECT_NEAR(centre.y, 0, 0.005);
}

TEST_F(BallJoint, ItsLimitIsACone) {
    Session session(
        gpu, parse_scene(
                 "kind = 'world'\nworld.dimensions = 3\njoint = [{type = 'ball', a = 0, at = [0, 0, 0], "
                 "limits = [0, 0.5]}]\n"
                 "rigid = [{shape = 'ball', radius = 0.3, position = [0, 1, 0], velocity = [0.3, 0, 0.4]}]",
                 "test.toml"));
    run(session, 120);
    EXPECT_NEAR(std::acos(centre_of(session).y), 0.5, 0.01);
}

TEST_F(BallJoint, ItsConeIsAboutItsAxis) {
    Session session(gpu, parse_scene("kind = 'world'\nworld.dimensions = 3\njoint = [{type = 'ball', a = 0, "
                                     "at = [0, 0, 0], axis = [1, 1, 0], limits = [0, 1]}]\n"
                                     "rigid = [{shape = 'ball', radius = 0.3, position = [1, 0, 0]}]",
                                     "test.toml"));
    run(session, 60);
    EXPECT_NEAR(std::acos(glm::dot(centre_of(session), glm::normalize(glm::dvec3(1, 1, 0)))), 1, 0.01);
}

}  // namespace
}  // namespace sunaba
