// The window on Weston. That runs inside Xvfb, through which it gets a mouse and a keyboard.
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "platform/display_server.hpp"
#include "support/osc.hpp"
#include "support/screen_test.hpp"

namespace sunaba {
namespace {

class Wayland : public ScreenTest {
protected:
    void SetUp() override {
        if (!supports_wayland()) GTEST_SKIP() << "this GLFW has no Wayland; 3.4 has, as in Debian 13";
        ScreenTest::SetUp();
    }

    void open_on_weston(const std::string& outputs, const std::string& arguments) {
        folder.write("weston.ini",
                     "[shell]\npanel-position=none\nanimation=none\nstartup-animation=none\nlocking=false\n");
        std::vector<std::string> environment = on_x11();
        environment.push_back("XDG_RUNTIME_DIR=" + folder.path().string());
        compositor.emplace(
            command(
                fmt::format("--backend=x11 --renderer=pixman --socket=wayland --idle-time=0 --config={} {}",
                            (folder / "weston.ini").string(), outputs),
                "weston"),
            folder.path(), environment);
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "wayland"); }))
            << "no weston: " << compositor->err();
        open(arguments + std::string(blue_canvas),
             {"WAYLAND_DISPLAY=wayland", "DISPLAY", "XDG_SESSION_TYPE"});
    }

    void move(glm::ivec2 to) { x_tool("xdotool", fmt::format("mousemove {} {}", to.x, to.y)); }
    void key(const std::string& name) { x_tool("xdotool", "key " + name); }

    /// What the program itself has drawn.
    Image screenshot() {
        const std::size_t before = app->err().size();
        key("F12");
        std::string said;
        EXPECT_TRUE(eventually([&] { return (said = app->err().substr(before)).ends_with(".png\n"); }));
        said = lines_of(said).back();
        return read_png(said.substr(said.find('/')));
    }
};

class WaylandScale : public Wayland, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(, WaylandScale, testing::Values(1, 2));

TEST_P(WaylandScale, TheWindowFitsHasEveryPixelAndFollowsThePointer) {
    const int scale = GetParam();
    ASSERT_NO_FATAL_FAILURE(
        open_on_weston(fmt::format("--width={} --height={} --scale={}", 1600 / scale, 1000 / scale, scale),
                       "sand-inverted --osc 0 --set sand.restore_rate=0 --set sand.push_rate=1"));
    const glm::ivec2 windowed((scale == 1 ? 1240 : 1400) - 340 * scale, scale == 1 ? 875 : 874);
    ASSERT_TRUE(eventually([&] { return canvas().size == windowed; })) << app->err();

    // Rests the mouse on smooth sand, and looks where on the screen the mark is.
    const auto expect_mark_under_pointer = [&] {
        const LitArea area = canvas();
        const glm::ivec2 place = glm::ivec2(area.middle) + glm::ivec2(-120, 90);
        move(place - 2);
        move(place);
        EXPECT_TRUE(eventually([&] {
            key("r");
            const Image drawn = screenshot();
            const LitArea mark = lit_area(drawn, 0xC0);
            const glm::vec2 on_screen = area.middle - glm::vec2(area.size) / 2.0F + mark.middle;
            return drawn.size == Extent{area.size.x, area.size.y} && mark.count > 100 &&
                   glm::distance(on_screen, glm::vec2(place) + 0.5F) < 4;
        }));
    };
    expect_mark_under_pointer();
    key("f");
    ASSERT_TRUE(eventually([&] { return canvas().size == glm::ivec2(1600 - 340 * scale, 1000); }));
    expect_mark_under_pointer();
    key("f");
    EXPECT_TRUE(eventually([&] { return canvas().size == windowed; }));
    key("ctrl+q");
    EXPECT_EQ(app->wait().status, 0);
}

TEST_F(Wayland, FullScreenGoesThroughTheMonitors) {
    ASSERT_NO_FATAL_FAILURE(open_on_weston("--width=380 --height=300 --output-count=2",
                                           "sand --set sand.count=1 --size 200x100"));
    // Each monitor is a window of X11, and they start in one place.
    constexpr std::string_view words = "window id ";
    std::string log;
    ASSERT_TRUE(eventually([&] {
        log = compositor->err();
        return log.find(words) != log.rfind(words) && log.ends_with('\n');
    }));
    x_tool("xdotool",
           fmt::format("windowmove {} 400 0", std::stoul(log.substr(log.rfind(words) + words.size()))));
    const auto shows = [&](glm::ivec2 size) { return eventually([&] { return canvas().size == size; }); };
    ASSERT_TRUE(shows({200, 100})) << app->err();
    move(glm::ivec2(canvas().middle));
    x_tool("xdotool", "click 1");
    for (const float middle : {190.0F, 590.0F}) {
        key("f");
        ASSERT_TRUE(eventually([&] {
            const LitArea area = canvas();
            return area.size == glm::ivec2(380, 300) && std::abs(area.middle.x - middle) < 5;
        })) << middle;
        key("f");
        ASSERT_TRUE(shows({200, 100}));
    }
}

TEST_F(Wayland, AWindowThatIsNotShownStillListensAndEnds) {
    ASSERT_NO_FATAL_FAILURE(
        open_on_weston("--width=400 --height=300 --idle-time=3", "sand --set sand.count=1 --osc 0"));
    ASSERT_TRUE(eventually([&] {
        key("shift");
        return canvas().count > 0;
    })) << app->err();
    ASSERT_TRUE(eventually([&] { return lit_area(screen()).count == 0; })) << "the screen goes dark";
    for (int frame = 0; frame < 25; ++frame) {
        const std::string address = fmt::format("/frame{}", frame);
        const std::size_t before = app->err().size();
        send_on_loopback(port_in(app->err(), "OSC"), osc(address));
        if (eventually([&] { return app->err().size() > before && app->err().ends_with('\n'); })) continue;
        app->stop(SIGKILL);
        FAIL() << "it is stuck";
    }
    EXPECT_EQ(app->stop().status, 0);
}

TEST_F(Wayland, AKioskEndsWithItsCompositorAndKeepsItsFiles) {
    ASSERT_NO_FATAL_FAILURE(
        open_on_weston("--width=400 --height=300",
                       "sand --set sand.count=1 --kiosk --video a.mp4 --video-size 64x48 --record take"));
    ASSERT_TRUE(eventually([&] { return canvas().size == glm::ivec2(400, 300); })) << app->err();
    compositor->stop();
    expect_all_is_kept_as_the_display_goes();
}

}  // namespace
}  // namespace sunaba
