// Faders, keys and sound that are mapped to values, and live video that never waits.
#include <fstream>

#include <RtMidi.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "support/command_line.hpp"
#include "support/live_test.hpp"

namespace sunaba {
namespace {

class MappedControls : public Live {
protected:
    void open(const std::string& controls) {
        session = Session(
            gpu, parse_scene("kind = 'sand'\nsand = {count = 100, seconds = 0}\nshape = [{}, {}, {}]\n"
                             "force = [{name = 'gust', type = 'wind', strength = 0}]\ncontrol = [" +
                                 controls + "]",
                             "test.toml"));
    }
    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            step();
            live->receive(stage);
        }
    }
    [[nodiscard]] double value_of(std::string_view key) const {
        return std::get<double>(session.scene().value_named(key));
    }

    TempFolder folder;
};

TEST_F(MappedControls, AFaderGoesThroughItsRangeWithItsSmoothingAndThenLeavesTheValueAlone) {
    open(
        "{source = 'osc:/1/fader1', key = 'gust.strength', range = [0, 4], smoothing = 0.1},"
        "{source = 'osc:/1/fader1', key = 'view.background', range = ['#000000', '#0000FE']}");
    send_osc(osc("/1/fader1", {0.5F}));
    EXPECT_EQ(session.scene().text("view.background"), "#00007F");
    play(6);
    EXPECT_NEAR(value_of("gust.strength"), 2 * (1 - std::exp(-1)), 1e-9);
    play(60);
    EXPECT_EQ(value_of("gust.strength"), 2);
    send_osc(osc("/gust/strength", {3.0F}));
    play(5);
    EXPECT_EQ(value_of("gust.strength"), 3);
}

TEST_F(MappedControls, AButtonActsOnceForEachPressAndOscCanJumpToAShape) {
    open("{source = 'osc:/go', key = 'next_shape'}");
    for (const float number : {0.6F, 0.9F, 0.0F, 1.0F, 0.0F}) send_osc(osc("/go", {number}));
    EXPECT_EQ(session.entry(), 2);
    send_osc(osc("/shape", {1}));
    EXPECT_EQ(session.entry(), 1);
    send_osc(osc("/shape", {3}));
    EXPECT_THAT(live->heard().back().problem, testing::HasSubstr("there is no shape 3"));
}

TEST_F(MappedControls, LearningTakesTheNextFaderAndNoTouch) {
    live->controls.is_learning = true;
    send_osc(osc("/touch", {1, 0.5F, 0.5F}));
    send_osc(osc("/knob/7", {0.2F}));
    send_osc(osc("/knob/8", {0.2F}));
    EXPECT_EQ(live->controls.learnt, "osc:/knob/7");
}

TEST_F(MappedControls, EachBandOfASoundFollowsItsOwnPitches) {
    const char* const tones = "aevalsrc='0.5*sin(2*PI*t*if(lt(t,0.5),60,if(lt(t,1),700,12000)))':d=1.5";
    ASSERT_EQ(Process({"ffmpeg", "-loglevel", "error", "-f", "lavfi", "-i", tones, "a.flac"}, folder.path())
                  .wait()
                  .status,
              0);
    live.emplace(
        LiveOptions{std::nullopt, std::nullopt, std::nullopt, std::nullopt, (folder / "a.flac").string()});
    const std::array keys{"gust.strength", "gust.radius", "gust.churn", "gust.variety"};
    std::string controls;
    for (std::size_t band = 0; band < keys.size(); ++band)
        controls += fmt::format("{{source = 'audio:{}', key = '{}', range = [0, 2]}},", sound_bands.at(band),
                                keys.at(band));
    open(controls);
    for (std::size_t loud = 1; loud <= keys.size(); ++loud) {
        play(loud == 1 ? 20 : 30);
        for (std::size_t band = 0; band < keys.size(); ++band)
            EXPECT_NEAR(value_of(keys.at(band)), band == loud || (band == 0 && loud < keys.size()) ? 1 : 0,
                        0.1)
                << band << " in part " << loud;
    }
    EXPECT_THAT([&] { Sound(folder.write("a.wav", "no sound").string(), false); }, is_refused("cannot read"));
}

TEST_F(MappedControls, MidiComesThroughJack) {
    const std::string server = folder.path().filename().string();
    // Each test has a process of its own, which has no other thread that reads the environment.
    setenv("JACK_DEFAULT_SERVER", server.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    const Process jack({"jackd", "--no-realtime", "--name", server, "-d", "dummy"}, folder.path(),
                       {"JACK_NO_AUDIO_RESERVATION=1"});
    ASSERT_EQ(Process({"jack_wait", "--wait", "--timeout", "60"}, folder.path()).wait().status, 0)
        << jack.err();
    {
        RtMidiOut desk(RtMidi::UNIX_JACK, "Test desk");
        desk.openVirtualPort("faders");
        EXPECT_THAT([] { MidiInput("no such desk"); }, is_refused("Test desk:faders"));
        live.emplace(LiveOptions{std::nullopt, std::nullopt, std::nullopt, "test DESK"});
        open(
            "{source = 'midi:cc 7', key = 'gust.strength', range = [0, 127]}, {source = 'midi:note 60', key "
            "= 'next_shape'}");
        // JACK drops what is sent before the connection has taken effect.
        const auto send_until = [&](const std::vector<unsigned char>& message, const auto& has_come) {
            return eventually([&] {
                desk.sendMessage(&message);
                live->receive(stage);
                return has_come();
            });
        };
        EXPECT_TRUE(
            send_until({0xB3, 7, 100}, [&] { return std::abs(value_of("gust.strength") - 100) < 1e-9; }));
        EXPECT_TRUE(send_until({0x90, 60, 20}, [&] { return session.entry() == 1; }));
        live.reset();
    }
}

using LiveShow = CommandLine;

TEST_F(LiveShow, ARecordingHoldsWhatASoundDid) {
    tool({"ffmpeg", "-loglevel", "error", "-f", "lavfi", "-i", "sine=80:d=0.3", "tone.wav"});
    folder.write(
        "a.toml",
        "kind = 'sand'\nsand.count = 100\nforce = [{name = 'gust', type = 'wind', strength = 0}]\n"
        "control = [{source = 'audio:bass', key = 'gust.strength', range = [0, 9], smoothing = 0.05}]");
    const std::string hash = output_of("run a.toml --ticks 40 --audio tone.wav --record a.sunaba");
    EXPECT_NE(output_of("run a.toml --ticks 40"), hash);
    EXPECT_EQ(tool({"sh", "-c", "cat tone.wav | \"$0\" run a.toml --ticks 40 --audio -", program_path()}),
              hash);
    std::filesystem::remove(folder / "tone.wav");
    EXPECT_EQ(output_of("replay a.sunaba"), hash);
}

TEST_F(LiveShow, ItNeverWaitsForAReaderAndEachNewOneStartsWithAWholeFrame) {
    const std::string show =
        "run sand --set sand.count=1 --set sand.grain_radius=0 --set view.background=#010203 --size 640x480 "
        "--realtime ";
    // A reader that never reads, for longer than the run.
    ASSERT_EQ(mkfifo((folder / "stuck.rgba").c_str(), S_IRWXU), 0);
    const std::fstream stuck(folder / "stuck.rgba");
    EXPECT_THAT(sunaba(show + "--ticks 20 --video stuck.rgba").err,
                testing::HasSubstr("slow or away for 16 of 20 frames"));

    Process running(command(show + "--video show.rgba"), folder.path());
    ASSERT_TRUE(eventually([&] { return std::filesystem::is_fifo(folder / "show.rgba"); }));
    const std::string holder = fmt::format("ls -l /proc/{}/fd | grep -c show.rgba; true", running.id());
    for (int reader = 0; reader < 3; ++reader) {
        EXPECT_EQ(tool({"head", "--bytes", "7", "show.rgba"}), "\1\2\3\xFF\1\2\3");
        ASSERT_TRUE(eventually([&] { return tool({"sh", "-c", holder}) == "0\n"; }));
    }
    EXPECT_EQ(running.stop().status, 0);
    EXPECT_THAT(sunaba("run sand --ticks 1 --video show.rgba").err, testing::HasSubstr("is a live pipe"));
}

}  // namespace
}  // namespace sunaba
