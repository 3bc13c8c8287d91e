#include "core/pointer_track.hpp"

#include <gmock/gmock.h>

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(PointerTrack, ARowActsFromItsTickUntilTheNext) {
    constexpr Point a{1, 2};
    constexpr Point b{3, 4};
    PointerTrack track({{.tick = 3, .position = b},
                        {.tick = 1, .position = a},
                        {.tick = 5, .down = false},
                        {.tick = 6, .position = a}});
    EXPECT_THAT(track.pointers_at(0), IsEmpty());
    EXPECT_THAT(track.pointers_at(1), ElementsAre(Pointer{0, a, a}));
    EXPECT_THAT(track.pointers_at(2), ElementsAre(Pointer{0, a, a}));
    EXPECT_THAT(track.pointers_at(3), ElementsAre(Pointer{0, a, b}));
    EXPECT_THAT(track.pointers_at(4), ElementsAre(Pointer{0, b, b}));
    EXPECT_THAT(track.pointers_at(5), IsEmpty());
    EXPECT_THAT(track.pointers_at(6), ElementsAre(Pointer{0, a, a}))
        << "a newly placed pointer has not travelled";
}

TEST(PointerTrack, EachIdGoesItsOwnWay) {
    constexpr Point a{1, 0};
    constexpr Point b{2, 0};
    PointerTrack track({{0, 7, a}, {0, 2, b}, {.tick = 1, .id = 2, .down = false}});
    EXPECT_THAT(track.pointers_at(0), ElementsAre(Pointer{2, b, b}, Pointer{7, a, a}));
    EXPECT_THAT(track.pointers_at(1), ElementsAre(Pointer{7, a, a}));
}

TEST(PointerTrack, LiftedAndPlacedInOneTickIsNoStroke) {
    constexpr Point b{2, 0};
    PointerTrack track({{0, 0, {1, 0}}, {.tick = 1, .down = false}, {1, 0, b}});
    track.pointers_at(0);
    EXPECT_THAT(track.pointers_at(1), ElementsAre(Pointer{0, b, b}));
}

TEST(PointerTrack, OfTwoRowsForOneTickTheLaterWins) {
    constexpr Point b{2, 0};
    PointerTrack track({{0, 0, {1, 0}}, {0, 0, b}});
    EXPECT_THAT(track.pointers_at(0), ElementsAre(Pointer{0, b, b}));
}

}  // namespace
}  // namespace sunaba
