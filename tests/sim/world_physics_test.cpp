// Known answers from outside the project, on the real solver. docs/validation.md lists the results.
#include <cmath>

#include "support/world_test.hpp"

namespace sunaba {
namespace {

class WorldPhysics : public WorldTest {
protected:
    /// The inertia over m r^2.
    static double inertia() { return in_3d() ? 0.4 : 0.5; }

    /// A ball of radius 0.1 on level ground, under gravity of 10 tilted by `slope` radians.
    static Scene on_a_slope(double slope, std::string_view settings, std::string_view ball = "") {
        return world(
            fmt::format("gravity = [{}, {}~]\n{}\n[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n"
                        "[[ball]]\nposition = [0, 0.1~]\nradius = 0.1\n{}",
                        10 * std::sin(slope), -10 * std::cos(slope), settings, ball));
    }

    /// Over the second half of one second.
    double acceleration_in(const Scene& scene) {
        Session session(gpu, scene);
        run(session, 30);
        const double before = balls_of(session)[0].velocity.x;
        run(session, 30);
        return 2 * (balls_of(session)[0].velocity.x - before);
    }
};

INSTANTIATE_TEST_SUITE_P(, WorldPhysics, testing::Values(2, 3), dimensions_name);

TEST_P(WorldPhysics, HeadOnImpact) {
    for (const double restitution : {0.0, 0.6, 1.0}) {
        Session session(gpu, world(fmt::format(R"(gravity = [0, 0~]
            restitution = {}
            [[ball]]
            position = [0, 0~]
            velocity = [3, 0~]
            radius = 0.1
            mass = 1
            [[ball]]
            position = [1.03, 0~]
            velocity = [-1, 0~]
            radius = 0.3
            mass = 7)",
                                               restitution)));
        run(session, 30);
        const std::vector<BallState> balls = balls_of(session);
        const double parting = balls[1].velocity.x - balls[0].velocity.x;
        EXPECT_NEAR(statistic(session, "px"), -4, 0.004);
        EXPECT_NEAR(parting, 4 * restitution, 1e-4);
        EXPECT_EQ(balls[0].velocity.y, 0) << "friction gives no sideways speed";
        if (restitution == 0.6) expect_within("Head-on impact, e = 0.6: parting speed", parting, 2.4, 0.001);
    }
}

TEST_P(WorldPhysics, AHundredElasticBouncesKeepTheirHeight) {
    Scene scene = on_a_slope(0, "restitution = 1");
    Things things = scene.things();
    things.balls[0].position.y = 0.3;
    scene.set_things(things);
    Session session(gpu, scene);
    run(session, 100 * 24);  // a bounce takes 0.4 s
    double peak = 0;
    for (int tick = 0; tick < 30; ++tick) {
        run(session, 1);
        peak = std::max(peak, balls_of(session)[0].position.y - 0.1);
    }
    expect_within("Peak after 100 bounces, e = 1", peak, 0.2, 0.01);
}

// The first case is test 4 of Chung and Ooi (2011), where the ball slides throughout. In the second it grips.
TEST_P(WorldPhysics, ObliqueImpactOnAPlane) {
    for (const double slip : {2.5069, 0.5}) {
        Session session(gpu, world(fmt::format(R"(gravity = [0, 0~]
            restitution = 0.98
            friction = 0.092
            [[plane]]
            point = [0, 0~]
            normal = [0, 1~]
            [[ball]]
            position = [0, 0.1~]
            velocity = [{}, -2.9876~]
            radius = 0.0025)",
                                               slip)));
        run(session, 5);
        const BallState ball = balls_of(session)[0];
        const double impulse = std::min(0.092 * 1.98 * 2.9876, slip * inertia() / (1 + inertia()));
        const std::string name = slip > 1 ? "Oblique impact, sliding: " : "Oblique impact, gripping: ";
        EXPECT_NEAR(ball.velocity.y, 2.92784, 0.003);
        expect_within(name + "speed along", ball.velocity.x, slip - impulse, 0.01);
        expect_within(name + "spin", -ball.spin.z, impulse / inertia() / 0.0025, 0.01);
    }
}

TEST_P(WorldPhysics, SlidingTurnsToRolling) {
    Session session(gpu, on_a_slope(0, "friction = 0.1", "velocity = [7, 0~]"));
    run(session, 60);
    const BallState sliding = balls_of(session)[0];
    const double slip = sliding.velocity.x + sliding.spin.z * 0.1;
    expect_within("Sliding to rolling: time", 7 / (7 - slip), 7 * inertia() / (1 + inertia()), 0.01);
    run(session, 120);
    const BallState rolling = balls_of(session)[0];
    expect_within("Sliding to rolling: speed", rolling.velocity.x, 7 / (1 + inertia()), 0.01);
    EXPECT_NEAR(rolling.velocity.x, -rolling.spin.z * 0.1, 1e-4);
}

TEST_P(WorldPhysics, RollsDownAnInclineUntilItIsTooSteep) {
    const double steepest = 0.2 * (1 + inertia()) / inertia();
    const double gentle = std::atan(0.95 * steepest);
    const double steep = std::atan(1.2 * steepest);
    expect_within("Rolling down an incline", acceleration_in(on_a_slope(gentle, "friction = 0.2")),
                  10 * std::sin(gentle) / (1 + inertia()), 0.01);
    expect_within("Slipping down an incline", acceleration_in(on_a_slope(steep, "friction = 0.2")),
                  10 * (std::sin(steep) - 0.2 * std::cos(steep)), 0.01);
}

TEST_P(WorldPhysics, StaticFrictionHoldsAboveTheDynamic) {
    const std::string settings = "rotation = false\nfriction = 0.3\nstatic_friction = 0.6";
    Session session(gpu, on_a_slope(std::atan(0.55), settings));
    run(session, 600);
    EXPECT_NEAR(balls_of(session)[0].position.x, 0, 0.001);
    const double steep = std::atan(0.65);
    expect_within("Sliding past static friction", acceleration_in(on_a_slope(steep, settings)),
                  10 * (std::sin(steep) - 0.3 * std::cos(steep)), 0.01);
}

TEST_P(WorldPhysics, RollingResistanceAndDragSlowABall) {
    const std::string rolling =
        in_3d() ? "velocity = [2, 0~]\nspin = [0, 0, -20]" : "velocity = [2, 0~]\nspin = -20";
    expect_within("Rolling resistance 0.05",
                  acceleration_in(on_a_slope(0, "rolling_resistance = 0.05", rolling)),
                  -0.5 / (1 + inertia()), 0.01);
    Session session(gpu, on_a_slope(0, "air_drag = 0.7", "velocity = [2, 0~]\nfriction = 0"));
    run(session, 60);
    expect_within("Air drag 0.7/s: speed after 1 s", balls_of(session)[0].velocity.x, 2 * std::exp(-0.7),
                  0.01);
}

TEST_P(WorldPhysics, TheMotionIsTheSameAtAnyScale) {
    const auto end_of_throw = [this](double length, double density) {
        Session session(gpu,
                        world(fmt::format("gravity = [0, {}~]\nrestitution = 0.5\ndensity = {}\n"
                                          "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n"
                                          "[[ball]]\nposition = [0, {}~]\nvelocity = [{}, 0~]\nradius = {}\n"
                                          "[[ball]]\nposition = [{}, {}~]\nradius = {}",
                                          -10 * length, density, length, 2 * length, 0.2 * length, 2 * length,
                                          0.3 * length, 0.3 * length)));
        run(session, 150);
        return balls_of(session)[1].position.x / length;
    };
    const double usual = end_of_throw(1, 1);
    ASSERT_GT(usual, 2.1) << "the second ball was hit";
    expect_within("Lengths and gravity x 0.001", end_of_throw(0.001, 1), usual, 0.01);
    expect_within("Lengths and gravity x 1000", end_of_throw(1000, 1), usual, 0.01);
    expect_within("Masses x 10000", end_of_throw(1, 10000), usual, 0.01);
}

TEST_P(WorldPhysics, AnElasticGasKeepsItsEnergy) {
    Session session(gpu,
                    world("gravity = [0, 0~]\nfriction = 0\nrestitution = 1\nbounds = [[0, 0<], [6, 6>]]\n"
                          "[[fill]]\nbox = [[0, 0<], [6, 6>]]\ncount = 320\nradius = 0.1\nspeed = 2",
                          0.2));
    const double energy = statistic(session, "kinetic");
    run(session, 300);
    EXPECT_NEAR(statistic(session, "kinetic"), energy, 0.001 * energy);
}

TEST_P(WorldPhysics, ADenseElasticGasKeepsItsEnergy) {
    const Scene scene = world(
        "gravity = [0, 0~]\nfriction = 0\nrestitution = 1\nbounds = [[0, 0<], [3, 3>]]\n"
        "[[fill]]\nbox = [[0, 0<], [3, 3>]]\ncount = 160\nradius = 0.1\nspeed = 2",
        0.15);
    Session session(gpu, scene);
    for (const std::int64_t seed : {1, 2, 3}) {
        session.apply({.edits = {{"seed", seed}}});
        const double energy = statistic(session, "kinetic");
        run(session, 100);
        EXPECT_NEAR(statistic(session, "kinetic"), energy, 0.001 * energy) << "seed " << seed;
    }
}

TEST_F(GpuTest, TheCradleSendsOutAsManyAsCameIn) {
    Session session(gpu, scene_with("cradle"));
    run(session, 60);
    const std::vector<BallState> balls = balls_of(session);
    for (std::size_t id = 0; id < balls.size(); ++id) {
        EXPECT_NEAR(balls[id].velocity.x, id == 4 || id >= 8 ? 2 : 0, 0.002) << id;
    }
}

}  // namespace
}  // namespace sunaba
