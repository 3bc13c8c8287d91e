// Rigid bodies and their joints, against mechanics.
#include <cmath>

#include "app/check/trial.hpp"

namespace sunaba {
namespace {

using namespace trial;

Measurements bodies(Workshop& workshop, int dimensions) {
    // A block that slides to rest, a grain that hits a falling plank off its centre, and an arm on a motor.
    Session& session = workshop.open(world_of(dimensions, R"(friction = 0.5
        [[plane]]
        point = [0, 0<, 0>]
        normal = [0, 1<, 0>]
        [[rigid]]
        shape = 'box'
        size = [1, 0.4<, 1>]
        position = [0, 0.2<, 0>]
        velocity = [2, 0<, 0>]
        [[rigid]]
        shape = 'box'
        size = [2, 0.2<, 1>]
        position = [10, 10<, 0>]
        mass = 2
        friction = 0
        restitution = 1
        [[ball]]
        position = [10.8, 9.49<, 0>]
        velocity = [0, 2<, 0>]
        radius = 0.1
        mass = 1
        restitution = 1
        [[rigid]]
        shape = 'capsule'
        size = 2
        radius = 0.1
        position = [21, 10<, 0>]
        [[joint]]
        type = 'hinge'
        a = 2
        at = [20, 10<, 0>]
        motor_speed = 1)"));
    run(session, 30);
    const Table table = session.read_rigids();
    const std::vector<glm::dvec3> places = vectors_of(table);
    constexpr double inertia = 2 * (2 * 2 + 0.2 * 0.2) / 12;
    constexpr double impulse = 2 * 2 / (1 + 0.5 + 0.8 * 0.8 / inertia);
    return {{"block's slide, m", places[0].x, Band::within(4 / gravity, 0.02)},
            {"its height, m", places[0].y, Band::around(0.2, 0.002)},
            {"spin of a plank that a grain hit, rad/s", values_of(table, "wz")[1],
             Band::within(0.8 * impulse / inertia, 0.01)},
            {"rise of an arm on a motor, m", places[2].y - 10, Band::within(std::sin(0.5), 0.01)}};
}

}  // namespace

DeviceChecks rigid_checks(int dimensions) {
    return {in_world(dimensions, "rigid bodies and a joint", bodies), rigid_repeat_check(dimensions),
            rigid_picture_check(dimensions)};
}

}  // namespace sunaba
