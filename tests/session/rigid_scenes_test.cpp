// Each scene of rigid bodies does what its description says.
#include "sim/world/readout/bounding_volumes.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

using RigidScenes = GpuTest;

TEST_F(RigidScenes, TheLastDominoFalls) {
    Session session(gpu, scene_with("dominoes"));
    run(session, 720);
    EXPECT_LT(bodies_of(session).back().angle, -0.5);
}

TEST_F(RigidScenes, TheWallStandsUntilTheBallComes) {
    Session session(gpu, scene_with("wrecking-ball"));
    const auto fallen = [&] {
        return std::ranges::count_if(bodies_of(session), [&](const RigidState& brick) {
            return brick.id > 0 &&
                   glm::distance(brick.placement.centre,
                                 rigids_of(session.scene()).bodies[brick.id].start.centre) > 0.1;
        });
    };
    run(session, 60);
    EXPECT_EQ(fallen(), 0);
    run(session, 150);
    EXPECT_GT(fallen(), 30);
}

TEST_F(RigidScenes, TheCarDrivesOverTheSand) {
    Session session(gpu, scene_with("car"));
    run(session, 300);
    EXPECT_GT(centre_of(session).x, 6);
    EXPECT_GT(centre_of(session).y, 1.5);
}

TEST_F(RigidScenes, GrainsTurnTheMill) {
    Session session(gpu, scene_with("mill"));
    run(session, 420);
    EXPECT_LT(bodies_of(session)[0].angle, -0.5);
}

TEST_F(RigidScenes, OneBallSwingsOutOfTheCradleAndTheOthersStay) {
    Session session(gpu, scene_with("newtons-cradle"));
    std::array<double, 5> rises{};
    run(session, 50);
    while (session.tick() < 120) {
        run(session, 1);
        for (const RigidState& ball : bodies_of(session))
            rises.at(ball.id) = std::max(rises.at(ball.id), ball.placement.centre.y - 1);
    }
    EXPECT_NEAR(rises[4], 0.8, 0.03);
    EXPECT_LT(std::ranges::max(std::span(rises).first(4)), 0.005);
}

TEST_F(RigidScenes, TheFurtherOutTheHitTheMoreThePlankSpins) {
    Session session(gpu, scene_with("off-centre-hit"));
    run(session, 58);
    const std::vector<RigidState> bodies = bodies_of(session);
    EXPECT_NEAR(bodies[3].velocity.y, -2.0 / 3, 0.01);
    EXPECT_NEAR(bodies[0].spin.z, 0, 0.01);
    EXPECT_NEAR(bodies[2].spin.z, 1.93939, 0.02);
}

TEST_F(RigidScenes, ACloserVolumeHasFewerFalsePairsAndTheSameTrueOnes) {
    // Of five pairs, each kind of volume tells one more apart. Only the last pair touches.
    const Scene scene = parse_scene(R"(kind = 'world'
        rigid = [{shape = 'box', size = [4, 0.2], repeat = 2, step = [0, 1]},
                 {shape = 'box', size = [4, 0.2], position = [10, 0], turn = 0.8, repeat = 2, step = [0, 1]},
                 {shape = 'polygon', points = [[20, 0], [24, 0], [22, 1]]}, {shape = 'ball', radius = 0.2, position = [20.2, 0.9]},
                 {shape = 'polygon', points = [[30, 0], [34, 0], [34, 4], [33, 1]]}, {shape = 'ball', radius = 0.2, position = [32.4, 1.6]},
                 {shape = 'box', size = [1, 1], position = [40, 0], repeat = 2, step = [0.99, 0]}])",
                                    "test.toml");
    const Session session(gpu, scene);
    for (const auto& [kind, false_pairs] :
         {std::pair{"sphere", 4}, {"box", 3}, {"oriented", 2}, {"hull", 1}}) {
        const VolumeSearch search = bounding_volumes(scene, bodies_of(session), kind);
        EXPECT_EQ(search.false_pairs, false_pairs) << kind;
        EXPECT_EQ(search.pairs, false_pairs + 1) << kind;
    }
}

}  // namespace
}  // namespace sunaba
