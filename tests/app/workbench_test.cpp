#include "app/window/workbench.hpp"

#include "app/window/slider_scale.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;

class WorkbenchTest : public GpuTest {
protected:
    WorkbenchTest() {
        workbench.player.step(stroke({-0.3F, 0}, {0.3F, 0}));
        marked = workbench.player.session().hash();
    }

    /// Saves the stages with one change, as an editor would. Each save here has another size.
    void save_stages(std::string_view from, std::string_view to) {
        folder.write("sand/stages.glsl", replaced(built_in_shaders().at("sand/stages.glsl").text, from, to));
    }

    TempFolder folder;
    Workbench workbench{gpu, scene_with("sand", {"sand.count=2000"}), "sand"};
    std::uint64_t marked = 0;
};

TEST_F(WorkbenchTest, SwitchingViewKeepsTheSandAndSwitchingKindKeepsTheTuning) {
    workbench.switcher.switch_to("sand-inverted");
    EXPECT_EQ(workbench.player.scene(), scene_with("sand-inverted", {"sand.count=2000"}));
    EXPECT_EQ(workbench.player.session().hash(), marked);
    workbench.editor.edit("sand.palette", std::string("ember"));
    workbench.switcher.switch_to("three-balls");
    EXPECT_EQ(workbench.player.scene(), scene_with("three-balls"));
    workbench.switcher.switch_to("sand");
    EXPECT_EQ(workbench.player.scene(), scene_with("sand", {"sand.count=2000", "sand.palette=ember"}));
    workbench.editor.revert();
    EXPECT_EQ(workbench.player.scene(), scene_with("sand"));
}

TEST_F(WorkbenchTest, TunedSettingsAreSavedAndOpenedAgain) {
    workbench.editor.edit_as_text("sand.push_rate", "0,25");
    const Scene tuned = workbench.player.scene();
    EXPECT_EQ(tuned.real("sand.push_rate"), 0.25);
    EXPECT_TRUE(workbench.files.save(folder / "砂.toml"));
    workbench.switcher.switch_to("three-balls");
    workbench.files.open(folder / "砂.toml");
    EXPECT_EQ(workbench.player.scene(), tuned);
}

TEST_F(WorkbenchTest, AMistakeIsToldAndLeavesTheSceneRunning) {
    gpu.device.limits.storage_block_bytes = 1 << 20;
    workbench.files.open(folder.write("bad.toml", "kind = 'three_balls'\nsede = 2"));
    EXPECT_THAT(workbench.notices.current().value().text, HasSubstr("bad.toml:2: unknown key"));
    workbench.files.open(folder.write("huge.toml", "kind = 'sand'\nsand.count = 100000"));
    EXPECT_THAT(workbench.notices.current().value().text, HasSubstr("at most 65536 grains"));
    workbench.editor.edit_as_text("sand.count", "1,000");
    EXPECT_THAT(workbench.notices.current().value().text, HasSubstr("must be a whole number"));
    EXPECT_FALSE(workbench.files.save(folder / "no/a.toml"));
    EXPECT_TRUE(workbench.notices.current().value().is_error);
    EXPECT_EQ(workbench.player.session().hash(), marked);
    EXPECT_EQ(workbench.switcher.current(), "sand");
}

TEST_F(WorkbenchTest, AScreenshotNeverReplacesAnother) {
    workbench.canvas.picture({40, 30});
    for (int i = 0; i < 3; ++i) workbench.canvas.save_screenshot(folder.path());
    ASSERT_EQ(folder.names().size(), 3);
    EXPECT_EQ(read_png(folder / folder.names().front()).size, (Extent{40, 30}));
}

TEST_F(WorkbenchTest, ASavedShaderTakesEffectAndABrokenOneDoesNot) {
    const std::string rule = "return -offset * sand.restore_rate;";
    save_stages(rule, rule);
    workbench.shaders.watch(folder.path());
    EXPECT_FALSE(workbench.shaders.reload_if_changed());

    save_stages(rule, "return vec2(0);");
    EXPECT_TRUE(workbench.shaders.reload_if_changed());
    workbench.player.step({});
    EXPECT_EQ(workbench.player.session().hash(), marked)
        << "the sand keeps its state, and no longer flows back";

    save_stages(rule, "return misspelt * 2.0;");
    const std::vector<std::string> lines = lines_of(folder.read("sand/stages.glsl"));
    const auto line = 1 + std::ranges::find(lines, "    return misspelt * 2.0;") - lines.begin();
    EXPECT_TRUE(workbench.shaders.reload_if_changed());
    EXPECT_THAT(workbench.shaders.error(), testing::StartsWith((folder / "sand/stages.glsl").string() + ':' +
                                                               std::to_string(line) + ": "));
    workbench.player.step({});
    EXPECT_EQ(workbench.player.session().hash(), marked) << "the last good shader runs on";

    save_stages(rule, "return -offset;  // all the way");
    EXPECT_TRUE(workbench.shaders.reload_if_changed());
    workbench.player.step({});
    EXPECT_EQ(workbench.shaders.error(), "");
    EXPECT_EQ(displaced_grains(workbench.player.session()), 0);
}

TEST_F(WorkbenchTest, ABrokenShaderOfAnotherSceneIsShownAndThatSceneStillOpens) {
    folder.write("three_balls/balls.glsl", "oops oops;");
    workbench.shaders.watch(folder.path());
    EXPECT_THAT(workbench.shaders.error(), HasSubstr("balls.glsl:1: "));
    workbench.switcher.switch_to("three-balls");
    EXPECT_EQ(workbench.player.scene().kind(), Kind::three_balls);
}

TEST_F(WorkbenchTest, AShaderThatWantsAnUnknownBufferIsRefused) {
    folder.write("sand/step.comp",
                 "layout(local_size_x = 1) in; buffer Extra { int n; }; void main() { n = 1; }");
    workbench.shaders.watch(folder.path());
    EXPECT_THAT(workbench.shaders.error(), HasSubstr("step.comp: no buffer is bound to the block Extra"));
}

TEST(SliderScale, EverySliderSpansItsRangeWithValuesThatAreAccepted) {
    for (const Parameter& row : table::rows) {
        if ((row.type != Type::real && row.type != Type::integer) || !row.choices.empty()) continue;
        SCOPED_TRACE(row.key);
        EXPECT_EQ(from_slider(row, 0), slider_range(row).low);
        EXPECT_EQ(from_slider(row, 1), slider_range(row).high);
        for (int step = 0; step <= 50; ++step) {
            const double value = from_slider(row, step / 50.0);
            EXPECT_NO_THROW(static_cast<void>(checked(row, value)));
            EXPECT_EQ(from_slider(row, to_slider(row, value)), value);
        }
    }
}

}  // namespace
}  // namespace sunaba
