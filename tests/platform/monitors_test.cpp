#include "platform/monitors.hpp"

#include "support/files.hpp"

namespace sunaba {
namespace {

struct Monitors : testing::Test {
    const std::vector<MonitorInfo> both{{"laptop", {0, 0}, {1920, 1080}},
                                        {"projector", {1920, 0}, {1280, 720}}};
};

TEST_F(Monitors, OneIsFoundByNumberNameOrPlace) {
    EXPECT_EQ(monitor_called(both, "2").name, "projector");
    EXPECT_EQ(monitor_called(both, "laptop").name, "laptop");
    EXPECT_THAT([this] { return monitor_called(both, "3"); },
                is_refused("there is no monitor 3; 1 is laptop (1920x1080), 2 is projector (1280x720)"));
    EXPECT_EQ(monitor_at(both, {1920, 719})->name, "projector");
    EXPECT_EQ(monitor_at(both, {1920, 720})->name, "laptop");
}

TEST_F(Monitors, TheMainOneStandsInForOneThatIsAway) {
    EXPECT_EQ(monitor_named(both, "projector")->name, "projector");
    EXPECT_EQ(monitor_named(std::span(both).first(1), "projector")->name, "laptop");
    EXPECT_EQ(monitor_named({}, "projector"), nullptr);
}

TEST_F(Monitors, ANewWindowFitsAtAnyScale) {
    EXPECT_EQ(window_size_for({3840, 2160}, 2, false), (Extent{2480, 1800}));
    EXPECT_EQ(window_size_for({3840, 2160}, 2, true), (Extent{1240, 900}));
    EXPECT_EQ(window_size_for({2560, 1600}, 2, true), (Extent{1120, 700}));
    EXPECT_EQ(window_size_for({1280, 720}, 1, false), (Extent{1200, 675}));
    EXPECT_EQ(window_size_for({0, 0}, 1, false), (Extent{1240, 900}));
}

}  // namespace
}  // namespace sunaba
