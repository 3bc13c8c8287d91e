// Each linked scene does what its description says.
#include <numbers>

#include <glm/gtc/quaternion.hpp>

#include "support/world_test.hpp"

namespace sunaba {
namespace {

/// Plays with the toy as a hand would. Balls 0 to 2 are its corners, and the last is the rope's end.
class Toy : public GpuTest {
protected:
    static constexpr std::size_t rope_end = 8;

    [[nodiscard]] BallState ball(std::size_t id) const { return balls_of(session).at(id); }
    [[nodiscard]] BallState middle() const {
        const std::vector<BallState> balls = balls_of(session);
        return {(balls[0].position + balls[1].position + balls[2].position) / 3.0,
                (balls[0].velocity + balls[1].velocity + balls[2].velocity) / 3.0};
    }
    /// Of the triangle's most squeezed side.
    [[nodiscard]] double squeeze() const {
        const std::vector<double> strains = values_of(session.read_links(), "strain");
        return -std::min({strains[0], strains[1], strains[2]});
    }

    void grab(std::size_t id) {
        hand = ball(id).position;
        move_to(hand);
    }
    void move_to(glm::dvec2 place) {
        const glm::vec2 from = std::exchange(hand, place);
        const glm::vec2 to = place;
        session.step(tool_at(Tool::grab, {from.x, from.y}, {to.x, to.y}, 0.05F));
    }
    void glide_to(glm::dvec2 place, int ticks) {
        const glm::dvec2 from = hand;
        for (int tick = 1; tick <= ticks; ++tick)
            move_to(glm::mix(from, place, glm::smoothstep(0.0, 1.0, static_cast<double>(tick) / ticks)));
    }

    Session session{gpu, scene_with("toy")};
    glm::dvec2 hand{};
};

TEST_F(Toy, IsLiftedByItsRopeLikeACrane) {
    run(session, 90);
    grab(rope_end);
    glide_to({3.5, 4.2}, 150);
    glide_to({5, 4.2}, 150);
    EXPECT_LT(glm::distance(glm::dvec2(ball(rope_end).position), hand), 0.05);
    EXPECT_THAT(middle().position.y, testing::AllOf(testing::Gt(1.8), testing::Lt(2.8)));
}

TEST_F(Toy, SwingsFromACorner) {
    grab(1);
    glide_to({3, 3.5}, 90);
    glide_to({4, 3.5}, 20);
    int passes = 0;
    for (int tick = 0; tick < 300; ++tick) {
        const bool was_left = middle().position.x < hand.x;
        move_to(hand);
        passes += was_left != (middle().position.x < hand.x) ? 1 : 0;
    }
    EXPECT_GE(passes, 4);
}

TEST_F(Toy, GivesOnTheFloorAndBouncesBack) {
    run(session, 120);  // the rope comes to rest, so that the toy is lifted level
    grab(0);
    glide_to({hand.x, 3}, 120);
    glide_to(hand, 60);
    double most_squeeze = 0;
    double rebound = 0;
    for (int tick = 0; tick < 90; ++tick) {
        run(session, 1);
        most_squeeze = std::max(most_squeeze, squeeze());
        rebound = std::max(rebound, middle().velocity.y);
    }
    EXPECT_GT(most_squeeze, 0.12);
    EXPECT_GT(rebound, 2);
    run(session, 360);
    EXPECT_LT(squeeze(), 0.03);
}

TEST_F(Toy, IsWhirledRightRoundByItsRope) {
    grab(rope_end);
    const glm::dvec2 centre(4, 3);
    glide_to(centre, 90);
    double turned = 0;
    glm::dvec2 arm = glm::dvec2(middle().position) - centre;
    for (int tick = 0; tick < 420; ++tick) {
        // After a swing back, the hand keeps a quarter of a turn ahead of the toy.
        const glm::dvec2 ahead = glm::normalize(glm::dvec2(-arm.y, arm.x));
        move_to(glm::mix(hand, centre + ahead * (tick < 55 ? -0.8 : 0.8), 0.2));
        const glm::dvec2 last = std::exchange(arm, glm::dvec2(middle().position) - centre);
        turned += std::atan2(last.x * arm.y - last.y * arm.x, glm::dot(last, arm));
    }
    EXPECT_GT(std::abs(turned) / (2 * std::numbers::pi), 3);
}

TEST_F(Toy, PressedOnAWallFliesOff) {
    grab(2);
    glide_to({1.3, 0.12}, 120);
    glide_to({0.5, 0.12}, 40);
    EXPECT_GT(squeeze(), 0.4);
    double fastest = 0;
    for (int tick = 0; tick < 20; ++tick) {
        run(session, 1);
        fastest = std::max(fastest, middle().velocity.x);
    }
    EXPECT_GT(fastest, 3);
}

TEST_F(Toy, IsBalancedUpsideDownByAHandThatKeepsUnderIt) {
    // It starts on its head in mid-air, with a lean.
    Scene scene = session.scene();
    Things things = scene.things();
    const auto overturn = [](glm::dvec3& place) {
        place = glm::dvec3(4, 4, 0) -
                glm::angleAxis(0.15, glm::dvec3(0, 0, 1)) * (place - glm::dvec3(3, 0.88, 0));
    };
    for (BallDef& corner : things.balls) overturn(corner.position);
    std::ranges::for_each(things.bodies[0].path, overturn);
    scene.set_things(things);
    session.revise(scene);

    for (const bool balances : {true, false}) {
        session.apply({.actions = {Action::reset}});
        grab(0);
        double lowest = 1;
        double speed = 0;
        for (int tick = 0; tick < 300; ++tick) {
            const double lean = middle().position.x - hand.x;
            const double falling = middle().velocity.x - speed;
            if (balances) speed += (75 * lean + 15 * falling + 3 * speed + 2 * (hand.x - 4)) / 60;
            move_to({hand.x + speed / 60, hand.y});
            lowest = std::min(lowest, middle().position.y - hand.y);
        }
        EXPECT_EQ(lowest > 0.45, balances) << lowest;
    }
}

using LinkedScenes = GpuTest;

TEST_F(LinkedScenes, TheWalkerCoversTwoBodyLengthsOnFrictionAlone) {
    const auto walked = [this](const std::vector<std::string>& settings, int ticks) {
        Session session(gpu, scene_with("walker", settings));
        const std::vector<BallState> start = balls_of(session);
        run(session, ticks);
        return (balls_of(session)[2].position.x - start[2].position.x) /
               (start[4].position.x - start[0].position.x);
    };
    const double lengths = walked({}, 900);
    fmt::print("The walker covers {:.2f} body lengths in 15 s\n", lengths);
    EXPECT_GT(lengths, 2);
    EXPECT_NEAR(walked({"world.friction=0"}, 216), 0, 0.05);
}

TEST_F(LinkedScenes, TheWalkerWadesThroughSand) {
    Scene scene = scene_with("walker");
    Things things = scene.things();
    things.fills = {{.box = {{2.3, 0, 0}, {3.3, 0.3, 0}}, .count = 70, .radius = {0.025, 0.03}}};
    scene.set_things(things);
    Session session(gpu, scene);
    run(session, 600);
    const std::vector<BallState> balls = balls_of(session);
    EXPECT_GT(balls[0].position.x, 2.6) << "its hind feet are where the sand was";
    EXPECT_GT(balls[5].position.y, 0.8) << "and it is upright";
    EXPECT_GT(std::ranges::count_if(std::span(balls).subspan(11),
                                    [](const BallState& grain) { return grain.position.x > 3.6; }),
              5);
}

TEST_F(LinkedScenes, TheBridgeBearsItsBallsButNotTheBoulder) {
    Session session(gpu, scene_with("bridge"));
    run(session, 240);
    EXPECT_EQ(statistic(session, "broken"), 0);
    for (int tick = 0; tick < 80; ++tick) {
        const auto place = [](int at) {
            return Point{9.2F - 0.07F * static_cast<float>(std::clamp(at, 0, 60)), 5.4F};
        };
        session.step(tool_at(Tool::grab, place(tick - 1), place(tick), 0.05F));
    }
    run(session, 60);
    EXPECT_GT(statistic(session, "broken"), 0);
}

TEST_F(LinkedScenes, TheTwinPendulumsStartAsOneAndPart) {
    Session session(gpu, scene_with("double-pendulum"));
    double apart = 0;
    while (session.tick() < 1800 && apart < 1) {
        run(session, 20);
        apart = glm::distance(balls_of(session)[2].position, balls_of(session)[4].position);
        ASSERT_TRUE(session.tick() > 120 || apart < 0.02);
    }
    EXPECT_GT(apart, 1);
}

TEST_F(LinkedScenes, GaussSeidelConvergesBeforeJacobi) {
    Session session(gpu, scene_with("rope-convergence"));
    const double start = statistic(session, "max_strain");
    run(session, 25);
    EXPECT_LT(statistic(session, "max_strain", 1), start / 2);
    EXPECT_LT(statistic(session, "max_strain", 0), statistic(session, "max_strain", 1) / 4);
}

TEST_F(LinkedScenes, ThePuddingsBaseIsFirmAndItsTopWobbles) {
    Session session(gpu, scene_with("pudding"));
    const std::vector<BallState> start = balls_of(session);
    double base = 0;
    double top = 0;
    // Each half period, the rig is back where it began.
    for (int half = 0; half < 4; ++half) {
        run(session, 30);
        const std::vector<BallState> now = balls_of(session);
        for (std::size_t id = 0; id < start.size(); ++id) {
            double& most = session.scene().assembly().points[id].weight == 0 ? base : top;
            most = std::max(most, glm::distance(now[id].position, start[id].position));
        }
    }
    EXPECT_LT(base, 1e-5);
    EXPECT_GT(top, 0.05);
}

TEST_F(LinkedScenes, TheRagdollsLimbsStayWholeInBothSolvers) {
    for (const char* solver : {"world.solver=pbd", "world.solver=velocity"}) {
        Session session(gpu, scene_with("ragdoll", {solver}));
        const double height = statistic(session, "potential");
        run(session, 240);
        EXPECT_LT(statistic(session, "potential"), height / 2) << solver;
        EXPECT_LT(statistic(session, "max_strain"), 0.03) << solver;
    }
}

}  // namespace
}  // namespace sunaba
