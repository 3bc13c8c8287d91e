// Balls that go further in a tick than they are wide.
#include "core/world_scene.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

using FastBalls = WorldTest;
INSTANTIATE_TEST_SUITE_P(, FastBalls, testing::Values(2, 3), dimensions_name);

TEST_P(FastBalls, ABulletPassesThroughNeitherAThinWallNorAnotherBullet) {
    const std::vector<BallDef> bullets{{.position = {-1, 0, 0}, .velocity = {100, 0, 0}, .radius = 0.005},
                                       {.position = {-1, 9, 0}, .velocity = {100, 0, 0}, .radius = 0.005},
                                       {.position = {1.07, 9, 0}, .velocity = {-100, 0, 0}, .radius = 0.005}};
    for (const std::string setting :
         {"restitution = 0", "restitution = 0.9", "response = 'impulse'", "response = 'penalty'",
          "response = 'push_out'", "response = 'impulse'\nccd = 'sweep'",
          "response = 'impulse'\nccd = 'sweep'\nrestitution = 1", "ccd = 'off'",
          "ccd = 'off'\nresponse = 'impulse'"}) {
        Session session(
            gpu, with_balls(
                     setting + "\ngravity = [0, 0~]\n[[capsule]]\na = [0, -1~]\nb = [0, 1~]\nradius = 0.001",
                     bullets));
        run(session, 3);
        const std::vector<BallState> balls = balls_of(session);
        const bool tunnels = setting.starts_with("ccd");
        EXPECT_EQ(balls[0].position.x > 0, tunnels) << setting;
        EXPECT_EQ(balls[1].position.x > balls[2].position.x, tunnels) << setting;
    }
}

TEST_P(FastBalls, ThoseThatKnockEachOtherAboutStayBehindAThinWall) {
    for (const std::string setting : {"", "response = 'impulse'", "response = 'impulse'\nccd = 'sweep'"}) {
        Session session(
            gpu, world(setting +
                           "\ngravity = [0, 0~]\nrestitution = 1\nsubsteps = 2\nbounds = [[0, 0<], [4, 1>]]\n"
                           "[[box]]\ncenter = [2, 0~]\nsize = [0.01, 4" +
                           (in_3d() ? ", 4" : "") +
                           "]\n"
                           "[[fill]]\nbox = [[0, 0<], [1.5, 1>]]\ncount = 14\nradius = 0.04\nspeed = 20",
                       0.2));
        for (int tick = 0; tick < 200; ++tick) {
            run(session, 1);
            for (const BallState& ball : balls_of(session)) ASSERT_LT(ball.position.x, 2) << setting;
        }
    }
}

TEST_P(FastBalls, ANearMissIsAMiss) {
    Session session(
        gpu, with_balls(
                 "gravity = [0, 0~]\nrestitution = 0.5\n[[sphere]]\ncenter = [0.3, -0.012~]\nradius = 0.005",
                 {{.position = {-0.53, 0, 0}, .velocity = {100, 0, 0}, .radius = 0.005},
                  {.position = {0, 0.012, 0}, .radius = 0.005}}));
    run(session, 3);
    EXPECT_EQ(balls_of(session)[0].velocity, glm::dvec3(100, 0, 0));
    EXPECT_EQ(balls_of(session)[1].velocity, glm::dvec3(0));
}

TEST_P(FastBalls, AGlancingHitActsAlongTheLineOfCentres) {
    // A dead hit is spread over two substeps, between which the balls slide on: see docs/solver.md.
    for (const auto& [restitution, error] : {std::pair{0.0, 2.0}, std::pair{1.0, 0.08}}) {
        Session session(
            gpu, with_balls(fmt::format("gravity = [0, 0~]\nfriction = 0\nrestitution = {}", restitution),
                            {{.position = {-0.53, 0, 0}, .velocity = {100, 0, 0}, .radius = 0.005},
                             {.position = {0, 0.006, 0}, .radius = 0.005}}));
        run(session, 3);
        EXPECT_LT(
            glm::distance(balls_of(session)[1].velocity, glm::dvec3(0.8, 0.6, 0) * 40.0 * (1 + restitution)),
            error)
            << restitution;
    }
}

TEST_P(FastBalls, AStruckBallHandsItsSpeedOnWithinTheTick) {
    for (const std::string setting : {"", "response = 'impulse'", "response = 'impulse'\nccd = 'sweep'"}) {
        for (const auto& [speed, pitch] : {std::pair{10.0, 0.015}, std::pair{100.0, 0.3}}) {
            std::vector<BallDef> row{{.position = {-0.21, 0, 0}, .velocity = {speed, 0, 0}, .radius = 0.005}};
            for (int i = 0; i < 4; ++i) row.push_back({.position = {pitch * i, 0, 0}, .radius = 0.005});
            Session session(gpu, with_balls(setting + "\ngravity = [0, 0~]\nrestitution = 1", row));
            run(session, 4);
            const std::vector<BallState> balls = balls_of(session);
            EXPECT_NEAR(balls.back().velocity.x, speed, 0.001 * speed) << setting;
            for (std::size_t id = 1; id < balls.size(); ++id)
                EXPECT_GT(balls[id].position.x, balls[id - 1].position.x) << setting;
        }
    }
}

TEST_P(FastBalls, KeepTheirEnergyAmongManyNearThings) {
    const std::string box = "gravity = [0, 0~]\nrestitution = 1\nfriction = 0\nbounds = [[0, 0<], [1, 1>]]\n";
    const std::string gas = "[[fill]]\nbox = [[0, 0<], [1, 1>]]\ncount = 100\nradius = 0.01\nspeed = 5";
    for (const std::string& scene :
         {box + "[[ball]]\nposition = [0.5, 0.5~]\nvelocity = [40, 30~]\nradius = 0.005", box + gas,
          fmt::format("{}response = 'impulse'\n{}", box, gas)}) {
        Session session(gpu, world(scene, 0.05));
        const double energy = statistic(session, "kinetic");
        run(session, 60);
        EXPECT_NEAR(statistic(session, "kinetic"), energy, 0.01 * energy) << scene;
    }
}

TEST_P(FastBalls, ElasticOnesInACrowdNeverGainEnergy) {
    for (const std::string setting : {"", "substeps = 1", "substeps = 3", "substeps = 2\nccd = 'off'"}) {
        for (const std::int64_t seed : {1, 2, 3}) {
            Scene scene =
                world(setting +
                          "\ngravity = [0, 0~]\nrestitution = 1\nfriction = 0\nbounds = [[0, 0<], [2, 2>]]\n"
                          "[[fill]]\nbox = [[0, 0<], [2, 2>]]\ncount = 45\nradius = 0.1\nspeed = 40",
                      0.2);
            scene.set("seed", seed);
            Session session(gpu, scene);
            const double start = statistic(session, "kinetic");
            double least = start;
            while (session.tick() < (setting.empty() ? 8 : 40)) {
                run(session, 1);
                const double energy = statistic(session, "kinetic");
                ASSERT_LT(energy, 1.0002 * least)
                    << setting << ", seed " << seed << ", tick " << session.tick();
                least = std::min(least, energy);
            }
            EXPECT_GT(least, setting.empty() ? 0.999 * start : 0);
        }
    }
}

/// The worst pair's overlap in any of that many ticks.
double worst_overlap_in(Session& session, int ticks) {
    double worst = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        run(session, 1);
        worst = std::max(worst, statistic(session, "max_overlap"));
    }
    return worst;
}

TEST_P(FastBalls, ABouncyPileLandsWithNoPair15PercentDeep) {
    std::int64_t seed = 0;
    for (const double restitution : {0.6, 0.9, 1.0}) {
        Scene scene = world(
            "bounds = [[0, 0<], [8, 40>]]\n[[fill]]\nbox = [[0, 5<], [8, 35>]]\ncount = 200\nradius = [0.4, "
            "0.5]",
            0.8);
        scene.set("world.restitution", restitution);
        scene.set("seed", ++seed);
        Session session(gpu, scene);
        const double worst = worst_overlap_in(session, 200);
        fmt::print("| A bouncy pile's worst overlap, e = {} | {}D | {:.3g}% |\n", restitution, GetParam(),
                   100 * worst);
        EXPECT_LT(worst, 0.15) << restitution;
    }
}

TEST_P(FastBalls, RealSandFalls30CentimetresAndIsNotCrushed) {
    for (const std::int64_t seed : {1, 2}) {
        Scene scene = world(
            "bounds = [[0, 0<], [0.008, 0.35>]]\n"
            "[[fill]]\nbox = [[0, 0.3<], [0.008, 0.32>]]\ncount = 120\nradius = [0.00045, 0.0005]",
            0.0012);
        scene.set("seed", seed);
        EXPECT_EQ(scale_warning(scene), std::nullopt);
        Session session(gpu, scene);
        run(session, 12);
        EXPECT_NEAR(balls_of(session)[60].velocity.y, -9.81 * 0.2, 0.01);
        const double worst = worst_overlap_in(session, 12);
        fmt::print("| Real sand: worst overlap, and the last mean | {}D | {:.3g}% | {:.3g}% |\n", GetParam(),
                   100 * worst, 100 * statistic(session, "mean_overlap"));
        EXPECT_LT(worst, 0.15);
        EXPECT_LT(statistic(session, "mean_overlap"), 0.005);
        EXPECT_LT(statistic(session, "rms_speed"), 0.02);
    }
}

TEST_P(FastBalls, GrainsTooFineForTheSlicesAreWarnedOf) {
    const auto warning_for = [](std::string_view setting, double radius) {
        return scale_warning(
                   world(fmt::format(
                       "{}\nbounds = [[0, 0<], [0.1, 0.5>]]\n[[fill]]\nbox = [[0, 0<], [0.1, 0.5>]]\n"
                       "count = 500\nradius = {}",
                       setting, radius)))
            .value_or("none");
    };
    EXPECT_EQ(warning_for("", 0.0025), "none");
    EXPECT_THAT(warning_for("substeps = 2", 0.0025),
                testing::HasSubstr("leave world.substeps and world.slices on auto"));
    EXPECT_THAT(warning_for("", 0.000005), testing::HasSubstr("raise world.tick_rate to about 3060"));
    EXPECT_EQ(warning_for("tick_rate = 3060", 0.000005), "none");
}

}  // namespace
}  // namespace sunaba
