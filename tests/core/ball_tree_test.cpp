#include "core/ball_tree.hpp"

#include <random>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace sunaba {
namespace {

TEST(BallTree, ItFindsEachBallInABoxAndLooksAtFewOthers) {
    std::mt19937 chance;
    std::uniform_real_distribution<double> coordinate(0, 100);
    const auto somewhere = [&] {
        return glm::dvec3{coordinate(chance), coordinate(chance), coordinate(chance)};
    };
    std::vector<BallTree::Ball> all;
    BallTree tree;
    for (std::uint32_t batch = 0; batch < 2000; ++batch) {
        for (std::uint32_t at = 0; at < 10; ++at)
            all.push_back({somewhere(), batch + at == 0 ? 30 : 0.5, 10 * batch + at});
        tree.add({all.end() - 10, all.end()});
    }
    std::size_t met = 0;
    for (int query = 0; query < 20; ++query) {
        const glm::dvec3 corner = somewhere();
        const Region box{corner, corner + 5.0};
        std::vector<int> visits(all.size());
        tree.visit(box, [&](const BallTree::Ball& ball) { ++visits[ball.id]; });
        for (const BallTree::Ball& ball : all) {
            if (glm::distance(glm::clamp(ball.centre, box.low, box.high), ball.centre) > ball.radius)
                continue;
            EXPECT_EQ(visits[ball.id], 1);
            ++met;
        }
        EXPECT_LT(std::ranges::count(visits, 1), std::ssize(all) / 20);
    }
    EXPECT_GT(met, 40);
}

}  // namespace
}  // namespace sunaba
