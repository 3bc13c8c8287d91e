// Each scene of liquid does what its description says.
#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

using LiquidScenes = GpuTest;

TEST_F(LiquidScenes, TheStoneSinksAndTheBoatDoesNot) {
    Session session(gpu, scene_with("float-and-sink"));
    run(session, 240);
    for (const RigidState& body : bodies_of(session))
        EXPECT_EQ(body.placement.centre.y < 1, body.id == 2) << body.id;
}

TEST_F(LiquidScenes, WaterTurnsTheWheel) {
    Session session(gpu, scene_with("water-wheel"));
    run(session, 360);
    EXPECT_LT(bodies_of(session)[0].angle, -0.5);
}

TEST_F(LiquidScenes, OilEndsOnTopAndHoneyAtTheBottom) {
    Session session(gpu, scene_with("oil-on-water"));
    run(session, 200);
    EXPECT_GT(mean_of(drops_of(session, 1), height_of), 0.075);
    EXPECT_LT(mean_of(drops_of(session, 2), height_of), 0.02);
}

TEST_F(LiquidScenes, TheCastleStandsUntilTheWaveComes) {
    Session session(gpu, scene_with("sandcastle"));
    run(session, 25);
    EXPECT_GT(greatest(drops_of(session, 0), height_of), 0.92);
    run(session, 190);
    EXPECT_LT(greatest(drops_of(session, 0), height_of), 0.8);
}

TEST_F(LiquidScenes, InTheSplashTheStoneSinksAndTheCrateFloats) {
    Session session(gpu, scene_with("splash"));
    run(session, 110);
    EXPECT_LT(centre_of(session, 0).y, 0.36);
    EXPECT_GT(centre_of(session, 1).y, 0.45);
}

}  // namespace
}  // namespace sunaba
