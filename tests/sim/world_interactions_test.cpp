// All that acts on a world from outside: moving colliders, emitters, sinks and the pointer's tools.
#include <numbers>

#include "sim/world/world.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class EmittersAndSinks : public WorldTest {
protected:
    static std::string spin(double rate) {
        return in_3d() ? fmt::format("spin = [0, 0, {}]\n", rate) : fmt::format("spin = {}\n", rate);
    }
};

INSTANTIATE_TEST_SUITE_P(, EmittersAndSinks, testing::Values(2, 3), dimensions_name);

TEST_P(EmittersAndSinks, AMovingWallSendsABallOffAtTwiceItsSpeed) {
    for (const std::string response : {"constraint", "impulse", "push_out"}) {
        Session session(gpu, world("gravity = [0, 0~]\nrestitution = 1\nresponse = '" + response +
                                   "'\n[[ball]]\nposition = [2, 0~]\nradius = 0.1\n"
                                   "[[box]]\ncenter = [0, 0~]\nsize = [0.1, 1>]\nvelocity = [1.5, 0~]"));
        run(session, 90);
        EXPECT_NEAR(balls_of(session)[0].velocity.x, 3, 0.003) << response;
    }
}

TEST_P(EmittersAndSinks, ASwingingFloorCarriesABall) {
    Session session(gpu,
                    world("[[ball]]\nposition = [0, 0.1~]\nradius = 0.1\n"
                          "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\nswing = [0, 0.3~]\nperiod = 4"));
    run(session, 60);
    EXPECT_NEAR(balls_of(session)[0].position.y, 0.4, 0.002);
    run(session, 120);
    EXPECT_NEAR(balls_of(session)[0].position.y, -0.2, 0.002);
}

TEST_P(EmittersAndSinks, ATurningDrumRollsABallAtItsRimsSpeed) {
    Session session(gpu, world("air_drag = 4\n[[ball]]\nposition = [0, -0.9~]\nradius = 0.1\n"
                               "[[sphere]]\ncenter = [0, 0~]\nradius = 1\nhollow = true\n" +
                               spin(0.5)));
    run(session, 300);
    EXPECT_NEAR(balls_of(session)[0].spin.z, 5, 0.05);
}

TEST_P(EmittersAndSinks, APaddleTurnsAboutItsPivot) {
    Session session(
        gpu,
        world(
            "gravity = [0, 0~]\nrestitution = 1\nfriction = 0\n[[ball]]\nposition = [0, 1~]\nradius = 0.01\n"
            "[[capsule]]\na = [0, 0~]\nb = [2, 0~]\nradius = 0.001\npivot = [0, 0~]\n" +
            spin(2)));
    run(session, 50);
    EXPECT_NEAR(balls_of(session)[0].velocity.x, -4, 0.02);
}

TEST_P(EmittersAndSinks, AnEmitterKeepsItsRateAndItsCountAndASinkMakesRoom) {
    const std::string emitter =
        "[[emitter]]\nbox = [[0, 4<], [4, 5>]]\nrate = 20\ncount = 30\nradius = 0.05\n";
    Session session(gpu, world(emitter));
    run(session, 60);
    EXPECT_EQ(statistic(session, "balls"), 20);
    run(session, 120);
    EXPECT_EQ(statistic(session, "balls"), 30);

    Session drained(gpu, world(emitter + "[[sink]]\nbox = [[-9, -9<], [9, 0>]]"));
    run(drained, 300);
    EXPECT_NEAR(statistic(drained, "balls"), 20 * std::sqrt(2 * 4.5 / 9.81), 2);
    for (const BallState& ball : balls_of(drained)) EXPECT_GT(ball.position.y, -0.2);
}

TEST_P(EmittersAndSinks, AThinSinkCatchesAFastBallAndNotOneBesideIt) {
    Session session(gpu, with_balls("[[sink]]\nbox = [[-1, 0<], [1, 0.001>]]",
                                    {{.position = {0, 1.1, 0}, .velocity = {0, -30, 0}, .radius = 0.01},
                                     {.position = {1.1, 1.1, 0}, .velocity = {0, -30, 0}, .radius = 0.01}}));
    run(session, 6);
    ASSERT_EQ(statistic(session, "balls"), 1);
    EXPECT_GT(balls_of(session)[0].position.x, 1);
}

TEST_P(EmittersAndSinks, AGrabLiftsEvenATinyBall) {
    Session session(gpu,
                    world("bounds = [[0, 0<], [10, 10>]]\n[[ball]]\nposition = [5, 0.005~]\nradius = 0.005"));
    session.step(tool_at(Tool::grab, {5, 0}, {5, 0}, 0));
    run(session, 90, tool_at(Tool::grab, {5, 1}, {5, 1}, 0));
    EXPECT_NEAR(balls_of(session)[0].position.y, 1, 0.05);
}

TEST_P(EmittersAndSinks, ABlockedEmitterWaits) {
    Session session(gpu, world("gravity = [0, 0~]\n[[emitter]]\nbox = [[0, 0<], [0.2, 0.2>]]\nrate = "
                               "600\ncount = 30\nradius = 0.1",
                               0.1));
    run(session, 30);
    EXPECT_EQ(statistic(session, "balls"), 1);
}

TEST_P(EmittersAndSinks, AGrabbedBallFollowsAndIsThrown) {
    Session session(gpu, world("gravity = [0, -10~]\n[[ball]]\nposition = [0, 0~]\nradius = 0.2\n"
                               "[[ball]]\nposition = [1, 0.5~]\nradius = 0.2"));
    const auto at = [](int tick) { return Point{0.05F * static_cast<float>(tick), 0}; };
    for (int tick = 0; tick < 60; ++tick) session.step(tool_at(Tool::grab, at(tick), at(tick + 1), 0.01F));
    EXPECT_LT(glm::distance(balls_of(session)[0].position, glm::dvec3(3, 0, 0)), 0.01);
    run(session, 30);
    EXPECT_NEAR(balls_of(session)[0].velocity.x, 3, 0.03);
    EXPECT_NEAR(balls_of(session)[0].velocity.y, -5, 0.05);
}

TEST_P(EmittersAndSinks, AGrabbedBallCannotBePulledThroughAWall) {
    Session session(gpu, world("[[ball]]\nposition = [0, 0~]\nradius = 0.2\n[[capsule]]\na = [1, -9~]\nb = "
                               "[1, 9~]\nradius = 0.001\n"
                               "[[box]]\ncenter = [1, 0~]\nsize = [0.002, 18>]",
                               18));
    session.step(tool_at(Tool::grab, {}, {}, 0.01F));
    run(session, 60, tool_at(Tool::grab, {5, 0}, {5, 0}, 0.01F));
    EXPECT_NEAR(balls_of(session)[0].position.x, 0.8, 0.07);
}

TEST_P(EmittersAndSinks, PouringFillsAnEmptyWorldUpToItsLimitAndErasingEmptiesIt) {
    Session session(gpu, world("bounds = [[-1, 0<], [1, 3>]]\npour_radius = 0.05\npour_limit = 50"));
    run(session, 120, tool_at(Tool::pour, {0, 2}, {0, 2}, 0.3F));
    EXPECT_EQ(statistic(session, "balls"), 50);
    EXPECT_LT(statistic(session, "max_overlap"), 0.1);
    session.step(tool_at(Tool::erase, {0, 3}, {0, 0}, 2));
    EXPECT_EQ(statistic(session, "balls"), 0);
}

TEST_P(EmittersAndSinks, ASnapshotGoesOnAsTheRunDidWithEveryTool) {
    const Scene scene = world(
        "bounds = [[-1, 0<], [1, 3>]]\n[[emitter]]\nbox = [[-1, 2<], [1, 3>]]\nrate = 90\ncount = 60\nradius "
        "= 0.08\n"
        "[[sphere]]\ncenter = [0, 1~]\nradius = 0.3\nswing = [0.2, 0~]",
        0.3);
    const auto play = [](Session& session, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            const auto now = static_cast<float>(session.tick() % 20) / 40;
            session.step(
                tool_at(static_cast<Tool>(session.tick() / 20 % 5), {now, 1}, {now + 0.025F, 1}, 0.4F));
        }
    };
    Session session(gpu, scene);
    Session restored(gpu, scene);
    play(session, 130);
    restored.restore(session.snapshot());
    play(session, 70);
    play(restored, 70);
    EXPECT_EQ(restored.hash(), session.hash());
}

}  // namespace
}  // namespace sunaba
