#include <map>

#include "app/window/workbench.hpp"
#include "session/replay.hpp"
#include "support/files.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Rewind : public GpuTest {
protected:
    void open(const Scene& scene, std::size_t budget = 64 << 20) {
        bench.emplace(gpu, scene, "sand");
        bench->player.record(folder / "take");
        bench->player.keep_timeline(budget);
    }

    [[nodiscard]] std::int64_t tick() const { return bench->player.session().tick(); }
    [[nodiscard]] std::uint64_t hash() const { return bench->player.session().hash(); }
    [[nodiscard]] const Timeline& timeline() const { return bench->player.history().timeline(); }

    /// A hand that circles in some ticks, and is lifted in others.
    void play_to(std::int64_t last) {
        const auto place = [](std::int64_t at) {
            return Point{0.3F * std::cos(static_cast<float>(at) / 5), 0.3F};
        };
        while (tick() < last) {
            const bool is_down = tick() % 200 < 40;
            bench->player.step(is_down ? tool_at(Tool::grab, place(tick()), place(tick() + 1), 0.15F)
                                       : Input{});
        }
    }

    void expect_replay_to_end_on(std::uint64_t expected, std::int64_t ticks) {
        ASSERT_TRUE(bench->player.finish_recording());
        Replay replay(gpu, folder / "take", {}, [](const std::string& warning) { ADD_FAILURE() << warning; });
        EXPECT_EQ(replay.last_tick(), ticks);
        while (replay.tick() < replay.last_tick()) replay.advance();
        EXPECT_EQ(replay.session().hash(), expected);
        EXPECT_EQ(replay.session().scene(), bench->player.scene());
    }

    static Scene sand() { return scene_with("sand", {"sand.count=2000"}); }

    TempFolder folder;
    std::optional<Workbench> bench;
};

TEST_F(Rewind, EachKindGoesBackAndOnExactly) {
    for (const Scene& scene : {sand(), scene_with("three-balls"), scene_with("words", {"sand.count=900"}),
                               scene_with("walker"), scene_with("rope")}) {
        open(scene);
        std::map<std::int64_t, std::uint64_t> hashes;
        for (const std::int64_t stop : {0, 29, 30, 31, 45, 70}) {
            play_to(stop);
            hashes[stop] = hash();
        }
        for (const std::int64_t stop : {45, 0, 70, 30, 29, 31}) {
            bench->scrubber.seek(stop);
            EXPECT_EQ(hash(), hashes[stop]) << scene.text("title") << " at " << stop;
        }
        play_to(70);
        EXPECT_EQ(hash(), hashes[70]) << scene.text("title");
    }
}

TEST_F(Rewind, APileFallsAsleepAndWakesAsItDidTheFirstTime) {
    open(
        parse_scene("kind = 'world'\nworld = {bounds = [[-1, 0], [1, 2]], rolling_resistance = 0.1}\n"
                    "fill = [{box = [[-1, 0], [1, 1]], count = 60, radius = [0.06, 0.07]}]",
                    "pile"));
    play_to(199);
    ASSERT_EQ(statistic(bench->player.session(), "awake"), 0);
    play_to(230);
    ASSERT_GT(statistic(bench->player.session(), "awake"), 0);
    const std::uint64_t first = hash();
    for (const std::int64_t stop : {195, 50}) {
        bench->scrubber.seek(stop);
        play_to(230);
        EXPECT_EQ(hash(), first) << stop;
    }
    expect_replay_to_end_on(first, 230);
}

TEST_F(Rewind, ValuesGoBackTooButTheViewStays) {
    open(sand());
    play_to(10);
    bench->editor.edit("sand.push_rate", 0.3);
    bench->editor.edit("view.mode", std::string("inverted"));
    play_to(40);
    const std::uint64_t last = hash();
    bench->scrubber.seek(5);
    EXPECT_EQ(bench->player.scene().real("sand.push_rate"), 0.1);
    EXPECT_EQ(bench->player.scene().text("view.mode"), "inverted");

    bench->editor.edit("view.trails", 1.0);
    bench->editor.edit("sand.count", -1);
    bench->editor.edit("sand.image", folder.write("bad.png", "no picture").string());
    EXPECT_EQ(timeline().last_tick(), 40) << "neither the view nor a refused edit drops the future";
    while (tick() < 40) bench->scrubber.step_forward();
    EXPECT_EQ(hash(), last);
    EXPECT_EQ(bench->player.scene().real("sand.push_rate"), 0.3);

    bench->scrubber.seek(5);
    bench->editor.undo();
    EXPECT_EQ(bench->player.scene().real("sand.push_rate"), 0.3);
    EXPECT_EQ(timeline().last_tick(), 5);
    play_to(70);
    expect_replay_to_end_on(hash(), 70);
}

TEST_F(Rewind, TheCanvasFollowsAStepASeekAndAnEdit) {
    open(sand());
    const auto shown = [this] { return bench->canvas.picture({64, 64}).read().rgba; };
    const std::vector<std::uint8_t> at_start = shown();
    play_to(10);
    EXPECT_FALSE(shown() == at_start);
    bench->scrubber.seek(0);
    EXPECT_TRUE(shown() == at_start);
    bench->editor.edit("sand.palette", std::string("ember"));
    EXPECT_FALSE(shown() == at_start);
}

TEST_F(Rewind, NoKeyOfTheViewChangesTheRun) {
    for (const Key key : Key::all())
        EXPECT_TRUE(!is_of_view(key->key) || key->effect == Effect::live) << key->key;
}

TEST_F(Rewind, ARecordingFollowsResetsEditsAndOtherScenes) {
    open(sand());
    play_to(20);
    bench->editor.edit("sand.text", std::string("A"));
    play_to(35);
    bench->player.act(Action::reset);
    EXPECT_TRUE(timeline().is_empty());
    play_to(10);
    bench->switcher.switch_to("chain");
    play_to(25);

    bench->builder.capture_pose();
    play_to(15);
    const std::uint64_t last = hash();
    bench->scrubber.seek(3);
    expect_replay_to_end_on(last, 35 + 10 + 25 + 15);
}

TEST_F(Rewind, AWorldThatIsEditedWhileItRunsReplays) {
    open(scene_with("chain"));
    play_to(40);
    bench->scrubber.seek(30);

    bench->builder.build(BuildTool::ball, {.from = {glm::dvec3(0.1, 0.2, 0)}});
    ASSERT_EQ(bench->player.scene().census().balls, scene_with("chain").census().balls + 1);
    ASSERT_EQ(tick(), 30);
    folder.write("shaders/sand/stages.glsl", built_in_shaders().at("sand/stages.glsl").text);
    bench->shaders.watch(folder / "shaders");
    play_to(70);
    expect_replay_to_end_on(hash(), 70);
}

TEST_F(Rewind, WorkStaysUnsavedInThePastAndScrubbingIsOneStepToUndo) {
    open(sand());
    ASSERT_TRUE(bench->files.save(folder / "mine.toml"));
    for (const int stop : {10, 20, 30}) {
        play_to(stop);
        bench->editor.edit("sand.push_rate", stop / 50.0);
    }
    for (const int stop : {25, 15, 5}) bench->scrubber.seek(stop);
    EXPECT_TRUE(bench->unsaved_work.exists());
    bench->editor.undo();
    EXPECT_EQ(bench->player.scene().real("sand.push_rate"), 0.6);
}

TEST_F(Rewind, AnEditThatALaterVariantRefusesChangesNothing) {
    open(parse_scene(
        "kind = 'world'\nworld.bounds = [[0, 0], [10, 10]]\nball = [{position = [5, 5], radius = 0.1}]\n"
        "variant = [{world.bounds = [[0, 0], [10, 10]]}, {title = 'b'}]",
        "two"));
    play_to(10);
    const std::uint64_t before = hash();
    bench->editor.edit_as_text("world.bounds", "[[0, 0], [1, 1]]");
    ASSERT_TRUE(bench->notices.current().value().is_error);
    EXPECT_EQ(hash(), before);
    play_to(20);
    expect_replay_to_end_on(hash(), 20);
}

TEST_F(Rewind, ASettingOutlastsTheRecordingsEditsButNotTheirRestarts) {
    open(sand());
    play_to(10);
    bench->editor.edit("seed", 5);
    bench->editor.edit("sand.text", std::string("A"));
    play_to(3);
    ASSERT_TRUE(bench->player.finish_recording());
    Replay replay(gpu, folder / "take", {"seed=9", "sand.image=built-in:logo.png"},
                  [](const std::string&) {});
    while (replay.tick() < replay.last_tick()) replay.advance();
    EXPECT_EQ(replay.session().tick(), 3);
    EXPECT_EQ(replay.session().scene().integer("seed"), 9);
    EXPECT_EQ(replay.session().scene().text("sand.image"), "built-in:logo.png");
}

TEST_F(Rewind, ItKeepsToItsBudgetAndNeverWaitsForTheGpu) {
    constexpr std::size_t budget = 300'000;
    bench.emplace(gpu, sand(), "sand");
    bench->player.keep_timeline(budget);
    const std::int64_t read_backs = gpu.device.counters.read_backs;
    for (std::int64_t stop = 1; stop <= 400; ++stop) {
        play_to(stop);
        ASSERT_LE(timeline().bytes(), budget);
    }
    EXPECT_EQ(gpu.device.counters.read_backs, read_backs);
    EXPECT_GT(timeline().bytes(), budget / 2);
    bench->scrubber.seek(0);
    EXPECT_THAT(tick(), testing::AllOf(testing::Gt(200), testing::Lt(340)));

    bench->editor.edit("sand.count", 20000);
    play_to(5);
    EXPECT_TRUE(timeline().is_too_small());
    bench->scrubber.seek(0);
    EXPECT_EQ(tick(), 5);
}

}  // namespace
}  // namespace sunaba
