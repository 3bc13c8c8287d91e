// Elastic hits where something else acts too, and crowds.
#include <cmath>

#include "gpu/layouts.hpp"
#include "sim/world/world.hpp"
#include "sunaba/error.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Impacts : public WorldTest {
protected:
    /// Five balls on rods of 3 m. The first is let go from 45 degrees.
    static Scene cradle(const std::array<double, 5>& places) {
        Things things;
        for (const double x : places) things.balls.push_back({.position = {x, 1, 0}, .radius = 0.25});
        things.balls[0].position += glm::dvec3(-3 * std::sqrt(0.5), 3 - 3 * std::sqrt(0.5), 0);
        for (const double x : places) {
            const std::int64_t pin = std::ssize(things.balls);
            things.balls.push_back({.position = {x, 4, 0}, .radius = 0.02, .pinned = true});
            things.links.push_back({.a = pin - 5, .b = pin});
        }
        Scene scene = world("restitution = 1");
        scene.set_things(things);
        return scene;
    }
};

INSTANTIATE_TEST_SUITE_P(, Impacts, testing::Values(2, 3), dimensions_name);

TEST_P(Impacts, BallsThatLeanOnEachOtherHandOnAHit) {
    for (const auto& places : {std::array{5.0, 5.51, 6.01, 6.5, 7.01}, std::array{5.0, 5.51, 6.0, 6.51, 7.0},
                               std::array{5.0, 5.51, 6.0, 6.49, 6.98}}) {
        Session session(gpu, cradle(places));
        run(session, 58);
        const std::vector<BallState> balls = balls_of(session);
        for (std::size_t id = 0; id < 5; ++id)
            EXPECT_NEAR(balls[id].velocity.x, id == 4 ? 4.1 : 0, 0.1) << "ball " << id << " of " << places[3];
    }
}

TEST_P(Impacts, AnElasticBallComesBackOffARestingStack) {
    Session session(gpu, with_balls("restitution = 1\n[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]",
                                    {{.position = {0, 0.1, 0}, .radius = 0.1},
                                     {.position = {0, 0.3, 0}, .radius = 0.1},
                                     {.position = {0, 0.5, 0}, .radius = 0.1},
                                     {.position = {0, 2.7, 0}, .radius = 0.1}}));
    run(session, 60);
    double peak = 0;
    for (int tick = 0; tick < 30; ++tick) {
        run(session, 1);
        peak = std::max(peak, balls_of(session)[3].position.y);
    }
    EXPECT_NEAR(peak, 2.7, 0.1);
}

TEST_P(Impacts, ASpringThatBouncesKeepsItsEnergy) {
    Session session(gpu,
                    world("gravity = [0, 0~]\nrestitution = 1\nfriction = 0\nbounds = [[0, 0<], [3, 3>]]\n"
                          "[[ball]]\nposition = [1, 1.5~]\nradius = 0.1\nmass = 1\nvelocity = [4, 1~]\n"
                          "[[ball]]\nposition = [2, 1.7~]\nradius = 0.1\nmass = 1\nvelocity = [-2, 5~]\n"
                          "[[link]]\na = 0\nb = 1\nstiffness = 200"));
    run(session, 1740);
    double energy = 0;
    for (int tick = 0; tick < 60; ++tick) {
        run(session, 1);
        energy += (statistic(session, "kinetic") + statistic(session, "potential")) / 60;
    }
    expect_within("Two balls on a spring in a box, e = 1: energy after 30 s", energy, 23, 0.005);
}

TEST_P(Impacts, ASpringLetGoNearAWallKeepsItsEnergy) {
    Session session(
        gpu, world("gravity = [0, 0~]\nsubsteps = 32\n[[plane]]\npoint = [1.1, 0~]\nnormal = [-1, 0~]\n"
                   "[[ball]]\nposition = [-1, 0~]\nradius = 0.04\npinned = true\n"
                   "[[ball]]\nposition = [1, 0~]\nradius = 0.04\nmass = 0.2\n"
                   "[[link]]\na = 0\nb = 1\nlength = 1.5\nstiffness = 500"));
    run(session, 2);
    EXPECT_NEAR(balls_of(session)[1].position.x, 0.5 + 0.5 * std::cos(50 * 2 / 60.0), 0.01);
    EXPECT_NEAR(statistic(session, "kinetic") + statistic(session, "potential"), 62.5, 0.5);
}

TEST_P(Impacts, ACrowdInOnePlaceIsRefusedWithoutBeingSolved) {
    for (const std::size_t count : {2000U, 50000U}) {
        Session session(gpu, with_balls("", std::vector<BallDef>(count, {.radius = 0.1})));
        EXPECT_THAT([&] { run(session, 6); },
                    testing::ThrowsMessage<Breakdown>(testing::HasSubstr("more than 1024 others")));
        EXPECT_EQ(session.world(0).buffers()["launches"].read<glm::uvec4>()[layout::launch_contacts].w, 0U);
    }
}

}  // namespace
}  // namespace sunaba
