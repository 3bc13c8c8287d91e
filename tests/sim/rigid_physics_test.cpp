// Rigid bodies against known answers. docs/validation.md holds the figures that these print.
#include <numbers>

#include "support/meshes.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

class RigidPhysics : public RigidTest {
protected:
    /// Gravity is tilted in place of the floor. Returns the block after two seconds.
    RigidState block_on_slope(glm::dvec2 size, double friction, double angle) {
        Session session(gpu,
                        world(fmt::format("gravity = [{}, {}~]\nfriction = {}\n{}{}",
                                          usual_gravity * std::sin(angle), -usual_gravity * std::cos(angle),
                                          friction, ground, box(size, {0, size.y / 2}))));
        run(session, 120);
        return bodies_of(session)[0];
    }

    /// The least angle of the slope at which that happens to the block, to 0.2%.
    double least_angle(glm::dvec2 size, double friction, double about,
                       const std::function<bool(const RigidState&)>& happens) {
        double angle = about;
        for (int halving = 0; halving < 6; ++halving)
            angle +=
                std::ldexp(happens(block_on_slope(size, friction, angle)) ? -0.06 : 0.06, -halving) * about;
        return angle;
    }

    /// Of a box that is thrown along that floor at 8 m/s.
    double sliding_distance(std::string_view floor) {
        Session session(gpu, world(fmt::format("friction = 0.2\n{}{}",
                                               box({1, 0.5}, {1, 0.25}, "velocity = [8, 0~]"), floor)));
        run(session, 270);
        EXPECT_NEAR(centre_of(session).y, 0.25, 0.002);
        return centre_of(session).x - 1;
    }

    MeshFolder folder;
};

TEST_P(RigidPhysics, AnOffCentreHitIsSharedByInertia) {
    Session session(gpu, world(fmt::format("{}friction = 0\nrestitution = 1\n{}{}", weightless,
                                           box({2, 0.2}, {0, 0}, "mass = 2"),
                                           ball(0.1, {0.8, -0.51}, "mass = 1\nvelocity = [0, 2~]"))));
    run(session, 14);
    const std::vector<RigidState> bodies = bodies_of(session);
    expect_within("Off-centre hit: the ball's speed", bodies[1].velocity.y, 0.36768, 0.01);
    expect_within("Off-centre hit: the plank's speed", bodies[0].velocity.y, 0.81616, 0.01);
    expect_within("Off-centre hit: the plank's spin", bodies[0].spin.z, 1.93939, 0.01);
}

TEST_P(RigidPhysics, AGrainHitsAPlankLikeAnyBall) {
    Session session(gpu, world(fmt::format("{}friction = 0\nrestitution = 1\n{}[[ball]]\nposition = [0.8, "
                                           "-0.51~]\nradius = 0.1\nmass = 1\nvelocity = [0, 2~]",
                                           weightless, box({2, 0.2}, {0, 0}, "mass = 2"))));
    run(session, 14);
    expect_within("Off-centre hit by a grain: its speed", balls_of(session)[0].velocity.y, 0.36768, 0.01);
    expect_within("Off-centre hit by a grain: the plank's spin", bodies_of(session)[0].spin.z, 1.93939, 0.01);
}

TEST_P(RigidPhysics, ABlockSlidesWhenTheSlopeIsPastItsFriction) {
    expect_within(
        "Block on a slope: the angle at which it slides",
        least_angle({1, 0.4}, 0.5, 0.47, [](const RigidState& block) { return block.velocity.x > 0.005; }),
        std::atan(0.5), 0.02);
    expect_within("Block on a slope: its acceleration", block_on_slope({1, 0.4}, 0.5, 0.7).velocity.x / 2,
                  usual_gravity * (std::sin(0.7) - 0.5 * std::cos(0.7)), 0.01);
}

TEST_P(RigidPhysics, ABlockTopplesWhenItsWeightIsPastItsEdge) {
    expect_within("Block on a slope: the angle at which it topples",
                  least_angle({0.4, 1}, 1, 0.39,
                              [](const RigidState& block) { return std::abs(tilt_of(block)) > 0.05; }),
                  std::atan(0.4), 0.02);
}

TEST_P(RigidPhysics, ARodSwingsWithItsPeriodAndKeepsItsSwing) {
    constexpr double swing = 0.05;
    Session session(gpu, world(box({0.01, 1}, 0.5 * glm::dvec2(std::sin(swing), -std::cos(swing)),
                                   "turn = " + about_z(swing)) +
                                   joint("hinge", 0, {0, 0}),
                               0.01));
    std::vector<double> falls;
    double last_swing = 0;
    for (double tilt = swing; falls.size() < 12 && session.tick() < 1300;) {
        run(session, 1);
        const double before = std::exchange(tilt, tilt_of(bodies_of(session)[0]));
        if (before > 0 && tilt <= 0)
            falls.push_back((static_cast<double>(session.tick()) + tilt / (before - tilt)) / 60);
        if (falls.size() == 10) last_swing = std::max(last_swing, tilt);
    }
    expect_within("Rod pendulum: its period", (falls.at(10) - falls.at(0)) / 10, 1.63795, 0.01);
    expect_within("Rod pendulum: its swing after ten periods", last_swing, swing, 0.03);
}

TEST_P(RigidPhysics, AHarmonicStackStandsOnlyWithinItsLimit) {
    for (const double share : {0.95, 1.05}) {
        std::string toml = "friction = 0.6\nsleep = false\n";
        double edge = 0;
        for (int from_top = 4; from_top > 0; --from_top) {
            edge += share / (2 * from_top);
            toml += box({1, 0.2}, {edge - 0.5, 0.2 * (4 - from_top) + 0.1});
        }
        Session session(gpu, world(toml + box({2, 1}, {-1, -0.5}, "fixed = true"), 0.5));
        run(session, share < 1 ? 3600 : 180);
        fmt::print("| Harmonic stack at {}: the top block's height | {}D | {:.4f} |\n", share, GetParam(),
                   centre_of(session, 3).y);
        EXPECT_EQ(centre_of(session, 3).y > 0.68, share < 1);
    }
}

TEST_P(RigidPhysics, ALadderLeavesTheWallAtTwoThirdsOfItsHeight) {
    constexpr double angle = 1.2;
    constexpr double radius = 0.02;
    Session session(
        gpu,
        world(fmt::format(
            "friction = 0\ntick_rate = 480\nslices = 8\n{0}[[plane]]\npoint = [0, 0~]\nnormal = [1, 0~]\n"
            "[[rigid]]\nshape = 'capsule'\nsize = 4\nradius = {1}\nposition = [{2}, {3}~]\nturn = {4}",
            ground, radius, 2 * std::cos(angle) + radius, 2 * std::sin(angle) + radius, about_z(-angle))));
    // Only the wall speeds it up sideways.
    RigidState ladder = bodies_of(session)[0];
    while (session.tick() < 480) {
        run(session, 1);
        if (const RigidState now = bodies_of(session)[0]; now.velocity.x > ladder.velocity.x + 1e-6)
            ladder = now;
    }
    expect_within("Sliding ladder: the share of its height at which it leaves",
                  (ladder.placement.centre.y - radius) / (2 * std::sin(angle)), 2.0 / 3, 0.03);
}

TEST_P(RigidPhysics, ALeverBalancesEqualTorques) {
    const auto spin_with = [&](double mass) {
        Session session(gpu, world("friction = 1\n" + box({4, 0.1}, {0, 0}, "mass = 1") +
                                       box({0.2, 0.2}, {-1.5, 0.15}, "mass = 1") +
                                       box({0.2, 0.2}, {0.5, 0.15}, fmt::format("mass = {}", mass)) +
                                       joint("hinge", 0, {0, 0}),
                                   0.4));
        run(session, 30);
        return bodies_of(session)[0].spin.z;
    };
    const double light = spin_with(2.9);
    const double heavy = spin_with(3.1);
    expect_within("Lever: the mass that balances it", 2.9 + 0.2 * light / (light - heavy), 3, 0.01);
}

TEST_P(RigidPhysics, AMotorHoldsItsSpeedAndStallsAtItsLimit) {
    const auto arm_with = [&](double torque, int ticks) {
        Session session(gpu, world(box({2, 0.1}, {1, 0}, "mass = 1") +
                                       joint("hinge", 0, {0, 0},
                                             fmt::format("motor_speed = 2\nmotor_force = {}", torque)),
                                   0.1));
        run(session, ticks);
        return bodies_of(session)[0];
    };
    expect_within("Motor: its turn in a second", tilt_of(arm_with(1e4, 60)), 2, 0.01);
    const double weak = arm_with(9, 6).spin.z;
    const double strong = arm_with(11, 6).spin.z;
    expect_within("Motor: the torque at which it stalls", 9 + 2 * weak / (weak - strong), usual_gravity,
                  0.01);
}

TEST_P(RigidPhysics, ASliderFollowsItsCrank) {
    Session session(
        gpu, world(box({1, 0.1}, {0.5, 0}) + box({3, 0.1}, {2.5, 0}) + box({0.5, 0.5}, {4, 0}) +
                       joint("hinge", 0, {0, 0}, "motor_speed = 3") + joint("hinge", 1, {1, 0}, "b = 0") +
                       joint("hinge", 2, {4, 0}, "b = 1") + joint("slider", 2, {4, 0}),
                   0.1));
    std::array<double, 2> worst{1, 1};
    while (session.tick() < 240) {
        run(session, 1);
        const double angle = 3 * session.seconds();
        const std::array now{centre_of(session, 2).x,
                             std::cos(angle) + std::sqrt(9 - std::pow(std::sin(angle), 2))};
        if (std::abs(now[0] / now[1] - 1) > std::abs(worst[0] / worst[1] - 1)) worst = now;
    }
    expect_within("Slider-crank: the slider's place, at its worst", worst[0], worst[1], 0.01);
}

TEST_P(RigidPhysics, AScaleBearsTheWholeWeightOfItsGrains) {
    constexpr double grain = 0.01;
    for (const double cup : {grain, 1e5 * grain}) {
        const double weight = (cup + 2000 * grain) * usual_gravity;
        // It sinks by 5 cm, and is damped to rest.
        const double stiffness = weight / 0.05;
        const double width = in_3d() ? 0.7 : 2.5;
        const std::string shape = in_3d() ? fmt::format("file = '{}'", folder.cup(width, 6, 0.2))
                                          : "shape = 'polygon'\npoints = [[-2.7, -0.2], [2.7, -0.2], [2.7, "
                                            "6], [2.5, 6], [2.5, 0], [-2.5, 0], [-2.5, 6], [-2.7, 6]]";
        const double size = in_3d() ? 4.0 / 3 * std::numbers::pi * 1.25e-4 : std::numbers::pi * 2.5e-3;
        Session session(
            gpu,
            world(fmt::format("sleep = false\ndensity = {}\n[[rigid]]\n{}\nmass = {}\n{}[[fill]]\ncount = "
                              "2000\nradius = 0.05\nbox = [[-{}, 0<], [{}, 5.9>]]",
                              grain / size, shape, cup,
                              joint("slider", 0, {0, 0},
                                    fmt::format("axis = [0, 1~]\nstiffness = {}\ndamping = {}", stiffness,
                                                2 * std::sqrt(stiffness * weight / usual_gravity))),
                              width, width),
                  width));
        const double start = centre_of(session).y;
        run(session, 240);
        double sum = 0;
        for (int tick = 0; tick < 30; ++tick) {
            run(session, 1);
            sum += (start - centre_of(session).y) * stiffness / 30;
        }
        expect_within(fmt::format("Scale: the grains' weight, in a cup of {:g} grains' mass", cup / grain),
                      sum - cup * usual_gravity, 2000 * grain * usual_gravity, 0.01);
    }
}

TEST_P(RigidPhysics, ABoxSlidesOverSeamsAsOverOnePlane) {
    const double on_plane = sliding_distance(ground);
    expect_within("Seams: a box's slide on a plane", on_plane, 64 / (2 * 0.2 * usual_gravity), 0.01);
    expect_within(
        "Seams: on 100 fixed bodies",
        sliding_distance(box({0.2, 0.5}, {0.1, -0.25}, "fixed = true\nrepeat = 100\nstep = [0.2, 0~]")),
        on_plane, 0.01);
    expect_within("Seams: on 100 box colliders",
                  sliding_distance(
                      "[[box]]\ncenter = [0.1, -0.25~]\nsize = [0.2, 0.5>]\nrepeat = 100\nstep = [0.2, 0~]"),
                  on_plane, 0.01);
    if (!in_3d()) return;
    expect_within("Seams: on a mesh of triangles",
                  sliding_distance(fmt::format(
                      "[[rigid]]\nfixed = true\nfile = '{}'",
                      folder.terrain({{0, 0, -2}, {20, 0, 2}}, 40, [](double, double) { return 0.0; }))),
                  on_plane, 0.01);
}

INSTANTIATE_TEST_SUITE_P(, RigidPhysics, testing::Values(2, 3), dimensions_name);

using SolidRigidPhysics = GpuTest;

TEST_F(SolidRigidPhysics, ABoxFlipsAgainAndAgainAndKeepsItsEnergyAndMomentum) {
    Session session(
        gpu, parse_scene("kind = 'world'\n[world]\ndimensions = 3\ngravity = [0, 0, 0]\n"
                         "[[rigid]]\nshape = 'box'\nsize = [1, 2, 3]\nmass = 12\nspin = [0.05, 5, 0.05]",
                         "test.toml"));
    const auto momentum = [&] {
        const RigidState box = bodies_of(session)[0];
        return box.placement.turn * (glm::dvec3(13, 10, 5) * (glm::conjugate(box.placement.turn) * box.spin));
    };
    const glm::dvec3 start = momentum();
    const double energy = statistic(session, "kinetic");
    EXPECT_NEAR(energy, (13 * 0.0025 + 250 + 5 * 0.0025) / 2, 1e-3);
    int flips = 0;
    glm::dvec2 worst(0);
    while (session.tick() < 3600) {
        run(session, 10);
        const double up = (bodies_of(session)[0].placement.turn * glm::dvec3(0, 1, 0)).y;
        if (up * (flips % 2 == 0 ? 1 : -1) < -0.9) ++flips;
        worst = glm::max(worst, {std::abs(statistic(session, "kinetic") / energy - 1),
                                 glm::distance(momentum(), start) / glm::length(start)});
    }
    fmt::print("| Tumbling box | {} flips | energy {:.2g}% | angular momentum {:.2g}% |\n", flips,
               100 * worst.x, 100 * worst.y);
    EXPECT_GE(flips, 8);
    EXPECT_LT(worst.x, 0.01);
    EXPECT_LT(worst.y, 0.01);
}

}  // namespace
}  // namespace sunaba
