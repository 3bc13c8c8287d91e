// Drives the real window on an X server of its own, as a person would, and reads what it saves.
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "support/desktop_test.hpp"
#include "support/osc.hpp"

namespace sunaba {
namespace {

// Places on the panel of a 900 x 700 window, whose canvas is 560 wide.
constexpr glm::ivec2 sand_button{610, 60};
constexpr glm::ivec2 three_balls_button{770, 60};
constexpr glm::ivec2 push_rate_knob{612, 245};
constexpr glm::ivec2 push_rate_reset{650, 228};
constexpr glm::ivec2 count_value{820, 508};
constexpr glm::ivec2 browser{730, 94};
constexpr glm::ivec2 first_in_browser{640, 146};
constexpr glm::ivec2 radius_of_selection{820, 543};
constexpr glm::ivec2 recover_button{582, 387};
constexpr glm::ivec2 end_of_timeline{880, 684};

std::string click_on(glm::ivec2 place) {
    return fmt::format("mousemove {} {} click 1", place.x, place.y);
}

class WindowTest : public DesktopTest {
protected:
    void open(const std::vector<std::string>& arguments) {
        // Dense grains that never flow back, in the view that lights only what was moved.
        std::vector<std::string> command{program_path(), "sand-inverted", "--size", "900x700"};
        for (const char* setting : {"sand.restore_rate=0", "sand.count=6000", "sand.grain_radius=0.03"}) {
            command.insert(command.end(), {"--set", setting});
        }
        command.insert(command.end(), arguments.begin(), arguments.end());
        launch(command, "Inverted sand");
    }

    void open_sandbox() {
        ASSERT_NO_FATAL_FAILURE(open({}));
        click(browser);
        click(first_in_browser);
        ASSERT_TRUE(shows("Sandbox"));
        settle();
    }

    /// Gives xdotool's input while the program stands still, as in one slow frame.
    void all_at_once(const std::vector<std::string>& commands) {
        kill(app->id(), SIGSTOP);
        for (const std::string& command : commands) {
            std::istringstream words(command);
            xdotool({std::istream_iterator<std::string>(words), {}});
        }
        kill(app->id(), SIGCONT);
    }

    /// Rests the mouse on smooth sand, and returns how far the middle of its mark is from it, in pixels.
    float pointer_error(glm::ivec2 place) {
        move(place);
        settle();
        key("r");
        settle();
        const LitArea mark = lit_area(screenshot());
        EXPECT_GT(mark.count, 300);
        return glm::distance(mark.middle, glm::vec2(place) + 0.5F);
    }
};

TEST_F(WindowTest, PushesSandDragsASliderAndSwitchesScene) {
    ASSERT_NO_FATAL_FAILURE(open({}));
    EXPECT_GT(lit_area(screenshot()).count, 5000) << "a stroke has played by itself";
    key("r");
    settle();
    EXPECT_TRUE(eventually([&] { return lit_area(screenshot()).size.x > 300; }))
        << "and plays on, though the window opened under the mouse";

    EXPECT_LT(pointer_error({120, 300}), 15);
    move({420, 300});
    settle();
    EXPECT_GT(lit_area(screenshot()).size.x, 360) << "the furrow";

    move(push_rate_knob);
    xdotool({"mousedown", "1", "mousemove", "730", "245", "mouseup", "1"});
    settle();
    EXPECT_NEAR(saved_scene("halfway").real("sand.push_rate"), 0.5, 0.01);

    click(three_balls_button);
    EXPECT_TRUE(shows("Three balls"));
    click(sand_button);
    EXPECT_TRUE(shows("Sand"));
    key("ctrl+q");
    EXPECT_EQ(app->wait().status, 0);
}

TEST_F(WindowTest, DraggingASliderOverTheCanvasMovesNoSand) {
    ASSERT_NO_FATAL_FAILURE(open({}));
    move({100, 100});
    settle();
    move(push_rate_knob + glm::ivec2(0, 40));  // the pointer radius
    settle();
    key("r");
    xdotool({"mousedown", "1", "mousemove", "300", "400"});
    settle();
    xdotool({"mousemove", "200", "300", "mouseup", "1"});
    settle();
    EXPECT_EQ(lit_area(screenshot()).count, 0);
    move({210, 300});
    EXPECT_TRUE(eventually([&] { return lit_area(screenshot()).count > 0; })) << "the next move pushes again";
}

TEST_F(WindowTest, AValueIsTypedAndResetAndABadFileIsOnlyReported) {
    ASSERT_NO_FATAL_FAILURE(open({"--set", "sand.push_rate=0.7"}));
    all_at_once({click_on(push_rate_reset), click_on(count_value), "type 1234", "key Return"});
    settle();
    folder.write("bad.toml", "kind = 'three_balls'\nsede = 2");
    key("ctrl+o");
    settle();
    EXPECT_THAT(message_after([&] { type("bad"); }), testing::HasSubstr("bad.toml:2: unknown key"));
    settle();
    const Scene scene = saved_scene("typed");
    EXPECT_EQ(scene.real("sand.push_rate"), 0.1);
    EXPECT_EQ(scene.integer("sand.count"), 1234);
}

TEST_F(WindowTest, AWorldIsGrabbedErasedAndPouredIntoAboveItsPlots) {
    ASSERT_NO_FATAL_FAILURE(open({}));
    folder.write(
        "one.toml",
        "kind = 'world'\ntitle = 'One'\nworld.gravity = [0, 0]\nworld.air_drag = 9\nview.plots = true\n"
        "view.zoom = 0.2\nball = [{position = [0, 0], radius = 1}]");
    key("ctrl+o");
    settle();
    type("one");
    ASSERT_TRUE(shows("One"));
    settle();
    EXPECT_EQ(screenshot().size, (Extent{560, 532}));
    const auto ball_is_at = [&](glm::vec2 place) {
        return eventually([&] { return glm::distance(lit_area(screenshot(), 30).middle, place) < 3; });
    };
    ASSERT_TRUE(ball_is_at({280, 266}));

    xdotool({"key", "g", "mousemove", "280", "266", "mousedown", "1"});
    settle();
    move({150, 400});
    EXPECT_TRUE(ball_is_at({150, 400}));
    xdotool({"mouseup", "1"});
    settle();
    xdotool({"key", "e", "mousedown", "1"});
    EXPECT_TRUE(eventually([&] { return lit_area(screenshot(), 30).count == 0; }));
    xdotool({"mouseup", "1"});
    settle();
    xdotool({"key", "o", "mousemove", "400", "100", "mousedown", "1"});
    EXPECT_TRUE(eventually([&] { return lit_area(screenshot(), 30).count > 1000; }));
}

TEST_F(WindowTest, PourAndItsMaterialAreChosenWithTheMouse) {
    constexpr glm::ivec2 pour_button{727, 160};
    constexpr glm::ivec2 material_list{810, 193};
    constexpr glm::ivec2 water_in_list{810, 290};
    ASSERT_NO_FATAL_FAILURE(open_sandbox());
    for (const glm::ivec2 place : {pour_button, material_list, water_in_list}) click(place);
    const Scene scene = saved_scene("wet");
    EXPECT_EQ(scene.text("world.pour"), "water");
    EXPECT_TRUE(scene.census().liquid.any());
}

TEST_F(WindowTest, ASceneIsBuiltRecoveredAfterACrashSavedAndOpenedAgain) {
    ASSERT_NO_FATAL_FAILURE(open_sandbox());
    click({350, 200});
    click(button_of(BuildTool::pin));
    click({200, 200});
    click(button_of(BuildTool::spring));
    drag({200, 200}, {350, 200});
    click(button_of(BuildTool::wall));
    drag({100, 500}, {400, 520});
    click(button_of(BuildTool::grains));
    drag({420, 300}, {480, 360});
    click(button_of(BuildTool::remove));
    click({350, 200});
    key("ctrl+z");
    click(button_of(BuildTool::select));
    click({350, 200});
    click(radius_of_selection);
    type("0.45");
    settle();
    const Image built = screenshot();
    const auto autosave_holds = [&](const std::string& text) {
        return std::ranges::any_of(std::filesystem::directory_iterator(folder / "sunaba"),
                                   [&](const std::filesystem::path& file) {
                                       return file.filename().string().starts_with("autosave") &&
                                              read_all(file).find(text) != std::string::npos;
                                   });
    };
    ASSERT_TRUE(eventually([&] { return autosave_holds("radius = 0.45"); }));

    app->stop(SIGKILL);
    ASSERT_NO_FATAL_FAILURE(open({}));
    settle();
    move(recover_button);
    EXPECT_THAT(message_after([&] { xdotool({"click", "1"}); }), testing::HasSubstr("Recovered"));
    ASSERT_TRUE(shows("\\* Sandbox"));
    const Scene scene = saved_scene("mine");
    EXPECT_EQ(scene.things().balls.at(0).radius, 0.45);
    EXPECT_TRUE(scene.things().balls.at(1).pinned);
    EXPECT_TRUE(scene.things().links.at(0).joins(0, 1));
    EXPECT_EQ(scene.things().colliders.size() + scene.things().fills.size(), 2);

    click(sand_button);
    ASSERT_TRUE(shows("Sand"));
    xdotool({"key", "space", "ctrl+o"});
    settle();
    type("mine");
    ASSERT_TRUE(shows("Sandbox"));
    settle();
    EXPECT_TRUE(screenshot().rgba == built.rgba);
    key("ctrl+q");
    EXPECT_EQ(app->wait().status, 0);
}

TEST_F(WindowTest, ATapOnTheCanvasCountsThoughTheMouseWasOnThePanelAFrameBefore) {
    ASSERT_NO_FATAL_FAILURE(open_sandbox());
    all_at_once({click_on({350, 200})});
    settle();
    EXPECT_EQ(saved_scene("tapped").things().balls.size(), 1);
}

// A window manager that gives the focus on a click makes the mouse leave and enter like this.
TEST_F(WindowTest, AClickCountsWhereTheMouseCameBackToThePlaceThatItLeft) {
    ASSERT_NO_FATAL_FAILURE(open_sandbox());
    move({350, 200});
    move({1300, 900});
    click({350, 200});
    EXPECT_EQ(saved_scene("back").things().balls.size(), 1);
}

TEST_F(WindowTest, ClicksKeysAndLettersOfOneSlowFrameAllCountInTheirOrder) {
    ASSERT_NO_FATAL_FAILURE(open_sandbox());
    all_at_once(
        {click_on({350, 200}), click_on({100, 300}), "key ctrl+z", click_on({200, 200}),
         click_on(button_of(BuildTool::spring)), "mousemove 200 200 mousedown 1 mousemove 350 200 mouseup 1",
         click_on(button_of(BuildTool::select)), click_on({350, 200}), click_on(radius_of_selection),
         "type 0.499", "key BackSpace BackSpace 5 Return ctrl+s", "type Hurried", "key Return ctrl+q"});
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "Hurried.toml"); })) << app->err();
    EXPECT_EQ(app->wait().status, 0);
    const Things things = read_scene_file(folder / "Hurried.toml").things();
    ASSERT_EQ(things.balls.size(), 2);
    EXPECT_EQ(things.balls[0].radius, 0.45);
    EXPECT_TRUE(things.links.at(0).joins(0, 1));
}

TEST_F(WindowTest, APictureIsOpenedWordsAreSentAndBothAreRecordedAtAnotherSize) {
    ASSERT_NO_FATAL_FAILURE(open({"--osc", "0", "--video-size", "320x180"}));
    EXPECT_EQ(lit_area(screenshot()).count, 0) << "no stroke plays by itself beside a listener";
    click({812, 126});
    std::filesystem::copy_file(source_path("assets/scenes/logo.png"), folder / "mine.png");
    key("ctrl+o");
    settle();
    type("mine.png");
    settle();
    EXPECT_EQ(saved_scene("picture").text("sand.image"), folder / "mine.png");
    send_on_loopback(port_in(app->err(), "OSC"), osc("/sand/text", {"Hi"}));
    settle();
    EXPECT_EQ(saved_scene("words").text("sand.text"), "Hi");
    const std::string saved = message_after([&] { key("ctrl+r"); });
    EXPECT_EQ(output_of({"ffprobe", "-show_entries", "stream=width,height", "-of", "csv=p=0",
                         saved.substr(saved.find('/'))}),
              "320,180\n");
}

TEST_F(WindowTest, AForceALearntControlAndAKeyframeAreMadeWithTheMouse) {
    // Their places once all are folded.
    enum Section : std::uint8_t {
        network = 0,
        touch = 1,
        release = 2,
        set_up = 3,
        shape = 4,
        forces = 6,
        look = 7,
        controls = 12
    };
    const auto heading = [](Section section) { return glm::ivec2(700, 162 + 32 * section); };
    constexpr glm::ivec2 add_wind{605, 384};
    constexpr glm::ivec2 add_control{700, 576};
    constexpr glm::ivec2 wind_strength_in_list{650, 212};
    constexpr glm::ivec2 diamond_of_progress{646, 252};
    constexpr glm::ivec2 lane_at_0_s{170, 682};
    constexpr glm::ivec2 lane_at_5_s{349, 682};

    ASSERT_NO_FATAL_FAILURE(open({"--osc", "0"}));
    key("space");
    key("r");
    for (const Section section : {network, touch, set_up, shape, look, forces}) click(heading(section));
    for (const glm::ivec2 place :
         {add_wind, heading(forces), heading(controls), add_control, wind_strength_in_list})
        click(place);
    send_on_loopback(port_in(app->err(), "OSC"), osc("/1/fader3", {0.5F}));
    settle();
    click(heading(release));
    click(diamond_of_progress);
    drag(lane_at_0_s, lane_at_5_s);

    const Score score = saved_scene("directed").score();
    ASSERT_EQ(score.controls.size(), 1);
    EXPECT_EQ(score.controls[0].source + " " + score.controls[0].key, "osc:/1/fader3 wind.strength");
    ASSERT_NE(score.track_of("release.progress"), nullptr);
    EXPECT_THAT(score.tracks[0].keyframes, testing::ElementsAre(Keyframe{5, 0.0}));
}

TEST_F(WindowTest, AKioskIsAllCanvasIgnoresKeysAndEndsItsVideoWhenItIsTerminated) {
    ASSERT_NO_FATAL_FAILURE(
        open({"--kiosk", "--monitor", "1", "--osc", "0", "--video", "show.mp4", "--video-size", "64x48"}));
    EXPECT_THAT(xdotool({"getwindowfocus", "getwindowgeometry"}), testing::HasSubstr("1400x1000"));
    xdotool({"key", "Tab", "h", "3"});
    send_on_loopback(port_in(app->err(), "OSC"),
                     bundle({osc("/sand/count", {1}), osc("/view/background", {"#204060"})}));
    EXPECT_TRUE(eventually([&] {
        output_of({"ffmpeg", "-y", "-f", "x11grab", "-i", display(), "-frames:v", "1", "screen.png"});
        const Image screen = read_png(folder / "screen.png");
        return pixel_at(screen, 1390, 500) == glm::ivec3(0x20, 0x40, 0x60) &&
               lit_area(screen, 0x60).count == 0;
    })) << "no panel, no help, no ring and no cursor";
    EXPECT_EQ(app->stop().status, 0);
    EXPECT_EQ(output_of({"ffprobe", "-show_entries", "stream=codec_name", "-of", "csv=p=0", "show.mp4"}),
              "h264\n");
}

TEST_F(WindowTest, TheTimelineGoesBackAndARecordingKeepsWhatStands) {
    open({"--record", "take"});
    key("space");
    key("r");
    for (int tick = 0; tick < 4; ++tick) key("Right");
    settle();
    const Image before = screenshot();
    move({200, 350});
    settle();
    key("Right");
    settle();
    const Image after = screenshot();
    ASSERT_GT(lit_area(after).count, lit_area(before).count);
    key("Left");
    settle();
    EXPECT_TRUE(screenshot().rgba == before.rgba);
    click(end_of_timeline);
    EXPECT_TRUE(screenshot().rgba == after.rgba);

    key("Left");
    move({400, 200});
    key("space");
    settle();
    key("space");
    settle();
    const Image last = screenshot();
    key("ctrl+q");
    ASSERT_EQ(app->wait().status, 0);
    const Outcome replay =
        Process({program_path(), "replay", "take", "--size", "560x700", "--image", "last.png"}, folder.path())
            .wait();
    EXPECT_EQ(replay.err, "");
    EXPECT_TRUE(read_png(folder / "last.png").rgba == last.rgba);
}

TEST_F(WindowTest, ThePointerIsExactAtAnySizeAndScale) {
    // Fine, dense grains that are pushed right out, so that the mark is a sharp disc.
    ASSERT_NO_FATAL_FAILURE(open({"--ui-scale", "2", "--set", "sand.count=60000", "--set",
                                  "sand.grain_radius=0.004", "--set", "sand.push_rate=1"}));
    EXPECT_EQ(screenshot().size, (Extent{220, 700}));
    EXPECT_LT(pointer_error({70, 300}), 1.5);
    resize(1, 1);
    EXPECT_TRUE(eventually([&] { return screenshot().size == Extent{1, 1}; }));
    resize(1300, 400);
    EXPECT_TRUE(eventually([&] { return screenshot().size == Extent{620, 400}; }));
    EXPECT_LT(pointer_error({420, 90}), 1.5);
    key("Tab");
    EXPECT_TRUE(eventually([&] { return screenshot().size == Extent{1300, 400}; }));
    EXPECT_LT(pointer_error({750, 310}), 1.5);
    EXPECT_EQ(app->stop().status, 0);
}

}  // namespace
}  // namespace sunaba
