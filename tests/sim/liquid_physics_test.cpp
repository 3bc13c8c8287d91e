// Liquid against known answers. Each prints its rows of docs/validation.md.
#include <numbers>

#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

using LiquidPhysics = LiquidTest;

/// The times at which a curve of one value a tick passes 0, in ticks.
std::vector<double> zeros_of(const std::vector<double>& curve) {
    std::vector<double> zeros;
    for (std::size_t at = 1; at < curve.size(); ++at) {
        if (curve[at - 1] * curve[at] < 0)
            zeros.push_back(static_cast<double>(at) + curve[at] / (curve[at - 1] - curve[at]));
    }
    return zeros;
}

TEST_P(LiquidPhysics, ATankComesToRestAndItsFloorBearsIt) {
    Session session(gpu,
                    tank({in_3d() ? 0.12 : 0.6, 1.5}, 0.02, liquid({0, 0}, {in_3d() ? 0.12 : 0.6, 1}, 0.02)));
    run(session, 600);
    const std::vector<BallState> drops = drops_of(session);
    expect_within("At rest: the level", 2 * mean_of(drops, height_of), 1, 0.01);
    fmt::print("| At rest: root-mean-square speed over sqrt(g depth) | {}D | {:.2g}% |\n", GetParam(),
               100 * statistic(session, "rms_speed") / std::sqrt(usual_gravity));
    EXPECT_LT(statistic(session, "rms_speed"), 0.01 * std::sqrt(usual_gravity));

    const Table contacts = session.read_contacts();
    const std::vector<double>& upwards = values_of(contacts, "ny");
    const double impulse = std::inner_product(upwards.begin(), upwards.end(),
                                              values_of(contacts, "normal_impulse").begin(), 0.0);
    expect_within("At rest: the floor's force", 60 * impulse,
                  1000 * usual_gravity * (in_3d() ? 0.12 * 0.08 : 0.6), 0.01);
}

TEST_P(LiquidPhysics, TheFrontOfADamBreakKeepsToMartinAndMoyces) {
    constexpr std::array<Pair, 6> measured{
        {{0.832, 1.217}, {1.219, 1.474}, {1.997, 2.292}, {2.547, 2.995}, {3.345, 4.134}, {4.034, 4.944}}};
    const double spacing = in_3d() ? 0.0625 : 0.04;
    for (const std::int64_t seed : {1, 2, 3}) {
        Session session(gpu,
                        edited(tank({7, 3}, spacing, liquid({0, 0}, {1, 2}, spacing)), {{"seed", seed}}));
        const auto front = [&] { return greatest(drops_of(session), x_of) + spacing / 2; };
        for (const auto [time, expected] : measured) {
            const double tick = 60 * time / std::sqrt(2 * usual_gravity);
            run(session, static_cast<int>(tick) - static_cast<int>(session.tick()));
            const double before = front();
            run(session, 1);
            const double place = std::lerp(before, front(), tick - std::floor(tick));
            if (seed == 1)
                fmt::print("| Dam break: the front at T = {} | {}D | {} | {:.4g} |\n", time, GetParam(),
                           expected, place);
            EXPECT_GT(place, 0.95 * expected) << time;
            EXPECT_LT(place, 1.2 * expected) << time;
        }
    }
}

TEST_P(LiquidPhysics, ATiltedTankSloshesAtItsPeriod) {
    const double spacing = in_3d() ? 0.025 : 0.02;
    Session session(gpu, tank({1, 0.8}, spacing, liquid({0, 0}, {1, 0.5}, spacing)));
    const Value upright = session.scene().value("world.gravity");
    session.apply(
        {.edits = {{"world.gravity", Vector{{0.5, -9.8, 0}, static_cast<std::size_t>(GetParam())}}}});
    run(session, 35);
    session.apply({.edits = {{"world.gravity", upright}}});
    std::vector<double> shifts;
    while (shifts.size() < 135) {
        run(session, 1);
        shifts.push_back(mean_of(drops_of(session), x_of) - 0.5);
    }
    const std::vector<double> zeros = zeros_of(shifts);
    ASSERT_GE(zeros.size(), 3);
    expect_within("Sloshing: the period", (zeros[2] - zeros[0]) / 60, 1.1818, 0.04);
}

TEST_P(LiquidPhysics, AFlatBoxLiesAsDeepAsItsDensitySays) {
    const double spacing = in_3d() ? 0.04 : 0.025;
    constexpr double height = 0.2;
    for (const double density : {0.3, 0.7, 1.5}) {
        Session session(gpu, tank({1.4, 1}, spacing,
                                  liquid({0, 0}, {1.4, 0.4}, spacing) +
                                      plank({0.6, height}, {0.7, 0.5}, spacing,
                                            fmt::format("density = {}", 1000 * density))));
        run(session, 150);
        if (density > 1) {
            // One layer of particles may stay under it.
            EXPECT_LT(centre_of(session).y, height / 2 + 1.3 * spacing);
            continue;
        }
        // It still bobs.
        double under = 0;
        constexpr int looks = 40;
        for (int look = 0; look < looks; ++look) {
            run(session, 4);
            const auto is_beside = [&](const BallState& drop) {
                return std::abs(drop.position.x - centre_of(session).x) > 0.36;
            };
            under +=
                (2 * mean_of(drops_of(session), height_of, is_beside) - centre_of(session).y + height / 2) /
                height / looks;
        }
        expect_within("Archimedes: the share under water", under, density, 0.05 / density);
    }
}

TEST_P(LiquidPhysics, ASquareLogFloatsFlatIfLightAndElseCornerDown) {
    const double spacing = in_3d() ? 0.04 : 0.025;
    for (const auto [density, turn, expected] : {std::array{100.0, 0.3, 0.0}, {500.0, 0.1, 45.0}}) {
        Session session(gpu, tank({1.2, 1.3}, spacing,
                                  liquid({0, 0}, {1.2, 0.52}, spacing) +
                                      plank({0.4, 0.4}, {0.6, density < 300 ? 0.74 : 0.54}, spacing,
                                            fmt::format("density = {}\nturn = {}", density, about_z(turn)))));
        run(session, 330);
        const glm::dvec3 side = bodies_of(session)[0].placement.turn * glm::dvec3(1, 0, 0);
        const double degrees = std::abs(std::remainder(glm::degrees(std::atan2(side.y, side.x)), 90));
        fmt::print("| A square log of density {}: degrees from flat | {}D | {} | {:.3g} |\n", density,
                   GetParam(), expected, degrees);
        EXPECT_NEAR(degrees, expected, 10) << density;
    }
}

TEST_P(LiquidPhysics, AJetLeavesAtTorricellisSpeed) {
    const double spacing = in_3d() ? 0.04 : 0.025;
    const std::string deep = in_3d() ? ", 1" : "";
    Session session(gpu, tank({2.4, 1.6}, spacing,
                              liquid({0, 0.4}, {1.2, 1.2}, spacing) + fmt::format(R"(
        [[box]]
        center = [0.64, 0.25~]
        size = [1.28, 0.3{0}]
        [[box]]
        center = [1.24, 1.12~]
        size = [0.08, 1.04{0}]
        [[sink]]
        box = [[1.7, 0<], [2.4, 1>]])",
                                                                                  deep)));
    double share = 0;
    run(session, 20);
    for (int look = 0; look < 5; ++look) {
        run(session, 4);
        const std::vector<BallState> drops = drops_of(session);
        const double level =
            2 * mean_of(drops, height_of, [](const BallState& drop) { return drop.position.x < 0.7; }) - 0.4;
        share += mean_of(
                     drops,
                     [level](const BallState& drop) {
                         return speed_of(drop) / std::sqrt(2 * usual_gravity * (level - drop.position.y));
                     },
                     [](const BallState& drop) { return std::abs(drop.position.x - 1.42) < 0.06; }) /
                 5;
    }
    expect_within("Torricelli: the jet's speed over sqrt(2 g h)", share, 1, 0.1);
}

TEST_P(LiquidPhysics, HoneyRunsDownAChannelAtPoiseuillesSpeed) {
    // In 3D the slab has no walls of its own, and holds still by itself.
    const double depth = 0.3;
    Session session(gpu, world("density = 1000\n[[plane]]\npoint = [0, 0~]\nnormal = [1, "
                               "0~]\n[[plane]]\npoint = [0.2, 0~]\nnormal = [-1, 0~]\n" +
                                   liquid({0, 0}, {0.2, in_3d() ? 0.8 : 2}, 0.02, "viscosity = 0.1"),
                               depth));
    run(session, 15);
    const std::vector<BallState> drops = drops_of(session);
    const double middle = mean_of(drops, height_of);
    const double peak = mean_of(drops, speed_of, [middle](const BallState& drop) {
        return glm::all(
            glm::lessThan(glm::abs(drop.position - glm::dvec3(0.1, middle, 0)), glm::dvec3(0.02, 0.1, 0.06)));
    });
    expect_within("Viscous channel: the peak speed", peak, usual_gravity * 0.2 * 0.2 / (8 * 0.1), 0.1);
}

TEST_P(LiquidPhysics, AHeavierLiquidAndALighterOneChangePlaces) {
    const double spacing = in_3d() ? 0.04 : 0.025;
    for (const std::int64_t seed : {1, 2}) {
        Session session(gpu, edited(tank({0.6, 0.8}, spacing,
                                         liquid({0, 0}, {0.6, 0.2}, spacing, "density = 600") +
                                             liquid({0, 0.2}, {0.6, 0.4}, spacing)),
                                    {{"seed", seed}}));
        run(session, 330);
        const double light = mean_of(drops_of(session, 1), height_of);
        fmt::print("| Two liquids: the lighter one's mean height, from 0.1 | {}D | 0.3 | {:.3g} |\n",
                   GetParam(), light);
        // Some of each stays on the walls, which in a slab are half of all.
        EXPECT_GT(light - mean_of(drops_of(session, 2), height_of), in_3d() ? 0.08 : 0.14);
    }
}

TEST_P(LiquidPhysics, ASquareDropGrowsRoundWhereItIs) {
    const double half = in_3d() ? 0.005 : 0.012;
    Session session(gpu, world(weightless + ("density = 1000\n" + liquid({-half, -half}, {half, half}, 0.001,
                                                                         "surface_tension = 0.073")),
                               half));
    run(session, in_3d() ? 25 : 150);
    const std::vector<BallState> drops = drops_of(session);
    const double radius =
        in_3d() ? 2 * half * std::cbrt(0.75 / std::numbers::pi) : 2 * half / std::sqrt(std::numbers::pi);
    const double furthest =
        greatest(drops, [](const BallState& drop) { return glm::length(drop.position) + drop.radius; });
    expect_within("A drop: its furthest point over a round one's radius", furthest / radius, 1, 0.05);
    EXPECT_LT(std::hypot(mean_of(drops, x_of), mean_of(drops, height_of)), 0.001 * radius);
}

TEST_P(LiquidPhysics, ADropSwingsAtRayleighsPeriod) {
    const glm::dvec2 half = in_3d() ? glm::dvec2(0.009, 0.006) : glm::dvec2(0.018, 0.012);
    const int rate = in_3d() ? 240 : 60;
    const Scene scene = world(weightless + fmt::format("density = 1000\ntick_rate = {}\n", rate) +
                                  liquid(-half, half, 0.001, "surface_tension = 0.073"),
                              half.y);
    const double cube = in_3d() ? 6 * half.x * half.y * half.y / std::numbers::pi
                                : std::pow(4 * half.x * half.y / std::numbers::pi, 1.5);
    for (const std::int64_t seed : {1, 2, 3}) {
        Session session(gpu, edited(scene, {{"seed", seed}}));
        std::vector<double> stretches;
        while (zeros_of(stretches).size() < 3 && session.tick() < 200) {
            run(session, 1);
            stretches.push_back(mean_of(drops_of(session), [](const BallState& drop) {
                return std::pow(drop.position.x, 2) - std::pow(drop.position.y, 2);
            }));
        }
        const std::vector<double> zeros = zeros_of(stretches);
        ASSERT_EQ(zeros.size(), 3);
        expect_within(fmt::format("A drop: the period of its swing, seed {}", seed),
                      (zeros[2] - zeros[0]) / rate,
                      2 * std::numbers::pi * std::sqrt(1000 * cube / (in_3d() ? 8 : 6) / 0.073), 0.1);
    }
}

INSTANTIATE_TEST_SUITE_P(, LiquidPhysics, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
