// What must hold in any world, tried on small ones that are made at random from a seed.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <glm/trigonometric.hpp>

#include "core/world_scene.hpp"
#include "files/scene_writer.hpp"
#include "support/dice.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

/// SUNABA_SEEDS asks for a longer search.
unsigned seeds(unsigned usual) {
    const char* const given = std::getenv("SUNABA_SEEDS");
    return given != nullptr ? static_cast<unsigned>(std::stoul(given)) : usual;
}

/// They lie below y = -0.5, and the balls start above it.
std::vector<ColliderDef> random_obstacles(Dice& dice) {
    std::vector<ColliderDef> colliders;
    for (const Shape shape : {Shape::sphere, Shape::capsule, Shape::box, Shape::box}) {
        ColliderDef collider{.shape = shape, .a = dice.vector(1.2)};
        collider.a.y = dice.between(-2.3, -1.3);
        collider.radius.fill(dice.between(0.1, 0.35));
        if (shape == Shape::capsule) collider.b = collider.a + dice.vector(0.4);
        if (shape == Shape::box) {
            const glm::dvec3 size = dice.vector(0.5);
            collider.b = glm::abs(size) + 0.3 * glm::abs(glm::sign(size));
            collider.animation.turn = dice.turn(1);
        }
        if (dice.flip()) colliders.push_back(collider);
    }
    return colliders;
}

std::vector<BallDef> random_balls(Dice& dice) {
    std::vector<BallDef> balls;
    for (const auto count = dice.one_of<std::size_t>({1, 2, 3, 4, 6}); balls.size() < count;) {
        BallDef ball{.position = dice.vector(1.4),
                     .velocity = dice.vector(4),
                     .spin = dice.turn(20),
                     .radius = dice.between(0.1, 0.3),
                     .mass = dice.between(0.5, 4),
                     .wheel = true};
        ball.position.y = dice.between(-0.15, 1.4);
        const auto is_near = [&](const BallDef& other) {
            return glm::distance(other.position, ball.position) < 0.62;
        };
        if (std::ranges::none_of(balls, is_near)) balls.push_back(ball);
    }
    return balls;
}

/// Whether a link from that ball to the next could be solid, and touch no other as it starts.
bool has_room(const std::vector<BallDef>& balls, std::size_t first) {
    const glm::dvec3 start = balls[first].position;
    const glm::dvec3 span = balls[first + 1].position - start;
    return 2 == std::ranges::count_if(balls, [&](const BallDef& ball) {
               const double share =
                   std::clamp(glm::dot(ball.position - start, span) / glm::dot(span, span), 0.0, 1.0);
               return glm::distance(ball.position, start + share * span) < ball.radius + 0.06;
           });
}

/// A path of rods and springs, some solid, through the first balls. It may have a pin and a hinge.
void add_random_links(Dice& dice, Things& things) {
    const std::int64_t last = std::min<std::int64_t>(std::ssize(things.balls) - 1, 3);
    for (std::int64_t a = 0; a < last; ++a) {
        const LinkLaw spring{.stiffness = dice.between(10, 200)};
        const bool is_solid = dice.flip() && has_room(things.balls, static_cast<std::size_t>(a));
        things.links.push_back(
            {.a = a, .b = a + 1, .law = dice.one_of({spring, LinkLaw{}}), .radius = is_solid ? 0.05 : 0});
    }
    std::vector<BallDef>& balls = things.balls;
    if (last > 0 && dice.flip()) balls[0] = {.position = balls[0].position, .radius = 0.1, .pinned = true};
    if (last < 2 || dice.flip()) return;
    const double bend = std::acos(glm::dot(glm::normalize(balls[1].position - balls[0].position),
                                           glm::normalize(balls[2].position - balls[1].position)));
    if (bend < 2.6)
        things.hinges.push_back({.a = 0, .pivot = 1, .b = 2, .limits = {-bend - 0.3, bend + 0.3}});
}

glm::dvec3 mirrored(glm::dvec3 vector) {
    return {-vector.x, vector.y, vector.z};
}

/// A turn or a spin is mirrored the other way round from a place.
Scene mirrored(Scene scene) {
    Things things = scene.things();
    for (BallDef& ball : things.balls) {
        ball.position = mirrored(ball.position);
        ball.velocity = mirrored(ball.velocity);
        ball.spin = -mirrored(ball.spin);
    }
    for (ColliderDef& collider : things.colliders) {
        collider.a = mirrored(collider.a);
        if (collider.shape != Shape::box) collider.b = mirrored(collider.b);
        collider.animation.turn = -mirrored(collider.animation.turn);
        collider.animation.spin = -mirrored(collider.animation.spin);
    }
    scene.set_things(things);
    return scene;
}

/// A long box or capsule along x, from -8 to 8 and then turned about the origin, in pieces that end at
/// `cuts`.
std::vector<ColliderDef> floor_of(const ColliderDef& whole, const std::vector<double>& cuts) {
    std::vector<ColliderDef> pieces;
    double from = -8;
    for (const double to : cuts) {
        ColliderDef& piece = pieces.emplace_back(whole);
        piece.a.x = whole.shape == Shape::box ? (from + to) / 2 : from;
        piece.b.x = whole.shape == Shape::box ? to - from : to;
        from = to;
    }
    return pieces;
}

struct Method {
    std::string_view settings;
    bool takes_links;
};

constexpr std::array methods{Method{"", true},
                             Method{"relax = 'tick'", true},
                             Method{"solver = 'pbd'", true},
                             Method{"response = 'impulse'", false},
                             Method{"response = 'impulse'\nccd = 'sweep'", false},
                             Method{"response = 'penalty'", false},
                             Method{"response = 'push_out'", false}};

class RandomWorlds : public WorldTest {
protected:
    /// Nothing drives it. Half have the default method, and the others take turns.
    static Scene random_world(unsigned seed) {
        Dice dice(seed, in_3d());
        const Method& method = methods.at(seed % 2 == 0 ? 0 : 1 + seed / 2 % (methods.size() - 1));
        Things things{.balls = random_balls(dice), .colliders = random_obstacles(dice)};
        if (method.takes_links && dice.flip()) add_random_links(dice, things);
        const bool is_round = dice.flip();
        const ColliderDef bowl{.shape = Shape::sphere, .radius = {2.8, 2.8}, .hollow = true};
        if (is_round) things.colliders.insert(things.colliders.begin(), bowl);
        Scene scene = world(fmt::format("sleep = false\n{}\ngravity = [0, {}~]\n{}", method.settings,
                                        dice.one_of({0.0, -9.81, -9.81}),
                                        is_round ? "" : "bounds = [[-2.5, -2.5<], [2.5, 2.5>]]"),
                            2.5);
        scene.set("world.substeps", dice.one_of<std::int64_t>({1, 2, 4, 8, 16, 64}));
        // Losses would hide a gain, so many worlds have none.
        scene.set("world.restitution", dice.one_of({0.0, 0.5, 1.0, 1.0}));
        scene.set("world.friction", dice.one_of({0.0, 0.0, 0.5, 1.0}));
        scene.set("world.rolling_resistance", dice.one_of({0.0, 0.0, 0.0, 0.1}));
        // An undamped penalty is off by a few percent in each hit, either way. The lesson on it says so.
        if (uses_penalty(scene)) scene.set("world.restitution", 0.5);
        scene.set("pbd.elasticity", 0.0);
        scene.set_things(things);
        return scene;
    }

    /// The velocities are half a substep older than the positions, and this allows for what gravity adds in
    /// it.
    static double energy_of(const Session& session) {
        const Scene& scene = session.scene();
        return statistic(session, "kinetic") + statistic(session, "potential") +
               statistic(session, "py") * gravity_of(scene).y * substep_seconds(scene) / 2;
    }

    static double furthest_apart(const std::vector<BallState>& some, const std::vector<BallState>& others) {
        double most = 0;
        for (std::size_t id = 0; id < some.size(); ++id)
            most = std::max(most, glm::distance(some[id].position, others[id].position));
        return most;
    }

    std::vector<BallState> after(int ticks, const Scene& scene) {
        Session session(gpu, scene);
        run(session, ticks);
        return balls_of(session);
    }
};

INSTANTIATE_TEST_SUITE_P(, RandomWorlds, testing::Values(2, 3), dimensions_name);

TEST_P(RandomWorlds, NoneGainsEnergy) {
    for (unsigned seed = 0; seed < seeds(24); ++seed) {
        const Scene scene = random_world(seed);
        Session session(gpu, scene);
        const double start = energy_of(session);
        double most = start;
        double most_kinetic = statistic(session, "kinetic");
        for (int look = 0; look < 40; ++look) {
            run(session, scene.integer("world.substeps") > 8 ? 2 : 6);
            most = std::max(most, energy_of(session));
            most_kinetic = std::max(most_kinetic, statistic(session, "kinetic"));
        }
        // That half substep also makes a spring's energy seem to swing, by this share.
        const double swing = scene.assembly().census.spring_frequency * substep_seconds(scene) / 2;
        EXPECT_LT((most - start) / most_kinetic, 0.005 + swing) << "seed " << seed << ":\n"
                                                                << scene_to_toml(scene);
    }
}

TEST_P(RandomWorlds, AMirroredSceneGivesTheMirroredResult) {
    for (unsigned seed = 0; seed < seeds(12); ++seed) {
        Scene scene = random_world(seed);
        Things things = scene.things();
        Dice dice(seed, in_3d());
        if (!things.colliders.empty()) things.colliders.back().animation.spin = dice.turn(2);
        scene.set_things(things);
        std::vector<BallState> expected = after(90, scene);
        for (BallState& ball : expected) ball.position = mirrored(ball.position);
        EXPECT_LT(furthest_apart(after(90, mirrored(scene)), expected), 1e-3) << "seed " << seed;
    }
}

TEST_P(RandomWorlds, AColliderCutIntoFlushPiecesActsAsTheWholeOne) {
    for (unsigned seed = 0; seed < seeds(21); ++seed) {
        Dice dice(seed, in_3d());
        const Method& method = methods.at(seed % methods.size());
        ColliderDef whole = dice.flip() ? ColliderDef{Shape::box, {0, -1, 0}, {0, 2, in_3d() ? 9 : 0}}
                                        : ColliderDef{Shape::capsule, {0, -3, 0}, {0, -3, 0}, {3, 3}};
        whole.animation = {.pivot = glm::dvec3(0), .turn = dice.turn(0.1)};
        std::vector<double> cuts{-3};
        const double longest = dice.one_of({0.1, 0.5, 2.0});
        while (cuts.back() < 6) cuts.push_back(cuts.back() + dice.between(0.2, 1) * longest);
        cuts.push_back(8);
        Things things{.balls = {{.position = {0, dice.between(0.15, 0.6), 0},
                                 .velocity = glm::dvec3(dice.between(0, 5), 0, 0) + dice.vector(0.5),
                                 .spin = dice.turn(20),
                                 .radius = 0.1}}};
        Scene scene = world(method.settings);
        scene.set("world.restitution", dice.one_of({0.0, 0.0, 0.8}));
        scene.set("world.friction", dice.one_of({0.0, 0.2, 1.0}));
        scene.set("pbd.elasticity", 0.0);
        const auto on = [&](const std::vector<double>& ends) {
            things.colliders = floor_of(whole, ends);
            scene.set_things(things);
            return after(60, scene);
        };
        EXPECT_LT(furthest_apart(on(cuts), on({8})), 0.005) << "seed " << seed << ": " << method.settings;
    }
}

}  // namespace
}  // namespace sunaba
