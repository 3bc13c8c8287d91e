// Things that stick together, and sand that liquid wets.
#include "files/scene_writer.hpp"
#include "sim/world/readout/capture.hpp"
#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

class Cohesion : public LiquidTest {
protected:
    /// How far a thing of 1 kg drops in half a second from under a ceiling, if its weight is that share of
    /// the cohesion.
    double drop_of(std::string_view ceiling, std::string_view thing, double share) {
        Session session(gpu, world(fmt::format("{}\n{}\nmass = 1\ncohesion = {}", ceiling, thing,
                                               usual_gravity / share)));
        run(session, 30);
        const bool is_body = thing.starts_with("[[rigid]]");
        return 0.9 -
               (is_body ? bodies_of(session).back().placement.centre : balls_of(session).front().position).y;
    }

    /// Four grains wide and sixteen high, and in 3D so many deep.
    static std::string column(int deep, std::string_view more) {
        return fmt::format(
            "[[fill]]\nbox = [[0.46, 0<], [0.54, 0.32>]]\ncount = {}\nradius = [0.0098, 0.01]\ndensity = "
            "2600\n{}\n",
            in_3d() ? 64 * deep : 64, more);
    }

    static double grain_weight() { return usual_gravity * Stuff{2600, in_3d()}.mass_of(0.01); }
};

TEST_P(Cohesion, AThingHangsUnderACeilingUpToItsCohesion) {
    const std::string slab = in_3d() ? "size = [2, 0.2, 2]" : "size = [2, 0.2]";
    const std::array<std::string, 2> ceilings{
        "[[plane]]\npoint = [0, 1~]\nnormal = [0, -1~]",
        "[[rigid]]\nshape = 'box'\nfixed = true\nposition = [0, 1.1~]\n" + slab};
    const std::array<std::string, 3> things{
        "[[ball]]\nposition = [0, 0.9~]\nradius = 0.1",
        "[[rigid]]\nshape = 'ball'\nposition = [0, 0.9~]\nradius = 0.1",
        fmt::format("[[rigid]]\nshape = 'box'\nposition = [0, 0.9~]\nsize = [0.3, 0.2{}]",
                    in_3d() ? ", 0.3" : "")};
    for (const std::string& ceiling : ceilings) {
        for (const std::string& thing : things) {
            EXPECT_LT(drop_of(ceiling, thing, 0.9), 0.002) << ceiling << thing;
            EXPECT_GT(drop_of(ceiling, thing, 1.1), 0.2) << ceiling << thing;
        }
    }
}

TEST_P(Cohesion, ABallHangsFromAnotherAndFromARope) {
    for (const std::string_view holder :
         {"[[ball]]\nposition = [0, 1.1~]\nradius = 0.1\npinned = true",
          "[[ball]]\nposition = [-1, 1.1~]\nradius = 0.1\npinned = true\n[[ball]]\nposition = [1, 1.1~]\n"
          "radius = 0.1\npinned = true\n[[link]]\na = 1\nb = 2\nradius = 0.1"}) {
        for (const double share : {0.9, 1.1}) {
            Session session(
                gpu,
                world(fmt::format("cohesion = {}\n[[ball]]\nposition = [0, 0.9~]\nradius = 0.1\nmass = 1\n{}",
                                  usual_gravity / share, holder)));
            run(session, 30);
            EXPECT_EQ(balls_of(session).front().position.y > 0.89, share < 1) << holder;
        }
    }
}

TEST_P(Cohesion, ADampColumnStandsWhereADryOneSlumps) {
    // The floor slopes a little, or even dry grains would balance on each other.
    for (const std::int64_t seed : {1, 2, 3}) {
        Session session(
            gpu,
            edited(tank({1, 0.5}, 0.02,
                        fmt::format("gravity = [1.5, -9.7~]\nrolling_resistance = 0.1\ncohesion = {}\n{}",
                                    30 * grain_weight(), column(4, ""))),
                   {{"seed", seed}}));
        run(session, 90);
        EXPECT_GT(greatest(balls_of(session), height_of), 0.29);
        // It has gone to sleep by now, and the slider wakes it.
        session.apply({.edits = {{"world.cohesion", 0.0}}});
        run(session, 150);
        EXPECT_LT(greatest(balls_of(session), height_of), 0.2);
    }
}

TEST_P(Cohesion, ASliderGivesItToAWorldThatHadNone) {
    Session session(
        gpu,
        world(weightless +
              ("bounds = [[-1, 0<], [1, 1>]]\n[[ball]]\nposition = [0.5, 0.9~]\nradius = 0.1\nmass = 1\n" +
               ball(0.1, {0, 0.9}, "mass = 1"))));
    run(session, 2);
    session.apply({.edits = {{"world.cohesion", 20.0}, {"world.gravity", std::string(automatic)}}});
    run(session, 30);
    EXPECT_NEAR(balls_of(session).front().position.y, 0.9, 0.002);
    EXPECT_NEAR(centre_of(session).y, 0.9, 0.002);
}

TEST_P(Cohesion, UnderLiquidDampSandLosesItsHoldOnlyIfWettingIsOn) {
    for (const bool wets : {false, true}) {
        Session session(gpu, tank({1, 0.6}, 0.04,
                                  fmt::format("rolling_resistance = 0.1\nwetting = {}\n", wets) +
                                      column(8, fmt::format("cohesion = {}", 60 * grain_weight())) +
                                      liquid({0, 0}, {1, 0.4}, 0.04)));
        run(session, 200);
        EXPECT_EQ(greatest(drops_of(session, 0), height_of) < 0.25, wets);
    }
}

TEST_P(Cohesion, AGrainThatLiquidHasTouchedSticks) {
    for (const bool wets : {false, true}) {
        // The drop comes to the grain under the ceiling, and the sink then takes it.
        Session session(
            gpu, world(weightless +
                       fmt::format("density = 1000\nwetting = {}\nbounds = [[-1, 0<], [1, 1>]]\n", wets) +
                       "[[ball]]\nposition = [0, 0.99~]\nradius = 0.01\nmass = 1000\n"
                       "[[ball]]\nposition = [-0.1, 0.96~]\nvelocity = [0.3, 0~]\nradius = 0.02\nliquid = 1\n"
                       "[[liquid]]\nspacing = 0.04\n[[sink]]\nbox = [[0.1, 0<], [1, 1>]]"));
        run(session, 60);
        ASSERT_TRUE(drops_of(session).empty());
        Session again(gpu,
                      parse_scene(scene_to_toml(captured(session.scene(), session.world(), session.tick())),
                                  "captured"));
        for (Session* const one : {&session, &again}) {
            one->apply({.edits = {{"world.gravity", std::string(automatic)}}});
            run(*one, 20);
            EXPECT_EQ(balls_of(*one).front().position.y > 0.98, wets) << (one == &again ? "captured" : "");
        }
    }
}

TEST_P(Cohesion, APinnedBallKeepsItsHoldWhateverItsWetness) {
    Session session(
        gpu, world("wetting = true\n[[liquid]]\nspacing = 0.04\n"
                   "[[ball]]\nposition = [0, 1~]\nradius = 0.1\npinned = true\nwetness = 1\ncohesion = 15\n"
                   "[[ball]]\nposition = [0, 0.8~]\nradius = 0.1\nmass = 1\ncohesion = 15"));
    run(session, 20);
    EXPECT_GT(balls_of(session).at(1).position.y, 0.79);
}

INSTANTIATE_TEST_SUITE_P(, Cohesion, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
