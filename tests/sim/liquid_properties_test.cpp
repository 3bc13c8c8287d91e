// Liquid among the other things of a world, and under the hand.
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "core/draft.hpp"
#include "core/liquids.hpp"
#include "files/scene_writer.hpp"
#include "sim/world/readout/capture.hpp"
#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

using LiquidProperties = LiquidTest;

TEST_P(LiquidProperties, ABoxIsFilledAtRestDensityRoundWhatIsInIt) {
    Session session(gpu, tank({1, 1}, 0.05,
                              liquid({0, 0}, {1, 0.5}, 0.05) + plank({0.2, 0.2}, {0.5, 0.2}, 0.05, "") +
                                  "[[ball]]\nposition = [0.15, 0.2~]\nradius = 0.08"));
    const std::vector<BallState> drops = drops_of(session);
    for (const BallState& drop : drops) {
        EXPECT_GT(glm::distance(drop.position, glm::dvec3(0.15, 0.2, 0)), 0.1);
        EXPECT_GT(std::max(std::abs(drop.position.x - 0.5), std::abs(drop.position.y - 0.2)), 0.12);
    }
    EXPECT_NEAR(static_cast<double>(drops.size()) / (in_3d() ? slab_spacings : 1), 200 - 16 - 12, 5);
    EXPECT_NEAR(values_of(session.read_state(), "mass").back(), 1000 * std::pow(0.05, GetParam()), 1e-9);
}

TEST_P(LiquidProperties, WithoutGravityItKeepsItsDensityAndStaysAsItIs) {
    Session session(gpu, world(weightless + liquid({0, 0}, {0.5, 0.5}, 0.05), 0.25));
    run(session, 60);
    EXPECT_LT(greatest(drops_of(session), speed_of), 0.005);
}

TEST_P(LiquidProperties, ACupAndAPoolFlowAlike) {
    std::vector<double> fronts;
    for (const double size : {0.02, 1.0, 16.0}) {
        const double rate = 60 / std::sqrt(size);
        Session session(gpu, tank({6 * size, 3 * size}, size / 10,
                                  fmt::format("tick_rate = {:.0f}\n", std::max(rate, 15.0)) +
                                      liquid({0, 0}, {size, 2 * size}, size / 10)));
        run(session, 30);
        fronts.push_back(mean_of(drops_of(session), x_of) / size);
    }
    EXPECT_GT(fronts[1], 0.9);
    EXPECT_NEAR(fronts[0], fronts[1], 0.02);
    EXPECT_NEAR(fronts[2], fronts[1], 0.02);
}

TEST_P(LiquidProperties, ItPassesNoThinWallHoweverHardItHits) {
    const std::string deep = in_3d() ? ", 1" : "";
    for (const std::string& wall :
         {"[[box]]\ncenter = [1, 0.5~]\nsize = [0.0001, 2" + deep + "]",
          "[[rigid]]\nshape = 'box'\nfixed = true\nposition = [1, 0.5~]\nsize = [0.001, 2" + deep + "]",
          plank({0.04, 1}, {1, 0.5}, 0.0404, "density = 20") + joint("weld", 0, {1, 0.5})}) {
        Session session(gpu,
                        tank({2, 1}, 0.04, liquid({0, 0}, {0.4, 0.6}, 0.04, "velocity = [6, 0~]") + wall));
        run(session, 60);
        EXPECT_LT(greatest(drops_of(session), x_of), 1) << wall;
    }
}

TEST_P(LiquidProperties, ASlingOrAClothHoldsAPuddle) {
    const std::string holder = in_3d() ? "[[cloth]]\ncorner = [-0.4, 0.5, -0.4]\nacross = [0.8, 0, 0]\ndown "
                                         "= [0, 0, 0.8]\ncolumns = 7\nrows = 7\n"
                                         "stiffness = 200\ndamping = 5\npinned = [0, 1, 2, 3, 4, 5, 6, 7, "
                                         "13, 14, 20, 21, 27, 28, 34, 35, 41, 42, 43, 44, 45, 46, 47, 48]"
                                       : "[[rope]]\npath = [[-0.4, 0.7], [-0.25, 0.4], [0.25, 0.4], [0.4, "
                                         "0.7]]\npinned = [0, -1]\nradius = 0.008";
    Session session(gpu,
                    world("density = 1000\nbounds = [[-1, 0<], [1, 1>]]\n" + holder +
                          "\n[[liquid]]\nspacing = 0.03\nbox = [[-0.12, 0.53" + (in_3d() ? ", -0.12" : "") +
                          "], [0.12, 0.65" + (in_3d() ? ", 0.12" : "") + "]]"));
    run(session, 120);
    const std::vector<BallState> drops = drops_of(session);
    EXPECT_GT(std::ranges::min(drops, {}, height_of).position.y, 0.15);
    EXPECT_LT(mean_of(drops, height_of), 0.5);
}

TEST_P(LiquidProperties, LightGrainsAndBallsRiseAndHeavyOnesSink) {
    for (const double radius : {0.015, 0.06}) {
        const auto ball_of = [radius](double x, double density) {
            return fmt::format("[[ball]]\nposition = [{}, 0.24~]\nradius = {}\nmass = {}\n", x, radius,
                               Stuff{density, in_3d()}.mass_of(radius));
        };
        Session session(gpu,
                        tank({0.8, 0.8}, 0.04,
                             ball_of(0.2, 300) + ball_of(0.6, 2600) + liquid({0, 0}, {0.8, 0.48}, 0.04)));
        run(session, 240);
        const std::vector<BallState> balls = drops_of(session, 0);
        EXPECT_GT(balls[0].position.y, 0.4) << radius;
        EXPECT_LT(balls[1].position.y, radius + 0.06) << radius;
    }
}

TEST_P(LiquidProperties, AFeatherOfABodyComesUpWithoutAStorm) {
    Session session(
        gpu, tank({1.2, 0.8}, 0.025,
                  liquid({0, 0}, {1.2, 0.3}, 0.025) + plank({0.2, 0.1}, {0.6, 0.15}, 0.025, "density = 10")));
    double fastest = 0;
    while (session.tick() < 180) {
        run(session, 5);
        fastest = std::max(fastest, statistic(session, "rms_speed"));
    }
    EXPECT_GT(centre_of(session).y, 0.25);
    EXPECT_LT(fastest, 0.5);
}

TEST_P(LiquidProperties, ItSharesItsMomentumWithWhatItHits) {
    for (const std::string& target :
         {std::string("[[fill]]\nbox = [[0.4, 0<], [0.6, 0.2>]]\ncount = 60\nradius = 0.008\ndensity = 2600"),
          std::string("[[ball]]\nposition = [0.5, 0.1~]\nradius = 0.08"),
          plank({0.1, 0.3}, {0.5, 0.1}, 0.04, "")}) {
        Session session(gpu,
                        world(weightless + ("density = 1000\n" +
                                            liquid({0, 0}, {0.2, 0.2}, 0.025, "velocity = [1, 0~]") + target),
                              0.05));
        const double before = statistic(session, "px");
        run(session, 40);
        EXPECT_NEAR(statistic(session, "px"), before, 0.002 * before) << target;
        EXPECT_LT(mean_of(drops_of(session), [](const BallState& drop) { return drop.velocity.x; }), 0.95)
            << target;
    }
}

TEST_P(LiquidProperties, ItWakesASleepingHeap) {
    Session session(gpu, tank({1, 0.6}, 0.04,
                              "[[fill]]\nbox = [[0.4, 0<], [0.6, 0.03>]]\ncount = 5\nradius = 0.01\ndensity "
                              "= 300\nrolling_resistance = 0.2\n"
                              "[[liquid]]\nname = 'water'\nspacing = 0.04"));
    run(session, 90);
    ASSERT_EQ(statistic(session, "awake"), 0);
    session.apply({.edits = {{"world.pour", std::string("water")}}});
    run(session, 150, tool_at(Tool::pour, {0.15F, 0.45F}, {0.15F, 0.45F}, 0.1F));
    EXPECT_GT(mean_of(drops_of(session, 0), height_of), 0.06);
}

TEST_P(LiquidProperties, PointersPourStirAndEraseIt) {
    Session session(gpu, tank({0.6, 0.8}, 0.04,
                              "[[liquid]]\nspacing = 0.04\npour_limit = 60\n[[liquid]]\nname = "
                              "'oil'\nspacing = 0.04\ndensity = 800"));
    const Input pour = tool_at(Tool::pour, {0.3F, 0.6F}, {0.3F, 0.6F}, 0.12F);
    run(session, 90, pour);
    EXPECT_EQ(drops_of(session).size(), 60);
    session.apply({.edits = {{"world.pour", std::string("oil")}}});
    run(session, 10, pour);
    EXPECT_GT(drops_of(session, 2).size(), 5);
    run(session, 240);
    const double calm = statistic(session, "rms_speed");
    for (int step = 0; step < 10; ++step) {
        const float x = 0.03F * static_cast<float>(step);
        run(session, 1, tool_at(Tool::push, {x, 0.04F}, {x + 0.03F, 0.04F}, 0.08F));
    }
    EXPECT_GT(statistic(session, "rms_speed"), 3 * calm);
    run(session, 1, tool_at(Tool::erase, {0.3F, 0.4F}, {0.3F, 0.4F}, 1));
    EXPECT_EQ(statistic(session, "balls"), 0);
}

/// The longest stretch of heights between two that has no particle.
double longest_gap(const std::vector<BallState>& drops, double low, double high) {
    std::set<double> heights{low, high};
    for (const BallState& drop : drops) heights.insert(std::clamp(drop.position.y, low, high));
    double longest = 0;
    for (double last = low; const double height : heights)
        longest = std::max(longest, height - std::exchange(last, height));
    return longest;
}

TEST_P(LiquidProperties, WhatIsPouredFallsAsOneStream) {
    Session session(gpu, tank({0.4, 1.5}, 0.02, "[[liquid]]\nspacing = 0.02"));
    run(session, 18, tool_at(Tool::pour, {0.2F, 1.4F}, {0.2F, 1.4F}, 0.06F));
    const std::vector<BallState> drops = drops_of(session);
    // Three lanes along each side, at the speed of a fall by ten spacings.
    EXPECT_NEAR(static_cast<double>(drops.size()), (in_3d() ? 9 : 3) * 0.3 * 1.98 / 0.0204, 2);
    EXPECT_LT(longest_gap(drops, 0.5, 1.35), 0.02);
    for (const BallState& drop : drops) EXPECT_NEAR(drop.position.x, 0.2, 0.025);
}

TEST_P(LiquidProperties, APointerThatSinksPoursAsMuchAsOneThatIsStill) {
    const auto poured_at = [this](float step) {
        Session session(gpu, tank({0.4, 3}, 0.02, "[[liquid]]\nspacing = 0.02"));
        for (int tick = 0; tick < 20; ++tick) {
            const float y = 2.9F - step * static_cast<float>(tick);
            run(session, 1, tool_at(Tool::pour, {0.2F, y}, {0.2F, y - step}, 0.06F));
        }
        return drops_of(session).size();
    };
    for (const float step : {0.001F, 0.015F}) EXPECT_EQ(poured_at(step), poured_at(0)) << step;
}

TEST_P(LiquidProperties, APointerPoursRoundAWallAndWithNextToNoGravity) {
    for (const char* hindrance :
         {"[[sphere]]\ncenter = [0.5, 0.5~]\nradius = 0.07", "gravity = [0, -0.0001~]"}) {
        Session session(gpu, tank({1, 1}, 0.02, fmt::format("{}\n[[liquid]]\nspacing = 0.02", hindrance)));
        run(session, 10, tool_at(Tool::pour, {0.5F, 0.5F}, {0.5F, 0.5F}, 0.2F));
        EXPECT_GT(drops_of(session).size(), 50) << hindrance;
    }
}

TEST_P(LiquidProperties, AnEmitterThatIsNoNozzleGivesFromAllOfItsBox) {
    const auto with_emitter = [](std::string_view keys) {
        return tank(
            {3, 1}, 0.04,
            fmt::format("[[liquid]]\nname = 'w'\nspacing = 0.04\n[[emitter]]\nliquid = 'w'\ncount = 200\n{}",
                        keys));
    };
    Session rain(gpu, with_emitter("box = [[0.2, 0.9<], [2.8, 0.95>]]\nvelocity = [0.3, -1~]\nrate = 60"));
    run(rain, 18);
    const auto [left, right] = std::ranges::minmax(drops_of(rain), {}, x_of);
    EXPECT_GT(x_of(right) - x_of(left), 1.5);

    Session tall(gpu, with_emitter("box = [[1.4, 0.05<], [1.6, 0.95>]]\nvelocity = [0, -1~]\nrate = 100\n" +
                                   liquid({0, 0}, {3, 0.56}, 0.04)));
    run(tall, 18);
    EXPECT_GT(drops_of(tall).size(), 3);
}

TEST_P(LiquidProperties, AnEmitterKeepsItsRateWithAJetThatFillsItsBox) {
    const double rate = 48.0 * (in_3d() ? 8 * 3 : 8);
    for (const char* velocity : {"[1, 0~]", "[0.8, -0.6~]"}) {
        Session session(
            gpu,
            tank({2, 2}, 0.02,
                 fmt::format(
                     "{}[[liquid]]\nname = 'w'\nspacing = 0.02\n[[emitter]]\nliquid = 'w'\ncount = 2000\n"
                     "box = [[0.1, 1.5<], [0.27, 1.67>]]\nvelocity = {}\nrate = {}",
                     weightless, velocity, rate)));
        run(session, 30);
        EXPECT_EQ(drops_of(session).size(), rate / 2) << velocity;
        EXPECT_LT(greatest(drops_of(session), speed_of), 1.05) << velocity;
    }
}

TEST_P(LiquidProperties, AFloorSlowsASheetByTheSquareOfItsSpeedAsFarAsItsFrictionAllows) {
    const auto speed_later = [this](double speed, double friction) {
        Session session(
            gpu, tank({4, 0.4}, 0.04,
                      fmt::format("friction = {}\n", friction) +
                          liquid({0.2, 0}, {1, 0.04}, 0.04, fmt::format("velocity = [{}, 0~]", speed))));
        run(session, 30);
        return mean_of(drops_of(session), speed_of);
    };
    EXPECT_NEAR(speed_later(1, 0.5), 1 / (1 + 0.1 / 0.04 * 0.5), 0.05);
    EXPECT_NEAR(speed_later(3, 0.2), 3 - 0.2 * usual_gravity * 0.5, 0.05);
    EXPECT_NEAR(speed_later(3, 0), 3, 0.01);
}

TEST_P(LiquidProperties, TwoPoolsAreTheSameHoweverFarApart) {
    // The grid wraps round, so at some of these distances the two share its cells.
    for (const int spacings : {30, 42, 83, 141, 166, 332}) {
        const double x = 0.04 * spacings;
        Session session(gpu, world(weightless + liquid({-0.2, 0}, {0.2, 0.4}, 0.04) +
                                       liquid({x - 0.2, 0}, {x + 0.2, 0.4}, 0.04, "velocity = [0, 0.5~]"),
                                   0.08));
        run(session, 20);
        EXPECT_LT(greatest(drops_of(session), speed_of), 0.005) << spacings;
        EXPECT_NEAR(mean_of(drops_of(session, 2), speed_of), 0.5, 0.001) << spacings;
    }
}

TEST_P(LiquidProperties, NothingCanBeTiedToAParticle) {
    for (const char* tie : {"[[link]]\na = 0\nb = 1", "[[face]]\nballs = [2, 1, 0]"}) {
        const Scene scene = tank({1, 1}, 0.05, liquid({0, 0}, {0.1, 0.1}, 0.05) + tie);
        EXPECT_THAT([&] { const Session session(gpu, scene); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("is a particle of liquid")));
    }
}

TEST_P(LiquidProperties, AFaceOnGrainsIsOnlyDrawn) {
    std::string grains;
    for (const double x : {0.1, 0.2, 0.3})
        grains += fmt::format("[[ball]]\nposition = [{}, 0.24~]\nradius = 0.015\n", x);
    const auto heights_after_sinking = [&](const std::string& face) {
        Session session(gpu, tank({0.4, 0.5}, 0.04, liquid({0, 0}, {0.4, 0.2}, 0.04) + grains + face));
        run(session, 20);
        const Table state = session.read_state();
        return values_of(state, "y");
    };
    EXPECT_EQ(heights_after_sinking("[[face]]\nballs = [0, 1, 2]"), heights_after_sinking(""));
}

TEST_P(LiquidProperties, AnEmitterLetsItInAndASinkTakesItOut) {
    Session session(
        gpu, tank({1, 1}, 0.04,
                  "[[liquid]]\nspacing = 0.04\n[[liquid]]\nname = 'oil'\nspacing = 0.05\n"
                  "[[emitter]]\nliquid = 'oil'\nbox = [[0.3, 0.8<], [0.7, 1>]]\ncount = 50\nrate = 60\n"
                  "[[sink]]\nbox = [[0, 0<], [1, 0.2>]]"));
    run(session, 120);
    const std::vector<BallState> drops = drops_of(session, 2);
    EXPECT_NEAR(static_cast<double>(drops.size()), 21, 6);
    EXPECT_EQ(drops.size(), statistic(session, "balls"));
    EXPECT_NEAR(drops.at(0).radius, 0.02, 1e-6);
}

TEST_P(LiquidProperties, ItGoesOnThroughAnEditAndFromACapture) {
    Session session(gpu, tank({1, 0.8}, 0.04, liquid({0, 0}, {0.4, 0.4}, 0.04)));
    run(session, 60);
    const std::vector<BallState> before = drops_of(session);
    // Its box is partly taken by now.
    Draft draft(session.scene());
    draft.add(
        Batch{.box = {{0.6, 0, in_3d() ? -0.08 : 0}, {1, 0.4, in_3d() ? 0.08 : 0}}, .law = LiquidLaw{0.04}});
    session.revise(draft.finished());
    EXPECT_TRUE(
        std::ranges::equal(before, drops_of(session), {}, &BallState::position, &BallState::position));
    EXPECT_LT(drops_of(session, 2).size(), 0.8 * static_cast<double>(before.size()));
    run(session, 5);
    EXPECT_LT(greatest(drops_of(session), speed_of), 4);

    Session again(gpu, parse_scene(scene_to_toml(captured(session.scene(), session.world(), session.tick())),
                                   "captured"));
    for (Session* one : {&session, &again}) run(*one, 5);
    EXPECT_EQ(drops_of(again, 2).size(), drops_of(session, 2).size());
    EXPECT_NEAR(mean_of(drops_of(again), height_of), mean_of(drops_of(session), height_of), 0.003);

    const Scene rest = without(again.scene(), std::array{id_of(liquids_of(again.scene().things()).front())});
    EXPECT_EQ(drops_of(Session(gpu, rest)).size(), drops_of(session, 2).size());
}

TEST_P(LiquidProperties, NewLiquidLeavesOutABodyWhereItNowIs) {
    Session session(gpu, tank({1, 1}, 0.05, plank({0.4, 0.2}, {0.5, 0.8}, 0.05, "density = 3000")));
    run(session, 60);
    Draft draft(session.scene());
    draft.add(
        Batch{.box = {{0, 0, in_3d() ? -0.1 : 0}, {1, 0.4, in_3d() ? 0.1 : 0}}, .law = LiquidLaw{0.05}});
    session.revise(draft.finished());
    EXPECT_EQ(drops_of(session).size(), (20 * 8 - 8 * 4) * (in_3d() ? 4 : 1));
}

TEST_P(LiquidProperties, ABoxLeavesAParticleItsTrueSize) {
    const std::string pool = liquid({0, 0}, {0.4, 0.4}, 0.04);
    const auto count_with = [&](double radius) {
        const std::string ball =
            fmt::format("[[ball]]\nposition = [0.2, 0.2~]\nliquid = 1\nradius = {}", radius);
        return drops_of(Session(gpu, tank({0.4, 0.5}, 0.04, pool + ball))).size();
    };
    EXPECT_EQ(count_with(0.15), count_with(0.02));
}

TEST_P(LiquidProperties, WhatWasPouredOutlastsAnotherLimitAndAnotherLiquidsRemoval) {
    Session session(
        gpu, tank({0.6, 0.8}, 0.04,
                  "pour = 'oil'\n[[liquid]]\nspacing = 0.04\n[[liquid]]\nname = 'oil'\nspacing = 0.04"));
    run(session, 10, tool_at(Tool::pour, {0.3F, 0.6F}, {0.3F, 0.6F}, 0.12F));
    const std::size_t poured = drops_of(session, 2).size();
    ASSERT_GT(poured, 5);
    Things things = session.scene().things();
    things.fills.erase(things.fills.begin());
    things.fills.front().pour_limit = 3000;
    Scene edited_scene = session.scene();
    edited_scene.set_things(std::move(things));
    session.revise(edited_scene);
    EXPECT_EQ(drops_of(session).size(), poured);
}

TEST_P(LiquidProperties, LiquidThatIsPutIntoItselfCalmsDown) {
    Scene scene = tank({0.6, 1}, 0.04, "[[liquid]]\nspacing = 0.04");
    Things things = scene.things();
    for (int at = 0; at < 120; ++at)
        things.balls.push_back(
            {.position = {0.3 + 0.001 * (at % 11), 0.1 + 0.0005 * at, in_3d() ? 0.001 * (at % 7) : 0},
             .radius = 0.02,
             .liquid = 1});
    scene.set_things(things);
    std::set<std::uint64_t> hashes;
    for (int round = 0; round < 2; ++round) {
        Session session(gpu, scene);
        run(session, 240);
        EXPECT_LT(statistic(session, "rms_speed"), 0.6);
        EXPECT_GT(mean_of(drops_of(session), height_of), in_3d() ? 0.03 : 0.14);
        hashes.insert(session.hash());
    }
    EXPECT_EQ(hashes.size(), 1);
}

INSTANTIATE_TEST_SUITE_P(, LiquidProperties, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
