// A solid that is put into liquid takes the place of its particles.
#include "files/scene_writer.hpp"
#include "sim/world/readout/capture.hpp"
#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

class LiquidAndNewSolid : public LiquidTest {
protected:
    static Scene pool(const std::string& more) {
        return tank({1, 1}, 0.04, liquid({0, 0}, {1, 0.4}, 0.04) + more);
    }

    static std::vector<std::string> solids() {
        return {plank({0.3, 0.2}, {0.5, 0.2}, 0.04, "density = 3000"),
                plank({0.3, 0.2}, {0.5, 0.2}, 0.04, "fixed = true"),
                plank({0.3, 0.2}, {0.5, 0.2}, 0.04, "fixed = true\nvelocity = [0.05, 0~]"),
                "[[ball]]\nposition = [0.5, 0.2~]\nradius = 0.075\npinned = true",
                "[[capsule]]\na = [0.35, 0.2~]\nb = [0.65, 0.2~]\nradius = 0.08"};
    }

    static void expect_calm_with_fewer(Session& session, std::size_t before, const std::string& solid) {
        EXPECT_LT(drops_of(session).size(), before - 8) << solid;
        EXPECT_GT(drops_of(session).size(), 0.75 * static_cast<double>(before)) << solid;
        for (int tick = 0; tick < 15; ++tick) {
            run(session, 1);
            ASSERT_LT(greatest(drops_of(session), height_of), 0.45) << solid;
        }
    }
};

TEST_P(LiquidAndNewSolid, ARunningPoolMakesWay) {
    for (const std::string& solid : solids()) {
        Session session(gpu, pool(""));
        run(session, 30);
        const std::size_t before = drops_of(session).size();
        session.revise(pool(solid));
        expect_calm_with_fewer(session, before, solid);
    }
}

TEST_P(LiquidAndNewSolid, ACapturedPoolMakesWay) {
    Session first(gpu, pool(""));
    run(first, 30);
    const std::string still = scene_to_toml(captured(first.scene(), first.world(), first.tick()));
    EXPECT_EQ(drops_of(Session(gpu, parse_scene(still, "captured"))).size(), drops_of(first).size());
    for (const std::string& solid : solids()) {
        Things things = pool(solid).things();
        const Things particles = parse_scene(still, "captured").things();
        things.fills = particles.fills;
        things.balls.insert(things.balls.end(), particles.balls.begin(), particles.balls.end());
        Scene scene = first.scene();
        scene.set_things(std::move(things));
        Session session(gpu, scene);
        expect_calm_with_fewer(session, drops_of(first).size(), solid);
    }
}

TEST_P(LiquidAndNewSolid, AnEditElsewhereTakesNoneFromWhatMovesInIt) {
    const std::string movers =
        plank({0.25, 0.05}, {0.2, 0.2}, 0.04,
              "fixed = true\nspin = " + std::string(in_3d() ? "[0, 0, 3]" : "3")) +
        plank({0.15, 0.1}, {0.5, 0.6}, 0.04, "density = 3000") +
        "[[capsule]]\na = [0.8, 0.6~]\nb = [0.9, 0.6~]\nradius = 0.05\nvelocity = [0, -0.8~]\n"
        "[[fill]]\nbox = [[0.6, 0.42<], [0.7, 0.52>]]\ncount = 8\nradius = 0.012\ndensity = 2600\n";
    Session session(gpu, pool(movers));
    run(session, 30);
    const std::size_t before = drops_of(session).size();
    session.revise(pool(movers + "[[ball]]\nposition = [0.1, 0.9~]\nradius = 0.05"));
    EXPECT_EQ(drops_of(session).size(), before);
}

TEST_P(LiquidAndNewSolid, AnEditElsewhereTakesNoneThatAFeatherHasLetIn) {
    const std::string feathers = "[[ball]]\nposition = [0.25, 0.1~]\nradius = 0.075\nmass = 0.002\n" +
                                 plank({0.2, 0.15}, {0.7, 0.1}, 0.04, "density = 1");
    Session session(gpu, pool(feathers));
    const std::size_t before = drops_of(session).size();
    for (const double x : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        run(session, 4);
        session.revise(pool(feathers + fmt::format("[[ball]]\nposition = [{}, 0.95~]\nradius = 0.02", x)));
        EXPECT_EQ(drops_of(session).size(), before) << session.tick();
    }
}

TEST_P(LiquidAndNewSolid, ItMakesWayForWhatGrows) {
    const auto ball = [](double radius) {
        return fmt::format("[[ball]]\nposition = [0.5, 0.2~]\npinned = true\nradius = {}", radius);
    };
    const auto stone = [](double size) { return plank({size, size}, {0.5, 0.2}, 0.04, "density = 1000"); };
    for (const auto& [small, large] :
         {std::pair(ball(0.01), ball(0.075)), std::pair(stone(0.08), stone(0.24))}) {
        Session session(gpu, pool(small));
        run(session, 10);
        const std::size_t before = drops_of(session).size();
        session.revise(pool(large));
        expect_calm_with_fewer(session, before, large);
    }
}

INSTANTIATE_TEST_SUITE_P(, LiquidAndNewSolid, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
