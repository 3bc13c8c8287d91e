#include <random>

#include "core/world_scene.hpp"
#include "sim/world/readout/readout.hpp"
#include "sim/world/world.hpp"
#include "support/files.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class WorldProperties : public WorldTest {
protected:
    /// Round the origin, overlapping freely, with radii of 100 to 1.
    static std::vector<BallDef> cloud(unsigned seed, std::size_t count, double speed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> unit(-1, 1);
        const auto point = [&] {
            return glm::dvec3{unit(random), unit(random), in_3d() ? unit(random) / 8 : 0};
        };
        std::vector<BallDef> balls(count);
        for (BallDef& ball : balls) {
            ball = {.position = point() * 1.5,
                    .velocity = point() * speed,
                    .radius = 0.01 * std::pow(100, std::pow(unit(random), 16))};
        }
        return balls;
    }

    static Scene small_pile() {
        return world(
            "bounds = [[0, 0<], [3, 6>]]\n[[fill]]\nbox = [[0, 0<], [3, 5>]]\ncount = 300\nradius = [0.08, "
            "0.1]",
            0.3);
    }

    static void expect_inside(const Session& session) {
        const Region box = region_of(session.scene());
        for (const BallState& ball : balls_of(session)) {
            const glm::dvec3 clear = glm::min(ball.position - box.low, box.high - ball.position);
            ASSERT_GT(std::min({clear.x, clear.y, in_3d() ? clear.z : clear.x}), 0.5 * ball.radius);
        }
    }
};

INSTANTIATE_TEST_SUITE_P(, WorldProperties, testing::Values(2, 3), dimensions_name);

TEST_P(WorldProperties, TheBroadPhaseEqualsBruteForce) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
        const std::vector<BallDef> balls = cloud(seed, 700, seed == 1 ? 0 : 5);
        const Session session(gpu, with_balls("gravity = [0, 0~]\nslices = 1", balls));

        std::vector<std::pair<std::int64_t, std::int64_t>> expected;
        const auto moves = session.world().buffers()["moves"].read<glm::vec4>();
        for (std::size_t a = 0; a < balls.size(); ++a) {
            // A ball in the path of a fast one reaches further.
            const double least_reach = 1.05 * balls[a].radius + glm::length(balls[a].velocity) / 60;
            ASSERT_GT(moves[a].w, 0.99999 * least_reach);
            ASSERT_LT(moves[a].w, 1.00001 * least_reach + (seed == 1 ? 0 : 0.5));
            for (std::size_t b = a + 1; b < balls.size(); ++b) {
                if (glm::distance(balls[a].position, balls[b].position) < double{moves[a].w} + moves[b].w) {
                    expected.emplace_back(a, b);
                }
            }
        }
        decltype(expected) found;
        for (const PairState& pair : session.world().read().pairs(session.scene()))
            found.emplace_back(pair.a, pair.b);
        EXPECT_GT(expected.size(), 500);
        EXPECT_EQ(found, expected);
    }
}

TEST_P(WorldProperties, MomentumIsKept) {
    Session session(gpu, with_balls("gravity = [0, 0~]\nrestitution = 0.5\nsubsteps = 8", cloud(4, 300, 3)));
    double moving = 0;
    const Table start = session.read_state();
    for (std::size_t id = 0; id < 300; ++id)
        moving += values_of(start, "mass")[id] * std::abs(values_of(start, "vx")[id]);
    const double before = statistic(session, "px");
    const double energy = statistic(session, "kinetic");
    run(session, 30);
    EXPECT_NEAR(statistic(session, "px"), before, 0.001 * moving);
    EXPECT_LT(statistic(session, "kinetic"), 0.99 * energy);
}

TEST_P(WorldProperties, APileComesToRestInsideItsBoxAndTheSameEachTime) {
    Session session(gpu, small_pile());
    Session restored(gpu, small_pile());
    run(session, 40);
    restored.restore(session.snapshot());
    run(session, 30);
    run(restored, 30);
    EXPECT_EQ(restored.hash(), session.hash());
    restored.apply({.actions = {Action::reset}});
    run(restored, 70);
    EXPECT_EQ(restored.hash(), session.hash());

    run(session, 230);
    expect_inside(session);
    EXPECT_LT(statistic(session, "mean_overlap"), 0.02);
    EXPECT_LT(statistic(session, "rms_speed"), 0.1);
}

TEST_P(WorldProperties, ThePointerMovesBallsButCannotPressThemThroughAWall) {
    Scene scene = small_pile();
    scene.set("world.pointer_radius", 0.8);
    Session session(gpu, scene);
    run(session, 60);
    for (int tick = 0; tick < 50; ++tick) {
        const auto at = [](int step) { return Point{2.4F, 3 - 0.06F * static_cast<float>(step)}; };
        session.step(stroke(at(tick), at(tick + 1)));
        expect_inside(session);
    }
    run(session, 30, still_pointer({2.4F, 0}));
    for (const BallState& ball : balls_of(session)) {
        ASSERT_FALSE(ball.position.y > 0.2 && glm::distance(ball.position, glm::dvec3(2.4, 0, 0)) < 0.5);
    }
}

TEST_P(WorldProperties, AHundredBallsAtOnePointSeparate) {
    Session session(gpu, with_balls("gravity = [0, 0~]", std::vector(100, BallDef{.radius = 0.1})));
    run(session, 120);
    EXPECT_LT(statistic(session, "max_overlap"), 0.02);
}

TEST_P(WorldProperties, ABallAtACollidersVeryCentreComesOut) {
    for (const char* collider :
         {"[[sphere]]\ncenter = [0, 0~]\nradius = 0.5", "[[box]]\ncenter = [0, 0~]\nsize = [2, 1>]",
          "[[capsule]]\na = [-1, 0~]\nb = [1, 0~]\nradius = 0.5"}) {
        Session session(gpu, with_balls(std::string("gravity = [0, 0~]\n") + collider, {{.radius = 0.1}}));
        run(session, 120);
        EXPECT_NEAR(glm::length(balls_of(session)[0].position), 0.6, 0.01) << collider;
    }
}

TEST_P(WorldProperties, ABallSlidesAlongATaperedCapsulesSide) {
    // The side rises by 30 degrees, and gravity is square to it.
    Session session(
        gpu,
        with_balls("gravity = [5, -8.660254~]\n[[capsule]]\na = [0, 0~]\nb = [2, 0~]\nradius = [0.2, 1.2]",
                   {{.position = {0.5, 1, 0}, .radius = 0.1}}));
    run(session, 60);
    const BallState ball = balls_of(session)[0];
    EXPECT_NEAR(glm::dot(ball.position, glm::dvec3(-0.5, 0.8660254, 0)), 0.3, 0.002);
    EXPECT_LT(glm::length(ball.velocity), 0.002);
}

TEST_P(WorldProperties, AnElasticBallCannotBePulledThroughAWall) {
    Session session(gpu, world("restitution = 1\n[[ball]]\nposition = [0.8, 0~]\nradius = 0.2\n"
                               "[[box]]\ncenter = [1.001, 0~]\nsize = [0.002, 18>]",
                               18));
    session.step(tool_at(Tool::grab, {0.8F, 0}, {0.8F, 0}, 0.01F));
    for (int tick = 0; tick < 120; ++tick) {
        session.step(tool_at(Tool::grab, {5, 0}, {5, 0}, 0.01F));
        ASSERT_LT(balls_of(session)[0].position.x, 0.9) << "tick " << tick;
    }
}

TEST_P(WorldProperties, ABouncyStackDoesNotSinkIntoItself) {
    Session session(gpu, world("restitution = 0.3\nsubsteps = 4\nbounds = [[0, 0<], [1, 10>]]\n"
                               "[[fill]]\nbox = [[0, 0<], [1, 8.4>]]\ncount = 8\nradius = 0.5",
                               0.5));
    for (int tick = 0; tick < 120; ++tick) {
        run(session, 1);
        ASSERT_LT(statistic(session, "max_overlap"), 0.1) << "tick " << tick;
    }
}

TEST_P(WorldProperties, ABoulderRestsOnSmallGrains) {
    Session session(
        gpu,
        world(fmt::format("bounds = [[-1.2, 0<], [1.2, 4>]]\n[[ball]]\nposition = [0, 1.8~]\nradius = 1\n"
                          "[[fill]]\nbox = [[-1.2, 0<], [1.2, 0.8>]]\ncount = {}\nradius = [0.09, 0.1]",
                          in_3d() ? 570 : 47),
              1.2));
    run(session, 240);
    const BallState boulder = balls_of(session)[0];
    EXPECT_GT(boulder.position.y, 1.3);
    EXPECT_LT(glm::length(boulder.velocity), 0.02);
    EXPECT_LT(statistic(session, "max_overlap"), 0.25);
}

TEST_P(WorldProperties, APinnedBallStaysAndTurnsOthersAway) {
    Session session(
        gpu, with_balls("", {{.radius = 0.5, .pinned = true}, {.position = {0.1, 1, 0}, .radius = 0.1}}));
    run(session, 60);
    EXPECT_EQ(balls_of(session)[0].position, glm::dvec3(0));
    EXPECT_GT(balls_of(session)[1].position.x, 0.5);
}

TEST_P(WorldProperties, WhatCannotBeInsideTheBoundsIsRefused) {
    const auto starting = [this](const std::string& thing) {
        return [this, thing] { Session(gpu, world("bounds = [[0, 0<], [2, 2>]]\n" + thing)); };
    };
    EXPECT_THAT(starting("[[ball]]\nposition = [50, 1~]\nradius = 0.1"),
                is_refused("ball 0, at x = 50 and y = 1, lies outside"));
    EXPECT_THAT(starting("[[ball]]\nposition = [1, 1~]\nradius = 1.1"),
                is_refused("is wider than world.bounds"));
    EXPECT_THAT(starting("[[emitter]]\nbox = [[3, 0<], [4, 1>]]\ncount = 1\nrate = 1\nradius = 0.1"),
                is_refused("test.toml:5: the emitter's box"));
}

TEST_P(WorldProperties, NoBallsIsAValidScene) {
    Session session(gpu, world(""));
    run(session, 3);
    EXPECT_EQ(statistic(session, "kinetic"), 0);
    EXPECT_EQ(picture_of(session, {4, 4}).rgba[0], 0x0A);
}

TEST_P(WorldProperties, AnyNumberOfBallsMayShareACell) {
    Session session(gpu, with_balls("contacts_per_ball = 1", std::vector(400, BallDef{.radius = 0.1})));
    run(session, 1);
    EXPECT_EQ(session.world().read().pairs(session.scene()).size(), 400 * 399 / 2);
}

TEST_P(WorldProperties, TheListOfContactsGrowsAsAPileForms) {
    Session session(gpu, world("contacts_per_ball = 1\nsubsteps = 4\nbounds = [[0, 0<], [120, 60>]]\n"
                               "[[fill]]\nbox = [[0, 0<], [120, 60>]]\ncount = 3000\nradius = [0.45, 0.5]",
                               0.7));
    const std::uint32_t at_first = session.world().buffers().capacity();
    run(session, 200);
    EXPECT_GT(session.world().read().pairs(session.scene()).size(), at_first);
}

TEST_P(WorldProperties, ASteadyTickIsUnder500DispatchesWithNoBlockingReadBack) {
    Session session(gpu, small_pile());
    const DeviceCounters before = gpu.device.counters;
    run(session, 1);
    EXPECT_THAT(gpu.device.counters.dispatches - before.dispatches,
                testing::AllOf(testing::Gt(100), testing::Lt(500)));
    EXPECT_EQ(gpu.device.counters.read_backs, before.read_backs);
    EXPECT_EQ(gpu.device.counters.allocations, before.allocations);
}

TEST_P(WorldProperties, ThePlainKernelDoesWhatTheGeneralOneDoes) {
    Scene scene = small_pile();
    scene.set("world.rolling_resistance", 0.1);
    Session plain(gpu, scene);
    // A material of its own chooses the other kernel, even if it is the world's.
    Things things = scene.things();
    things.fills[0].material.friction = 0.5;
    scene.set_things(things);
    Session general(gpu, scene);
    for (Session* session : {&plain, &general}) run(*session, 12);
    ASSERT_GT(statistic(plain, "contacts"), 20);
    const std::vector<BallState> expected = balls_of(general);
    const std::vector<BallState> balls = balls_of(plain);
    for (std::size_t id = 0; id < balls.size(); ++id)
        ASSERT_LT(glm::distance(balls[id].position, expected[id].position), 1e-4) << id;
}

TEST_P(WorldProperties, APileThatRelaxesLessComesToRestInFewerSubsteps) {
    for (const std::string relax : {"tick", "never"}) {
        Scene scene = small_pile();
        scene.set("world.relax", relax);
        EXPECT_LT(scene.integer("world.substeps"), small_pile().integer("world.substeps"));
        Session session(gpu, scene);
        run(session, 400);
        EXPECT_LT(statistic(session, "rms_speed"), 0.02) << relax;
        EXPECT_LT(statistic(session, "mean_overlap"), 0.02) << relax;
        expect_inside(session);
    }
}

TEST_P(WorldProperties, AFillKeepsClearOfAllElseOrIsRefused) {
    const std::string fill =
        "[[sphere]]\ncenter = [1, 1~]\nradius = 0.5\n[[ball]]\nposition = [3, 1~]\nradius = 0.6\n"
        "[[fill]]\nbox = [[0, 0<], [4, 2>]]\nradius = [0.05, 0.1]\ncount = ";
    Session session(gpu, world("gravity = [0, 0~]\n" + fill + "100", 0.2));
    run(session, 1);
    EXPECT_EQ(balls_of(session).size(), 101);
    EXPECT_EQ(statistic(session, "max_overlap"), 0);
    EXPECT_THAT([&] { Session(gpu, world(fill + "500", 0.2)); },
                is_refused("test.toml:10: the fill's box has room for"));
}

}  // namespace
}  // namespace sunaba
