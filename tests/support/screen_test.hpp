#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace sunaba {

/// Runs the window on an X server of its own, or on a compositor inside that, and looks at the whole screen.
class ScreenTest : public CommandLine {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n'); })) << "no Xvfb: " << server.err();
        display_ = ":" + lines_of(server.out()).front();
    }

    [[nodiscard]] std::vector<std::string> on_x11() const {
        return {"DISPLAY=" + display_, "WAYLAND_DISPLAY"};
    }

    void open(const std::string& arguments, std::vector<std::string> environment) {
        for (const std::string variable : {"XDG_PICTURES_DIR=", "XDG_STATE_HOME=", "XDG_RUNTIME_DIR="})
            environment.push_back(variable + folder.path().string());
        app.emplace(command(arguments), folder.path(), environment);
    }

    std::string x_tool(const std::string& program, const std::string& arguments) {
        const Outcome outcome = Process(command(arguments, program), folder.path(), on_x11()).wait();
        EXPECT_EQ(outcome.status, 0) << program << " " << arguments << ": " << outcome.err;
        return outcome.out;
    }

    Image screen() {
        x_tool("ffmpeg", "-y -f x11grab -draw_mouse 0 -i " + display_ + " -frames:v 1 screen.png");
        return read_png(folder / "screen.png");
    }

    /// The scenes of these tests have a background that nothing else has.
    static constexpr std::string_view blue_canvas = " --set view.background=#0000C0";
    /// Where the screen shows it.
    LitArea canvas() {
        Image image = screen();
        for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4) {
            if (pixel[0] != 0 || pixel[1] != 0 || pixel[2] != 0xC0) std::fill_n(pixel, 3, 0);
        }
        return lit_area(image);
    }

    bool says(const std::string& words) {
        return eventually([&] { return app->err().find(words) != std::string::npos; });
    }

    /// The app is to be recording to a.mp4 and to take.
    void expect_all_is_kept_as_the_display_goes() {
        ASSERT_TRUE(says("the display has gone")) << app->err();
        EXPECT_EQ(app->wait().status, 1);
        EXPECT_THAT(folder.names(), testing::Not(testing::Contains(testing::EndsWith(".part"))));
        EXPECT_EQ(tool(command("-show_entries stream=codec_name -of csv=p=0 a.mp4", "ffprobe")), "h264\n");
        const Outcome replay = sunaba("replay take");
        EXPECT_EQ(replay.status, 0);
        EXPECT_THAT(replay.err, testing::Not(testing::HasSubstr("cut off")));
    }

    Process server{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"},
        folder.path()};
    std::optional<Process> compositor;
    std::optional<Process> app;  ///< After its servers, so that it ends first.

private:
    std::string display_;
};

}  // namespace sunaba
