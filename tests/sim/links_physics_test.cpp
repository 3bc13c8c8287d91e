// Links against known answers. docs/validation.md holds the figures that these print.
#include <numbers>

#include "core/world_scene.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

using std::numbers::pi;

struct Swing {
    double period = 0;
    double first_peak = 0;
    double last_peak = 0;
};

/// Follows one ball's x, which starts at its peak, through five periods about zero.
Swing swing_of(Session& session, std::size_t ball) {
    const double tick = tick_seconds(session.scene());
    double x = balls_of(session)[ball].position.x;
    Swing swing{.first_peak = x};
    std::vector<double> falls;
    while (falls.size() < 6 && session.tick() < 5000) {
        run(session, 1);
        const double before = std::exchange(x, balls_of(session)[ball].position.x);
        if (before > 0 && x <= 0)
            falls.push_back((static_cast<double>(session.tick()) + x / (before - x)) * tick);
        if (falls.size() == 5) swing.last_peak = std::max(swing.last_peak, x);
    }
    swing.period = (falls.at(5) - falls.at(0)) / 5;
    return swing;
}

class LinkPhysics : public WorldTest {
protected:
    /// A ball of 2 kg, pulled 0.3 m from where a link of 1 m would hold it, at x = 0.
    static Scene oscillator(std::string_view law, std::string_view settings = "") {
        return world(
            fmt::format("gravity = [0, 0~]\n{}\n"
                        "[[ball]]\nposition = [-1, 0~]\nradius = 0.05\npinned = true\n"
                        "[[ball]]\nposition = [0.3, 0~]\nradius = 0.05\nmass = 2\n"
                        "[[link]]\na = 0\nb = 1\nlength = 1\n{}",
                        settings, law));
    }

    /// Arms of 1 m hang from the origin at these angles.
    static Scene pendulum(const std::vector<double>& angles, std::string_view settings = "") {
        std::string toml =
            fmt::format("{}\n[[ball]]\nposition = [0, 0~]\nradius = 0.05\npinned = true\n", settings);
        glm::dvec2 place(0);
        for (std::size_t arm = 0; arm < angles.size(); ++arm) {
            place += glm::dvec2(std::sin(angles[arm]), -std::cos(angles[arm]));
            toml +=
                fmt::format("[[ball]]\nposition = [{}, {}~]\nradius = 0.05\nmass = 1\n", place.x, place.y);
            toml += fmt::format("[[link]]\na = {}\nb = {}\n", arm, arm + 1);
        }
        return world(toml);
    }
};

INSTANTIATE_TEST_SUITE_P(, LinkPhysics, testing::Values(2, 3), dimensions_name);

TEST_P(LinkPhysics, ASpringHasItsPeriodAndKeepsItsSwingAtAnySubstepCount) {
    for (const int substeps : {1, 4, 32}) {
        Session session(gpu, oscillator("stiffness = 200", fmt::format("substeps = {}", substeps)));
        const Swing swing = swing_of(session, 1);
        expect_within(fmt::format("Spring period, {} substeps", substeps), swing.period, 2 * pi / 10, 0.01);
        expect_within(fmt::format("Its fifth peak, {} substeps", substeps), swing.last_peak, 0.3, 0.05);
    }
}

TEST_P(LinkPhysics, ADamperTakesTheSwingAwayAtItsRate) {
    Session session(gpu, oscillator("stiffness = 200\ndamping = 1"));
    const Swing swing = swing_of(session, 1);
    expect_within("Damped spring: fifth peak", swing.last_peak, 0.3 * std::exp(-0.25 * 5 * swing.period),
                  0.01);
}

TEST_P(LinkPhysics, ASpringHasItsStiffnessInBothSolversHoweverStiff) {
    for (const char* solver : {"velocity", "pbd"}) {
        for (const double stiffness : {200.0, 2e6}) {
            Scene scene =
                oscillator(fmt::format("stiffness = {}\ndamping = {}", stiffness, std::sqrt(8 * stiffness)),
                           fmt::format("solver = '{}'\nsubsteps = 4", solver));
            apply_setting(scene,
                          fmt::format("world.gravity=[{}, 0{}]", stiffness / 20, in_3d() ? ", 0" : ""));
            Session session(gpu, scene);
            run(session, 120);
            EXPECT_NEAR(balls_of(session)[1].position.x, 0.1, 0.001) << solver << " " << stiffness;
            EXPECT_NEAR(values_of(session.read_links(), "tension")[0], stiffness / 10, stiffness / 1000);
        }
    }
}

TEST_P(LinkPhysics, ADoublePendulumHasItsTwoModes) {
    for (const auto& [sign, period] : {std::pair{1.0, 2.62105}, {-1.0, 1.08568}}) {
        Session session(gpu, pendulum({0.02, sign * 0.02 * std::numbers::sqrt2}));
        const Swing swing = swing_of(session, 1);
        expect_within("Double pendulum: period", swing.period, period, 0.01);
        expect_within("Its fifth peak", swing.last_peak, swing.first_peak, 0.05);
    }
}

TEST_P(LinkPhysics, AWidePendulumKeepsItsSwing) {
    Session session(gpu, pendulum({1.0}));
    const Swing swing = swing_of(session, 1);
    // 4 K(sin 0.5) sqrt(l / g)
    expect_within("Pendulum from 1 rad: period", swing.period, 4 * 1.674993916 / std::sqrt(9.81), 0.01);
    expect_within("Its fifth peak, rad", std::asin(swing.last_peak), 1, 0.05);
}

TEST_P(LinkPhysics, ARopeHangsAsACatenary) {
    for (const char* solver : {"velocity", "pbd"}) {
        Session session(
            gpu, world(fmt::format("solver = '{}'\nsubsteps = 32\nair_drag = 6\n[pbd]\niterations = 2\n"
                                   "[[rope]]\npath = [[-1, 0~], [1, 0~]]\nlength = 3\npoints = 61\n"
                                   "pinned = [0, -1]\nsolid = false",
                                   solver)));
        run(session, 120);
        EXPECT_LT(statistic(session, "rms_speed"), 0.002);
        expect_within(fmt::format("Rope's sag, {}", solver), -balls_of(session)[30].position.y, 1.00527,
                      0.01);
    }
}

TEST_P(LinkPhysics, RodsBearAThousandTimesTheirMass) {
    Session session(gpu, world("substeps = 32\n[[ball]]\nposition = [0, -20~]\nradius = 0.2\nmass = 1000\n"
                               "[[rope]]\npath = [[0, 0~], [0, -20~]]\npoints = 21\nmass = 1\npinned = [0]\n"
                               "tie_last = 0\nsolid = false"));
    double longest = 0;
    for (int tick = 0; tick < 150; ++tick) {
        run(session, 1);
        longest = std::max(longest, -balls_of(session)[0].position.y);
    }
    fmt::print("| Heavy load: greatest stretch | {}D | {:.2f}% |\n", GetParam(), 100 * (longest / 20 - 1));
    EXPECT_THAT(longest, testing::AllOf(testing::Gt(20), testing::Lt(20.4)));
}

TEST_P(LinkPhysics, AnActuatorFollowsItsWave) {
    for (const char* solver : {"velocity", "pbd"}) {
        Session session(gpu, oscillator("amplitude = 0.3\nperiod = 2\nphase = 0.25",
                                        fmt::format("solver = '{}'", solver)));
        for (int tick = 10; tick <= 120; tick += 10) {
            run(session, 10);
            EXPECT_NEAR(balls_of(session)[1].position.x, 0.3 * std::cos(pi * tick / 60), 0.003) << solver;
        }
    }
}

TEST_P(LinkPhysics, ALinkBreaksPastItsStrengthAndNotBefore) {
    for (const char* solver : {"velocity", "pbd"}) {
        for (const double strength : {19.0, 21.0}) {
            // The spring starts with 0.3 m x 50 N/m, and creeps towards a load of 20 N.
            Scene scene =
                oscillator(fmt::format("stiffness = 50\ndamping = 1\nstrength = {}", strength * 1.25),
                           fmt::format("solver = '{}'\nsubsteps = 16", solver));
            apply_setting(scene, in_3d() ? "world.gravity=[10, 0, 0]" : "world.gravity=[10, 0]");
            Session session(gpu, scene);
            run(session, 120);
            const bool breaks = strength < 20;
            EXPECT_EQ(statistic(session, "broken"), breaks ? 1 : 0) << solver;
            EXPECT_EQ(balls_of(session)[1].position.x > 5, breaks) << solver;
            session.apply({.actions = {Action::reset}});
            EXPECT_EQ(statistic(session, "broken"), 0);
        }
    }
}

TEST_P(LinkPhysics, ABallRollsDownASegmentAsDownAnIncline) {
    Session session(gpu, world("[[ball]]\nposition = [0, 0~]\nradius = 0.1\npinned = true\n"
                               "[[ball]]\nposition = [8, -6~]\nradius = 0.1\npinned = true\n"
                               "[[ball]]\nposition = [0.98, -0.36~]\nradius = 0.2\n"
                               "[[link]]\na = 0\nb = 1\nradius = 0.1"));
    run(session, 60);
    const BallState ball = balls_of(session)[2];
    expect_within("Rolling down a solid link", glm::length(ball.velocity), 9.81 * 0.6 / (in_3d() ? 1.4 : 1.5),
                  0.01);
    EXPECT_NEAR(-ball.spin.z * 0.2, glm::length(ball.velocity), 0.02);
}

TEST_P(LinkPhysics, AHitOnASegmentIsSharedByItsEndsAsByALever) {
    Session session(gpu,
                    world("gravity = [0, 0~]\nfriction = 0\n"
                          "[[ball]]\nposition = [0, 0~]\nradius = 0.05\nmass = 1\n"
                          "[[ball]]\nposition = [4, 0~]\nradius = 0.05\nmass = 1\n"
                          "[[ball]]\nposition = [1, 0.16~]\nradius = 0.1\nmass = 1\nvelocity = [0, -0.2~]\n"
                          "[[link]]\na = 0\nb = 1\nradius = 0.05"));
    run(session, 10);
    const std::vector<BallState> balls = balls_of(session);
    const double impulse = 0.2 / (1 + 0.75 * 0.75 + 0.25 * 0.25);
    expect_within("A hit on a solid link: near end", -balls[0].velocity.y, 0.75 * impulse, 0.01);
    expect_within("Far end", -balls[1].velocity.y, 0.25 * impulse, 0.01);
    EXPECT_NEAR(statistic(session, "py"), -0.2, 1e-4);
}

TEST_P(LinkPhysics, APendulumWithFewSharesStretchesAndWithManyIsStiff) {
    std::vector<double> strains;
    for (const int passes : {1, 4, 16}) {
        Session session(gpu,
                        pendulum({0.0}, fmt::format("rods = 'share'\nsubsteps = 2\npasses = {}", passes)));
        run(session, 240);
        strains.push_back(statistic(session, "max_strain"));
    }
    EXPECT_GT(strains[0], 3 * strains[1]);
    EXPECT_GT(strains[1], 3 * strains[2]);
    EXPECT_GT(strains[2], 0);
}

}  // namespace
}  // namespace sunaba
