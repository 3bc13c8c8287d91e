// What must hold of any linked world, in both solvers.
#include "core/draft.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

constexpr std::array solvers{"velocity", "pbd"};

class LinkProperties : public WorldTest {
protected:
    /// Grains fall on a net and on a rope that breaks, beside an actuator on a hinge.
    static Scene jumble(std::string_view solver) {
        return world(fmt::format("solver = '{}'\nsubsteps = 4\nbounds = [[0, 0<], [4, 4>]]\n", solver) +
                         R"([[ball]]
            position = [3, 3~]
            radius = 0.05
            pinned = true
            rig = 0
            [[ball]]
            position = [3.4, 3~]
            radius = 0.05
            [[ball]]
            position = [3.8, 3.1~]
            radius = 0.05
            [[link]]
            a = 0
            b = 1
            amplitude = 0.2
            [[hinge]]
            a = 0
            pivot = 1
            b = 2
            limits = [0, 0.5]
            [[rig]]
            swing = [0.2, 0~]
            [[rope]]
            path = [[0.5, 2~], [2.5, 2~]]
            pinned = [0, -1]
            mass = 0.01
            strength = 5
            [[cloth]]
            corner = [0.5, 1.5~]
            across = [2, 0~]
            down = [0, -0.8~]
            columns = 20
            rows = 8
            pinned = [0, 19]
            [[fill]]
            box = [[0.6, 2.1<], [2.4, 3.5>]]
            count = 150
            radius = [0.04, 0.05])",
                     0.2);
    }

    /// A tail whose first two points are pinned on the x axis, so that gravity bends it at the second.
    static Scene tail(std::string_view solver, std::string_view hinge) {
        return world(
            fmt::format("solver = '{}'\nair_drag = 4\nsubsteps = 8\n[[rope]]\npath = [[-1, 0~], [1, 0~]]\n"
                        "points = 3\npinned = [0, 1]\n[[hinge]]\na = 0\npivot = 1\nb = 2\n{}",
                        solver, hinge));
    }
};

INSTANTIATE_TEST_SUITE_P(, LinkProperties, testing::Values(2, 3), dimensions_name);

TEST_P(LinkProperties, ARunRepeatsBitForBitAfterAResetOrARestoreToo) {
    for (const char* solver : solvers) {
        Session first(gpu, jumble(solver));
        Session second(gpu, jumble(solver));
        run(first, 20);
        const Snapshot middle = first.snapshot();
        run(first, 25);
        EXPECT_GT(statistic(first, "broken"), 0) << solver;
        run(second, 7);
        EXPECT_NE(second.hash(), first.hash());
        second.apply({.actions = {Action::reset}});
        run(second, 45);
        EXPECT_EQ(second.hash(), first.hash()) << solver;
        second.restore(middle);
        run(second, 25);
        EXPECT_EQ(second.hash(), first.hash()) << solver;
    }
}

TEST_P(LinkProperties, ALinkBetweenTwoPinsDoesNothing) {
    for (const char* solver : solvers) {
        for (const char* law : {"", "stiffness = 100\ndamping = 1"}) {
            Session session(
                gpu, world(fmt::format("solver = '{}'\n[[rope]]\npath = [[0, 0~], [1, 0~]]\npoints = 2\n"
                                       "pinned = [0, 1]\nlength = 3\n{}",
                                       solver, law)));
            run(session, 10);
            EXPECT_EQ(balls_of(session)[1].position, glm::dvec3(1, 0, 0));
            EXPECT_EQ(statistic(session, "kinetic"), 0);
        }
    }
}

TEST_P(LinkProperties, ALinkOfNoLengthHoldsItsBallsTogether) {
    for (const char* solver : solvers) {
        for (const char* law : {"", "radius = 0.1", "stiffness = 1e4\ndamping = 100"}) {
            Session session(gpu,
                            world(fmt::format("solver = '{}'\n"
                                              "[[ball]]\nposition = [1, 1~]\nradius = 0.1\npinned = true\n"
                                              "[[ball]]\nposition = [1, 1~]\nradius = 0.1\nmass = 1\n"
                                              "[[ball]]\nposition = [1.02, 1.3~]\nradius = 0.1\n"
                                              "[[link]]\na = 0\nb = 1\n{}",
                                              solver, law)));
            run(session, 30);
            EXPECT_LT(glm::distance(balls_of(session)[1].position, {1, 1, 0}), 0.002) << solver << law;
            EXPECT_LT(glm::length(balls_of(session)[2].velocity), 5) << solver << law;
        }
    }
}

TEST_P(LinkProperties, BallsInOnePlaceArePartedToTheirLinksLength) {
    for (const char* solver : solvers) {
        Session session(gpu, world(fmt::format("solver = '{}'\ngravity = [0, 0~]\n"
                                               "[[ball]]\nposition = [0, 0~]\nradius = 0.1\n"
                                               "[[ball]]\nposition = [0, 0~]\nradius = 0.1\n"
                                               "[[link]]\na = 0\nb = 1\nlength = 0.5",
                                               solver)));
        run(session, 30);
        EXPECT_NEAR(values_of(session.read_links(), "length")[0], 0.5, 1e-3) << solver;
    }
}

TEST_P(LinkProperties, AHingeStopsAtItsLimit) {
    const std::string axis = in_3d() ? "\naxis = [0, 0, 1]" : "";
    for (const char* solver : solvers) {
        Session down(gpu, tail(solver, "limits = [-0.5, 2]" + axis));
        Session up(gpu, tail(solver, "limits = [0.3, 1]" + axis));
        Session free(gpu, tail(solver, axis));
        for (const auto& [session, angle] : {std::pair{&down, -0.5}, {&up, 0.3}, {&free, -1.5708}}) {
            run(*session, 180);
            const glm::dvec3 tip = balls_of(*session)[2].position;
            EXPECT_NEAR(std::atan2(tip.y, tip.x), angle, 0.01) << solver;
        }
    }
}

TEST_P(LinkProperties, ARigCarriesAPinAndAHandDragsOne) {
    for (const char* solver : solvers) {
        Session session(
            gpu, world(fmt::format("solver = '{}'\n[[rig]]\nvelocity = [2, 0~]\n"
                                   "[[ball]]\nposition = [0, 0~]\nradius = 0.1\npinned = true\nrig = 0\n"
                                   "[[ball]]\nposition = [0, 5~]\nradius = 0.1\npinned = true",
                                   solver)));
        run(session, 1, tool_at(Tool::drag, {0, 5}, {0, 5}, 0.2F));
        run(session, 1, tool_at(Tool::drag, {0, 5}, {0, 5.2F}, 0.2F));
        run(session, 28);
        EXPECT_LT(glm::distance(balls_of(session)[0].position, {1, 0, 0}), 1e-4) << solver;
        EXPECT_LT(glm::distance(balls_of(session)[1].position, {0, 5.2, 0}), 1e-4) << solver;
    }
}

TEST_P(LinkProperties, ErasingABallTakesItsLinks) {
    for (const char* solver : solvers) {
        Session session(gpu, tail(solver, ""));
        run(session, 1, tool_at(Tool::erase, {0, 0}, {0, 0}, 0.1F));
        run(session, 90);
        EXPECT_EQ(statistic(session, "broken"), 2) << solver;
        EXPECT_LT(balls_of(session).back().position.y, -2) << solver;
    }
}

TEST_P(LinkProperties, TheWorldGoesOnThroughAnEdit) {
    Session session(gpu, jumble("velocity"));
    run(session, 45);
    const std::vector<BallState> before = balls_of(session);
    const double broken = statistic(session, "broken");
    Draft draft(session.scene());
    draft.add(BallDef{.position = {3.5, 1, 0}, .radius = 0.1});
    session.revise(draft.finished());
    std::vector<BallState> after = balls_of(session);
    EXPECT_EQ(after[3].position, glm::dvec3(3.5, 1, 0));
    after.erase(after.begin() + 3);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t id = 0; id < before.size(); ++id) {
        ASSERT_EQ(after[id].position, before[id].position) << id;
        ASSERT_TRUE(id == 0 || after[id].velocity == before[id].velocity)
            << id;  // the rig gives the pin its own
    }
    EXPECT_EQ(statistic(session, "broken"), broken);
    EXPECT_EQ(session.tick(), 45);
}

TEST_P(LinkProperties, ARopeOrAClothSagsUnderGrainsAndBearsTheirWeight) {
    const std::string grains =
        "\nradius = 0.07\nmass = 0.002\nstiffness = 100\ndamping = 0.05\n"
        "[[fill]]\nbox = [[-0.3, 0<], [0.3, 1>]]\ncount = 50\nradius = 0.05";
    const std::string body =
        in_3d() ? "[[cloth]]\ncorner = [-0.6, -0.1, -0.6]\nacross = [1.2, 0, 0]\ndown = [0, 0, 1.2]\n"
                  "columns = 11\nrows = 11\npinned = [0, 10, -11, -1]"
                : "[[rope]]\npath = [[-1.2, -0.1], [1.2, -0.1]]\npoints = 13\npinned = [0, -1]";
    Scene scene = world("air_drag = 5\ndensity = 5\nrolling_resistance = 0.3\n" + body + grains, 0.3);
    Session loaded(gpu, scene);
    scene.set("world.count", std::int64_t{0});
    Session bare(gpu, scene);
    run(loaded, 300);
    run(bare, 180);
    const std::vector<BallState> balls = balls_of(loaded);
    const std::size_t middle = in_3d() ? 60 : 6;
    EXPECT_LT(balls[middle].position.y, balls_of(bare)[middle].position.y - 0.01);

    // What the links at the pins pull up is the weight of all else.
    const Table state = loaded.read_state();
    const Table links = loaded.read_links();
    const std::vector<std::int64_t> pinned = values_of<Column::Integers>(state, "pinned");
    double weight = 0;
    for (std::size_t id = 0; id < balls.size(); ++id)
        weight += pinned[id] == 0 ? 9.81 * values_of(state, "mass")[id] : 0;
    double lift = 0;
    for (std::size_t link = 0; link < links.front().size(); ++link) {
        const auto a = static_cast<std::size_t>(values_of<Column::Integers>(links, "a")[link]);
        const auto b = static_cast<std::size_t>(values_of<Column::Integers>(links, "b")[link]);
        lift += static_cast<double>(pinned[a] - pinned[b]) * values_of(links, "tension")[link] *
                glm::normalize(balls[a].position - balls[b].position).y;
    }
    expect_within("The pins' lift under 50 grains", lift, weight, 0.01);
}

TEST_P(LinkProperties, AHandCannotPressALinkedBallThroughAThinWall) {
    Session session(gpu, world("[[capsule]]\na = [1, -5~]\nb = [1, 5~]\nradius = 0.01\n"
                               "[[rope]]\npath = [[0.8, 0~], [0, 0~]]\npoints = 5"));
    run(session, 1, tool_at(Tool::grab, {0.8F, 0}, {0.8F, 0}, 0.01F));
    run(session, 1, tool_at(Tool::grab, {0.8F, 0}, {3, 0}, 0.01F));
    run(session, 60, tool_at(Tool::grab, {3, 0}, {3, 0}, 0.01F));
    EXPECT_THAT(balls_of(session)[0].position.x, testing::AllOf(testing::Gt(0.9), testing::Lt(0.99)));
}

using Hinges = GpuTest;

TEST_F(Hinges, InSpaceOneWithAnAxisStaysInItsPlaneAndOneWithoutInItsCone) {
    for (const char* solver : solvers) {
        const auto tip_with = [&](std::string_view keys) {
            Session session(
                gpu, parse_scene(
                         fmt::format("kind = 'world'\n[world]\ndimensions = 3\nsolver = '{}'\nair_drag = 4\n"
                                     "substeps = 8\ngravity = [0, -8, 6]\n"
                                     "[[rope]]\npath = [[-1, 0, 0], [1, 0, 0]]\npoints = 3\npinned = [0, 1]\n"
                                     "[[ball]]\nposition = [0, 0, -1]\nradius = 0.1\npinned = true\n"
                                     "[[hinge]]\na = 1\npivot = 2\nb = 3\nlimits = [-0.6, 0.6]\n{}",
                                     solver, keys),
                         "test"));
            run(session, 150);
            return balls_of(session)[3].position;
        };
        const double out = std::sin(0.6);
        EXPECT_LT(glm::distance(tip_with(""), {std::cos(0.6), -0.8 * out, 0.6 * out}), 0.01) << solver;
        for (const char* axis : {"axis = [0, 0, 1]", "axis_balls = [2, 0]"})
            EXPECT_LT(glm::distance(tip_with(axis), {std::cos(0.6), -out, 0}), 0.01) << solver << axis;
    }
}

}  // namespace
}  // namespace sunaba
