// Solid links and the faces of cloth, against colliders, grains and each other.
#include "gpu/hazards.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

std::size_t count_below(const Session& session, std::size_t first_id, double height) {
    const std::vector<BallState> balls = balls_of(session);
    return static_cast<std::size_t>(
        std::ranges::count_if(std::span(balls).subspan(first_id),
                              [height](const BallState& ball) { return ball.position.y < height; }));
}

class SolidLinks : public WorldTest {
protected:
    /// A rod of 2 m and 2 kg, which lies along x at a height of 0.3.
    static Scene plank_over(std::string_view support, double radius = 0.05) {
        return world(
            fmt::format("[[ball]]\nposition = [-1, 0.3~]\nradius = 0.05\nmass = 1\n"
                        "[[ball]]\nposition = [1, 0.3~]\nradius = 0.05\nmass = 1\n"
                        "[[link]]\na = 0\nb = 1\nradius = {}\n{}",
                        radius, support));
    }
};

INSTANTIATE_TEST_SUITE_P(, SolidLinks, testing::Values(2, 3), dimensions_name);

TEST_P(SolidLinks, OneLiesFlatOnANarrowBoxAndFallsAsleep) {
    Session session(gpu, plank_over("[[box]]\ncenter = [0.1, -0.5~]\nsize = [0.6, 1>]"));
    run(session, 120);
    for (const BallState& end : balls_of(session)) EXPECT_NEAR(end.position.y, 0.05, 0.002);
    EXPECT_EQ(statistic(session, "awake"), 0);

    session.apply({.edits = {{"world.sleep", false}}});
    // The box's edges are at -0.2 and 0.4, so by the law of the lever they bear two thirds and one third.
    glm::dvec2 shares(0);
    for (int tick = 0; tick < 60; ++tick) {
        run(session, 1);
        const Table contacts = session.read_contacts();
        ASSERT_THAT(values_of<Column::Integers>(contacts, "a"), testing::ElementsAre(-2, -2));
        ASSERT_THAT(values_of<Column::Integers>(contacts, "b"), testing::ElementsAre(-1, -1));
        shares +=
            glm::dvec2(values_of(contacts, "normal_impulse")[0], values_of(contacts, "normal_impulse")[1]) /
            (2 * 9.81);
    }
    expect_within("A plank on a narrow box: the nearer edge's share of its weight", shares.x, 2.0 / 3, 0.01);
    EXPECT_NEAR(shares.y, 1.0 / 3, 0.005);
}

TEST_P(SolidLinks, OneTipsOverAPegAsALeverDoes) {
    Session session(gpu,
                    plank_over(in_3d() ? "[[capsule]]\na = [0.5, 0.24, -1]\nb = [0.5, 0.24, 1]\nradius = 0.01"
                                       : "[[sphere]]\ncenter = [0.5, 0.24]\nradius = 0.01"));
    run(session, 6);
    const std::vector<BallState> ends = balls_of(session);
    // The weight's torque about the peg, over the moment of inertia about it.
    const double spin = 2 * 9.81 * 0.5 / (1.5 * 1.5 + 0.5 * 0.5) * 0.1;
    expect_within("A plank on a peg: its spin after 0.1 s", (ends[1].velocity.y - ends[0].velocity.y) / 2,
                  spin, 0.01);
}

TEST_P(SolidLinks, OneThatIsThickerThanItsEndsLiesOnItsSide) {
    Session session(gpu, plank_over("[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]", 0.2));
    run(session, 60);
    for (const BallState& end : balls_of(session)) EXPECT_NEAR(end.position.y, 0.2, 0.002);
}

TEST_P(SolidLinks, AFastOneBouncesOffAThinPost) {
    Session session(
        gpu, world("gravity = [0, 0~]\nrestitution = 1\n"
                   "[[ball]]\nposition = [-1, 1~]\nradius = 0.01\nvelocity = [0, -50~]\n"
                   "[[ball]]\nposition = [1, 1~]\nradius = 0.01\nvelocity = [0, -50~]\n"
                   "[[link]]\na = 0\nb = 1\nradius = 0.01\n[[sphere]]\ncenter = [0, 0~]\nradius = 0.005"));
    run(session, 4);
    for (const BallState& end : balls_of(session)) EXPECT_NEAR(end.velocity.y, 50, 0.5);
}

TEST_P(SolidLinks, OneThatIsPinnedInsideAColliderIsLeftAlone) {
    const std::string pendulum =
        "[[ball]]\nposition = [0, 0~]\nradius = 0.05\npinned = true\n"
        "[[ball]]\nposition = [1, 0~]\nradius = 0.05\n[[link]]\na = 0\nb = 1\nradius = 0.05\n";
    Session free(gpu, world(pendulum));
    Session anchored(gpu, world(pendulum + "[[sphere]]\ncenter = [0, 0~]\nradius = 0.3"));
    for (Session* session : {&free, &anchored}) run(*session, 30);
    EXPECT_LT(glm::distance(balls_of(anchored)[1].position, balls_of(free)[1].position), 1e-4);
}

TEST_P(SolidLinks, OneRestsAcrossTwoOthers) {
    // Rails in 3D, and posts in 2D. The ends of the rod on them touch neither.
    const std::string rails =
        "[[rope]]\npath = [[-0.5, 0, -1], [-0.5, 0, 1]]\npoints = 2\nradius = 0.03\npinned = [0, 1]\n"
        "[[rope]]\npath = [[0.5, 0, -1], [0.5, 0, 1]]\npoints = 2\nradius = 0.03\npinned = [0, 1]";
    const std::string posts =
        "[[rope]]\npath = [[-0.5, -1], [-0.5, 0]]\npoints = 2\nradius = 0.03\npinned = [0, 1]\n"
        "[[rope]]\npath = [[0.5, -1], [0.5, 0]]\npoints = 2\nradius = 0.03\npinned = [0, 1]";
    Session session(gpu, plank_over(in_3d() ? rails : posts));
    run(session, 90);
    for (std::size_t end = 0; end < 2; ++end) EXPECT_NEAR(balls_of(session)[end].position.y, 0.08, 0.002);
}

TEST_P(SolidLinks, UnderPbdOneRestsOnANarrowBoxAndSlidesAsItsFrictionSays) {
    Scene scene = plank_over("[[box]]\ncenter = [0, -0.5~]\nsize = [1.2, 1>]");
    scene.set("world.solver", std::string("pbd"));
    scene.set("world.friction", 0.2);
    Session session(gpu, scene);
    run(session, 60);
    for (const BallState& end : balls_of(session)) EXPECT_NEAR(end.position.y, 0.05, 0.002);

    const auto speed_after_a_push = [&](double sideways) {
        session.apply({.edits = {{"world.gravity", Vector{{sideways, -10, 0}, in_3d() ? 3U : 2U}}}});
        run(session, 30);
        return balls_of(session)[0].velocity.x;
    };
    speed_after_a_push(1);
    EXPECT_NEAR(balls_of(session)[0].position.x, -1, 0.002);
    EXPECT_NEAR(speed_after_a_push(3), (3 - 0.2 * 10) * 0.5, 0.025);
}

TEST_P(SolidLinks, UnderPbdAFastOneIsStoppedByAThinPostWithNoHazard) {
    const Hazards hazards(gpu.device);
    Session session(
        gpu, world("solver = 'pbd'\ngravity = [0, 0~]\n"
                   "[[ball]]\nposition = [-1, 1~]\nradius = 0.01\nvelocity = [0, -50~]\n"
                   "[[ball]]\nposition = [1, 1~]\nradius = 0.01\nvelocity = [0, -50~]\n"
                   "[[link]]\na = 0\nb = 1\nradius = 0.01\n[[sphere]]\ncenter = [0, 0~]\nradius = 0.005"));
    run(session, 4);
    // It may tip, so its middle counts.
    EXPECT_NEAR((balls_of(session)[0].position.y + balls_of(session)[1].position.y) / 2, 0.015, 0.001);
}

class Cloth : public WorldTest {
protected:
    /// 1 m square and level at that height. Its 36 points are 20 cm apart, and 2 cm wide.
    static std::string sheet(double height, std::string_view more) {
        return fmt::format(
            "[[cloth]]\ncorner = [-0.5, {}, -0.5]\nacross = [1, 0, 0]\ndown = [0, 0, 1]\ncolumns = 6\nrows = "
            "6\n"
            "radius = 0.01\nmass = 0.01\n{}\n",
            height, more);
    }
    static double highest(const Session& session) {
        return std::ranges::max(balls_of(session), {}, [](const BallState& ball) { return ball.position.y; })
            .position.y;
    }
};

INSTANTIATE_TEST_SUITE_P(, Cloth, testing::Values(3), dimensions_name);

TEST_P(Cloth, HoldsGrainsFarSmallerThanItsMeshAndBearsTheirWeight) {
    const std::string grains =
        "[[fill]]\nbox = [[-0.15, 0.1, -0.15], [0.15, 0.2, 0.15]]\ncount = 100\nradius = 0.01\n";
    for (const bool is_solid : {true, false}) {
        for (const std::int64_t seed : {1, 2}) {
            Scene scene = world(
                "density = 500\nrolling_resistance = 0.3\nair_drag = 6\nsleep = false\n" + grains +
                sheet(0, fmt::format("pinned = [0, 5, 30, 35]\nstiffness = 100\ndamping = 0.2\nsolid = {}",
                                     is_solid)));
            scene.set("seed", seed);
            Session session(gpu, scene);
            run(session, is_solid ? 150 : 40);
            const std::size_t fallen = count_below(session, 36, -0.3);
            EXPECT_TRUE(is_solid ? fallen == 0 : fallen > 90) << fallen;
            if (!is_solid) continue;

            // The corners are pinned, and only a pin is at a height of 0.
            const Table links = session.read_links();
            const std::vector<BallState> balls = balls_of(session);
            double lift = 0;
            for (std::size_t row = 0; row < links.front().size(); ++row) {
                const auto height_of = [&](std::string_view end) {
                    return balls.at(static_cast<std::size_t>(values_of<Column::Integers>(links, end)[row]))
                        .position.y;
                };
                if (height_of("a") == 0 || height_of("b") == 0)
                    lift -= values_of(links, "tension")[row] * (height_of("a") + height_of("b")) /
                            values_of(links, "length")[row];
            }
            expect_within("The pins' lift on a coarse cloth that holds 100 small grains", lift,
                          9.81 * (32 * 0.01 + 100 * values_of(session.read_state(), "mass").back()), 0.02);
        }
    }
}

TEST_P(Cloth, StopsABullet) {
    Session session(
        gpu,
        world("gravity = [0, 0, 0]\n" + sheet(0, "pinned = [0, 5, 30, 35]") +
              "[[ball]]\nposition = [0.03, 1, 0.06]\nradius = 0.003\nmass = 0.0001\nvelocity = [0, -80, 0]"));
    run(session, 10);
    EXPECT_GT(balls_of(session)[0].position.y, -0.05);
}

TEST_P(Cloth, HangsOnAColliderThatWouldPassBetweenItsPoints) {
    for (const std::string_view thin :
         {"[[capsule]]\na = [0, 0, -1]\nb = [0, 0, 1]\nradius = 0.005",
          "[[box]]\ncenter = [0, -1, 0]\nsize = [0.004, 2, 2]",
          "[[capsule]]\na = [0.03, 0, 0.01]\nb = [0.03, -2, 0.01]\nradius = 0.005",
          "[[box]]\ncenter = [0.03, -1, 0.01]\nsize = [0.01, 2, 0.01]"}) {
        for (const auto& [solver, is_solid] :
             {std::pair{"velocity", true}, {"velocity", false}, {"pbd", true}, {"pbd", false}}) {
            Session session(gpu, world(fmt::format("solver = '{}'\nfriction = 1\nair_drag = 1\n{}{}", solver,
                                                   sheet(0.1, fmt::format("solid = {}", is_solid)), thin)));
            run(session, 60);
            EXPECT_EQ(highest(session) > -0.15, is_solid) << solver << thin << ": " << highest(session);
        }
    }
}

TEST_P(Cloth, LiesOnAnotherWhosePointsItMisses) {
    const std::string upper =
        "[[cloth]]\ncorner = [-0.23, 0.1, -0.17]\nacross = [0.4, 0, 0]\ndown = [0, 0, 0.4]\ncolumns = "
        "3\nrows = 3\n"
        "radius = 0.01\nmass = 0.01";
    Session session(gpu, world(sheet(0, "pin_box = [[-1, -1, -1], [1, 1, 1]]") + upper));
    run(session, 60);
    const std::vector<BallState> balls = balls_of(session);
    for (const BallState& point : std::span(balls).subspan(36)) EXPECT_NEAR(point.position.y, 0.02, 0.001);
}

TEST_P(Cloth, FoldsOverOntoItselfOnlyIfItIsToCollideWithItself) {
    for (const bool collides : {true, false}) {
        // A strip is pinned flat from x = -1 to 0. Gravity swings its free half over, and a little aside.
        Session session(gpu, world(fmt::format("gravity = [-3, 10, 0.5]\nair_drag = 3\n[[cloth]]\ncorner = "
                                               "[-1, 0, 0]\nacross = [1.7, 0, 0]\ndown = [0, 0, 0.6]\n"
                                               "columns = 11\nrows = 4\nradius = 0.01\npin_box = [[-2, -1, "
                                               "-1], [0.03, 1, 1]]\nself_collision = {}",
                                               collides)));
        run(session, 60);
        session.apply({.edits = {{"world.gravity", Vector{{-10, 3, 0}, 3}}}});
        run(session, 60);
        session.apply({.edits = {{"world.gravity", Vector{{-3, -10, 0}, 3}}}});
        run(session, 90);
        EXPECT_EQ(count_below(session, 0, -0.05) == 0, collides);
    }
}

TEST_P(Cloth, HasNoHazardOnAPostUnderGrainsAndARope) {
    const Scene scene =
        world("restitution = 0.3\nsubsteps = 4\n" + sheet(0.02, "self_collision = true") +
              "[[box]]\ncenter = [0.03, -1, 0.01]\nsize = [0.01, 2, 0.01]\n"
              "[[capsule]]\na = [0.2, 0, -1]\nb = [0.2, 0, 1]\nradius = 0.005\n"
              "[[rope]]\npath = [[-0.4, 0.05, 0.23], [0.4, 0.05, 0.27]]\npoints = 3\nradius = 0.01\n"
              "[[fill]]\nbox = [[-0.1, 0.035, -0.1], [0.1, 0.07, 0.1]]\ncount = 20\nradius = 0.01");
    Session unchecked(gpu, scene);
    run(unchecked, 8);
    const Table contacts = unchecked.read_contacts();
    EXPECT_THAT(values_of<Column::Integers>(contacts, "a"), testing::Contains(testing::Lt(0)));
    const Hazards hazards(gpu.device);
    Session checked(gpu, scene);
    run(checked, 8);
    EXPECT_EQ(checked.hash(), unchecked.hash());
}

using FlatCloth = WorldTest;
INSTANTIATE_TEST_SUITE_P(, FlatCloth, testing::Values(2), dimensions_name);

TEST_P(FlatCloth, ItsRimHoldsASmallGrain) {
    Session session(
        gpu,
        world("[[cloth]]\ncorner = [-1, 0]\nacross = [2, 0]\ndown = [0, -1]\ncolumns = 3\nrows = 3\n"
              "radius = 0.02\npin_box = [[-2, -2], [2, 2]]\n[[ball]]\nposition = [0.4, 0.5]\nradius = 0.01"));
    run(session, 60);
    EXPECT_NEAR(balls_of(session)[0].position.y, 0.03, 0.001);
}

}  // namespace
}  // namespace sunaba
