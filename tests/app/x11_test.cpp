// The window on X11, while the server, the monitors and the network change under it.
#include <fmt/format.h>

#include "support/osc.hpp"
#include "support/places.hpp"
#include "support/screen_test.hpp"

namespace sunaba {
namespace {

using X11 = ScreenTest;

TEST_F(X11, TheVideoTheTakeAndUnsavedWorkOutlastTheServer) {
    open(fmt::format("sandbox --size 900x700 --video a.mp4 --video-size 64x48 --record take{}", blue_canvas),
         on_x11());
    ASSERT_TRUE(eventually([&] { return canvas().count > 0; })) << app->err();
    x_tool("xdotool",
           "search --name Sunaba windowmove 0 0 windowfocus --sync mousemove 300 300 click 1 key Right F12");
    ASSERT_TRUE(says("Saved"));
    ASSERT_TRUE(
        eventually([&] { return x_tool("xdotool", "getwindowfocus getwindowname").starts_with('*'); }));
    server.stop();
    expect_all_is_kept_as_the_display_goes();
    std::string autosaves;
    for (const auto& file : std::filesystem::directory_iterator(folder / "sunaba"))
        autosaves += read_all(file);
    EXPECT_THAT(autosaves, testing::HasSubstr("ball"));
}

class X11Breaking : public ScreenTest {
protected:
    void SetUp() override {
        if (is_packed()) GTEST_SKIP() << "the library that breaks the connection is not packed";
        ScreenTest::SetUp();
    }

    void open_and_break_in(const std::string& function, std::string_view flags) {
        std::vector<std::string> environment = on_x11();
        environment.insert(environment.end(), {"LD_PRELOAD=" + built_tool("libbreaking_display.so").string(),
                                               "BREAK_IN=" + function, "GALLIUM_DRIVER=llvmpipe",
                                               "ASAN_OPTIONS=verify_asan_link_order=0"});
        open(fmt::format("sand --set sand.count=1 --video a.mp4 --video-size 64x48 --record take {}", flags),
             environment);
    }
};

TEST_F(X11Breaking, AllIsKeptWhenTheDriverAsksForTheWindowsSizeInVain) {
    open_and_break_in("XGetGeometry", "--size 400x300");
    expect_all_is_kept_as_the_display_goes();
}

TEST_F(X11Breaking, AllIsKeptWhenThePanelAsksForTheWindowsSizeInVain) {
    open_and_break_in("glfwGetWindowSize", "--size 400x300");
    expect_all_is_kept_as_the_display_goes();
}

TEST_F(X11Breaking, AKioskDoesNotRiskItsFilesToAskAboutMonitorsThatHaveNotChanged) {
    open_and_break_in("glfwGetVideoMode", "--kiosk");
    expect_all_is_kept_as_the_display_goes();
}

TEST_F(X11, AKioskFillsItsMonitorAgainWhenThatComesBack) {
    const auto fills_screen = [&] {
        return eventually([&] { return canvas().size == glm::ivec2(1600, 1000); });
    };
    open(fmt::format("sand --kiosk --monitor 1 --size 300x200 --set sand.count=1{}", blue_canvas), on_x11());
    ASSERT_TRUE(fills_screen()) << app->err();
    x_tool("xrandr", "--fb 1600x1000 --output screen --off");
    // GLFW has then made it a plain window, which anybody can resize.
    EXPECT_TRUE(eventually([&] {
        x_tool("xdotool", "search --name Sunaba windowmove 0 0 windowsize 300 200");
        return canvas().size == glm::ivec2(300, 200);
    }));
    x_tool("xrandr", "--output screen --mode 1600x1000");
    EXPECT_TRUE(fills_screen());
    EXPECT_EQ(app->stop().status, 0);
}

TEST_F(X11, MessagesDoNotMoveTheSliders) {
    open(fmt::format("sand --size 900x700 --osc 0 --set sand.count=1{}", blue_canvas), on_x11());
    ASSERT_TRUE(eventually([&] { return canvas().size == glm::ivec2(560, 700); })) << app->err();
    x_tool("xdotool", "search --name Sunaba windowmove --sync 0 0 mousemove 1500 900");
    const auto panel_rows = [&](int top, int bottom) {
        const Image image = screen();
        std::vector<int> reds;
        for (int y = top; y < bottom; ++y) {
            for (int x = 570; x < 880; ++x) reds.push_back(pixel_at(image, x, y).x);
        }
        return reds;
    };
    std::vector<int> sliders;
    ASSERT_TRUE(eventually([&] {
        const std::vector<int> before = std::exchange(sliders, panel_rows(350, 600));
        return before == sliders;
    }));
    const std::vector<int> log = panel_rows(190, 350);
    std::vector<std::string> messages(8);
    for (int number = 0; std::string & message : messages) message = osc(fmt::format("/wrong{}", number++));
    send_on_loopback(port_in(app->err(), "OSC"), bundle(messages));
    ASSERT_TRUE(eventually([&] { return panel_rows(190, 350) != log; }));
    EXPECT_TRUE(panel_rows(350, 600) == sliders);
}

}  // namespace
}  // namespace sunaba
