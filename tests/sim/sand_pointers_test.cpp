// Many pointers, and silhouettes.
#include <glm/geometric.hpp>

#include "support/files.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using SandPointers = GpuTest;

TEST_F(SandPointers, SixtyFourAtOncePushAsTheyWouldOneAfterAnother) {
    // The second has grains that are wider than the grid of pointers allows for, and the third a kernel of
    // its own.
    for (const char* setting :
         {"sand.size_noise.offset=0.5", "sand.size_noise.offset=4", "sand.sweep=false"}) {
        const Scene scene =
            scene_with("sand", {"sand.count=4000", "sand.restore_rate=0", "sand.push_rate=0.8", setting});
        Session together(gpu, scene);
        Session in_turn(gpu, scene);
        Input all;
        for (int id = 0; id < 64; ++id) {
            const auto turn = static_cast<float>(id);
            const Point place{0.5F * std::sin(2.4F * turn), 0.5F * std::cos(1.1F * turn)};
            all.pointers.push_back(
                {id, {place.x + (id % 3 == 0 ? 0.1F : 0), place.y}, place, 0.02F + 0.002F * turn});
            in_turn.step({.pointers = {all.pointers.back()}});
        }
        together.step(all);
        const std::vector<double> one = values_of(together.read_state(), "x");
        const std::vector<double> other = values_of(in_turn.read_state(), "x");
        EXPECT_GT(displaced_grains(together), 2500);
        EXPECT_THAT(one, testing::Pointwise(testing::DoubleNear(2e-3), other));
    }
}

std::shared_ptr<Silhouette> silhouette_of(const std::function<bool(glm::dvec2)>& holds) {
    auto silhouette = std::make_shared<Silhouette>(Silhouette{{100, 100}, {}, {-0.5F, 0.5F}, {0.5F, -0.5F}});
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column)
            silhouette->inside.push_back(holds({(column - 49.5) / 100, (49.5 - row) / 100}) ? 1 : 0);
    }
    return silhouette;
}

TEST_F(SandPointers, GrainsLeaveASilhouetteByTheNearestWayAndStayOut) {
    Session session(gpu, scene_with("sand", {"sand.count=5000"}));
    // A body that is cut off by the frame's bottom, with an arm.
    const auto holds = [](glm::dvec2 at) {
        return (at.x > -0.3 && at.x < 0.1 && at.y < 0.2) || (at.x > 0 && at.x < 0.4 && std::abs(at.y) < 0.05);
    };
    run(session, 60, {.silhouette = silhouette_of(holds)});
    const Table state = session.read_state();
    for (std::size_t id = 0; id < state.front().size(); ++id) {
        const glm::dvec2 place(values_of(state, "x")[id], values_of(state, "y")[id]);
        const glm::dvec2 rest(values_of(state, "rest_x")[id], values_of(state, "rest_y")[id]);
        ASSERT_FALSE(holds(place)) << place.x << " " << place.y;
        ASSERT_LT(glm::distance(place, rest), holds(rest) ? 0.23 : 1e-7) << rest.x << " " << rest.y;
    }
}

TEST_F(SandPointers, ASilhouetteWithNoWayOutMovesNothingAndAMisshapenOneIsRefused) {
    Session session(gpu, scene_with("sand", {"sand.count=500"}));
    const std::shared_ptr<Silhouette> all = silhouette_of([](glm::dvec2) { return true; });
    run(session, 2, {.silhouette = all});
    EXPECT_EQ(displaced_grains(session), 0);
    all->inside.pop_back();
    EXPECT_THAT([&] { session.step({.silhouette = all}); }, is_refused("has 9999 cells"));
}

}  // namespace
}  // namespace sunaba
