// How rigid bodies meet each other, colliders, grains, ropes and cloth.
#include "app/bench/benchmarks.hpp"
#include "support/meshes.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

class RigidContacts : public RigidTest {
protected:
    static double top_speed(const Session& session) {
        double most = 0;
        for (const RigidState& body : bodies_of(session)) most = std::max(most, glm::length(body.velocity));
        return most;
    }

    /// Boxes, balls, capsules and wedges over grains, in a box that is 6 wide.
    static Scene jumble(int seed) {
        std::string toml =
            "bounds = [[-3, 0<], [3, 20>]]\n[[fill]]\ncount = 150\nradius = 0.12\nbox = [[-3, 0<], [3, "
            "3>]]\n";
        const std::array<std::string_view, 4> shapes{
            in_3d() ? "'box'\nsize = [0.8, 0.4, 0.5]" : "'box'\nsize = [0.8, 0.4]", "'ball'\nradius = 0.3",
            "'capsule'\nsize = 0.5\nradius = 0.2",
            in_3d() ? "'hull'\npoints = [[-0.4, -0.2, -0.3], [0.4, -0.2, -0.3], [0, -0.2, 0.4], [0, 0.4, 0]]"
                    : "'polygon'\npoints = [[-0.4, -0.3], [0.4, -0.3], [0.4, 0.3], [0, 0], [-0.4, 0.3]]"};
        for (int id = 0; id < 30; ++id) {
            toml += fmt::format("[[rigid]]\nshape = {}\nposition = [{}, {}~]\nturn = {}\n",
                                shapes.at(static_cast<std::size_t>((id + seed) % 4)), 1.1 * (id % 5 - 2),
                                3 + 1.1 * std::floor(id / 5.0), about_z(std::sin(7 * id + seed)));
        }
        return world(toml);
    }
};

TEST_P(RigidContacts, ABoxThatLandsFlatBouncesToTheSquareOfItsRestitution) {
    Session session(gpu, world(fmt::format("restitution = 0.7\n{}{}", ground, box({1, 0.4}, {0, 2.2}))));
    run(session, 45);
    double peak = 0;
    while (session.tick() < 85) {
        run(session, 1);
        peak = std::max(peak, centre_of(session).y - 0.2);
    }
    expect_within("A box's bounce: its peak", peak, 0.49 * 2, 0.02);
    EXPECT_NEAR(tilt_of(bodies_of(session)[0]), 0, 0.01);
}

TEST_P(RigidContacts, AStackSleepsAndAHitWakesAllOfIt) {
    Session session(gpu, world(ground + box({1, 1}, {0, 0.5}, "repeat = 5\nstep = [0, 1~]") +
                               ball(0.3, {-12, 0.3}, "velocity = [3, 0~]")));
    run(session, 150);
    EXPECT_EQ(statistic(session, "awake"), 1);
    EXPECT_NEAR(centre_of(session, 4).y, 4.5, 0.02);
    while (centre_of(session, 5).x < -0.81 && session.tick() < 600) run(session, 1);
    run(session, 1);
    EXPECT_EQ(statistic(session, "awake"), 6);
}

TEST_P(RigidContacts, ABodyFallsWhenWhatItSleepsOnIsErased) {
    Session session(gpu, world(ground + box({1, 1}, {0, 0.5}, "repeat = 2\nstep = [0, 1~]")));
    run(session, 120);
    ASSERT_EQ(statistic(session, "awake"), 0);
    run(session, 1, tool_at(Tool::erase, {0, 0.3F}, {0, 0.3F}, 0.1F));
    run(session, 60);
    EXPECT_THAT(values_of<Column::Integers>(session.read_rigids(), "id"), testing::ElementsAre(1));
    EXPECT_NEAR(centre_of(session, 1).y, 0.5, 0.01);
}

TEST_P(RigidContacts, NothingFastGoesThroughAThinWall) {
    for (const std::string_view wall : {"fixed = true", "mass = 1e6"}) {
        Session session(gpu, world(weightless + box({0.02, 20}, {10, 0}, wall) +
                                   box({0.1, 0.1}, {0, 0}, "velocity = [200, 0~]\nturn = " + about_z(0.5)) +
                                   ball(0.05, {0, 2}, "velocity = [200, 0~]") +
                                   "[[ball]]\nposition = [0, -2~]\nradius = 0.02\nvelocity = [200, 0~]"));
        run(session, 20);
        for (const double x :
             {centre_of(session, 1).x, centre_of(session, 2).x, balls_of(session)[0].position.x})
            EXPECT_LT(x, 10) << wall;
    }
}

TEST_P(RigidContacts, WhatFliesPastACornerIsNotDeflected) {
    Session session(gpu, world(weightless + box({1, 1}, {10, -0.62}, "fixed = true") +
                               box({0.2, 0.2}, {0, 0}, "velocity = [100, 0~]") +
                               ball(0.1, {-3, 0}, "velocity = [100, 0~]")));
    run(session, 12);
    for (const std::size_t id : {1U, 2U})
        EXPECT_LT(glm::distance(bodies_of(session)[id].velocity, {100, 0, 0}), 1e-3);
}

TEST_P(RigidContacts, BodiesThatStartInsideEachOtherPartGently) {
    Session session(
        gpu,
        world(weightless + box({1, 1}, {0, 0}, "repeat = 3\nstep = [0.2, 0.1~]") + ball(0.4, {0, 0}), 1));
    double fastest = 0;
    while (session.tick() < 240) {
        run(session, 1);
        fastest = std::max(fastest, top_speed(session));
    }
    EXPECT_LT(fastest, 2.5);
    EXPECT_LT(statistic(session, "max_overlap"), 0.05);
}

TEST_P(RigidContacts, RoundBodiesRollOverSeamsAndKeepTheirSpeed) {
    MeshFolder folder;
    const std::string floor =
        in_3d()
            ? fmt::format("[[rigid]]\nfixed = true\nfile = '{}'",
                          folder.terrain({{-1, 0, -3}, {5, 0, 3}}, 60, [](double, double) { return 0.0; }))
            : box({0.1, 0.5}, {-1, -0.25}, "fixed = true\nrepeat = 100\nstep = [0.1, 0]");
    const std::string rolls = "velocity = [2, 0~]\nspin = " + about_z(-8);
    const std::string second = in_3d() ? "[[rigid]]\nshape = 'capsule'\nsize = 1\nradius = 0.25\nposition = "
                                         "[0, 0.25, 1.5]\nturn = [0, 1.5707963, 0]\n" +
                                             rolls + "\n"
                                       : ball(0.25, {1, 0.25}, rolls);
    Session session(gpu, world(ball(0.25, {0, 0.25}, rolls) + second + floor));
    run(session, 120);
    expect_within("Seams: a ball's speed after it has rolled over 40", bodies_of(session)[0].velocity.x, 2,
                  0.01);
    EXPECT_NEAR(bodies_of(session)[1].velocity.x, 2, 0.02);
}

TEST_P(RigidContacts, AMovingFixedBodyCarriesAndSweeps) {
    Session session(gpu,
                    world("friction = 0.5\n" + box({20, 1}, {0, -0.5}, "fixed = true\nvelocity = [1, 0~]") +
                          box({1, 1}, {0, 0.5}) + box({1, 1}, {3, 0.5}, "fixed = true\nvelocity = [2, 0~]") +
                          "[[ball]]\nposition = [4, 0.2~]\nradius = 0.2"));
    run(session, 120);
    EXPECT_NEAR(centre_of(session).x, 2, 1e-4);
    EXPECT_NEAR(bodies_of(session)[1].velocity.x, 1, 0.01);
    EXPECT_GT(balls_of(session)[0].position.x, 7.68);
}

TEST_P(RigidContacts, ACarriedBallLetsASpringHoldABody) {
    Session session(gpu,
                    world("air_drag = 2\nsleep = false\n" + box({2, 0.2}, {1, 0}, "name = 'bar'\nmass = 3") +
                              "[[ball]]\nposition = [0, 1~]\nradius = 0.05\npinned = "
                              "true\n[[ball]]\nposition = [0, 0~]\nradius = 0.05\non = 'bar'\n"
                              "[[link]]\na = 0\nb = 1\nstiffness = 100\ndamping = 10",
                          0.2));
    EXPECT_NEAR(statistic(session, "potential"), 0, 1e-6);
    run(session, 600);
    expect_within("A bar hangs from a spring by its end: the depth of its middle", -centre_of(session).y,
                  1 + 3 * usual_gravity / 100, 0.01);
    const double stretch = 3 * usual_gravity / 100;
    EXPECT_NEAR(statistic(session, "potential"), 50 * stretch * stretch - 3 * usual_gravity * (1 + stretch),
                0.3);
}

TEST_P(RigidContacts, AHammockHoldsABox) {
    const std::string hammock =
        in_3d()
            ? "[[cloth]]\ncorner = [-2, 0, -2]\nacross = [4, 0, 0]\ndown = [0, 0, 4]\ncolumns = 9\nrows = "
              "9\nradius = 0.04\nmass = 0.1\npinned = [0, 8, 72, 80]"
            : "[[rope]]\npath = [[-2, 0], [2, 0]]\npoints = 9\nradius = 0.04\nmass = 0.1\npinned = [0, -1]";
    // It is smaller than the gaps between the points.
    Session session(gpu,
                    world("air_drag = 0.5\n" + box({0.3, 0.3}, {0.22, 0.6}, "mass = 0.5") + hammock, 0.3));
    run(session, 180);
    EXPECT_THAT(centre_of(session).y, testing::AllOf(testing::Gt(-0.5), testing::Lt(0.25)));
}

TEST_P(RigidContacts, GrainsAndABodyKeepTheirMomentumTogether) {
    Session session(
        gpu, world(weightless + box({1, 2}, {-2, 0}, "mass = 5\nvelocity = [4, 0~]\nspin = " + about_z(1)) +
                   "[[fill]]\ncount = 100\nradius = 0.08\nbox = [[0, -1<], [3, 1>]]"));
    run(session, 90);
    EXPECT_LT(bodies_of(session)[0].velocity.x, 3.99);
    expect_within("A box through grains: their momentum", statistic(session, "px"), 20, 0.001);
}

TEST_P(RigidContacts, AJumbleStaysInItsBoxAndComesToRest) {
    for (const int seed : {1, 2, 3}) {
        Session session(gpu, jumble(seed));
        run(session, 420);
        EXPECT_LT(statistic(session, "rms_speed"), 0.1) << seed;
        EXPECT_LT(statistic(session, "max_overlap"), 0.15) << seed;
        for (const RigidState& body : bodies_of(session)) {
            EXPECT_TRUE(std::abs(body.placement.centre.x) < 3 && body.placement.centre.y > 0.1)
                << seed << " " << body.id;
        }
    }
}

TEST_P(RigidContacts, ARunRepeatsToTheBitAndSoDoesASnapshot) {
    const Input stir = tool_at(Tool::push, {0, 2}, {0.1F, 2}, 0.5F);
    Session first(gpu, jumble(1));
    run(first, 50, stir);
    const Snapshot snapshot = first.snapshot();
    run(first, 40);
    Session second(gpu, jumble(1));
    while (second.tick() < 90) {
        run(second, 1, second.tick() < 50 ? stir : Input{});
        static_cast<void>(second.read_statistics());
    }
    EXPECT_EQ(second.hash(), first.hash());
    second.restore(snapshot);
    EXPECT_NE(second.hash(), first.hash());
    run(second, 40);
    EXPECT_EQ(second.hash(), first.hash());
}

TEST_P(RigidContacts, AGrabbedBodyHangsFromThatPointAndIsThrown) {
    Session session(gpu, world(box({2, 0.2}, {0, 0}), 0.2));
    run(session, 480, tool_at(Tool::grab, {0.9F, 0}, {0.9F, 0}, 0.05F));
    EXPECT_LT(glm::distance(centre_of(session), {0.9, -0.9, 0}), 0.05);
    for (int tick = 0; tick < 360; ++tick) {
        const float x = 0.9F + 0.1F * static_cast<float>(tick);
        session.step(tool_at(Tool::grab, {x, 0}, {x + 0.1F, 0}, 0.05F));
    }
    run(session, 5);
    EXPECT_NEAR(bodies_of(session)[0].velocity.x, 6, 0.6);
}

INSTANTIATE_TEST_SUITE_P(, RigidContacts, testing::Values(2, 3), dimensions_name);

class RigidColliders : public GpuTest {
protected:
    MeshFolder folder;
};

TEST_F(RigidColliders, ATerrainOfAHundredThousandTrianglesHoldsGrainsAndBodies) {
    const auto height = [](double x, double z) {
        return 0.04 * (x * x + z * z) + 0.1 * std::sin(3 * x) * std::sin(2 * z);
    };
    Session session(
        gpu, parse_scene(fmt::format("kind = 'world'\nworld.dimensions = 3\nfill = [{{count = 300, radius = "
                                     "0.08, box = [[-3, 2, -3], [3, 3, 3]]}}]\n"
                                     "rigid = [{{fixed = true, file = '{}'}}, {{shape = 'box', size = [0.5, "
                                     "0.3, 0.4], position = [-2, 4, 0], repeat = 5, step = [1, 0, 0.2]}}]",
                                     folder.terrain({{-8, 0, -8}, {8, 0, 8}}, 224, height)),
                         "test.toml"));
    run(session, 180);
    for (const BallState& grain : balls_of(session)) {
        ASSERT_THAT(grain.position.y - height(grain.position.x, grain.position.z),
                    testing::AllOf(testing::Gt(0.07), testing::Lt(0.8)));
    }
    for (std::size_t id = 1; id <= 5; ++id) {
        const glm::dvec3 centre = centre_of(session, id);
        EXPECT_THAT(centre.y - height(centre.x, centre.z),
                    testing::AllOf(testing::Gt(0.12), testing::Lt(0.6)));
    }
}

TEST_F(RigidColliders, AnEdgeThatLandsAcrossAnotherIsHeldWhereTheyCross) {
    Session session(
        gpu,
        parse_scene("kind = 'world'\nworld.dimensions = 3\nrigid = [{shape = 'box', size = [4, 1, 1], turn = "
                    "[0.7853982, 0, 0], fixed = true}, "
                    "{shape = 'box', size = [1, 1, 4], turn = [0, 0, 0.7853982], position = [0, 1.5, 0]}]",
                    "test.toml"));
    run(session, 30);
    EXPECT_NEAR(centre_of(session, 1).y, std::sqrt(2), 0.005);
    EXPECT_LT(glm::length(bodies_of(session)[1].spin), 0.01);
}

TEST_F(RigidColliders, ARingFallsOverAPost) {
    Session session(
        gpu,
        parse_scene(
            fmt::format(
                "kind = 'world'\nworld.dimensions = 3\nplane = [{{point = [0, 0, 0], normal = [0, 1, 0]}}]\n"
                "capsule = [{{a = [0, 0, 0], b = [0, 2, 0], radius = 0.3}}]\nrigid = [{{file = '{}', "
                "position = [0.1, 3, 0]}}]",
                folder.torus(1, 0.3, 24)),
            "test.toml"));
    run(session, 120);
    EXPECT_NEAR(centre_of(session).y, 0.3, 0.02);
}

TEST_F(RigidColliders, GrainsAndABoxRestOnASilhouetteUntilItGoes) {
    // An arm from x = -2 to 2, whose top is at y = 0.
    Silhouette arm{{40, 40}, std::vector<std::uint8_t>(1600), {-4, 4}, {4, -4}};
    for (std::size_t row = 20; row < 25; ++row)
        std::ranges::fill(std::span(arm.inside).subspan(40 * row + 10, 20), 1);
    Session session(
        gpu, parse_scene(
                 "kind = 'world'\nworld.rolling_resistance = 0.3\nfill = [{count = 30, radius = 0.05, box = "
                 "[[-1.2, 0.1], [0, 1]]}]\n"
                 "rigid = [{shape = 'silhouette'}, {shape = 'box', size = [0.5, 0.5], position = [1.2, 1]}]",
                 "test.toml"));
    run(session, 150, {.silhouette = std::make_shared<Silhouette>(arm)});
    for (const BallState& grain : balls_of(session))
        EXPECT_THAT(grain.position.y, testing::AllOf(testing::Gt(0.04), testing::Lt(0.5)));
    EXPECT_NEAR(centre_of(session, 1).y, 0.25, 0.01);
    run(session, 60);
    EXPECT_LT(centre_of(session, 1).y, -4);
    EXPECT_LT(balls_of(session)[0].position.y, -3);
}

/// tests/validation has the one of 5050 boxes.
TEST_F(RigidColliders, APyramidStandsAndSleeps) {
    Scene scene = pyramid_of_boxes(30);
    scene.set("world.sleep", true);
    Session session(gpu, scene);
    run(session, 300);
    EXPECT_EQ(statistic(session, "awake"), 0);
    EXPECT_LT(glm::distance(bodies_of(session).back().placement.centre,
                            rigids_of(scene).bodies.back().start.centre),
              0.15);
}

}  // namespace
}  // namespace sunaba
