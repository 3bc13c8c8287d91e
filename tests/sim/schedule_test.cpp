#include "sim/world/links/schedule.hpp"

#include <gmock/gmock.h>

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

std::vector<Constraint> rope_of(std::uint32_t links) {
    std::vector<Constraint> rope;
    rope.reserve(links);
    for (std::uint32_t link = 0; link < links; ++link) rope.push_back({{link, link + 1, nobody, nobody}});
    return rope;
}

TEST(Schedule, LargeColoursGetADispatchEachAndSmallOnesShareOne) {
    std::vector<std::uint32_t> ends;
    EXPECT_THAT(schedule(rope_of(32), 33, ends).rounds,
                ElementsAre(FieldsAre(0, 16, 0, 0), FieldsAre(16, 32, 0, 0)));
    EXPECT_THAT(schedule(rope_of(30), 31, ends).rounds, ElementsAre(FieldsAre(0, 30, 0, 2)));
    EXPECT_THAT(schedule(rope_of(3), 4, ends).rounds, ElementsAre(FieldsAre(0, 3, 2, 2)));
    EXPECT_THAT(ends, ElementsAre(15, 30, 2, 3));
}

TEST(Schedule, ATreeGoesDepthByDepthAndAChainInShortLaunches) {
    std::vector<Constraint> tree(1023);
    std::vector<Constraint> chain(600);
    for (std::uint32_t bone = 1; bone < tree.size(); ++bone) tree[bone].after = (bone - 1) / 2;
    for (std::uint32_t bone = 1; bone < chain.size(); ++bone) chain[bone].after = bone - 1;
    std::vector<std::uint32_t> ends;
    const std::vector<Round> rounds = schedule(tree, 0, ends).rounds;
    EXPECT_EQ(rounds.size(), 7);
    EXPECT_THAT(rounds.back(), FieldsAre(511, 1023, 0, 0));
    ends.clear();
    EXPECT_THAT(
        schedule(chain, 0, ends).rounds,
        ElementsAre(FieldsAre(0, 256, 0, 256), FieldsAre(256, 512, 256, 256), FieldsAre(512, 600, 512, 88)));
}

}  // namespace
}  // namespace sunaba
