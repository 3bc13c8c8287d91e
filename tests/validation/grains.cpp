// Granular matter against the literature. Grains are about 1 across, and gravity is 10.
#include <numbers>
#include <random>

#include <glm/trigonometric.hpp>

#include "core/world_scene.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Grains : public WorldTest {
protected:
    static void print_row(std::string_view what, double measured) {
        fmt::print("| {} | {}D | | {:.4g} | |\n", what, GetParam(), measured);
    }

    /// The share of a window, well inside a settled bed, that lies within a ball.
    double packing(double friction, const Value& substeps = std::string(automatic)) {
        const double side = in_3d() ? 16 : 60;
        Scene scene = world(
            fmt::format("gravity = [0, -10~]\nfriction = {}\nbounds = [[0, 0<], [{}, 200>]]", friction, side),
            side / 2);
        scene.set("world.substeps", substeps);
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit(0, 1);
        // Spheres of one size would crystallise at the walls, as discs would everywhere.
        Things things;
        const int across = static_cast<int>(side / 1.2);
        const int deep = in_3d() ? across : 1;
        for (int i = 0; i < 4000; ++i) {
            const glm::ivec3 site(i % across, i / across / deep, i / across % deep);
            const glm::dvec3 shake{unit(random), unit(random), unit(random)};
            glm::dvec3 place = 1.2 * glm::dvec3(site) + 0.5 + 0.2 * shake;
            place.z = in_3d() ? place.z - side / 2 : 0;
            const double radius = in_3d() ? 0.45 + 0.05 * unit(random) : unit(random) < 0.5 ? 0.5 : 0.5 / 1.4;
            things.balls.push_back({.position = place, .radius = radius});
        }
        scene.set_things(things);
        Session session(gpu, scene);
        run(session, 600);

        const std::vector<BallState> balls = balls_of(session);
        constexpr int samples = 100'000;
        int inside = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const glm::dvec3 point{4 + (side - 8) * unit(random), 4 + (in_3d() ? 5 : 32) * unit(random),
                                   in_3d() ? (side - 8) * (unit(random) - 0.5) : 0};
            const auto covers = [&](const BallState& ball) {
                return glm::distance(ball.position, point) < ball.radius;
            };
            inside += std::ranges::any_of(balls, covers) ? 1 : 0;
        }
        return static_cast<double>(inside) / samples;
    }

    /// Grains a second through a slot, or a square hole, in the flat floor of a silo.
    double flow_rate(double opening, double height, std::int64_t seed) {
        const double half = in_3d() ? 8 : 16;
        const double ledge = opening / 2 + half / 2;
        std::string toml = fmt::format(
            "gravity = [0, -10~]\nbounds = [[-{0}, -6<], [{0}, {1}>]]\n"
            "[[sink]]\nbox = [[-{0}, -6<], [{0}, -3>]]\n"
            "[[fill]]\nbox = [[-{0}, 0<], [{0}, {1}>]]\ncount = {2}\nradius = [0.45, 0.55]\nspeed = 1\n"
            "[[box]]\ncenter = [-{3}, -0.1~]\nsize = [{0}, 0.2{4}]\nrepeat = 2\nstep = [{5}, 0~]\n",
            half, height, static_cast<int>(in_3d() ? 170 * height : 26 * height), ledge,
            in_3d() ? ", 20" : "", 2 * ledge);
        if (in_3d())
            toml += fmt::format(
                "[[box]]\ncenter = [0, -0.1, -{}]\nsize = [20, 0.2, {}]\nrepeat = 2\nstep = [0, 0, {}]",
                ledge, half, 2 * ledge);
        Scene scene = world(toml, half);
        scene.set("seed", seed);
        Session session(gpu, scene);
        run(session, in_3d() ? 180 : 240);
        const double before = statistic(session, "balls");
        // In 3D until a third of the silo has gone, so that the hole stays well covered.
        const std::int64_t start = session.tick();
        const auto goes_on = [&] {
            const std::int64_t ticks = session.tick() - start;
            return in_3d() ? statistic(session, "balls") > 0.67 * before && ticks < 1200 : ticks < 720;
        };
        while (goes_on()) run(session, 30);
        return (before - statistic(session, "balls")) * 60 / static_cast<double>(session.tick() - start);
    }

    /// A slot's rate wanders by several percent from run to run, as arches form and break.
    double mean_flow_rate(double opening, double height) {
        const int runs = in_3d() ? 1 : 4;
        double sum = 0;
        for (int seed = 1; seed <= runs; ++seed) sum += flow_rate(opening, height, seed);
        return sum / runs;
    }

    /// In degrees, of the cone or triangle that has a poured heap's volume and centre of mass.
    double angle_of_repose(double friction, double rolling_resistance) {
        const int count = in_3d() ? 2000 : 800;
        Session session(
            gpu,
            world(fmt::format("gravity = [0, -10~]\nair_drag = 2\nfriction = {}\nrolling_resistance = {}\n"
                              "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n"
                              "[[emitter]]\nbox = [[-4, 36<], [4, 40>]]\ncount = {}\nrate = 400\n"
                              "velocity = [0, -5~]\nradius = [0.4, 0.5]",
                              friction, rolling_resistance, count),
                  3));
        while (statistic(session, "balls") < count && session.tick() < 6000) run(session, 60);
        EXPECT_EQ(statistic(session, "balls"), count);
        run(session, 900);
        double height = 0;
        for (const BallState& ball : balls_of(session)) height += ball.position.y * (in_3d() ? 4 : 3) / count;
        const double bulk = count * mass_of(session.scene(), 0.45) / (in_3d() ? 0.58 : 0.8);
        const double reach = in_3d() ? std::sqrt(3 * bulk / (std::numbers::pi * height)) : bulk / height;
        const double angle = glm::degrees(std::atan(height / reach));
        print_row(
            fmt::format("Heap, friction {}, rolling resistance {}: degrees", friction, rolling_resistance),
            angle);
        return angle;
    }
};

INSTANTIATE_TEST_SUITE_P(, Grains, testing::Values(2, 3), dimensions_name);

// Silbert (2010).
TEST_P(Grains, PackAsRandomClosePackingAndMoreLooselyWithFriction) {
    const double expected = in_3d() ? 0.64 : 0.84;
    const double smooth = packing(0);
    const double rough = packing(0.5);
    // The literature's grains are hard. At the automatic substeps, discs overlap enough to pack 2% closer.
    expect_within("Packing without friction, 16 substeps", packing(0, std::int64_t{16}), expected,
                  0.015 / expected);
    print_row("Packing without friction", smooth);
    print_row("Packing with friction 0.5", rough);
    EXPECT_LT(rough, smooth - 0.01);
}

// Beverloo's law makes a root of the rate a straight line in the opening, which meets zero at k grains.
TEST_P(Grains, FlowByBeverloosLaw) {
    const double height = in_3d() ? 40 : 200;
    const glm::dvec3 openings = in_3d() ? glm::dvec3(4.5, 6, 7.5) : glm::dvec3(7, 10, 13);
    const double power = in_3d() ? 2.5 : 1.5;
    glm::dvec3 rates(0);
    for (int i = 0; i < 3; ++i) {
        rates[i] = mean_flow_rate(openings[i], height);
        print_row(fmt::format("Hopper of opening {}: grains a second", openings[i]), rates[i]);
    }
    const glm::dvec3 roots = glm::pow(rates, glm::dvec3(1 / power));
    const double k =
        openings.y - (roots.x + roots.y + roots.z) / 3 * (openings.z - openings.x) / (roots.z - roots.x);
    print_row("Hopper: k", k);
    EXPECT_THAT(k, testing::AllOf(testing::Gt(1), testing::Lt(2)));
    expect_within("Hopper: the middle rate, from the other two", rates.y,
                  std::pow((roots.x + roots.z) / 2, power), 0.05);
    if (in_3d()) {
        expect_within("Hopper: the rate at twice the depth", mean_flow_rate(openings.y, 2 * height), rates.y,
                      0.05);
        return;
    }
    // Discs that roll freely do flow faster from a deeper silo. These rates are LAMMPS's: see
    // docs/validation.md.
    expect_within("Hopper: the middle rate, against LAMMPS", rates.y, 101.3, 0.05);
    expect_within("Hopper: the rate at half the depth, against LAMMPS",
                  mean_flow_rate(openings.y, height / 2), 88.8, 0.05);
}

TEST_P(Grains, HeapMoreSteeplyWithFrictionAndRollingResistance) {
    const double slippery = angle_of_repose(0.2, 0.05);
    const double rough = angle_of_repose(0.7, 0.05);
    EXPECT_GT(rough, slippery + 1);
    EXPECT_GT(angle_of_repose(0.7, 0.3), rough + 1);
}

TEST_P(Grains, TheStandardPileComesToRest) {
    Session session(gpu, scene_with(in_3d() ? "pile-3d" : "pile", {"world.sleep=false"}));
    run(session, 600);
    print_row("Standard pile: mean overlap, %", 100 * statistic(session, "mean_overlap"));
    print_row("Standard pile: speed", statistic(session, "rms_speed"));
    EXPECT_LE(statistic(session, "mean_overlap"), in_3d() ? 0.01 : 0.02);
    EXPECT_LE(statistic(session, "rms_speed"), in_3d() ? 0.05 : 0.2);

    session.apply({.edits = {{"world.sleep", true}}});
    while (statistic(session, "awake") > 100 && session.tick() < 1200) run(session, 20);
    print_row("Standard pile, then let sleep: asleep by tick", static_cast<double>(session.tick()));
    EXPECT_LE(statistic(session, "awake"), 100);
}

TEST_F(GpuTest, AMillionDiscsRun) {
    Session session(
        gpu, parse_scene("kind = 'world'\nworld.bounds = [[0, 0], [10000, 120]]\n"
                         "fill = [{box = [[0, 0], [10000, 100]], count = 1000000, radius = [0.49, 0.5]}]",
                         "million"));
    run(session, 10);
    EXPECT_EQ(statistic(session, "balls"), 1'000'000);
    EXPECT_GT(statistic(session, "pairs"), 1'900'000);
    EXPECT_LT(statistic(session, "max_overlap"), 0.02);
}

TEST_F(GpuTest, TheGaltonBoardDrawsABellCurve) {
    Session session(gpu, scene_with("galton"));
    run(session, 100 * 60);
    glm::dvec4 moments(0);
    const std::vector<BallState> balls = balls_of(session);
    for (const BallState& ball : balls)
        moments +=
            glm::pow(glm::dvec4(ball.position.x), glm::dvec4(1, 2, 3, 4)) / static_cast<double>(balls.size());
    const double kurtosis = moments.w / (moments.y * moments.y);
    fmt::print("| Galton board | 2D | mean {:.3g}, spread {:.3g}, kurtosis {:.3g} |\n", moments.x,
               std::sqrt(moments.y), kurtosis);
    EXPECT_NEAR(moments.x, 0, 0.25);
    EXPECT_NEAR(kurtosis, 3, 0.5) << "a flat spread has 1.8";
}

}  // namespace
}  // namespace sunaba
