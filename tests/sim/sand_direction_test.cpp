// The sand under forces, inertia, a release and keyframes.
#include <glm/geometric.hpp>

#include "gpu/hazards.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

struct Drifted {
    glm::dvec2 rest, offset;
};

class SandDirection : public GpuTest {
protected:
    /// `toml` goes on from inside [sand].
    Session sand(const std::string& toml) {
        return {gpu, parse_scene("kind = 'sand'\n[sand]\ncount = 4000\n" + toml, "test.toml")};
    }

    static std::vector<Drifted> grains_of(const Session& session) {
        const Table state = session.read_state();
        std::vector<Drifted> grains(state.front().size());
        for (std::size_t id = 0; id < grains.size(); ++id) {
            const glm::dvec2 rest(values_of(state, "rest_x")[id], values_of(state, "rest_y")[id]);
            grains[id] = {rest, glm::dvec2(values_of(state, "x")[id], values_of(state, "y")[id]) - rest};
        }
        return grains;
    }
};

TEST_F(SandDirection, AWindDriftsItByItsStrengthAndFadesToItsRadius) {
    Session even = sand("restore_rate = 0\n[[force]]\ntype = 'wind'\nstrength = 0.2\ndirection = [3, 4]");
    run(even, 30);
    for (const Drifted& grain : grains_of(even)) ASSERT_LT(glm::distance(grain.offset, {0.06, 0.08}), 1e-5);

    Session local =
        sand("restore_rate = 0\n[[force]]\ntype = 'wind'\nstrength = 0.6\ncenter = [0.1, 0]\nradius = 0.3");
    run(local, 1);
    for (const Drifted& grain : grains_of(local))
        ASSERT_NEAR(grain.offset.x,
                    0.01 * (1 - glm::smoothstep(0.0, 0.3, glm::distance(grain.rest, {0.1, 0}))), 1e-6);
}

TEST_F(SandDirection, AVortexKeepsEachGrainOnItsCircleAndAnAttractionEndsAtItsCentre) {
    Session vortex = sand("restore_rate = 0\n[[force]]\ntype = 'vortex'\nstrength = 0.3");
    run(vortex, 60);
    for (const auto& [rest, offset] : grains_of(vortex)) {
        const double radius = glm::length(rest);
        const double turn = 0.3 / radius;
        const glm::dvec2 expected = rest * std::cos(turn) + glm::dvec2(-rest.y, rest.x) * std::sin(turn);
        ASSERT_TRUE(radius < 0.1 || glm::distance(rest + offset, expected) < 1e-3) << radius;
    }
    Session attraction = sand("restore_rate = 0\n[[force]]\ntype = 'attract'\ncenter = [0.1, 0.2]");
    run(attraction, 70);
    for (const auto& [rest, offset] : grains_of(attraction))
        ASSERT_LT(glm::distance(rest + offset, {0.1, 0.2}), 1e-5);
}

TEST_F(SandDirection, TurbulenceHasItsStrengthAndNeitherThinsNorBunchesTheSand) {
    for (const char* seed : {"1", "2", "3"}) {
        Session session =
            sand("restore_rate = 0\n[[force]]\ntype = 'turbulence'\nstrength = 0.1\nperiod = 0.05");
        session.apply(
            {.edits = {{"seed", std::int64_t{std::stoi(seed)}}, {"sand.count", std::int64_t{40000}}}});
        run(session, 1);
        double squares = 0;
        for (const Drifted& grain : grains_of(session))
            squares += glm::dot(grain.offset, grain.offset) / 40000;
        EXPECT_NEAR(std::sqrt(squares) * 60, 0.1, 0.01);
        run(session, 59);
        std::map<std::pair<long, long>, int> cells;
        for (const auto& [rest, offset] : grains_of(session))
            ++cells[{std::lround((rest.x + offset.x) * 20), std::lround((rest.y + offset.y) * 20)}];
        // 100 are expected in each, give or take 10.
        for (long cell = 0; cell < 81; ++cell) EXPECT_NEAR((cells[{cell % 9 - 4, cell / 9 - 4}]), 100, 45);
    }
}

TEST_F(SandDirection, InertiaCarriesAShareOfTheLastStepOn) {
    Session session =
        sand("restore_rate = 0\ninertia = 0.5\n[[force]]\nname = 'gust'\ntype = 'wind'\nstrength = 6");
    run(session, 1);
    session.apply({.edits = {{"gust.strength", 0.0}}});
    run(session, 3);
    EXPECT_NEAR(grains_of(session)[0].offset.x, 0.1 * (1 + 0.5 + 0.25 + 0.125), 1e-6);
}

TEST_F(SandDirection, ACurveBendsTheWayHomeAndMakesItNoSlower) {
    Session straight = sand("scattered = true\nrestore_rate = 0.05");
    Session curved = sand("scattered = true\nrestore_rate = 0.05\ncurve = 1");
    EXPECT_GT(values_of(straight.read_statistics(), "mean_offset")[0], 0.5);
    for (Session* session : {&straight, &curved}) run(*session, 20);
    const std::vector<Drifted> lines = grains_of(straight);
    std::size_t id = 0;
    for (const Drifted& grain : grains_of(curved)) {
        const glm::dvec2 line = lines[id++].offset;
        ASSERT_NEAR(glm::length(grain.offset), glm::length(line), 1e-4);
        ASSERT_LT(glm::dot(grain.offset, line), std::cos(0.39) * glm::dot(line, line));
    }
    run(curved, 300);
    EXPECT_EQ(displaced_grains(curved), 0);
}

TEST_F(SandDirection, AReleaseLetsGoOfTheGrainsBehindItsFront) {
    const std::string gust =
        "[[force]]\ntype = 'wind'\nreleased_only = true\n[release]\nprogress = 0.3\nangle = 90\n";
    Session front = sand(gust + "spread = 0");
    run(front, 6);
    for (const Drifted& grain : grains_of(front))
        ASSERT_NEAR(grain.offset.x, grain.rest.y < -0.2 ? 0.1 : 0, 1e-5);
    Session lottery = sand(gust + "spread = 1");
    run(lottery, 1);
    EXPECT_NEAR(static_cast<double>(displaced_grains(lottery)), 1200, 120);
}

TEST_F(SandDirection, ASilhouetteThrowsGrainsAheadOfItOnlyWhileItMoves) {
    const auto wall_to = [](int columns) {
        auto wall = std::make_shared<Silhouette>(
            Silhouette{{400, 1}, std::vector<std::uint8_t>(400), {-1, 1}, {1, -1}});
        wall->size.height = 400;
        wall->inside.resize(std::size_t{400} * 400);
        for (std::size_t at = 0; at < wall->inside.size(); ++at)
            wall->inside[at] = std::cmp_less(at % 400, columns) ? 1 : 0;
        return wall;
    };
    // How many of the grains that it has met end well clear of its edge, at x = 0.
    const auto thrown = [&](const std::string& fling, int columns_a_tick) {
        Session session = sand("restore_rate = 0\npush_rate = 1\n[live]\nfling = " + fling);
        for (int edge = 100; edge <= 200; edge += columns_a_tick) session.step({.silhouette = wall_to(edge)});
        run(session, 30, {.silhouette = wall_to(200)});
        return std::ranges::count_if(grains_of(session), [](const Drifted& grain) {
            return grain.rest.x < 0 && grain.rest.x + grain.offset.x > 0.05;
        });
    };
    EXPECT_EQ(thrown("0", 5), 0);
    EXPECT_EQ(thrown("1", 1), 0);
    EXPECT_GT(thrown("1", 5), 1000);
}

TEST_F(SandDirection, AnEntryBringsItsOwnValuesAndCanBeJumpedTo) {
    Session session(gpu, parse_scene(R"(kind = "sand"
sand = {count = 500, seconds = 0.05}
shape = [{}, {push_rate = 0.7, view.glow = 1}, {image = "built-in:logo.png"}])",
                                     "test.toml"));
    run(session, 3);
    EXPECT_EQ(session.scene_of(0).real("sand.push_rate"), 0.7);
    EXPECT_EQ(session.scene().real("sand.push_rate"), 0.1);
    run(session, 3);
    EXPECT_EQ(session.scene_of(0).real("view.glow"), 0);
    session.apply({.actions = {go_to_shape(1)}});
    EXPECT_EQ(session.scene_of(0).real("view.glow"), 1);
    EXPECT_THAT([&] { session.apply({.actions = {go_to_shape(3)}}); },
                is_refused("there is no shape 3; the list has 3"));
}

TEST_F(SandDirection, TheIdentHasNoHazardAndGoesOnFromASnapshotAsItDid) {
    Scene scene = scene_with("ident", {"sand.count=600", "release.progress=0.5", "live.fling=1"});
    const Hazards hazards(gpu.device);
    Session session(gpu, scene);
    session.step({.edits = {{"sand.text", std::string("A")}}});
    const Snapshot snapshot = session.snapshot();
    const auto end = [&] {
        const auto corner = std::make_shared<Silhouette>(Silhouette{{2, 2}, {1, 0, 0, 0}, {-1, 1}, {1, -1}});
        for (int tick = 0; tick < 3; ++tick) {
            session.step({.pointers = std::vector(tick == 0 ? 1 : 5, Pointer{}), .silhouette = corner});
            static_cast<void>(picture_of(session, {160, 90}));
        }
        return session.hash();
    };
    const std::uint64_t first = end();
    session.restore(snapshot);
    EXPECT_EQ(end(), first);
}

}  // namespace
}  // namespace sunaba
