#include "core/tick_clock.hpp"

#include <gtest/gtest.h>

namespace sunaba {
namespace {

TEST(TickClock, SpeedIsTheSameAtAnyFrameRate) {
    for (const int hertz : {10, 30, 50, 60, 75, 144, 240}) {
        TickClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 100 * hertz; ++frame) ticks += clock.advance(1.0 / hertz);
        EXPECT_EQ(ticks, 6000) << hertz << " Hz";
    }
}

TEST(TickClock, JitterAtSixtyHertzStillGivesOneTickAFrame) {
    TickClock clock;
    static_cast<void>(clock.advance(0.49 / 60));
    for (int frame = 0; frame < 1000; ++frame)
        ASSERT_EQ(clock.advance((frame % 2 == 0 ? 1.15 : 0.85) / 60), 1);
}

TEST(TickClock, AStallIsNotMadeUpFor) {
    TickClock clock;
    EXPECT_EQ(clock.advance(3600), TickClock::max_ticks_per_frame);
    EXPECT_EQ(clock.advance(1.0 / 60), 1);
}

TEST(TickClock, SlowTicksAreNotPiledIntoOneFrame) {
    EXPECT_EQ(affordable_ticks(8, 0.001), 8);
    EXPECT_EQ(affordable_ticks(8, 0.02), 2);
    EXPECT_EQ(affordable_ticks(8, 0.3), 1);
    EXPECT_EQ(affordable_ticks(0, 0.3), 0);
}

TEST(TickClock, WaitingAsLongAsItSaysBringsATick) {
    TickClock clock;
    for (int frame = 0; frame < 10; ++frame) {
        EXPECT_GT(clock.seconds_to_next_tick(), 0.01);
        EXPECT_EQ(clock.advance(clock.seconds_to_next_tick() + 1e-6), 1);
    }
}

}  // namespace
}  // namespace sunaba
