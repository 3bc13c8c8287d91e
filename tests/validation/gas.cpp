// Hard discs and spheres against statistical mechanics.
#include <numbers>

#include "sim/world/world.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

class Gas : public WorldTest {
protected:
    /// Elastic balls of radius 0.1, all at one speed, in a square or a cube.
    static Scene gas(int count, double side) {
        return world(
            fmt::format("gravity = [0, 0~]\nresponse = 'impulse'\nrestitution = 1\nfriction = 0\n"
                        "bounds = [[0, 0<], [{0}, {0}>]]\n"
                        "[[fill]]\nbox = [[0, 0<], [{0}, {0}>]]\ncount = {1}\nradius = 0.1\nspeed = 1.5",
                        side, count),
            side / 2);
    }
};

INSTANTIATE_TEST_SUITE_P(, Gas, testing::Values(2, 3), dimensions_name);

TEST_P(Gas, KeepsItsEnergyAndFindsMaxwellsSpeeds) {
    Session session(gpu, gas(1000, in_3d() ? 3.5 : 12));
    const double energy = statistic(session, "kinetic");
    run(session, 10 * 60);
    glm::dvec3 sums(0);
    for (int sample = 0; sample < 100; ++sample) {
        run(session, 30);
        for (const BallState& ball : balls_of(session)) {
            const double squared = glm::dot(ball.velocity, ball.velocity);
            sums += glm::dvec3(1, squared, squared * squared);
        }
    }
    expect_within("Gas: energy after 60 s", statistic(session, "kinetic"), energy, 0.001);
    expect_within("Gas: mean(v^4) / mean(v^2)^2", sums.x * sums.z / (sums.y * sums.y), in_3d() ? 5.0 / 3 : 2,
                  0.03);
}

class HardDiscPressure : public Gas {};
INSTANTIATE_TEST_SUITE_P(, HardDiscPressure, testing::Values(2), dimensions_name);

// The pressure is what the walls feel. The expected values are Kolafa and Rottner's (2006).
TEST_P(HardDiscPressure, FollowsTheEquationOfState) {
    constexpr int count = 4096;
    constexpr int seconds = 10;
    for (const auto& [fraction, expected] : {std::pair{0.3, 2.063}, std::pair{0.5, 4.106}}) {
        const double side = std::sqrt(count * std::numbers::pi * 0.01 / fraction);
        Session session(gpu, gas(count, side));
        run(session, 3 * 60);
        double impulse = 0;
        for (int tick = 0; tick < seconds * 60; ++tick) {
            run(session, 1);
            session.catch_up();
            for (const PairState& pair : session.world().read().pairs(session.scene()))
                impulse += pair.b < 0 ? pair.normal_impulse : 0;
        }
        const double pressure = impulse / seconds / (4 * side);
        expect_within(fmt::format("PA / NkT at area fraction {}", fraction),
                      pressure * side * side / statistic(session, "kinetic"), expected, 0.05);
    }
}

}  // namespace
}  // namespace sunaba
