// The finer points of OSC 1.0 and TUIO 1.1: patterns, time tags, quick taps and senders that start again.
#include <chrono>

#include "app/live/osc_pattern.hpp"
#include "support/live_test.hpp"

namespace sunaba {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(OscPattern, MatchesPartByPart) {
    for (const char* pattern :
         {"/sand/size", "/*/*", "/s?nd/*e", "/*d*/s*i*", "/[r-t]and/size", "/[!a-r]and/size",
          "/[-s]and/[s-]ize", "/{sand,view}/{count,size}", "/sand{,s}/{s,si}ze", "/sand/size*"})
        EXPECT_TRUE(matches(pattern, "/sand/size")) << pattern;
    for (const char* pattern :
         {"/*", "/sand?size", "/sand[!a]size", "/*/*/*", "/[!s]and/size", "/[a-r]and/size",
          "/sand/{siz,sizes}", "/sand/size?", "/sand/[]size", "/sand/siz"})
        EXPECT_FALSE(matches(pattern, "/sand/size")) << pattern;
}

// A matcher that backtracks would not end.
TEST(OscPattern, ManyChoicesAreNoMoreWork) {
    std::string pattern = "/";
    for (int group = 0; group < 60; ++group) pattern += "*{,a}";
    EXPECT_FALSE(matches(pattern + "b", "/" + std::string(60, 'a')));
}

TEST_F(Live, APatternReachesEachAddressThatItMatches) {
    send_osc(osc("/poi*", {1, 0.25F, 0}));
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0.25F, 0)));
    send_osc(osc("/sand/{size,colour}_noise/gain", {1.5F}));
    EXPECT_EQ(session.scene(), scene_with("sand", {"sand.count=100", "sand.size_noise.gain=1.5",
                                                   "sand.colour_noise.gain=1.5"}));
    send_osc(osc("/sand/*_rate", {2}));
    EXPECT_EQ(session.scene().real("sand.push_rate"), 2) << "though restore_rate refuses it";
    send_osc(bundle(std::vector(65, osc("/li?t", {1}))));
    EXPECT_THAT(live->heard().back().problem, HasSubstr("too many patterns"));
}

TEST_F(Live, ABundleWaitsForItsTimeTag) {
    const OscTime start = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
    constexpr std::uint64_t tag = std::uint64_t{4'102'444'800} << 32U;  // the same time
    constexpr std::uint64_t second = std::uint64_t{1} << 32U;
    const auto send = [&](const std::string& packet) {
        send_on_loopback(live->options().osc->port, packet);
        EXPECT_TRUE(eventually([&] { return live->receive(stage, start); }));
    };
    const auto seed_at = [&](std::chrono::milliseconds time) {
        live->receive(stage, start + time);
        return session.scene().integer("seed");
    };
    send(bundle({osc("/seed", {5})}, tag + 3 * second));
    send(bundle(
        {osc("/seed", {2}), bundle({osc("/seed", {9}), bundle({osc("/seed", {4})})}, tag + 3 * second / 2)},
        tag - second));
    send(bundle({osc("/seed", {6})}, tag + 3600 * second));
    EXPECT_THAT(live->heard().back().problem, HasSubstr("3600 s ahead"));
    send(bundle(std::vector(1024, osc("/seed", {7})), tag + second));
    EXPECT_THAT(live->heard().back().problem, HasSubstr("at most 1024 messages"));
    EXPECT_EQ(seed_at(1499ms), 2);
    EXPECT_EQ(seed_at(1500ms), 4) << "a bundle is no earlier than the one round it";
    EXPECT_EQ(seed_at(3s), 5);
    EXPECT_EQ(seed_at(2h), 5);
}

TEST_F(Live, NextShapeGoesBackToTheListAfterAText) {
    session = Session(gpu, scene_with("words", {"sand.count=100"}));
    const Table first = session.read_state();
    send_osc(osc("/sand/text", {"Hi"}));
    EXPECT_NE(values_of(session.read_state(), "rest_x"), values_of(first, "rest_x"));
    send_osc(osc("/next_shape"));
    EXPECT_EQ(values_of(session.read_state(), "rest_x"), values_of(first, "rest_x"));
}

TEST_F(Live, EachTapBetweenTwoTicksActsForOneTickAndMakesNoStroke) {
    const auto expect_taps = [this] {
        const Input input = step();
        ASSERT_THAT(input.pointers, UnorderedElementsAre(is_at(-0.5F, 0), is_at(0.5F, 0)));
        for (const Pointer& pointer : input.pointers) EXPECT_EQ(pointer.last, pointer.position);
        EXPECT_NE(input.pointers[0].id, input.pointers[1].id);
        EXPECT_THAT(step().pointers, IsEmpty());
    };
    session.apply({.edits = {{"sand.pointer_radius", 0.3}}});
    send_osc(osc("/touch", {1, 0, 0}));
    step();
    send_osc(osc("/lift", {1}));
    for (const float x : {0.25F, 0.75F}) send_osc(bundle({osc("/touch", {1, x, 0.5F}), osc("/lift", {1})}));
    expect_taps();
    EXPECT_GT(displaced_grains(session), 0);

    std::size_t seen_down = 0;
    stage.after_tuio = [&] { seen_down += live->touches(session.scene()).size(); };
    for (const float x : {0.25F, 0.75F})
        for (const std::string& frame : {tuio_frame(-1, {1}, {{1, x, 0.5F}}), tuio_frame(-1, {}, {})})
            send_tuio(frame);
    expect_taps();
    EXPECT_EQ(seen_down, 2) << "as the calibration needs";
}

TEST_F(Live, AFlickEndsWhereItLiftedAndATapInAPauseIsDropped) {
    send_tuio(tuio_frame(1, {1}, {{1, 0.5F, 0.5F}}));
    step();
    send_tuio(tuio_frame(2, {1}, {{1, 0.75F, 0.5F}}));
    send_tuio(tuio_frame(3, {}, {}));
    const Input input = step();
    ASSERT_THAT(input.pointers, ElementsAre(is_at(0.5F, 0)));
    EXPECT_EQ(input.pointers[0].last, (Point{0, 0}));

    send_osc(bundle({osc("/touch", {1, 0, 0}), osc("/lift", {1}), osc("/pointer", {2, 0, 0})}));
    live->drop_taps();
    EXPECT_THAT(step().pointers, ElementsAre(is_at(0, 0)));
}

TEST_F(Live, ATrackerThatStartsAgainIsFollowed) {
    float x = 0;
    const auto is_taken = [&](int frame) {
        x += 0.03125F;
        send_tuio(tuio_frame(frame, {1}, {{1, x, 0}}));
        return live->touches(session.scene()).at(0).place.x == x;
    };
    for (const int frame : {51, 1, 2, 51, 0, 0, 2, 51, -1, -7}) EXPECT_TRUE(is_taken(frame)) << frame;
    step(10);
    EXPECT_FALSE(is_taken(20)) << "late";
    step(10);
    EXPECT_TRUE(is_taken(21)) << "no packet is a third of a second late";
    EXPECT_TRUE(is_taken(22));
}

}  // namespace
}  // namespace sunaba
