// Real packets and pipes, into a session that the test steps itself.
#include "app/live/live_input.hpp"

#include <fstream>
#include <random>

#include <fcntl.h>
#include <sys/stat.h>

#include "support/live_test.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Live, OscSetsEveryKindOfValueWithAnyKindOfNumber) {
    const auto sent = [this](const std::vector<std::string>& message) {
        std::vector<std::string> command{"oscsend", "127.0.0.1", std::to_string(live->options().osc->port)};
        command.insert(command.end(), message.begin(), message.end());
        EXPECT_EQ(Process(command, ".").wait().status, 0);
        EXPECT_TRUE(eventually([this] { return live->receive(stage); }));
        return session.scene();
    };
    EXPECT_EQ(sent({"/sand/restore_rate", "f", "0.1"}).real("sand.restore_rate"), 0.1);
    EXPECT_EQ(sent({"/sand/restore_rate", "d", "0.25"}).real("sand.restore_rate"), 0.25);
    EXPECT_EQ(sent({"/sand/restore_rate", "T"}).real("sand.restore_rate"), 1);
    EXPECT_EQ(sent({"/sand/count", "f", "49.7"}).integer("sand.count"), 50);
    EXPECT_EQ(sent({"/sand/size", "hi", "2", "3"}).pair("sand.size"), (Pair{2, 3}));
    EXPECT_FALSE(sent({"/sand/sweep", "F"}).flag("sand.sweep"));
    EXPECT_EQ(sent({"/sand/palette", "i", "2"}).text("sand.palette"), "ember");
    EXPECT_EQ(sent({"/view/background", "fff", "1", "0", "0"}).text("view.background"), "#FF0000");
    EXPECT_EQ(sent({"/sand/text", "s", "砂"}).text("sand.text"), "砂");
    EXPECT_EQ(sent({"/sand/size_noise/gain", "f", "1.5"}).real("sand.size_noise.gain"), 1.5);
    EXPECT_EQ(sent({"/scene", "s", "toy"}).text("title"), "Toy");
    EXPECT_EQ(sent({"/world/gravity", "ff", "1", "2"}).value("world.gravity"), Value(Vector{{1, 2, 0}, 2}));
}

TEST_F(Live, WhatIsDroppedHasItsReasonAndChangesNothing) {
    const Scene before = session.scene();
    const std::string good = osc("/sand/push_rate", {0.5F});
    const std::vector<std::pair<std::string, std::string>> cases{
        {osc("/sand/push_rat", {1}), "the nearest is sand.push_rate"},
        {osc("/sand/push_rate", {7}), "must be a number from 0 to 2"},
        {osc("/sand/push_rate", {NAN}), "finite"},
        {osc("/sand/count", {0.7F}), "must be a whole number from 1 to 8000000, not 0.7"},
        {osc("/shape", {2}), "this scene plays no list of [[shape]]"},
        {osc("/force", {2}), "force is a list that a scene file gives"},
        {osc("/next_shape"), "no list of [[shape]]"},
        {osc("/pulse"), "only the three balls"},
        {osc("/sand/{image,none}", {"a.png"}), "matches no address"},
        {osc("/sand/[a", {1}), "not closed"},
        {osc("/sand/push_rate"), "argument 1"},
        {osc("/sand/image", {"a.png"}), "no message may name a file"},
        {osc("/view/background_image", {"a.png"}), "no message may name a file"},
        {osc("/scene", {"../a.toml"}), "no built-in scene"},
        {osc("/sand/text", {" "}), "nothing in it"},
        {osc("/pointer", {1, 0.0F, INFINITY}), "finite"},
        {osc("/pointer", {1, 0, 0, -1}), "negative"},
        {good.substr(0, good.size() - 4), "not an OSC message"},
        {bundle({good}) + osc_word(400), "cut short"},
        {"", "not an OSC message"},
    };
    for (const auto& [packet, reason] : cases) {
        send_osc(packet);
        EXPECT_THAT(live->heard().back().problem, HasSubstr(reason));
    }
    EXPECT_EQ(session.scene(), before);
    EXPECT_THAT(step().pointers, IsEmpty());
}

TEST_F(Live, BundlesNestAndKeepTheirOrderAndAButtonFiresOnce) {
    send_osc(bundle({osc("/sand/push_rate", {1}),
                     bundle({osc("/scene/words", {1.0F}), osc("/sand/push_rate", {9})}),
                     osc("/sand/restore_rate", {0}), osc("/sand/restore_rate", {0.5F})}));
    EXPECT_EQ(session.scene(), scene_with("words", {"sand.restore_rate=0.5"}));
    step(3);
    send_osc(osc("/reset", {0.0F}));
    EXPECT_EQ(session.tick(), 3);
    send_osc(osc("/reset", {1.0F}));
    EXPECT_EQ(session.tick(), 0);
    send_osc(osc("/next_shape"));
    EXPECT_GT(displaced_grains(session), 30000);
}

TEST(OscPacket, AStringMayStartAtAnyWord) {
    EXPECT_EQ(parse_osc(osc("/a", {1, "odd"})).at(0).text(1), "odd");
}

TEST_F(Live, OscPointersSweepLiftAndTimeOut) {
    send_osc(bundle(
        {osc("/live/timeout", {0.5F}), osc("/pointer", {1, 0.1F, 0.2F, 0.3F}), osc("/touch", {2, 1, 0})}));
    EXPECT_THAT(step().pointers,
                ElementsAre(testing::AllOf(is_at(0.1F, 0.2F), testing::Field(&Pointer::radius, 0.3F)),
                            is_at(1, 0.5F)));
    send_osc(bundle({osc("/pointer", {1, 0, 0}), osc("/lift", {2})}));
    const Input moved = step();
    ASSERT_THAT(moved.pointers, ElementsAre(is_at(0, 0)));
    EXPECT_EQ(moved.pointers[0].last, (Point{0.1F, 0.2F}));
    EXPECT_THAT(step(31).pointers, IsEmpty());
}

TEST_F(Live, ATouchLastsUntilItLeavesAliveAndLateFramesAreDropped) {
    send_tuio(tuio_frame(500, {1, 2}, {{1, 0.25F, 0}}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(-0.5F, 0.5F))) << "2 has no place yet";
    send_tuio(tuio_frame(501, {1, 2}, {{2, 0.5F, 1}}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(-0.5F, 0.5F), is_at(0, -0.5F)));
    send_tuio(tuio_frame(401, {}, {}));
    EXPECT_THAT(live->heard().back().problem, HasSubstr("frame 401 came after frame 501"));
    send_tuio(tuio_frame(1, {}, {}, "another"));
    EXPECT_EQ(step().pointers.size(), 2);
    send_tuio(tuio_frame(-1, {2}, {}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0, -0.5F)));
    EXPECT_THAT(step(601).pointers, IsEmpty()) << "silence";
    send_tuio(tuio_frame(501, {2}, {}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0, -0.5F))) << "revived";
    send_tuio(tuio_frame(3, {}, {}));
    EXPECT_THAT(step().pointers, IsEmpty()) << "a restart";
}

TEST_F(Live, ABlobHasItsOwnRadiusAndPushesInAWorldToo) {
    const std::string blob = bundle({osc("/tuio/2Dblb", {"alive", 7}),
                                     osc("/tuio/2Dblb", {"set", 7, 0.5F, 0.5F, 0, 0.1F, 0.2F, 0.02F}),
                                     osc("/tuio/2Dblb", {"fseq", 1})});
    send_tuio(blob);
    EXPECT_NEAR(step().pointers.at(0).radius, 0.1, 1e-6);
    session =
        Session(gpu, parse_scene("kind = 'world'\nworld = {gravity = [0, 0], bounds = [[0, 0], [10, 10]]}\n"
                                 "ball = [{position = [5.5, 5], radius = 0.1}]",
                                 ""));
    EXPECT_THAT(step(10).pointers, ElementsAre(is_at(5, 5)));
    EXPECT_GT(values_of(session.read_state(), "x")[0], 5.7);
}

TEST_F(Live, FourTouchesCalibrateATrackerThatSeesThePictureAskewAndMirrored) {
    const auto seen = [](glm::dvec2 at) {
        return glm::vec2(glm::dvec2(0.9 - 0.7 * at.x, 0.1 + 0.1 * at.x + at.y) / (1 + 0.4 * at.y));
    };
    Calibration calibration;
    std::optional<std::vector<Edit>> corners;
    for (int touch = 0; touch < 4; ++touch) {
        const glm::vec2 place = seen(calibration.target());
        for (const std::string& frame :
             {tuio_frame(-1, {touch}, {{touch, place.x, place.y}}), tuio_frame(-1, {}, {})}) {
            send_tuio(frame);
            corners = calibration.follow(live->touches(session.scene()));
            step();
        }
    }
    session.apply({.edits = corners.value()});
    send_tuio(tuio_frame(-1, {9}, {{9, seen({0.75, 0.3}).x, seen({0.75, 0.3}).y}}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0.5F, 0.2F)));
    session.apply({.edits = {{"live.top_left", session.scene().given("live.top_right")}}});
    send_tuio(tuio_frame(-1, {9}, {}));
    EXPECT_THAT(live->heard().back().problem, HasSubstr("no convex shape"));
    EXPECT_THAT(step().pointers, IsEmpty());
}

TEST_F(Live, FloodsAndMangledPacketsLeaveItBoundedAndListening) {
    std::mt19937 chance;
    for (int round = 0; round < 1500; ++round) {
        const std::string source = std::to_string(round);
        std::array packets{osc("/pointer", {round, 0, 0}),
                           tuio_frame(round, {1, 2, 3}, {{1, 0, 0}, {2, 1, 1}, {3, 0, 1}}, source.c_str())};
        for (std::string& packet : packets) {
            if (round % 2 == 0) packet[chance() % packet.size()] = static_cast<char>(chance());
        }
        send_on_loopback(live->options().osc->port, packets[0]);
        send_tuio(packets[1]);
    }
    EXPECT_EQ(step().pointers.size(), max_pointers);
    EXPECT_LE(live->touches(session.scene()).size(), 32 * 3);
    EXPECT_LE(live->heard().size(), 8);
    send_osc(osc("/sand/push_rate", {2}));
    EXPECT_EQ(session.scene().real("sand.push_rate"), 2);
}

TEST_F(Live, TheIdlePointerComesAfterItsTimeRepeatsAndGivesWay) {
    session.apply({.edits = {{"live.idle_seconds", 0.5}, {"live.idle_period", 1.0}}});
    EXPECT_THAT(step(30).pointers, IsEmpty());
    const std::vector<Pointer> early = step(10).pointers;
    ASSERT_EQ(early.size(), 1);
    EXPECT_NE(early[0].last, early[0].position);
    EXPECT_EQ(step(60).pointers, early);
    send_osc(osc("/pointer", {1, 0, 0}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0, 0)));
    send_osc(osc("/lift", {1}));
    EXPECT_THAT(step(30).pointers, IsEmpty());
}

TEST_F(Live, ADepthFileIsThresholdedMirroredAndPlayedInALoop) {
    const TempFolder folder;
    // 0, 400, 1000 and 3000, and then four times 1000.
    const std::string frames("\0\0\x90\x01\xE8\x03\xB8\x0B\xE8\x03\xE8\x03\xE8\x03\xE8\x03", 16);
    live.emplace(LiveOptions{{}, {}, SilhouetteOptions{folder.write("a.raw", frames), {4, 1}, true}});
    EXPECT_THAT(step().silhouette->inside, ElementsAre(0, 0, 1, 0));
    EXPECT_THAT(step(2).silhouette->inside, ElementsAre(1, 1, 1, 1));
    session.apply({.edits = {{"live.depth", Pair{0, 500}}, {"live.mirror", true}}});
    const std::shared_ptr<const Silhouette> again = step(2).silhouette;
    EXPECT_THAT(again->inside, ElementsAre(0, 0, 1, 0));
    EXPECT_EQ(again->top_left, (Point{-1, 0.5F}));
    EXPECT_THAT([&] { return FrameSource(folder / "a.raw", 6).is_file(); }, is_refused("has 16 bytes"));
}

TEST_F(Live, AStalledPipeStallsNothingAndItsNextWriterIsHeard) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    live.emplace(LiveOptions{{}, {}, SilhouetteOptions{folder / "pipe", {3, 1}}});
    EXPECT_EQ(step(5).silhouette, nullptr);
    const auto shows = [this](const std::vector<std::uint8_t>& inside) {
        const std::shared_ptr<const Silhouette> now = step().silhouette;
        return now && now->inside == inside;
    };
    {
        std::ofstream pipe(folder / "pipe");
        pipe << "\xFF\x01\x01\xFF" << std::flush;
        EXPECT_TRUE(eventually([&] { return shows({1, 0, 0}); }));
        EXPECT_EQ(step(62).silhouette, nullptr) << "half a frame, and then silence";
    }
    EXPECT_TRUE(eventually([&] {
        std::ofstream(folder / "pipe") << "\x01\xFF\xFF";
        return shows({0, 1, 1});
    }));
}

}  // namespace
}  // namespace sunaba
