// Keyframes, forces, the list of shapes and a take, as the window makes them.
#include <fmt/format.h>

#include "app/window/workbench.hpp"
#include "core/direction.hpp"
#include "core/shapes.hpp"
#include "files/scene_reader.hpp"
#include "support/gpu_test.hpp"
#include "support/process.hpp"

namespace sunaba {
namespace {

class Directing : public GpuTest {
protected:
    void go_to(std::int64_t tick) {
        workbench.scrubber.go_to(tick);
        while (workbench.player.hurry(std::chrono::milliseconds(50))) {
        }
        ASSERT_EQ(workbench.player.session().tick(), tick);
    }

    TempFolder folder;
    Workbench workbench{gpu, scene_with("logo", {"sand.count=500"}), "logo"};
    Editor& editor = workbench.editor;
};

TEST_F(Directing, AnEditOfAValueWithKeyframesSetsOneAndEachCanBeUndone) {
    workbench.player.keep_timeline(1U << 24U);
    editor.toggle_keyframe("view.glow");
    go_to(120);
    for (const double glow : {0.5, 2.0}) editor.edit("view.glow", glow);
    EXPECT_EQ(workbench.player.session().tick(), 120);
    EXPECT_THAT(editor.scene().score().tracks.at(0).keyframes,
                testing::ElementsAre(Keyframe{0, 0.0}, Keyframe{2, 2.0}));
    for (const std::int64_t tick : {60, 90, 60}) go_to(tick);
    EXPECT_EQ(editor.shown().real("view.glow"), 1);
    EXPECT_TRUE(workbench.unsaved_work.exists());
    editor.undo();
    EXPECT_EQ(editor.shown().real("view.glow"), 0);
    editor.undo();
    EXPECT_EQ(editor.scene(), scene_with("logo", {"sand.count=500"}));
    EXPECT_EQ(workbench.player.session().tick(), 60);
}

TEST_F(Directing, ANewEntryKeepsTheScenesOwnShapeAndItsValuesAreEditedInIt) {
    editor.redirect([](Scene scene) {
        return with_new_entry(std::move(scene), {{"sand.text", std::string("A")}, {"view.glow", 1.0}});
    });
    ASSERT_EQ(editor.scene().things().shapes.size(), 2);
    workbench.player.apply({.actions = {go_to_shape(1)}});
    editor.edit("view.glow", 3.0);
    EXPECT_EQ(editor.shown().real("view.glow"), 3);
    workbench.player.act(Action::next_shape);
    EXPECT_EQ(editor.shown().real("view.glow"), 0);
}

TEST_F(Directing, OneClickMakesTheGrainsCollideAndUndoBringsTheSandBack) {
    const Scene sand = editor.scene();
    editor.make_grains_collide();
    EXPECT_EQ(editor.scene().census().balls, 500);
    const std::string dot =
        folder.write("dot.svg", "<svg xmlns='http://www.w3.org/2000/svg'><circle r='5'/></svg>").string();
    workbench.files.open(dot);
    EXPECT_EQ(editor.scene().things().fills.at(0).shape.file, dot);
    EXPECT_FALSE(editor.scene().things().fills.at(0).shape.image_colours) << "it is black";
    editor.undo();
    editor.undo();
    EXPECT_EQ(editor.scene(), sand);
}

TEST_F(Directing, ADroppedPictureIsTrimmedAndKeepsItsColoursUnlessTheyWouldNotShow) {
    for (const std::string colour : {"navy", "black"}) {
        workbench.files.open(folder.write(
            colour + ".svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><circle r='5' fill='" + colour + "'/></svg>"));
        EXPECT_TRUE(editor.scene().flag("sand.trim"));
        EXPECT_EQ(editor.scene().flag("sand.image_colours"), colour == "navy");
    }
}

TEST_F(Directing, KeyframesAndControlsOverrideAnEntryAndRevertReachesAForce) {
    editor.open(parse_scene(R"(kind = "sand"
sand.count = 10
shape = [{margin = 0.1, wind.strength = 5}]
force = [{type = "wind"}]
animate = [{key = "sand.margin", times = [0], values = [0.3]}]
control = [{source = "audio:bass", key = "wind.strength"}])",
                            "a.toml"));
    EXPECT_EQ(with_shape(editor.shown(), 0).real("sand.margin"), 0.3);
    workbench.player.apply({.edits = {{"wind.strength", 2.0}}});
    EXPECT_EQ(editor.shown().value_named("wind.strength"), Value(2.0));
    editor.revert();
    EXPECT_EQ(editor.shown().value_named("wind.strength"), Value(1.0));
}

TEST_F(Directing, ATakeIsRenderedBetweenItsMarksAtAnySizeWithAlpha) {
    Take& take = workbench.take;
    workbench.player.step(stroke({-0.5F, 0}, {0.5F, 0}));
    take.record(folder.path());
    for (int tick = 0; tick < 40; ++tick) {
        if (tick == 5)
            editor.redirect([](Scene scene) { return with_new_force(std::move(scene), ForceType::wind); });
        if (tick == 7) editor.edit_named("wind.strength", 0.3);
        if (tick == 10) take.mark_in(take.ticks());
        if (tick == 30) take.mark_out(take.ticks());
        workbench.player.step(still_pointer({-0.3F, 0}));
    }
    const std::string video = (folder / "take.mov").string();
    take.render({video, std::nullopt, FrameRate{30}}, {96, 64}, true);
    EXPECT_EQ(take.progress(), 0);
    while (take.work(std::chrono::milliseconds(20))) {
    }
    EXPECT_EQ(workbench.notices.current().value().text, "Saved " + video);
    EXPECT_EQ(Process({"ffprobe", "-v", "error", "-show_entries", "stream=width,height,pix_fmt,nb_frames",
                       "-of", "csv", video},
                      folder.path())
                  .wait()
                  .out,
              "stream,96,64,yuva444p12le,10\n");
    const Outcome replay = Process({program_path(), "replay", folder.names().front()}, folder.path()).wait();
    EXPECT_EQ(replay.out, fmt::format("hash {:016x}\n", workbench.player.session().hash()));
    EXPECT_EQ(replay.status, 0) << replay.err;

    take.render({(folder / "dropped.mov").string()}, {96, 64}, false);
    take.cancel();
    EXPECT_EQ(folder.names().size(), 2);
}

}  // namespace
}  // namespace sunaba
