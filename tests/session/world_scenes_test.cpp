// Each built-in world shows what its description says. The long ones are in tests/validation.
#include "core/world_scene.hpp"
#include "files/scene_writer.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

using WorldScenes = GpuTest;

TEST_F(WorldScenes, EachIsListedExplainedAndSavedWhole) {
    int worlds = 0;
    for (const BuiltInScene& built_in : built_in_scenes()) {
        if (built_in.scene.kind() != Kind::world) continue;
        ++worlds;
        EXPECT_NE(built_in.scene.text("category"), "") << built_in.name;
        EXPECT_GT(built_in.scene.text("description").size(), 100) << built_in.name;
        EXPECT_TRUE(parse_scene(scene_to_toml(built_in.scene), "saved") == built_in.scene) << built_in.name;
        Session session(gpu, built_in.scene);
        run(session, 1);
        EXPECT_EQ(statistic(session, "balls") == 0 && !has_rigids(built_in.scene),
                  built_in.name.starts_with("sandbox"))
            << built_in.name;
    }
    EXPECT_GE(worlds, 26);
}

TEST_F(WorldScenes, BounceIsTheClassroomProgram) {
    Session session(gpu, scene_with("bounce"));
    glm::dvec2 place(200, 500);
    glm::dvec2 speed(10, 0);
    for (int tick = 0; tick < 150; ++tick) {
        speed = speed * 0.99 - glm::dvec2(0, 0.98);
        place += speed;
        const glm::dvec2 inside = glm::clamp(place, glm::dvec2(50), glm::dvec2(450, 550));
        if (inside.x != place.x) speed *= glm::dvec2(-0.9, 0.99);
        if (inside.y != place.y) speed *= glm::dvec2(0.99, -0.9);
        place = inside;
        run(session, 1);
        ASSERT_LT(glm::distance(glm::dvec2(balls_of(session)[0].position), place), 0.05) << "tick " << tick;
    }
}

TEST_F(WorldScenes, WithoutPushBackTheBouncingBallSinks) {
    Session session(gpu, scene_with("bounce", {"world.count=20"}));
    EXPECT_EQ(statistic(session, "balls"), 21);
    for (const bool pushes_back : {true, false}) {
        session.apply({.edits = {{"world.count", std::int64_t{0}}, {"world.push_back", pushes_back}},
                       .actions = {Action::reset}});
        run(session, 900);
        EXPECT_EQ(balls_of(session)[0].position.y > 49.9, pushes_back);
    }
}

TEST_F(WorldScenes, OnlyWithDetectionOffDoBallsTunnel) {
    Session session(gpu, scene_with("tunnelling"));
    std::array<int, 3> escapes{};
    for (int tick = 0; tick < 600; ++tick) {
        run(session, 1);
        const std::vector<BallState> balls = balls_of(session);
        for (std::size_t row = 0; row < balls.size(); ++row) {
            const std::size_t id = row % 8;
            const bool passed = id == 0 ? balls[row].position.x > balls[row + 1].position.x
                                        : id > 1 && balls[row].position.x > 2;
            escapes.at(row / 8) += passed ? 1 : 0;
        }
    }
    EXPECT_THAT(escapes, testing::ElementsAre(testing::Gt(500), 0, 0));
}

TEST_F(WorldScenes, InTheStackOnlyTheConstraintIsBothStillAndStiff) {
    Session session(gpu, scene_with("responses-stack"));
    run(session, 300);
    EXPECT_GT(statistic(session, "rms_speed", 0), 0.05) << "push out leaves a false speed";
    EXPECT_GT(statistic(session, "max_overlap", 1), 0.2) << "impulse sinks";
    EXPECT_GT(statistic(session, "max_overlap", 2), 1.5 * statistic(session, "max_overlap", 3))
        << "penalty sags";
    EXPECT_LT(statistic(session, "rms_speed", 3), 0.005);
    EXPECT_LT(statistic(session, "max_overlap", 3), 0.05);
}

TEST_F(WorldScenes, OnTheSlopesOneBallIsHeldAndItsTwinSlides) {
    Session session(gpu, scene_with("friction"));
    const std::vector<BallState> start = balls_of(session);
    run(session, 60);
    const std::vector<BallState> balls = balls_of(session);
    EXPECT_NEAR(-balls[1].spin.z * 0.3, glm::length(balls[1].velocity), 0.01) << "it rolls";
    EXPECT_LT(glm::distance(balls[2].position, start[2].position), 0.003);
    for (const std::size_t slider : {3U, 4U}) {
        EXPECT_GT(glm::length(balls[slider].velocity), 0.5);
        EXPECT_NEAR(balls[slider].spin.z, 0, 0.01);
    }
    EXPECT_EQ(statistic(session, "awake"), 5) << "four that move, and the one that never sleeps";
}

}  // namespace
}  // namespace sunaba
