#include <box2d/box2d.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "engine.hpp"

namespace sunaba {
namespace {

/// With the 8 and 3 iterations that its manual advises, and sleep off. It has one thread.
class Box2d final : public Engine {
public:
    Box2d(const Scene& scene, Particles start, int steps)
        : particles_(std::move(start)), steps_(steps), world_({0, static_cast<float>(gravity_of(scene).y)}) {
        world_.SetAllowSleeping(false);
        add(scene, {0, -500, 0}, 500, b2_staticBody);
        for (const Particle& box : particles_)
            bodies_.push_back(add(scene, box.position, box.radius, b2_dynamicBody));
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int step = 0; step < ticks * steps_; ++step)
                world_.Step(1.0F / static_cast<float>(ticks_per_second * steps_), 8, 3);
        });
    }

    [[nodiscard]] Particles particles() const override {
        Particles now = particles_;
        for (std::size_t id = 0; id < now.size(); ++id) {
            const b2Body& body = *bodies_[id];
            now[id].position = {body.GetPosition().x, body.GetPosition().y, 0};
            now[id].velocity = {body.GetLinearVelocity().x, body.GetLinearVelocity().y, 0};
            now[id].turn = quaternion_of({0, 0, body.GetAngle()});
        }
        return now;
    }

private:
    b2Body* add(const Scene& scene, glm::vec3 position, double half_side, b2BodyType type) {
        b2BodyDef def;
        def.type = type;
        def.position = {position.x, position.y};
        // It puts a skin round each polygon, and lets two skins overlap by its slop.
        const float half = static_cast<float>(half_side) - b2_polygonRadius + b2_linearSlop / 2;
        b2PolygonShape shape;
        shape.SetAsBox(half, half);
        b2Body* const body = world_.CreateBody(&def);
        body->CreateFixture(&shape, 1)->SetFriction(static_cast<float>(scene.real("world.friction")));
        return body;
    }

    Particles particles_;
    int steps_;
    b2World world_;
    std::vector<b2Body*> bodies_;
};

}  // namespace

std::unique_ptr<Engine> make_box2d(const Scene& scene, const Particles& start, int steps) {
    return std::make_unique<Box2d>(scene, start, steps);
}

}  // namespace sunaba
