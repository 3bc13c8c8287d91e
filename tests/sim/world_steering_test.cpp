// Forces in a world, the way home, and fills that take a shape.
#include <ranges>

#include "core/figure.hpp"
#include "core/world_scene.hpp"
#include "files/sand_as_world.hpp"
#include "gpu/hazards.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Steered : public WorldTest {
protected:
    static Scene logo(std::string_view more = "") {
        return world(
            fmt::format(
                "bounds = [[-1.5, 0<], [1.5, 1.6>]]\nrestore_rate = 0.05\nair_drag = 3\n{}\n"
                "[[fill]]\nbox = [[-1.4, 0.3<], [1.4, 1.5>]]\nfile = 'built-in:logo.png'\ncount = 500",
                more),
            0.05);
    }
    /// In radii.
    static double furthest_from(const std::vector<BallState>& homes, const Session& session) {
        double furthest = 0;
        std::size_t id = 0;
        for (const BallState& ball : balls_of(session))
            furthest =
                std::max(furthest, glm::distance(ball.position, homes.at(id++).position) / ball.radius);
        EXPECT_EQ(id, homes.size());
        return furthest;
    }
};

INSTANTIATE_TEST_SUITE_P(, Steered, testing::Values(2, 3), dimensions_name);

TEST_P(Steered, AWindIsAnAccelerationUnderEverySolver) {
    for (const char* solver : {"", "solver = 'pbd'", "response = 'impulse'"}) {
        Session session(
            gpu, world(fmt::format("gravity = [0, 0~]\n{}\n[[ball]]\nposition = [0, 0~]\nradius = 0.1\n"
                                   "[[force]]\ntype = 'wind'\nstrength = 5\ndirection = [0, 2~]",
                                   solver)));
        run(session, 60);
        EXPECT_NEAR(balls_of(session)[0].velocity.y, 5, 1e-3) << solver;
        EXPECT_NEAR(balls_of(session)[0].position.y, 2.5, 0.05) << solver;
    }
}

TEST_P(Steered, AnAttractionKeepsABallOnACircle) {
    Session session(
        gpu, world("gravity = [0, 0~]\n[[ball]]\nposition = [1, 0~]\nvelocity = [0, 2~]\nradius = 0.1\n"
                   "[[force]]\ntype = 'attract'\nstrength = 4"));
    run(session, 600);
    expect_within("A ball under an attraction: its orbit's radius after 10 s",
                  glm::length(balls_of(session)[0].position), 1, 0.01);
}

TEST_P(Steered, ALoneBallComesHomeAtTheRestoreRateWhateverTheGravity) {
    Session session(gpu, world("[[ball]]\nposition = [0, 0~]\nradius = 0.1"));
    run(session, 30);
    session.apply({.edits = {{"world.restore_rate", 0.02}}});
    run(session, 60);
    const double before = balls_of(session)[0].position.y;
    run(session, 50);
    expect_within("A ball that is drawn home: what is left of its way after 50 ticks",
                  balls_of(session)[0].position.y / before, std::pow(0.98, 50), 0.01);
}

TEST_P(Steered, ALogoJostlesFallsIntoAHeapAndBuildsItselfAgain) {
    for (const std::int64_t seed : {1, 2, 3}) {
        Scene scene = logo();
        scene.set("seed", seed);
        Session session(gpu, scene);
        const std::vector<BallState> homes = balls_of(session);
        run(session, 5);
        EXPECT_LT(furthest_from(homes, session), 0.01);
        run(session, 15, tool_at(Tool::push, {-0.8F, 0.9F}, {-0.8F, 0.9F}, 0.15F));
        EXPECT_GT(statistic(session, "contacts"), 20);
        const auto is_under_pointer = [](const BallState& ball) {
            return glm::distance(ball.position, {-0.8, 0.9, 0}) < 0.08;
        };
        EXPECT_LT(std::ranges::count_if(balls_of(session), is_under_pointer), 2);

        session.apply({.edits = {{"world.restore_rate", 0.0}}});
        run(session, 70);
        EXPECT_LT(
            std::ranges::max(balls_of(session), {}, [](const BallState& ball) { return ball.position.y; })
                .position.y,
            0.9);
        EXPECT_GT(statistic(session, "contacts"), 500);
        session.apply({.edits = {{"world.restore_rate", 0.05}}});
        run(session, 240);
        EXPECT_LT(furthest_from(homes, session), 0.11) << "seed " << seed;
    }
}

TEST_P(Steered, DustGathersWithNoHazardAndTheSameThroughAStallOrASnapshot) {
    const std::string dust =
        "scattered = true\nsubsteps = 4\n[[force]]\ntype = 'turbulence'\n[release]\nprogress = 0.3";
    Session unchecked(gpu, logo(dust));
    EXPECT_GT(furthest_from(balls_of(Session(gpu, logo())), unchecked), 30);
    EXPECT_EQ(statistic(unchecked, "max_overlap"), 0);
    run(unchecked, 2);
    const Snapshot snapshot = unchecked.snapshot();
    run(unchecked, 20);
    unchecked.restore(snapshot);
    run(unchecked, 3);
    const Hazards hazards(gpu.device);
    Session checked(gpu, logo(dust));
    run(checked, 5);
    EXPECT_EQ(checked.hash(), unchecked.hash());
}

TEST_P(Steered, AFillTakesOnlyTheInsideOfItsPictureAndFitsWhatItLeavesOut) {
    const TempFolder folder;
    const auto ring =
        folder.write("ring.svg",
                     "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>"
                     "<circle cx='50' cy='50' r='35' fill='none' stroke='red' stroke-width='30'/></svg>");
    const auto fill = [&](const char* keys) {
        return world(
            fmt::format("[[fill]]\nbox = [[-3, -1<], [3, 1>]]\nfile = '{}'\n{}", ring.string(), keys), 0.025);
    };
    for (const char* keys : {"count = 777", "radius = 0.025", "count = 777\nradius = 0.02"}) {
        const Session session(gpu, fill(keys));
        // A lattice of touching discs covers 90.7% of the ring.
        EXPECT_NEAR(statistic(session, "balls"), keys[0] == 'c' ? 777 : 0.907 * (1 - 0.16) / 0.025 / 0.025,
                    keys[0] == 'c' ? 0 : 25);
        EXPECT_LT(statistic(session, "max_overlap"), 1e-4);
        for (const BallState& ball : balls_of(session))
            ASSERT_NEAR(glm::length(glm::dvec2(ball.position)), 0.7, 0.302);
    }
    EXPECT_THAT([&] { Session(gpu, fill("count = 5000\nradius = 0.025")); },
                is_refused("the fill's box has room for"));
    EXPECT_THAT([&] { fill(""); }, is_refused("a fill needs a count or a radius"));
    EXPECT_THAT([&] { fill("radius = 1e-6"); }, is_refused("too small for its box"));
}

using SteeredMesh = WorldTest;
INSTANTIATE_TEST_SUITE_P(, SteeredMesh, testing::Values(3), dimensions_name);

TEST_P(SteeredMesh, AFillTakesTheInsideOfAClosedStlAndRefusesAnOpenOne) {
    const TempFolder folder;
    const auto fill = [&](std::size_t faces) {
        constexpr std::array corners{"0 0 0", "1 0 0", "0 1 0", "0 0 1"};
        std::string stl = "solid corner\n";
        for (std::size_t face = 0; face < faces; ++face)
            stl += fmt::format(
                "facet normal 0 0 0\nouter loop\nvertex {}\nvertex {}\nvertex {}\nendloop\nendfacet\n",
                corners.at(face), corners.at((face + 1) % 4), corners.at((face + 2) % 4));
        return world(fmt::format("[[fill]]\nbox = [[0, 0, 0], [2, 2, 2]]\nfile = '{}'\nradius = 0.025",
                                 folder.write("a.stl", stl + "endsolid\n").string()));
    };
    const std::vector<BallState> balls = balls_of(Session(gpu, fill(4)));
    EXPECT_NEAR(static_cast<double>(balls.size()), 8.0 / 6 / std::pow(0.05, 3), 150);
    for (const BallState& ball : balls)
        ASSERT_LT(ball.position.x + ball.position.y, ball.position.z) << "its z is up";
    EXPECT_THAT([&] { fill(3); }, is_refused("3 of its edges lie open"));
}

TEST_P(SteeredMesh, SolidsThatOverlapAreFilledThroughAndAHollowStaysEmptyHoweverTheyAreWound) {
    const auto cubes = [](double shift, double size, const std::function<bool(std::size_t)>& is_flipped) {
        Mesh mesh;
        for (const std::uint32_t first : {0U, 8U}) {
            for (const std::uint32_t corner : std::views::iota(0U, 8U)) {
                const glm::dvec3 unit(corner & 1U, corner >> 1U & 1U, corner >> 2U);
                mesh.vertices.push_back(first == 0 ? unit : unit * size + shift);
            }
            for (std::vector<std::uint32_t> face : std::vector<std::vector<std::uint32_t>>{
                     {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
                for (std::uint32_t& corner : face) corner += first;
                if (is_flipped(mesh.triangles.size() / 2)) std::ranges::reverse(face);
                add_polygon(mesh, face);
            }
        }
        const Region box{{}, glm::dvec3(std::max(1.0, shift + size))};
        return static_cast<double>(Figure(mesh).sites(box, 0.025).size()) * std::pow(0.025, 3);
    };
    EXPECT_NEAR(cubes(0.5, 1, [](std::size_t /*face*/) { return false; }), 1.875, 0.03);
    EXPECT_NEAR(cubes(0.5, 1, [](std::size_t /*face*/) { return true; }), 1.875, 0.03);
    EXPECT_NEAR(cubes(0.25, 0.5, [](std::size_t face) { return face >= 6; }), 0.875, 0.03);
    EXPECT_NEAR(cubes(0.25, 0.5, [](std::size_t face) { return face == 0; }), 0.875, 0.03);
}

using SandAsWorld = GpuTest;

TEST_F(SandAsWorld, ItHasTheSameFrameAndColoursAndItsScoreComesAlong) {
    Session sand(gpu, scene_with("logo", {"sand.count=8000", "sand.placement=[0, 0.5]"}));
    Session grains(gpu, sand_as_world(sand.scene(), 0));
    const Image before = picture_of(sand, {320, 200});
    const Image after = picture_of(grains, {320, 200});
    EXPECT_LT(glm::distance(lit_area(after, 90).middle, lit_area(before, 90).middle), 2);
    EXPECT_NEAR(mean_brightness(after) / mean_brightness(before), 1, 0.06);
    std::size_t unlike = 0;
    for (std::size_t at = 0; at < before.rgba.size(); ++at)
        unlike += std::abs(before.rgba[at] - after.rgba[at]) > 90 ? 1 : 0;
    EXPECT_LT(unlike, before.rgba.size() / 100);

    const Scene ident = sand_as_world(load_scene("ident"), 0);
    EXPECT_NE(ident.score().track_of("world.restore_rate"), nullptr);
    EXPECT_EQ(ident.value_named("turbulence.period"), Value(1.5));
    for (const BuiltInScene& built_in : built_in_scenes()) {
        if (built_in.scene.kind() != Kind::sand) continue;
        const Session session(gpu,
                              sand_as_world(edited(built_in.scene, {{"sand.count", std::int64_t{1000}}}), 0));
        EXPECT_EQ(statistic(session, "balls"), 1000) << built_in.name;
    }
}

}  // namespace
}  // namespace sunaba
