#include "sim/world/world.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Sleep : public WorldTest {
protected:
    /// Balls 0 and 1 stand on each other on a table at x = 0. Ball 2 lies apart, on the floor at x = 3.
    Session asleep(std::string_view more = "") {
        Session session(gpu,
                        world(fmt::format("gravity = [0, -10~]\nbounds = [[-5, -2<], [5, 20>]]\n"
                                          "[[ball]]\nposition = [0, 0.2~]\nradius = 0.2\n"
                                          "[[ball]]\nposition = [0, 0.6~]\nradius = 0.2\n"
                                          "[[ball]]\nposition = [3, -1.8~]\nradius = 0.2\n"
                                          "[[capsule]]\na = [-1, -0.1~]\nb = [1, -0.1~]\nradius = 0.1\n{}",
                                          more)));
        run(session, 60);
        EXPECT_THAT(sleepers(session), testing::IsSupersetOf({0, 1, 2}));
        return session;
    }

    static std::vector<std::int64_t> sleepers(const Session& session) {
        const Table state = session.read_state();
        std::vector<std::int64_t> ids;
        for (std::size_t row = 0; row < state.front().size(); ++row) {
            if (values_of<Column::Integers>(state, "asleep")[row] != 0)
                ids.push_back(values_of<Column::Integers>(state, "id")[row]);
        }
        return ids;
    }
};

INSTANTIATE_TEST_SUITE_P(, Sleep, testing::Values(2, 3), dimensions_name);

using testing::ElementsAre;

TEST_P(Sleep, AWorldThatSleepsCostsNoDispatch) {
    Session session = asleep();
    static int dispatches = 0;
    dispatches = 0;
    gpu.device.gl.DispatchCompute = [](GLuint, GLuint, GLuint) { ++dispatches; };
    gpu.device.gl.DispatchComputeIndirect = [](GLintptr) { ++dispatches; };
    run(session, 10);
    EXPECT_EQ(dispatches, 0);
}

TEST_P(Sleep, ABallMayOptOut) {
    const Session session = asleep("[[ball]]\nposition = [-3, -1.8~]\nradius = 0.2\nsleep = false");
    EXPECT_THAT(sleepers(session), ElementsAre(0, 1, 2));
}

TEST_P(Sleep, ABallThatCoastsOrStartsDownAGentleSlopeStaysAwake) {
    const std::string ball =
        "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n[[ball]]\nposition = [0, 0.5~]\nradius = 0.5\n";
    Session coasting(gpu, world("friction = 0\n" + ball + "velocity = [0.05, 0~]"));
    run(coasting, 120);
    EXPECT_NEAR(balls_of(coasting)[0].position.x, 0.1, 0.001);
    Session starting(gpu, world("friction = 0\ngravity = [0.05, -10~]\n" + ball));
    run(starting, 120);
    EXPECT_NEAR(balls_of(starting)[0].position.x, 0.1, 0.001);
}

TEST_P(Sleep, OnlyALargeIslandSleepsOverARattler) {
    for (const std::size_t count : {20U, 100U}) {
        std::vector<BallDef> row(count);
        for (std::size_t i = 0; i < count; ++i) row[i] = {.position = {i, 0.5, 0}, .radius = 0.499};
        row.back().spin.z = 5;
        Session session(gpu, with_balls("friction = 0\n[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]", row));
        run(session, 60);
        EXPECT_EQ(statistic(session, "awake"), count == 20 ? 20 : 0);
    }
}

TEST_P(Sleep, SleepersKeepTheirLoad) {
    const Session session = asleep();
    const Table contacts = session.read_contacts();
    const double weight = 10 * values_of(session.read_state(), "mass")[0] / 60;
    const auto about = [&](double weights) { return testing::DoubleNear(weights * weight, 0.01 * weight); };
    EXPECT_THAT(values_of(contacts, "normal_impulse"),
                testing::UnorderedElementsAre(about(1), about(2), about(1)));
}

TEST_P(Sleep, AHitWakesOnlyWhatItReachesAndLosesNoMomentum) {
    Session session =
        asleep("[[ball]]\nposition = [-1, -1.8~]\nvelocity = [2, 0~]\nradius = 0.2\nfriction = 0");
    run(session, 50);
    EXPECT_THAT(sleepers(session), ElementsAre(0, 1));
    EXPECT_GT(balls_of(session)[2].velocity.x, 0.6);
}

TEST_P(Sleep, ThePointerWakesAWholeIsland) {
    Session session = asleep();
    session.step(tool_at(Tool::push, {-0.25F, 0.7F}, {-0.25F, 0.7F}, 0.1F));
    EXPECT_THAT(sleepers(session), ElementsAre(2));
}

TEST_P(Sleep, ARemovedSupportLetsTheSleeperFall) {
    Session session = asleep();
    session.step(tool_at(Tool::erase, {0, 0.2F}, {0, 0.2F}, 0.05F));
    run(session, 30);
    ASSERT_EQ(balls_of(session).size(), 2);
    EXPECT_NEAR(balls_of(session)[0].position.y, 0.2, 0.01);
}

TEST_P(Sleep, AMovedSupportLetsTheSleeperFall) {
    Session session = asleep();
    run(session, 1, tool_at(Tool::drag, {0.8F, -0.1F}, {0.8F, -0.1F}, 0.05F));
    run(session, 60, tool_at(Tool::drag, {0.8F, -1.1F}, {0.8F, -1.1F}, 0.05F));
    EXPECT_NEAR(balls_of(session)[0].position.y, -0.8, 0.01);
}

TEST_P(Sleep, AChangeOfGravityWakesAll) {
    Session session = asleep();
    session.step({.edits = {{"world.gravity", Vector{{0, 10, 0}, in_3d() ? 3U : 2U}}}});
    run(session, 29);
    for (const BallState& ball : balls_of(session)) EXPECT_NEAR(ball.velocity.y, 5, 0.1);
}

TEST_P(Sleep, LinkedBallsSleepAndWakeAsOne) {
    Session session = asleep("[[rope]]\npath = [[-4.5, -1.95~], [-2.5, -1.95~]]\npoints = 3\nradius = 0.05");
    EXPECT_THAT(sleepers(session), ElementsAre(0, 1, 2, 3, 4, 5));
    const std::uint64_t dispatches = gpu.device.counters.dispatches;
    run(session, 10);
    EXPECT_EQ(gpu.device.counters.dispatches, dispatches);
    session.step(tool_at(Tool::push, {-4.55F, -1.95F}, {-4.55F, -1.95F}, 0.05F));
    EXPECT_THAT(sleepers(session), ElementsAre(0, 1, 2));
}

TEST_P(Sleep, AHangingRopeSleepsUnderItsLoadAndWakesWhenItsLinkIsHitOrItsPinGoes) {
    const std::string rope =
        "air_drag = 3\n[[rope]]\npath = [[0, 2~], [0, 0~]]\npoints = 3\nradius = 0.05\nmass = 1\npinned = "
        "[0]\n";
    // A ball that never sleeps keeps the ticks going.
    Session session(gpu, world(rope + "[[ball]]\nposition = [9, 0~]\nradius = 0.1"));
    run(session, 90);
    EXPECT_THAT(sleepers(session), ElementsAre(2, 3));
    EXPECT_THAT(values_of(session.read_links(), "tension"),
                ElementsAre(testing::DoubleNear(19.62, 0.1), testing::DoubleNear(9.81, 0.1)));
    EXPECT_EQ(balls_of(session)[3].velocity, glm::dvec3(0));
    session.step(tool_at(Tool::erase, {0, 2}, {0, 2}, 0.01F));
    EXPECT_THAT(sleepers(session), ElementsAre());

    Session hit(
        gpu,
        world("gravity = [0, 0~]\n[[rope]]\npath = [[0, 1~], [0, -1~]]\npoints = 2\nradius = 0.05\nmass = 1\n"
              "[[ball]]\nposition = [-1.5, 0~]\nradius = 0.05\nmass = 2\nvelocity = [1, 0~]"));
    run(hit, 60);
    EXPECT_THAT(sleepers(hit), ElementsAre(1, 2));
    run(hit, 40);
    for (const BallState& ball : balls_of(hit)) EXPECT_NEAR(ball.velocity.x, 0.5, 0.01);
}

TEST_P(Sleep, WhatAnActuatorWillMoveStaysAwake) {
    const Session session = asleep(
        "[[ball]]\nposition = [-4, -1.8~]\nradius = 0.2\n[[ball]]\nposition = [-3, -1.8~]\nradius = 0.2\n"
        "[[link]]\na = 3\nb = 4\namplitude = 0.01\nperiod = 1000");
    EXPECT_THAT(sleepers(session), ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace sunaba
