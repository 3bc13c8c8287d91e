#include "core/draft.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/world_scene.hpp"
#include "files/scene_reader.hpp"

namespace sunaba {
namespace {

using Span = std::array<double, 4>;

/// The places that the links join, which an edit must keep whatever becomes of the numbers.
std::multiset<Span> spans_of(const Scene& scene) {
    std::multiset<Span> spans;
    for (const LinkDef& link : scene.assembly().links) {
        const glm::dvec3 a = placed_ball(scene, link.a).position;
        const glm::dvec3 b = placed_ball(scene, link.b).position;
        spans.insert({a.x, a.y, b.x, b.y});
    }
    return spans;
}

class DraftTest : public testing::Test {
protected:
    /// Balls 0 and 1, a rope's 2 and 3, and a cloth's 4 to 7. Links 0 and 1, the rope's 2 and 3, the cloth's
    /// 4 to 8.
    Scene scene = parse_scene(R"(kind = "world"
        ball = [{position = [0, 0], radius = 0.1}, {position = [1, 0], radius = 0.1}]
        link = [{a = 0, b = 7}, {a = 1, b = 3}]
        rope = [{path = [[0, 0], [0, 2]], points = 3, tie_first = 0}]
        cloth = [{corner = [5, 5], across = [1, 0], down = [0, -1], columns = 2, rows = 2}])",
                              "");
    Draft draft{scene};
    std::multiset<Span> spans = spans_of(scene);
};

TEST_F(DraftTest, NewThingsLeaveEachLinkOnItsBalls) {
    draft.add(BallDef{.position = {9, 9, 0}, .radius = 1});
    draft.add(BodyDef{.path = {{7, 7, 0}, {8, 7, 0}}, .points = 2});
    spans.insert({7, 7, 8, 7});
    EXPECT_EQ(spans_of(draft.finished()), spans);
}

TEST_F(DraftTest, DeletingABallTakesItsLinksAndLeavesItsRopeAnEnd) {
    draft.erase(id_of(scene.things().balls[0]));
    spans.erase({0, 0, 6, 4});
    EXPECT_EQ(spans_of(draft.finished()), spans);
    EXPECT_EQ(draft.finished().things().balls.size(), 1);
}

TEST_F(DraftTest, DeletingABodyTakesTheLinksToIt) {
    draft.erase(id_of(scene.things().bodies[0]));
    for (const Span& gone : {Span{1, 0, 0, 2}, {0, 0, 0, 1}, {0, 1, 0, 2}}) spans.erase(gone);
    EXPECT_EQ(spans_of(draft.finished()), spans);
}

TEST_F(DraftTest, ACutTakesOneLinkOfABodyAndTheFaceOnIt) {
    draft.cut({4});
    ASSERT_EQ(spans.erase({5, 5, 6, 5}), 1);
    EXPECT_EQ(spans_of(draft.finished()), spans);
    EXPECT_EQ(draft.finished().assembly().faces.size(), 1);
}

TEST_F(DraftTest, APointOfABodyIsPinnedAndFreedInItsRecipe) {
    draft.toggle_pin(6);
    const Scene pinned = draft.finished();
    EXPECT_THAT(pinned.things().bodies.at(1).pinned, testing::ElementsAre(2));
    Draft again(pinned);
    again.toggle_pin(6);
    EXPECT_EQ(again.finished(), scene);
}

}  // namespace
}  // namespace sunaba
