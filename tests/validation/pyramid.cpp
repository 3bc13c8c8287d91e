// The deepest stack of rigid bodies that is promised to stand.
#include "app/bench/benchmarks.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

class Pyramid : public GpuTest, public testing::WithParamInterface<bool> {};

TEST_P(Pyramid, OfFiveThousandBoxesStandsForAMinute) {
    Scene scene = pyramid_of_boxes(100);
    scene.set("world.sleep", GetParam());
    Session session(gpu, scene);
    std::int64_t last_awake = 0;
    while (session.tick() < 3600) {
        run(session, 60);
        if (!bodies_of(session).back().is_asleep) last_awake = session.tick();
    }
    const glm::dvec3 moved =
        bodies_of(session).back().placement.centre - rigids_of(scene).bodies.back().start.centre;
    fmt::print("| Pyramid | sleep {} | the top sinks {:.3f} | and strays {:.3f} | awake until {} s |\n",
               GetParam(), -moved.y, moved.x, last_awake / 60);
    EXPECT_LT(glm::length(moved), 0.5);
    EXPECT_EQ(statistic(session, "awake"), GetParam() ? 0 : 5050);
}

INSTANTIATE_TEST_SUITE_P(, Pyramid, testing::Bool());

}  // namespace
}  // namespace sunaba
