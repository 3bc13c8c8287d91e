// The three teaching responses: what each gets right, and the flaw that it is there to show.
#include <numbers>

#include "core/world_scene.hpp"
#include "support/files.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Responses : public WorldTest {
protected:
    /// A ball of mass 1 at 3 m/s, and one of mass 3 at rest. They touch at 0.2 s.
    static Scene head_on(std::string_view settings) {
        return world(
            fmt::format("gravity = [0, 0~]\n{}\n"
                        "[[ball]]\nposition = [0, 0~]\nvelocity = [3, 0~]\nradius = 0.5\nmass = 1\n"
                        "[[ball]]\nposition = [1.6, 0~]\nradius = 0.5\nmass = 3",
                        settings));
    }
};

INSTANTIATE_TEST_SUITE_P(, Responses, testing::Values(2, 3), dimensions_name);

TEST_P(Responses, EachKeepsMomentumAndPartsAtTheRestitution) {
    for (const std::string response : {"push_out", "impulse"}) {
        Session session(gpu, head_on("restitution = 0.6\nresponse = '" + response + "'"));
        run(session, 30);
        const std::vector<BallState> balls = balls_of(session);
        EXPECT_NEAR(statistic(session, "px"), 3, 0.003);
        EXPECT_EQ(balls[0].velocity.y, 0);
        expect_within("Head-on impact, " + response, balls[1].velocity.x - balls[0].velocity.x, 1.8, 0.001);
    }
}

TEST_P(Responses, APenaltyContactLastsHalfASpringsPeriod) {
    Session session(
        gpu, head_on("response = 'penalty'\nstiffness = 300\ndamping = 0\ntick_rate = 2000\nsubsteps = 1"));
    run(session, 390);
    int touching = 0;
    for (int tick = 0; tick < 400; ++tick) {
        run(session, 1);
        touching += static_cast<int>(statistic(session, "contacts"));
    }
    expect_within("Penalty: time in contact", touching / 2000.0, std::numbers::pi * std::sqrt(0.75 / 300),
                  0.01);
    EXPECT_NEAR(statistic(session, "kinetic"), 4.5, 0.005);
}

TEST_P(Responses, AnAutomaticPenaltySuitsEachBallsMassAndRestitution) {
    Session session(gpu,
                    with_balls("response = 'penalty'\n[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]",
                               {{.position = {0, 1, 0}, .radius = 1},
                                {.position = {5, 0.52, 0}, .radius = 0.02, .material = {.restitution = 1}}}));
    run(session, 38);
    EXPECT_NEAR(balls_of(session)[0].position.y, 1, 0.001);
    EXPECT_NEAR(balls_of(session)[1].position.y, 0.52, 0.05);
}

TEST_P(Responses, AHundredBallsAtOnePointSeparateUnderAPenaltyOrAPush) {
    for (const std::string response : {"penalty", "push_out"}) {
        Session session(gpu, with_balls("gravity = [0, 0~]\nresponse = '" + response + "'",
                                        std::vector(100, BallDef{.radius = 0.1})));
        run(session, 120);
        EXPECT_LT(statistic(session, "max_overlap"), 0.05) << response;
    }
}

TEST_P(Responses, AnImpulseGivesSpinThroughFriction) {
    Session session(gpu,
                    world("gravity = [0, 0~]\nresponse = 'impulse'\nrestitution = 0.98\nfriction = 0.092\n"
                          "[[plane]]\npoint = [0, 0~]\nnormal = [0, 1~]\n"
                          "[[ball]]\nposition = [0, 0.1~]\nvelocity = [2.5069, -2.9876~]\nradius = 0.0025"));
    run(session, 5);
    expect_within("Oblique impact, impulse: spin", -balls_of(session)[0].spin.z, 544.25 * (in_3d() ? 1 : 0.8),
                  0.01);
}

TEST_P(Responses, GalperinsBilliardCountsTheDigitsOfPi) {
    for (const auto& [mass, expected] : {std::pair{1, 3}, std::pair{100, 31}}) {
        Session session(gpu,
                        world(fmt::format(
                            "gravity = [0, 0~]\nresponse = 'impulse'\nrestitution = 1\nfriction = 0\n"
                            "tick_rate = 200\nsubsteps = 1\n[[plane]]\npoint = [0, 0~]\nnormal = [1, 0~]\n"
                            "[[ball]]\nposition = [1.5, 0~]\nradius = 0.5\nmass = 1\n"
                            "[[ball]]\nposition = [2.6, 0~]\nvelocity = [-0.5, 0~]\nradius = 0.5\nmass = {}",
                            mass)));
        int collisions = 0;
        for (int tick = 0; tick < 1800; ++tick) {
            run(session, 1);
            const Table contacts = session.read_contacts();
            for (const double impulse : values_of(contacts, "normal_impulse"))
                collisions += impulse > 0 ? 1 : 0;
        }
        expect_within(fmt::format("Galperin's billiard, mass ratio {}", mass), collisions, expected, 0);
    }
}

TEST_P(Responses, SweptDetectionBouncesAtTheVeryPlace) {
    // In one step of 1.667 m: 0.495 to the wall, 0.99 back to the other, and the rest forwards again.
    Session session(
        gpu, world("gravity = [0, 0~]\nresponse = 'impulse'\nccd = 'sweep'\nrestitution = 1\nsubsteps = 1\n"
                   "bounds = [[-0.5, -1<], [0.5, 1>]]\n"
                   "[[ball]]\nposition = [0, 0~]\nvelocity = [100, 0~]\nradius = 0.005"));
    run(session, 1);
    EXPECT_NEAR(balls_of(session)[0].position.x, 100.0 / 60 - 4 * 0.495, 1e-4);
    EXPECT_NEAR(balls_of(session)[0].velocity.x, 100, 1e-3);
}

TEST_P(Responses, SweepingIsRefusedByNameWithAnotherResponse) {
    EXPECT_THAT([&] { Session(gpu, head_on("ccd = 'sweep'")); },
                is_refused(R"(works only with world.response = "impulse", not "constraint")"));
}

TEST_P(Responses, TooStiffAPenaltyNamesItselfAndAResetGoesOn) {
    const Scene calm = world(
        "response = 'penalty'\nbounds = [[0, 0<], [2, 2>]]\n"
        "[[fill]]\nbox = [[0, 0<], [2, 2>]]\ncount = 40\nradius = 0.1",
        0.2);
    EXPECT_FALSE(instability_of(calm));
    Session session(gpu, calm);
    session.apply({.edits = {{"world.stiffness", 1000 * calm.real("world.stiffness")}}});
    EXPECT_THAT([&] { run(session, 300); }, ThrowsMessage<Breakdown>(HasSubstr("blew up: world.stiffness")));
    session.apply({.edits = {{"world.stiffness", std::string(automatic)}}, .actions = {Action::reset}});
    run(session, 120);
    EXPECT_LT(statistic(session, "rms_speed"), 1);
}

}  // namespace
}  // namespace sunaba
