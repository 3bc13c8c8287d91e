

#include "core/parameter_table.hpp"
#include "files/recording.hpp"
#include "files/shader_folder.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ReplayCommand : public CommandLine {
protected:
    ReplayCommand() {
        folder.write("hand.csv", "tick,x,y\n0,-0.3,0\n5,0.3,0.1\n70,0,0.3\n");
        hash = output_of(
            "run sand --set sand.count=3000 --ticks 130 --pointer hand.csv --record take --stats first.csv "
            "--image first.png --size 64x64");
    }

    /// Writes the take again as "other", with each record as `change` leaves it.
    void rewrite(const std::function<void(Record&)>& change) {
        RecordReader reader(folder / "take");
        RecordWriter writer(folder / "other");
        while (std::optional<Record> record = reader.next()) {
            change(*record);
            writer.write(record->tag, record->bytes);
        }
        writer.finish();
    }

    std::string hash;
};

TEST_F(ReplayCommand, ItEndsOnTheSameHashWithTheSameFiles) {
    const Outcome outcome = sunaba("replay take --stats again.csv --image again.png --size 64x64");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, hash);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(folder.read("again.csv"), folder.read("first.csv"));
    EXPECT_EQ(folder.read("again.png"), folder.read("first.png"));
}

TEST_F(ReplayCommand, ItTakesARangeAndAnotherLook) {
    EXPECT_EQ(output_of("replay take --from 20 --to 50 --set sand.palette=lagoon --size 96x54 --every 20 "
                        "--image f{tick}.png --video v.mp4"),
              output_of("run sand --set sand.count=3000 --ticks 50 --pointer hand.csv --set "
                        "sand.palette=lagoon --size 96x54 --every 40 --image g{tick}.png"));
    EXPECT_FALSE(std::filesystem::exists(folder / "f000000.png"));
    EXPECT_EQ(folder.read("f000040.png"), folder.read("g000040.png"));
    EXPECT_EQ(tool(command("-v error -show_entries stream=nb_frames -of csv=p=0 v.mp4", "ffprobe")), "30\n");
}

TEST_F(CommandLine, ASettingReachesANamedThingInARunAndInAReplay) {
    folder.write("throw.toml", "kind = 'world'\nball = [{name = 'bob', position = [0, 0], radius = 1}]");
    const std::string still = output_of("run throw.toml --ticks 30 --record take");
    const std::string thrown =
        output_of("run throw.toml --ticks 30 --set bob.velocity=4,0 --every 30 --state s.csv");
    EXPECT_NE(thrown, still);
    EXPECT_EQ(sunaba("replay take --set bob.velocity=4,0").out, thrown);
    const std::vector<std::string> rows = lines_of(folder.read("s.csv"));
    EXPECT_THAT(rows.front(), testing::AllOf(testing::StartsWith("tick,id,x,"), testing::EndsWith(",time")));
    EXPECT_THAT(rows.back(), testing::AllOf(testing::StartsWith("30,0,2"), testing::EndsWith(",0.5")));
}

TEST_F(ReplayCommand, BadArgumentsAreNamed) {
    for (const auto& [arguments, words] : {std::pair{"take --to 131", "take ends at tick 130"},
                                           {"take --from 9 --to 8", "--from must not be after --to"},
                                           {"take --stats take", "both name take"},
                                           {"take --from 11 --to 15 --every 20", "falls on no tick"},
                                           {"take --set sand.palete=ember", "the nearest is sand.palette"},
                                           {"hand.csv", "hand.csv: it is not a Sunaba recording"},
                                           {"none", "cannot read none: No such file"}}) {
        const Outcome outcome = sunaba(std::string("replay ") + arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }
    EXPECT_THAT(sunaba("run take --ticks 1").err, HasSubstr("`sunaba replay`"));
    EXPECT_THAT(sunaba("replay take --set world.friction=0").err,
                HasSubstr("no scene that played has the key"));
    EXPECT_THAT(sunaba("run sand --ticks 1 --pointer hand.csv --record hand.csv").err,
                HasSubstr("both name hand.csv"));
}

TEST_F(ReplayCommand, ItNamesTheFirstTickThatDiffers) {
    int steps = 0;
    rewrite([&](Record& record) {
        if (record.tag == tags::step && ++steps == 71) record.bytes.assign(9, '\0');
    });
    const Outcome outcome = sunaba("replay other");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                HasSubstr("first differs from the recording at tick 120; it last matched at tick 60"));
}

TEST_F(ReplayCommand, OnAnotherRendererOrWithOtherShadersItWarnsAndPlaysOn) {
    rewrite([](Record& record) {
        if (record.tag == tags::maker) record.bytes[record.bytes.find("OpenGL")] = 'o';
    });
    const Outcome elsewhere = sunaba("replay other");
    EXPECT_EQ(elsewhere.out, hash);
    EXPECT_THAT(elsewhere.err, HasSubstr("recorded on another renderer"));

    folder.write("shaders/sand/stages.glsl",
                 replaced(built_in_shaders().at("sand/stages.glsl").text, "sand.restore_rate", "0.5"));
    const Outcome changed = sunaba("replay take --shader-dir shaders");
    EXPECT_EQ(changed.status, 0);
    EXPECT_THAT(changed.err, testing::AllOf(HasSubstr("with other shaders"), HasSubstr("at tick 60")));
    EXPECT_THAT(changed.out, testing::AllOf(HasSubstr("hash "), testing::Ne(hash)));
}

TEST_F(CommandLine, ARecordingHoldsItsPicturesMeshesAndBalls) {
    const std::filesystem::path assets = source_path("assets/scenes");
    folder.write("gone/logo.png", read_all(assets / "logo.png"));
    folder.write("gone/body.obj", read_all(assets / "pudding.obj"));
    folder.write("gone/balls.csv", "x,y,z,vx,radius,mass,pinned\n0.1,3,0,-0.3,0.1,,0\n2,3,0,0,0.2,0.7,1\n");
    folder.write("gone/world.toml",
                 "kind = 'world'\nworld = {dimensions = 3, balls = 'balls.csv'}\nview.background_image = "
                 "'logo.png'\n[[mesh]]\nfile = 'body.obj'");
    folder.write(
        "gone/sand.toml",
        "kind = 'sand'\nsand.count = 900\nshape = [{image = 'logo.png', seconds = 0.1}, {text = 'Hi'}]");
    const std::string world =
        output_of("run gone/world.toml --ticks 12 --record world --image a.png --size 80x60");
    const std::string sand = output_of("run gone/sand.toml --ticks 12 --record sand");
    std::filesystem::remove_all(folder / "gone");
    const std::string no_fonts = "FONTCONFIG_FILE=" + folder.write("fonts.conf", "<fontconfig/>").string();
    EXPECT_EQ(output_of("replay world --image b.png --size 80x60"), world);
    EXPECT_EQ(folder.read("b.png"), folder.read("a.png"));
    EXPECT_EQ(output_of("replay sand", {no_fonts}), sand);
}

TEST_F(CommandLine, ARecordingThatWasKilledPlaysUpToTheCut) {
    Process run(command("run sand --set sand.count=500 --set live.idle_seconds=0 --realtime --record take"),
                folder.path());
    ASSERT_TRUE(eventually(
        [&] { return std::filesystem::exists(folder / "take") && folder.read("take").size() > 8000; }));
    run.stop(SIGKILL);
    const std::string ticks = std::to_string(RecordingReader(folder / "take").ticks());
    const Outcome outcome = sunaba("replay take");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("take was cut off, and plays up to tick " + ticks));
    EXPECT_EQ(outcome.out,
              output_of("run sand --set sand.count=500 --set live.idle_seconds=0 --ticks " + ticks));
}

TEST_F(CommandLine, AReplayKeepsWhatItHasWhenItIsTerminated) {
    output_of("run three-balls --ticks 20000 --record take");
    Process replay(command("replay take --every 1 --image f{tick}.png --stats s.csv --size 320x180"),
                   folder.path());
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "f000002.png"); }));
    const Outcome outcome = replay.stop();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("ended at tick"));
    EXPECT_GT(lines_of(folder.read("s.csv")).size(), 3);
}

TEST_F(CommandLine, ALiveTakeThatBlowsUpIsKeptAndPlaysUpToThere) {
    folder.write("take", "earlier");
    folder.write(
        "hard.toml",
        "kind = 'world'\nworld = {response = 'penalty', stiffness = 1e9, bounds = [[0, 0], [1, 1]]}\n"
        "ball = [{position = [0.5, 0.15], radius = 0.1}]");
    EXPECT_EQ(sunaba("run hard.toml --realtime --record take").status, 1);
    const Outcome outcome = sunaba("replay take --stats s.csv");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("the world blew up"));
    EXPECT_GT(lines_of(folder.read("s.csv")).size(), 3);
}

TEST_F(CommandLine, ARecordingThatRunsOutOfRoomLeavesTheEarlierFile) {
    folder.write("take", "earlier");
    std::vector<std::string> limited = command("run three-balls --ticks 1000000 --record take");
    limited.insert(limited.begin(), {"prlimit", "--fsize=200000"});
    const Outcome outcome = Process(limited, folder.path()).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write take: File too large"));
    EXPECT_THAT(folder.names(), ElementsAre("take", "take.cut"));
    EXPECT_EQ(folder.read("take"), "earlier");
    EXPECT_GT(RecordingReader(folder / "take.cut").ticks(), 5000);
}

}  // namespace
}  // namespace sunaba
