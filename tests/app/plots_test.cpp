// Formulas, what they can measure, and the plots of the window and of `run`.
#include "app/lab/curve_measures.hpp"
#include "files/scene_writer.hpp"
#include "support/build_test.hpp"
#include "support/command_line.hpp"

namespace sunaba {
namespace {

TEST(Formulas, ReadNamesWithAndWithoutQuotes) {
    const Formula formula("2.5 * 'my ball'.vx^2 + größe.y - sin(90 * deg) * time");
    ASSERT_EQ(formula.references().size(), 3);
    EXPECT_EQ(formula.references()[0].name, "my ball");
    EXPECT_EQ(formula.references()[1].name, "größe");
    EXPECT_DOUBLE_EQ(formula.evaluate(std::array{2.0, 3.0, 4.0}), 9);
    EXPECT_FALSE(formula.is_bare());
    EXPECT_TRUE(Formula(" a.y ").is_bare());
    EXPECT_EQ(with_name_changed("a.x + aa.x * 'a'.y", "a", "it's"), R"("it's".x + aa.x * "it's".y)");
}

TEST(Formulas, ASlipIsNamed) {
    for (const auto& [text, words] : {std::pair{"speed", "speed is unknown"},
                                      {"a.x = 1", "write =="},
                                      {"1,5 * a.x", "decimal point"},
                                      {"(a.x", "parenthesis"},
                                      {"", "empty"},
                                      {"a.x +", "end of expression"}})
        EXPECT_THAT([&text = text] { const Formula formula(text); }, is_refused(words));
}

TEST(CurveMeasures, AreThoseOfAKnownCurve) {
    std::vector<glm::dvec2> wave;
    wave.reserve(500);
    for (int at = 0; at < 500; ++at) wave.emplace_back(at / 50.0, std::sin(2 * at / 50.0));
    EXPECT_NEAR(measure_of(Measure::period, wave).value(), std::numbers::pi, 1e-4);
    EXPECT_NEAR(measure_of(Measure::root, wave).value(), std::numbers::pi / 2, 1e-4);
    EXPECT_NEAR(measure_of(Measure::min, wave).value(), -1, 1e-3);
    EXPECT_NEAR(measure_of(Measure::slope, std::span(wave).first(3)).value(), 2, 0.01);
    EXPECT_FALSE(measure_of(Measure::period, std::span(wave).first(100)));
}

class Plots : public BuildTest {
protected:
    void open(std::string_view toml) {
        bench.emplace(gpu, parse_scene(fmt::format("kind = 'world'\n{}", toml), "test.toml"), "sandbox");
    }
    [[nodiscard]] const PlotLog& log(std::size_t plot = 0) const {
        return bench->plotter.logbook().plots().at(plot).front();
    }

    /// The sum of the selection's forces of each kind.
    std::map<AppliedForce::Kind, glm::dvec3> forces_on(ThingId id, int ticks) {
        bench->toolbox.building = true;
        bench->player.paused = false;
        bench->builder.select({id});
        play(ticks);
        std::map<AppliedForce::Kind, glm::dvec3> sums;
        for (const AppliedForce& one : bench->probe.now().forces)
            sums.try_emplace(one.kind, 0).first->second += one.force;
        return sums;
    }
};

TEST_F(Plots, EachLabOpensPausedAndAgreesWithItsTheory) {
    for (const auto& [name, seconds] : {std::pair{"projectile", 2},
                                        {"atwood", 3},
                                        {"incline", 4},
                                        {"spring", 4},
                                        {"collisions", 5},
                                        {"orbit", 11}}) {
        bench.emplace(gpu, load_scene(fmt::format("lab-{}", name)), "sandbox");
        EXPECT_TRUE(bench->player.paused && bench->toolbox.building &&
                    bench->toolbox.build_tool == BuildTool::select);
        EXPECT_THAT(bench->player.scene().text("question"), testing::HasSubstr("?"));
        EXPECT_TRUE(parse_scene(scene_to_toml(bench->player.scene()), "saved") == bench->player.scene());
        bench->player.paused = false;
        play(60 * seconds);
        for (const std::vector<PlotLog>& runs : bench->plotter.logbook().plots()) {
            const PlotLog& plot = runs.front();
            EXPECT_EQ(plot.problem(), "");
            if (&plot != &log() && !plot.theory()) continue;
            EXPECT_NEAR(plot.measured(INT64_MAX).value_or(0) / plot.theory().value(), 1, 0.002)
                << name << ": " << plot.def().title;
        }
    }
}

// A box used to lose one of its two contacts with a slanting wall for a tick, now and then.
TEST_F(Plots, TheBlockOnTheInclineFeelsSteadyForces) {
    bench.emplace(gpu, load_scene("lab-incline"), "sandbox");
    for (int tick = 1; tick < 100; ++tick) {
        auto forces = forces_on(id_of(things().rigids[0]), tick == 1 ? 3 : 1);
        const double normal = 2 * 9.81 * std::sqrt(0.75);
        ASSERT_NEAR(
            glm::distance(forces[AppliedForce::Kind::normal], normal * glm::dvec3(0.5, std::sqrt(0.75), 0)),
            0, 0.3)
            << tick;
        ASSERT_NEAR(glm::distance(forces[AppliedForce::Kind::friction],
                                  0.3 * normal * glm::dvec3(-std::sqrt(0.75), 0.5, 0)),
                    0, 0.1)
            << tick;
    }
}

TEST_F(Plots, TheForcesOnAThingAtRestBalance) {
    open(R"(world = {bounds = [[0, 0], [12, 9]], air_drag = 4, gravitation = 0.01, rolling_resistance = 1}
        force = [{type = "wind", strength = 1}]
        ball = [{position = [2, 8], radius = 0.1, pinned = true, mass = 500}, {position = [2, 6], radius = 0.2, mass = 2, force = [3, 0]},
                {position = [6.5, 6], radius = 0.1, on = 0}, {position = [6.5, 8], radius = 0.1, pinned = true},
                {position = [10, 1.2], radius = 0.2, mass = 1}]
        link = [{a = 0, b = 1, stiffness = 200}]
        cord = [{balls = [2, 3]}]
        rigid = [{shape = "box", size = [2, 0.3], position = [5.5, 6], mass = 3}, {shape = "box", size = [2, 1], position = [10, 0.5], mass = 5}]
        joint = [{type = "hinge", a = 0, at = [4.5, 6]}])");
    play(400);
    using Cause = AppliedForce::Kind;
    for (const auto& [id, kinds] : std::vector<std::pair<ThingId, std::vector<Cause>>>{
             {id_of(things().balls[1]),
              {Cause::weight, Cause::tension, Cause::own, Cause::attraction, Cause::field}},
             {id_of(things().rigids[0]), {Cause::weight, Cause::tension, Cause::joint, Cause::field}},
             {id_of(things().balls[4]), {Cause::normal, Cause::friction}},
             {id_of(things().rigids[1]), {Cause::normal, Cause::friction, Cause::field}}}) {
        auto forces = forces_on(id, 2);
        glm::dvec3 net(0);
        for (const auto& [kind, force] : forces) net += force;
        EXPECT_LT(glm::length(net), 0.15);
        for (const Cause kind : kinds)
            EXPECT_GT(glm::length(forces[kind]), 0.9) << force_kind_names.at(static_cast<std::size_t>(kind));
    }
}

TEST_F(Plots, TheEnergyOfARollingBallSplitsAndAddsUp) {
    open(R"(view.zero_height = 1
        world = {bounds = [[0, 0], [40, 9]], friction = 0.5}
        ball = [{position = [1, 0.5], radius = 0.5, mass = 2, velocity = [3, 0]}])");
    bench->plotter.add({});
    play(120);
    // A disc that ends up rolling keeps two thirds of its speed.
    const std::vector<double> wanted{4, 2, -9.81, 0, 3, 6 - 9.81};
    EXPECT_THAT(log().samples().back().ys, testing::Pointwise(testing::DoubleNear(0.02), wanted));
    EXPECT_EQ(log().y_unit(), "J");
}

TEST_F(Plots, OneClickPlotsTheSelectionWhichItThenFollowsByName) {
    draw(BuildTool::ball, {{3, 8}});
    bench->plotter.add(bench->builder.selected());
    EXPECT_EQ(log().def().y.at(0), "ball1.y");
    bench->builder.edit_selection("name", "red ball");
    EXPECT_EQ(log().def().y.at(0), "'red ball'.y");
    bench->plotter.replace(0, PlotDef{.x = "'red ball'.dy", .y = {"-'red ball'.ay", "'red ball'.radius"}});
    play(30);
    EXPECT_NEAR(log().samples().back().ys[0], 9.81, 1e-3);
    bench->plotter.write_csv(0, folder / "fall.csv");
    EXPECT_EQ(lines_of(folder.read("fall.csv")).front(),
              R"(tick,time,'red ball'.dy,"'-'red ball'.ay",'red ball'.radius)");

    bench->builder.delete_selection();
    play(1);
    EXPECT_EQ(log().problem(), R"(no thing is named "red ball")");
    bench->editor.undo();
    EXPECT_EQ(log().problem(), "");
}

TEST_F(Plots, TheyFollowTheTimeline) {
    bench.emplace(gpu, load_scene("lab-spring"), "sandbox");
    bench->player.keep_timeline(64U << 20U);
    play(50);
    const double at_20 = log().sample_at(20)->ys[0];
    bench->scrubber.seek(20);
    bench->plotter.update();
    EXPECT_EQ(log().samples().size(), 51) << "the future stays while it is on the timeline";
    play(1);
    EXPECT_EQ(log().samples().size(), 22);
    EXPECT_EQ(log().sample_at(20)->ys[0], at_20);
    bench->builder.select({id_of(things().balls[1])});
    bench->builder.edit_selection("mass", "5");
    bench->player.act(Action::reset);
    EXPECT_EQ(log().samples().size(), 1);
    EXPECT_NEAR(log().theory().value(), std::numbers::pi, 1e-6);
}

using PlotsCommand = CommandLine;

TEST_F(PlotsCommand, ASweepWritesItsCurvesAndItsMeasureAndAReplayTheSame) {
    output_of(
        "run lab-projectile --ticks 90 --set ball.heading=30 --plots a.csv --every 30 --measures m.csv "
        "--record take");
    EXPECT_THAT(
        lines_of(folder.read("a.csv")),
        testing::AllOf(
            testing::SizeIs(5),
            testing::Contains(
                "tick,time,ball.dx,ball.dy,ball.motion_energy,ball.gravity_energy,ball.lost_energy")));
    EXPECT_THAT(folder.read("m.csv"), testing::ContainsRegex(R"("root",8\.8[0-9]+,8\.82798)"));
    output_of("replay take --plots b.csv --every 30");
    EXPECT_EQ(folder.read("a.csv"), folder.read("b.csv"));
}

TEST_F(PlotsCommand, ABadPlotIsRefusedWithItsLine) {
    const auto error_for = [this](std::string_view plot, std::string_view options = "--ticks 1") {
        folder.write(
            "a.toml",
            fmt::format("kind = 'world'\nball = [{{name = 'b', position = [0, 0], radius = 1}}]\n{}", plot));
        const Outcome outcome = sunaba(fmt::format("run a.toml --plots p.csv {}", options));
        EXPECT_EQ(outcome.status, 2);
        return outcome.err;
    };
    EXPECT_THAT(error_for(""), testing::HasSubstr("need a [[plot]]"));
    EXPECT_THAT(error_for("[[plot]]\ny = []"), testing::HasSubstr("a.toml:3: a plot's y needs 1 to 8"));
    for (const char* range : {"[2, 1]", "[0, 0]", "[-3, -3]"}) {
        EXPECT_THAT(error_for(fmt::format("[[plot]]\ny = 'b.y'\nx_range = {}", range)),
                    testing::HasSubstr("a.toml:5: x_range must go from a lower number"));
    }
    EXPECT_THAT(error_for("[[plot]]\ny = 'b.sped'"),
                testing::HasSubstr(R"(a.toml:3: "b" has no quantity "sped"; the nearest is speed)"));
    EXPECT_THAT(error_for("[[plot]]\ny = 'b.lost_enrgy'"), testing::HasSubstr("the nearest is lost_energy"));
    EXPECT_THAT(error_for("[[plot]]\ny = 'red b.y'"), testing::HasSubstr("a name needs quotes"));
    EXPECT_THAT(error_for("[[plot]]\ny = 'sinn(b.y)'"), testing::HasSubstr("a function is unknown"));
    EXPECT_THAT(error_for("sphere = [{name = 's', center = [5, 0], radius = 1}, {name = 's', center = [9, "
                          "0], radius = 1}]\n[[plot]]\ny = 's.x'"),
                testing::HasSubstr("2 things are named"));
    EXPECT_THAT(error_for("[[plot]]\ny = 'b.y *'"), testing::HasSubstr("a.toml:3: \"b.y *\""));
    EXPECT_THAT(error_for("[[plot]]\ny = 'b.y'", "--ticks 1000000"),
                testing::HasSubstr("fewer than 100000 ticks"));
    EXPECT_THAT(folder.names(), testing::ElementsAre("a.toml"));
}

}  // namespace
}  // namespace sunaba
