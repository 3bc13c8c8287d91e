#include <cmath>

#include "core/demo_stroke.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

class SessionTest : public GpuTest {
protected:
    /// Plays the demo stroke up to that tick.
    static void play(Session& session, std::int64_t until) {
        while (session.tick() < until) {
            const std::optional<Pointer> pointer = demo_stroke(session.tick(), {1, 1});
            session.step(pointer ? Input{.pointers = {*pointer}} : Input{});
        }
    }

    std::vector<Scene> scenes{scene_with("sand", {"sand.count=5000"}),
                              scene_with("three-balls", {"three_balls.pulse_ticks=45"})};
};

TEST_F(SessionTest, ASecondRunAndAResetRunEndOnTheSameHash) {
    for (const Scene& scene : scenes) {
        Session first(gpu, scene);
        Session second(gpu, scene);
        const std::uint64_t start = first.hash();
        play(first, 200);
        play(second, 200);
        EXPECT_NE(first.hash(), start);
        EXPECT_EQ(first.hash(), second.hash());

        second.apply({.actions = {Action::reset}});
        EXPECT_EQ(second.tick(), 0);
        EXPECT_EQ(second.hash(), start);
        play(second, 200);
        EXPECT_EQ(second.hash(), first.hash());
    }
}

TEST_F(SessionTest, ARestoredRunEndsOnTheSameHash) {
    for (const Scene& scene : scenes) {
        Session first(gpu, scene);
        play(first, 50);
        const Snapshot snapshot = first.snapshot();
        play(first, 200);

        Session other(gpu, Scene(scene.kind()));
        other.step({.edits = {{"seed", 9}}});
        other.restore(snapshot);
        play(other, 200);
        EXPECT_EQ(other.hash(), first.hash());
    }
}

TEST_F(SessionTest, EachEditHasItsDeclaredEffect) {
    Session session(gpu, scenes[0]);
    play(session, 30);
    const std::uint64_t marked = session.hash();
    const std::int64_t displaced = displaced_grains(session);

    session.apply({.edits = {{"view.mode", std::string("inverted")}, {"sand.push_rate", 0.5}, {"seed", 1}}});
    EXPECT_EQ(session.hash(), marked);

    session.apply({.edits = {{"sand.grain_radius", 0.002}}});
    EXPECT_NE(session.hash(), marked);
    EXPECT_EQ(displaced_grains(session), displaced);
    EXPECT_EQ(session.tick(), 30);

    session.apply({.edits = {{"sand.count", 77}}});
    EXPECT_EQ(session.tick(), 0);
    EXPECT_EQ(session.hash(), Session(gpu, session.scene()).hash());
}

TEST_F(SessionTest, ARefusedInputChangesNothing) {
    gpu.device.limits.storage_block_bytes = 16 << 20;  // the least that OpenGL 4.3 promises
    Session session(gpu, scenes[0]);
    play(session, 30);
    const std::uint64_t marked = session.hash();
    const std::vector<std::pair<Input, std::string>> cases{
        {{.edits = {{"sand.push_rate", 0.5}, {"sand.count", 1'048'577}}}, "holds at most 1048576 grains"},
        {{.edits = {{"sand.push_rate", 0.5}, {"sand.cuont", 5}}}, "the nearest is sand.count"},
        {{.pointers = std::vector<Pointer>(65), .actions = {Action::reset}}, "the limit is 64"},
        {still_pointer({std::nanf(""), 0}), "pointer 0 has nan"},
    };
    for (const auto& one : cases) EXPECT_THAT([&] { session.step(one.first); }, is_refused(one.second));
    EXPECT_EQ(session.hash(), marked);
    EXPECT_EQ(session.scene(), scenes[0]);
    EXPECT_EQ(session.tick(), 30);
}

TEST_F(SessionTest, AGrainTakesAtMost32Bytes) {
    EXPECT_LE(Session(gpu, scenes[0]).state_bytes(), 32 * 5000);
}

}  // namespace
}  // namespace sunaba
