#include <cmath>

#include <glm/geometric.hpp>
#include <glm/gtc/packing.hpp>

#include "sim/sand/stroke.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using glm::dvec2;

struct Grain {
    dvec2 position;
    dvec2 rest;
    double radius;
};

std::vector<Grain> grains_of(const Session& session) {
    const Table table = session.read_state();
    std::vector<Grain> grains(table.front().size());
    for (std::size_t id = 0; id < grains.size(); ++id) {
        const auto at = [&](std::size_t column) { return std::get<Column::Reals>(table[column].values)[id]; };
        grains[id] = {{at(1), at(2)}, {at(3), at(4)}, at(5)};
    }
    return grains;
}

/// The recipe in double precision, written out plainly: every push runs on every grain.
dvec2 reference_tick(const Scene& scene, const Grain& grain, const Input& input) {
    dvec2 p = grain.position;
    for (const Pointer& pointer : input.pointers) {
        const double radius = pointer.radius > 0 ? pointer.radius : scene.real("sand.pointer_radius");
        const dvec2 from(pointer.last.x, pointer.last.y);
        const dvec2 to(pointer.position.x, pointer.position.y);
        const double sixteenths = scene.flag("sand.sweep") ? glm::distance(from, to) / (radius / 16) : 1;
        const int pushes = std::max(1, static_cast<int>(std::ceil(sixteenths)));
        for (int push = 1; push <= pushes; ++push) {
            const dvec2 d = from + (to - from) * (static_cast<double>(push) / pushes) - p;
            const double gap = glm::length(d) - (grain.radius + radius);
            const double mask = std::clamp(-std::floor(gap), 0.0, 1.0);
            p += d / glm::length(d) * gap * scene.real("sand.push_rate") * mask;
        }
    }
    return p + (grain.rest - grain.position) * scene.real("sand.restore_rate");
}

class SandStep : public GpuTest {
protected:
    /// Steps both, and returns the greatest distance between the kernel's grains and the reference's.
    static double error_after(Session& session, int ticks, const Input& input) {
        std::vector<Grain> expected = grains_of(session);
        for (Grain& grain : expected) {
            for (int tick = 0; tick < ticks; ++tick)
                grain.position = reference_tick(session.scene(), grain, input);
        }
        run(session, ticks, input);
        const std::vector<Grain> found = grains_of(session);
        double worst = 0;
        for (std::size_t id = 0; id < found.size(); ++id) {
            const double error = glm::distance(found[id].position, expected[id].position);
            if (std::isnan(error)) return error;
            worst = std::max(worst, error);
        }
        return worst;
    }

    static double furthest_from_rest(const Session& session) {
        return values_of(session.read_statistics(), "max_offset")[0];
    }
};

TEST_F(SandStep, MatchesTheReferenceUnderAStillPointerAndAfter) {
    Session session(gpu, scene_with("sand", {"sand.count=4000"}));
    EXPECT_LT(error_after(session, 40, still_pointer({0.1F, -0.2F})), 1e-6);
    EXPECT_GT(furthest_from_rest(session), 0.06);
    EXPECT_LT(error_after(session, 40, {}), 1e-6);
}

TEST_F(SandStep, MatchesTheReferenceUnderStrokes) {
    const Input two_hands{
        .pointers = {{0, {-0.3F, 0.1F}, {0.11F, 0.03F}}, {1, {0, 0.3F}, {0.02F, -0.3F}, 0.13F}}};
    for (const char* setting : {"sand.sweep=true", "sand.sweep=false", "sand.push_rate=0.02"}) {
        Session session(gpu, scene_with("sand", {"sand.count=3000", setting}));
        for (const Input& input :
             {stroke({-0.4F, -0.1F}, {0.3F, 0.22F}), stroke({0.3F, 0.22F}, {0.293F, 0.21F}),
              stroke({0.29F, 0.21F}, {0.291F, 0.21F}), two_hands}) {
            // A grain dead ahead of the pointer is balanced on a ridge, which magnifies its rounding.
            EXPECT_LT(error_after(session, 1, input), 2e-5) << setting;
        }
        EXPECT_GT(displaced_grains(session), 100);
    }
}

TEST_F(SandStep, MovesEveryGrainAtAwkwardCounts) {
    for (const int count : {1, 63, 65, 257, 32769}) {
        Session session(gpu,
                        scene_with("sand", {"sand.pointer_radius=1", "sand.count=" + std::to_string(count)}));
        EXPECT_LT(error_after(session, 3, still_pointer({0, 0})), 1e-6) << count;
        EXPECT_EQ(displaced_grains(session), count);
    }
}

TEST_F(SandStep, TheMaskHoldsForGapsPastOneEitherWay) {
    Session session(gpu,
                    scene_with("sand", {"sand.count=2000", "sand.size=[12, 12]", "sand.pointer_radius=3"}));
    EXPECT_LT(error_after(session, 2, still_pointer({0, 0})), 2e-6);
    EXPECT_THAT(displaced_grains(session), testing::AllOf(testing::Gt(300), testing::Lt(600)));
}

TEST_F(SandStep, SettlesAtAnEleventhOfTheFirstOverlap) {
    Session session(gpu, scene_with("sand", {"sand.count=4000"}));
    run(session, 200, still_pointer({0, 0}));
    ASSERT_GT(displaced_grains(session), 50);
    for (const Grain& grain : grains_of(session)) {
        const auto overlap_at = [&](dvec2 p) { return std::max(0.0, grain.radius + 0.08 - glm::length(p)); };
        ASSERT_NEAR(overlap_at(grain.position), overlap_at(grain.rest) / 11, 1e-6);
    }
}

TEST_F(SandStep, ReturnsExactlyToRest) {
    Session session(gpu, scene_with("sand", {"sand.count=4000"}));
    const std::uint64_t at_rest = session.hash();
    run(session, 3, stroke({-0.4F, 0}, {0.4F, 0.1F}));
    run(session, 600);
    EXPECT_GT(displaced_grains(session), 100) << "the snap must not be seen";
    run(session, 700);
    EXPECT_EQ(displaced_grains(session), 0);
    EXPECT_EQ(session.hash(), at_rest);
}

TEST_F(SandStep, ARestoreRateOfZeroKeepsTheMarks) {
    Session session(gpu, scene_with("sand", {"sand.count=4000", "sand.restore_rate=0"}));
    run(session, 1, stroke({-0.4F, 0}, {0.4F, 0}));
    const std::uint64_t marked = session.hash();
    run(session, 100);
    EXPECT_GT(displaced_grains(session), 100);
    EXPECT_EQ(session.hash(), marked);
}

TEST_F(SandStep, AtSixteenBitsGrainsStallShortOfHome) {
    Session session(gpu, scene_with("sand", {"sand.count=4000", "sand.precision=16"}));
    run(session, 60, still_pointer({0.35F, 0.35F}));
    run(session, 1300);
    const std::uint64_t stalled = session.hash();
    run(session, 100);
    EXPECT_EQ(session.hash(), stalled);
    EXPECT_THAT(furthest_from_rest(session), testing::AllOf(testing::Gt(0.01), testing::Lt(0.02)));
    for (const Grain& grain : grains_of(session)) {
        const auto x = static_cast<float>(grain.position.x);
        ASSERT_EQ(glm::unpackHalf1x16(glm::packHalf1x16(x)), x);
    }
}

TEST_F(SandStep, GrainsUnderTheVeryCentreLeaveInAllDirections) {
    const Scene huddle = scene_with("sand", {"sand.count=500", "sand.position_noise.amplitude=0"});
    Session session(gpu, huddle);
    Session again(gpu, huddle);
    run(session, 1, still_pointer({0, 0}));
    run(again, 1, still_pointer({0, 0}));
    dvec2 sum(0);
    for (const Grain& grain : grains_of(session)) {
        ASSERT_NEAR(glm::length(grain.position), 0.1 * (0.08 + grain.radius), 1e-8);
        sum += glm::normalize(grain.position);
    }
    EXPECT_LT(glm::length(sum) / 500, 0.1);
    EXPECT_EQ(session.hash(), again.hash());
}

TEST_F(SandStep, AFastStrokeClearsMostOfThePointersWidth) {
    const auto cleared_share = [this](const char* sweep) {
        Session session(gpu, scene_with("sand", {sweep}));
        run(session, 1, stroke({-0.45F, 0}, {0.45F, 0}));
        std::vector<double> sideways;
        for (const Grain& grain : grains_of(session)) {
            if (std::abs(grain.position.x) < 0.25) sideways.push_back(std::abs(grain.position.y));
        }
        std::ranges::sort(sideways);
        return sideways[25] / 0.08;  // a hundredth of the grains in the pointer's way may be left
    };
    EXPECT_GT(cleared_share("sand.sweep=true"), 0.7);
    EXPECT_LT(cleared_share("sand.sweep=false"), 0.05);
}

TEST(SandStroke, PushesOnceForEachSixteenthOfTheRadiusUpToACap) {
    const auto pushes = [](float travel) {
        return plan_stroke(Scene(Kind::sand), {.position = {travel, 0}}).pushes;
    };
    EXPECT_EQ(pushes(0), 1);
    EXPECT_EQ(pushes(0.005F), 1);
    EXPECT_EQ(pushes(0.015F), 3);
    EXPECT_EQ(pushes(0.08F), 16);
    EXPECT_EQ(pushes(1e6F), max_pushes_per_tick);
}

}  // namespace
}  // namespace sunaba
