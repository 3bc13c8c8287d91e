// Each lab is built from the empty sandbox in the real window, with its plot, and must then agree with its
// theory.
#include "app/window/field_rows.hpp"
#include "core/parameter_table.hpp"
#include "core/thing_lookup.hpp"
#include "render/camera.hpp"
#include "support/desktop_test.hpp"

namespace sunaba {
namespace {

// Places in a window of 1400 x 1000.
constexpr int panel_edge = 1060;
constexpr glm::ivec2 plot_button{1248, 25};
constexpr glm::ivec2 snap_button{1268, 343};
constexpr glm::ivec2 first_field{1320, 495};
constexpr int field_pitch = 24;
constexpr glm::ivec2 world_size{1320, 490};
constexpr glm::ivec2 gravity_value{1320, 718};
constexpr glm::ivec2 gravitation_value{1300, 758};
constexpr glm::ivec2 edit_plot{953, 746};
constexpr glm::ivec2 export_plot{999, 746};
constexpr glm::ivec2 plot_y{850, 584};
constexpr glm::ivec2 plot_x{850, 634};
constexpr glm::ivec2 plot_until{850, 684};
constexpr glm::ivec2 plot_theory{850, 709};
constexpr std::array measure_buttons{748, 796, 848, 897, 941, 980, 1015};
constexpr int measure_row = 659;

class LabByMouse : public DesktopTest {
protected:
    /// The lab that is shipped gives the plot to type, and the order of its things' fields.
    void begin(std::string_view lab) {
        lab_ = load_scene(lab);
        ASSERT_NO_FATAL_FAILURE(launch({program_path(), "sandbox", "--size", "1400x1000"}, "Sandbox"));
        settle();
        tap(snap_button);
    }

    void tap(glm::ivec2 place) {
        move(place);
        xdotool({"click", "1"});
    }

    /// A little off each place, as a hand would be.
    void use(BuildTool tool, const std::vector<glm::vec2>& places) {
        tap(button_of(tool, panel_edge));
        const Camera camera = world_camera(sandbox, {panel_edge, 1000});
        for (const glm::vec2& place : places) {
            move(glm::ivec2(camera.pixel_of({place, 0})) + glm::ivec2(2, -2));
            if (&place == places.data()) xdotool({"mousedown", "1"});
            screenshot();
        }
        xdotool({"mouseup", "1"});
        settle();
    }

    void enter(glm::ivec2 place, const std::string& text) {
        click(place);
        key("ctrl+a");
        xdotool({"type", "--delay", "2", "--", text});
        key("Return");
        settle();
    }

    /// Names the selection after a thing of the lab, and types those values.
    void describe(const std::string& name,
                  const std::vector<std::pair<std::string_view, std::string>>& values = {}) {
        const std::vector<FieldRow> rows = field_rows(lab_, things_named(lab_, name));
        enter(first_field, name);
        for (const auto& [field, text] : values) {
            const auto row = static_cast<int>(std::ranges::find(rows, field, &FieldRow::key) - rows.begin());
            enter(first_field + glm::ivec2(0, field_pitch * row), text);
        }
    }

    /// Types the lab's first plot over a new one of the selection.
    void plot(const std::string& theory = "") {
        const PlotDef& def = lab_.score().plots.front();
        click(plot_button);
        click(edit_plot);
        enter(plot_y, def.y.front());
        if (def.x != "time") enter(plot_x, def.x);
        if (!def.until.empty()) enter(plot_until, def.until);
        enter(plot_theory, theory.empty() ? def.theory : theory);
        click({measure_buttons.at(static_cast<std::size_t>(def.measure)), measure_row});
        click({panel_edge - 5, 995});
    }

    /// Saves it, and runs that file for so many seconds.
    void expect_measure(int seconds, double expected) {
        EXPECT_TRUE(saved_scene("lab").flag("view.axes")) << "Snap shows its grid";
        output_of({program_path(), "run", "lab.toml", "--ticks", std::to_string(60 * seconds), "--measures",
                   "measures.csv"});
        std::string row = lines_of(folder.read("measures.csv")).at(1);
        std::ranges::replace(row, ',', '\n');
        EXPECT_NEAR(std::stod(lines_of(row).at(3)), expected, 0.01 * expected) << folder.read("lab.toml");
        EXPECT_NEAR(std::stod(lines_of(row).at(4)), expected, 1e-3 * expected) << "the theory";
    }

    Scene sandbox = load_scene("sandbox");

private:
    Scene lab_ = sandbox;
};

TEST_F(LabByMouse, Projectile) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-projectile"));
    use(BuildTool::ball, {{1, 2}});
    describe("ball", {{"speed", "9"}, {"heading", "30"}});
    plot();
    expect_measure(2, 81 * std::sqrt(0.75) / 9.81);

    for (int tick = 0; tick < 3; ++tick) key("Right");
    click(export_plot);
    message_after([&] { type("path"); });
    const std::vector<std::string> rows = lines_of(folder.read("path.csv"));
    ASSERT_EQ(rows.size(), 5);
    EXPECT_EQ(rows.front(), "tick,time,ball.dx,ball.dy");
    EXPECT_THAT(rows.back(), testing::StartsWith("3,0.05,0.3897"));
}

TEST_F(LabByMouse, AtwoodMachine) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-atwood"));
    use(BuildTool::ball, {{6, 8}, {6.5, 8}});
    use(BuildTool::pin, {{6, 8}});
    use(BuildTool::ball, {{5.5, 6}});
    describe("left", {{"mass", "5"}});
    use(BuildTool::ball, {{6.5, 2}});
    describe("right", {{"mass", "3"}});
    use(BuildTool::pulley, {{5.5, 6}, {5.5, 8.5}, {6.5, 8.5}, {6.5, 2}});
    plot();
    expect_measure(3, 9.81 / 4);
}

TEST_F(LabByMouse, Incline) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-incline"));
    use(BuildTool::wall, {{1, 8}, {9.6, 3.1}});
    describe("ramp");
    use(BuildTool::box, {{2, 7.75}, {3, 7.25}});
    describe("block", {{"friction", "0.2"}});
    plot();
    expect_measure(3, 9.81 * (0.5 - 0.2 * std::sqrt(0.75)));
}

TEST_F(LabByMouse, MassOnASpring) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-spring"));
    use(BuildTool::pin, {{6, 8}});
    use(BuildTool::ball, {{6, 5}});
    describe("bob", {{"mass", "2"}});
    use(BuildTool::spring, {{6, 8}, {6, 5}});
    describe("spring", {{"stiffness", "50"}, {"damping", "0"}});
    plot();
    expect_measure(4, 2 * std::numbers::pi * std::sqrt(2.0 / 50));
}

TEST_F(LabByMouse, Collisions) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-collisions"));
    enter(gravity_value, "[0, 0]");
    enter(world_size, "14, 9");
    sandbox.set("world.bounds", Box{{{0, 0, 0}, 2}, {{14, 9, 0}, 2}});
    use(BuildTool::ball, {{7, 4}});
    describe("right", {{"mass", "1"}});
    use(BuildTool::ball, {{3, 4}});
    describe("left", {{"mass", "3"}, {"speed", "4"}, {"restitution", "0.5"}});
    plot("(1 + left.restitution) * left.px / (left.mass + right.mass)");
    expect_measure(3, 4.5);
}

TEST_F(LabByMouse, Orbit) {
    ASSERT_NO_FATAL_FAILURE(begin("lab-orbit"));
    enter(gravity_value, "[0, 0]");
    enter(gravitation_value, "0.01");
    use(BuildTool::ball, {{6, 4.5}});
    describe("sun", {{"mass", "3200"}});
    use(BuildTool::pin, {{6, 4.5}});
    use(BuildTool::ball, {{8, 4.5}});
    describe("inner", {{"speed", "4"}, {"heading", "90"}});
    plot("2 * pi * sqrt((inner.x - sun.x)^3 / (world.gravitation * sun.mass))");
    expect_measure(5, std::numbers::pi);
}

}  // namespace
}  // namespace sunaba
