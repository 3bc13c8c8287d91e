// The list of pairs: when it is kept, and what happens when it is outrun.
#include "core/world_scene.hpp"
#include "sim/world/world.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class PairList : public WorldTest {
protected:
    static std::uint32_t reported(const Session& session, int place) {
        return session.world().buffers()["report"].read<std::uint32_t>().at(static_cast<std::size_t>(place));
    }

    /// 1000 grains at rest, among all that a tick has to do again: a paddle, an emitter, a sink, a rope and a
    /// trail. The least room for pairs is about what they need.
    static Scene busy(std::int64_t contacts_per_ball) {
        return world(
            fmt::format("contacts_per_ball = {}\nsubsteps = 4\nslices = 2\nbounds = [[0, 0<], [30, 60>]]\n"
                        "[[fill]]\nbox = [[0, 0<], [30, 48>]]\ncount = 1000\nradius = [0.45, 0.5]\n"
                        "[[emitter]]\nbox = [[0, 56<], [30, 59>]]\ncount = 50\nradius = 0.4\nrate = 120\n"
                        "[[sink]]\nbox = [[0, 0<], [2, 2>]]\n"
                        "[[box]]\ncenter = [10, 52~]\nsize = [3, 0.5>]\nswing = [1, 0~]\n"
                        "[[ball]]\nposition = [15, 54~]\nradius = 0.4\ntrail = true\n"
                        "[[rope]]\npath = [[20, 53~], [28, 53~]]\npoints = 5\npinned = [0]",
                        contacts_per_ball),
            0.7);
    }

    /// Gravity so strong that each grain suddenly reaches many others, with a pointer and a later edit.
    static Input crush(std::int64_t tick) {
        const auto x = static_cast<float>(tick);
        Input input = tool_at(Tool::push, {x, 5}, {x + 1, 5}, 2);
        if (tick == 3 || tick == 5)
            input.edits = {{"world.gravity", Vector{{0, tick == 3 ? -1e4 : -10, 0}, in_3d() ? 3U : 2U}}};
        return input;
    }
};

INSTANTIATE_TEST_SUITE_P(, PairList, testing::Values(2, 3), dimensions_name);

TEST_P(PairList, OneThatIsOutrunGivesWhatALongOneDoes) {
    Session roomy(gpu, busy(64));
    Session tight(gpu, busy(1));
    std::optional<Snapshot> in_a_stall;
    while (roomy.tick() < 12) {
        for (Session* session : {&roomy, &tight}) session->step(crush(session->tick()));
        ASSERT_EQ(reported(roomy, layout::report_stalled_slice), 0U);
        if (tight.tick() != 6) continue;
        ASSERT_NE(reported(tight, layout::report_stalled_slice), 0U);
        in_a_stall = tight.snapshot();
    }
    EXPECT_EQ(tight.hash(), roomy.hash());
    EXPECT_EQ(values_of(tight.read_contacts(), "normal_impulse"),
              values_of(roomy.read_contacts(), "normal_impulse"));

    ASSERT_TRUE(in_a_stall);
    for (const bool reads_each_tick : {false, true}) {
        Session restored(gpu, busy(1));
        restored.restore(in_a_stall.value());
        while (restored.tick() < 12) {
            if (reads_each_tick) restored.catch_up();
            restored.step(crush(restored.tick()));
        }
        EXPECT_EQ(restored.hash(), roomy.hash());
    }
}

// The host leaves out the second search while all is calm, and this hit comes with no warning.
TEST_P(PairList, AFastBallOutOfTheBlueGivesWhatAnExpectedOneDoes) {
    const Scene scene =
        with_balls("gravity = [0, 0~]\nrestitution = 1\nsleep = false",
                   {{.position = {-0.4, 0, 0}, .velocity = {1.5, 0, 0}, .radius = 0.05, .mass = 1e6},
                    {.position = {0, 0, 0}, .radius = 0.05, .mass = 1e4},
                    {.position = {0.101, 0, 0}, .radius = 0.05, .mass = 100},
                    {.position = {0.202, 0, 0}, .radius = 0.05, .mass = 1},
                    {.position = {0.7, 0, 0}, .radius = 0.05, .mass = 1}});
    Session surprised(gpu, scene);
    Session wary(gpu, scene);
    bool has_stalled = false;
    while (wary.tick() < 20) {
        surprised.step({});
        has_stalled = has_stalled || reported(surprised, layout::report_stalled_slice) != 0;
        // A pointer far away keeps the host on its guard.
        wary.step(still_pointer({100, 100}));
        ASSERT_EQ(reported(wary, layout::report_stalled_slice), 0U);
    }
    EXPECT_TRUE(has_stalled);
    for (std::size_t id = 0; id < 5; ++id)
        EXPECT_NEAR(balls_of(surprised)[id].position.x, balls_of(wary)[id].position.x, 1e-5);
}

TEST_P(PairList, IsKeptWhileAPileSettlesAndMissesNoContact) {
    Session session(gpu, world("sleep = false\nrolling_resistance = 0.1\nbounds = [[0, 0<], [45, 30>]]\n"
                               "[[fill]]\nbox = [[0, 0<], [45, 26>]]\ncount = 1000\nradius = [0.4, 0.5]",
                               1.1));
    std::uint32_t searches = 0;
    while (session.tick() < 300) {
        run(session, 20);
        if (session.tick() == 200) searches = reported(session, layout::report_searches);
        const std::vector<BallState> balls = balls_of(session);
        const std::vector<PairState> listed = session.world().read().pairs(session.scene());
        for (std::size_t a = 0; a < balls.size() && session.tick() > 100; ++a) {
            for (std::size_t b = a + 1; b < balls.size(); ++b) {
                if (glm::distance(balls[a].position, balls[b].position) > balls[a].radius + balls[b].radius)
                    continue;
                ASSERT_TRUE(std::ranges::binary_search(listed, std::pair<std::int64_t, std::int64_t>(a, b),
                                                       {},
                                                       [](const PairState& pair) {
                                                           return std::pair{pair.a, pair.b};
                                                       }))
                    << a << " and " << b << " at tick " << session.tick();
            }
        }
    }
    EXPECT_LT(reported(session, layout::report_searches) - searches, 50U);
}

TEST_P(PairList, AStandardPileTakesUnder120DispatchesAndLittleMemory) {
    Session session(gpu, load_scene(in_3d() ? "pile-3d" : "pile"));
    EXPECT_TRUE(session.scene().is_automatic("world.relax") &&
                session.scene().is_automatic("world.substeps"));
    run(session, 6);
    const DeviceCounters before = gpu.device.counters;
    run(session, 2);
    EXPECT_LT(gpu.device.counters.dispatches - before.dispatches, 2 * 120);
    EXPECT_EQ(gpu.device.counters.read_backs, before.read_backs);
    EXPECT_EQ(gpu.device.counters.allocations, before.allocations);
    EXPECT_LE(session.world().buffers().bytes() / 32768, in_3d() ? 700U : 500U);
}

TEST_P(PairList, RecordsOfALargeWorldAreKeptOnRequestAndChangeNothing) {
    const Scene scene = world(
        "restitution = 1\nsubsteps = 4\nslices = 1\ngravity = [0, 0~]\npour_limit = 9000\n"
        "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n"
        "[[ball]]\nposition = [0, 0.11~]\nradius = 0.1\nmass = 1\nvelocity = [0, -2~]");
    Session recording(gpu, scene);
    Session lean(gpu, scene);
    recording.keep_records(true);
    for (Session* session : {&recording, &lean}) run(*session, 1);
    EXPECT_THAT(values_of(recording.read_contacts(), "normal_impulse"),
                testing::ElementsAre(testing::DoubleNear(4, 1e-4)));
    EXPECT_LT(lean.world().buffers().bytes(), recording.world().buffers().bytes());
    EXPECT_EQ(lean.hash(), recording.hash());
}

}  // namespace
}  // namespace sunaba
