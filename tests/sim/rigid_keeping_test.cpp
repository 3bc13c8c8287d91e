// Bodies that hardly move keep their manifolds, and still notice all that changes round them.
#include "app/bench/benchmarks.hpp"
#include "gpu/hazards.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

class KeptManifolds : public RigidTest {
protected:
    /// With enough boxes far off for manifolds to be kept.
    static Scene among_many(const std::string& toml) {
        return world(
            "sleep = false\n" + toml + ground +
            box({1, 1}, {50, 0.5}, fmt::format("repeat = {}\nstep = [2, 0~]", layout::least_leaves_to_keep)));
    }

    static std::uint32_t new_pairs(const Session& session) {
        return session.world().buffers()["launches"].read<glm::uvec4>()[layout::launch_new_pairs].w;
    }
};

TEST_P(KeptManifolds, AStackAtRestNeedsNoSearchAndBearsItsWeight) {
    Session session(gpu, among_many(box({1, 1}, {0, 0.5}, "repeat = 4\nstep = [0, 1~]\nmass = 2")));
    run(session, 1);
    EXPECT_GT(new_pairs(session), layout::least_leaves_to_keep);
    run(session, 240);
    EXPECT_EQ(new_pairs(session), 0);
    Session alone(
        gpu, world(fmt::format("sleep = false\nsubsteps = {}\n", session.scene().integer("world.substeps")) +
                   box({1, 1}, {0, 0.5}, "repeat = 4\nstep = [0, 1~]\nmass = 2") + ground));
    run(alone, 241);
    EXPECT_GT(new_pairs(alone), 0);
    EXPECT_NEAR(centre_of(session, 3).y, centre_of(alone, 3).y, 1e-4);
}

TEST_P(KeptManifolds, ACreepingBoxMeetsAStillOne) {
    Session session(gpu, among_many("friction = 0\n" + box({1, 1}, {0, 0.5}, "velocity = [0.1, 0~]") +
                                    box({1, 1}, {1.3, 0.5})));
    int searches = 0;
    while (session.tick() < 300) {
        run(session, 1);
        searches += new_pairs(session) > 0 ? 1 : 0;
        ASSERT_GT(centre_of(session, 1).x - centre_of(session).x, 0.998);
    }
    EXPECT_LT(searches, 100);
    EXPECT_NEAR(bodies_of(session)[1].velocity.x, 0.05, 0.005);
}

TEST_P(KeptManifolds, ABoxFallsOffASupportThatCreepsAwayOrIsErased) {
    Session session(
        gpu, among_many("friction = 0\n" + box({1, 1}, {0, 0.5}, "fixed = true\nvelocity = [-0.2, 0~]") +
                        box({1, 1}, {0, 1.5}) + box({1, 1}, {9, 0.5}, "repeat = 2\nstep = [0, 1~]")));
    run(session, 60);
    EXPECT_NEAR(centre_of(session, 1).y, 1.5, 0.01);
    run(session, 1, tool_at(Tool::erase, {9, 0.3F}, {9, 0.3F}, 0.1F));
    run(session, 300);
    EXPECT_LT(centre_of(session, 1).y, 0.75);
    EXPECT_NEAR(centre_of(session, 3).y, 0.5, 0.01);
}

TEST_P(KeptManifolds, ANewFrictionReachesThem) {
    Session session(gpu, among_many("friction = 0.8\ngravity = [3, -9~]\n" + box({1, 1}, {0, 0.5})));
    run(session, 60);
    ASSERT_EQ(new_pairs(session), 0);
    session.apply({.edits = {{"world.friction", 0.0}}});
    run(session, 60);
    EXPECT_NEAR(bodies_of(session)[0].velocity.x, 3, 0.05);
}

TEST_P(KeptManifolds, ARunRepeatsFromASnapshotAndHasNoHazard) {
    const Scene scene = among_many(box({1, 1}, {0, 0.5}, "repeat = 3\nstep = [0.1, 1~]") +
                                   ball(0.3, {-3, 1}, "velocity = [5, 0~]"));
    Session first(gpu, scene);
    run(first, 20);
    const Snapshot snapshot = first.snapshot();
    run(first, 20);
    const std::uint64_t hash = first.hash();
    run(first, 50);
    const Hazards hazards(gpu.device);
    Session second(gpu, scene);
    second.restore(snapshot);
    run(second, 20);
    EXPECT_EQ(second.hash(), hash);
}

INSTANTIATE_TEST_SUITE_P(, KeptManifolds, testing::Values(2, 3), dimensions_name);

using HeapOfBodies = GpuTest;

TEST_F(HeapOfBodies, ItRelaxesSeldomAndDoesNotRing) {
    Scene scene = pyramid_of_boxes(50);
    EXPECT_FALSE(
        manifolds_relax_after(scene, static_cast<std::uint32_t>(scene.integer("world.substeps")) - 1));
    Session session(gpu, scene);
    run(session, 240);
    EXPECT_LT(statistic(session, "rms_speed"), 1e-3);
    scene.set("world.relax", std::string("substep"));
    EXPECT_TRUE(
        manifolds_relax_after(scene, static_cast<std::uint32_t>(scene.integer("world.substeps")) - 1));
}

}  // namespace
}  // namespace sunaba
