#include <glm/geometric.hpp>

#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using glm::dvec3;
using Balls = std::array<dvec3, 4>;
using ThreeBallsTest = GpuTest;

Balls vectors_of(const Session& session, const std::string& prefix = "") {
    const Table table = session.read_state();
    Balls balls{};
    for (std::size_t id = 0; id < balls.size(); ++id) {
        balls.at(id) = {values_of(table, prefix + "x")[id], values_of(table, prefix + "y")[id],
                        values_of(table, prefix + "z")[id]};
    }
    return balls;
}

Input hand_at(dvec3 place) {
    const glm::vec3 rounded(place);
    return still_pointer({rounded.x, rounded.y, rounded.z});
}

TEST_F(ThreeBallsTest, FollowsTheRuleAtEveryTick) {
    Session session(
        gpu, scene_with("three-balls", {"three_balls.pulse_ticks=200", "three_balls.white_radius=0.5",
                                        "three_balls.ball_radius=0.25", "three_balls.push_step=0.05"}));
    int pushes = 0;
    for (int tick = 1; tick <= 1000; ++tick) {
        const Balls before = vectors_of(session);
        const Balls held_before = vectors_of(session, "held_");
        run(session, 1);
        const Balls after = vectors_of(session);
        const Balls held = vectors_of(session, "held_");
        ASSERT_LT(glm::distance(after[0], before[0]), 0.05) << "the white ball moves smoothly";
        for (std::size_t id = 1; id < 4; ++id) {
            const bool pulse = tick % 200 == 0;
            const bool touching = glm::distance(before.at(id), before[0]) <= 0.75;
            const dvec3 gain = touching ? 0.05 * glm::normalize(before.at(id) - before[0]) : dvec3(0);
            pushes += touching ? 1 : 0;
            ASSERT_EQ(held.at(id) != held_before.at(id), pulse) << "tick " << tick;
            ASSERT_LT(glm::distance(after.at(id), pulse ? held.at(id) : before.at(id) + gain), 1e-6)
                << "tick " << tick;
        }
    }
    EXPECT_GT(pushes, 20);
}

TEST_F(ThreeBallsTest, TheWhiteBallIsNeverPushed) {
    Session crowded(gpu, scene_with("three-balls", {"three_balls.ball_radius=5"}));
    Session alone(gpu, scene_with("three-balls", {"three_balls.ball_radius=0.001"}));
    run(crowded, 400);
    run(alone, 400);
    EXPECT_EQ(vectors_of(crowded)[0], vectors_of(alone)[0]);
    EXPECT_NE(vectors_of(crowded)[1], vectors_of(alone)[1]);
}

TEST_F(ThreeBallsTest, APushHappensEveryFewSeconds) {
    for (const char* seed : {"seed=1", "seed=2", "seed=3"}) {
        Session session(gpu, scene_with("three-balls", {seed}));
        int busy_spells = 0;
        std::int64_t pushes = 0;
        for (int spell = 0; spell < 12; ++spell) {
            run(session, 5 * ticks_per_second);
            const std::int64_t now = values_of<Column::Integers>(session.read_statistics(), "pushes")[0];
            busy_spells += std::exchange(pushes, now) < now ? 1 : 0;
        }
        EXPECT_GE(busy_spells, 10) << seed;
    }
}

TEST_F(ThreeBallsTest, APointerTakesOverTheWhiteBallAndLetsItGlideBack) {
    Session session(gpu, scene_with("three-balls"));
    Session untouched(gpu, scene_with("three-balls"));
    run(session, 1, hand_at({3, 2, 1}));
    EXPECT_EQ(vectors_of(session)[0], dvec3(3, 2, 1));
    run(session, 1);
    EXPECT_LT(glm::distance(vectors_of(session)[0], dvec3(3, 2, 1)), 0.3);
    run(session, 500);
    run(untouched, 502);
    EXPECT_EQ(vectors_of(session)[0], vectors_of(untouched)[0]);
}

TEST_F(ThreeBallsTest, ABallAtTheWhiteBallsCentreIsPushedOneTickLater) {
    Session session(gpu, scene_with("three-balls"));
    run(session, 10, hand_at({9, 9, 9}));
    const dvec3 red = vectors_of(session)[1];
    run(session, 1, hand_at(red));
    EXPECT_EQ(vectors_of(session)[1], red);
    run(session, 1, hand_at(red));
    EXPECT_NEAR(glm::distance(vectors_of(session)[1], red), 0.1, 1e-6);
}

TEST_F(ThreeBallsTest, AFiredPulseSamplesAnewAndZeroesTheAccumulators) {
    Session session(gpu, scene_with("three-balls", {"three_balls.white_radius=3"}));
    run(session, 5);
    const Balls before = vectors_of(session, "held_");
    ASSERT_NE(vectors_of(session)[1], before[1]);
    session.apply({.actions = {Action::pulse}});
    EXPECT_EQ(vectors_of(session), vectors_of(session, "held_"));
    EXPECT_EQ(vectors_of(session)[0], before[0]);
    EXPECT_NE(vectors_of(session)[1], before[1]);
}

}  // namespace
}  // namespace sunaba
