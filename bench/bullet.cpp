// Debian builds Bullet without its threads, so it has one core.
#include <deque>

#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "engine.hpp"

namespace sunaba {
namespace {

constexpr float tick_length = 1.0F / ticks_per_second;

btVector3 to_bullet(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

glm::dvec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

template <class Configuration, class World>
struct Parts {
    Configuration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    World world{&dispatcher, &broad_phase, &solver, &configuration};
};

/// At its default settings, with sleep off.
class Pile final : public Engine {
public:
    Pile(const Scene& scene, Particles start) : particles_(std::move(start)) {
        parts_.world.setGravity(to_bullet(gravity_of(scene)));
        btBoxShape& cube = boxes_.emplace_back(to_bullet(glm::dvec3(particles_.front().radius)));
        for (const Particle& thing : particles_) {
            thing.is_box ? add(scene, cube, thing)
                         : add(scene, spheres_.emplace_back(static_cast<float>(thing.radius)), thing);
        }
        if (!bounds_of(scene)) {
            add(scene, boxes_.emplace_back(btVector3(200, 5, 200)), {.position = {0, -5, 0}});
            return;
        }
        // Boxes, since a plane's endless bounds would pair it with every ball.
        const glm::dvec3 size = bounds_of(scene).value().high;
        btBoxShape& wall = boxes_.emplace_back(to_bullet(size / 2.0));
        for (const glm::dvec3 side : {glm::dvec3(0, -1, 0), {-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}})
            add(scene, wall, {.position = size * (side + 0.5)});
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int tick = 0; tick < ticks; ++tick) parts_.world.stepSimulation(tick_length, 0);
        });
    }

    [[nodiscard]] Particles particles() const override {
        Particles now = particles_;
        for (std::size_t id = 0; id < now.size(); ++id) {
            now[id].position = from_bullet(bodies_[id].getCenterOfMassPosition());
            now[id].velocity = from_bullet(bodies_[id].getLinearVelocity());
            const btQuaternion turn = bodies_[id].getOrientation();
            now[id].turn = {turn.w(), turn.x(), turn.y(), turn.z()};
        }
        return now;
    }

private:
    void add(const Scene& scene, btCollisionShape& shape, const Particle& thing) {
        btRigidBody::btRigidBodyConstructionInfo info(static_cast<float>(thing.mass), nullptr, &shape);
        shape.calculateLocalInertia(info.m_mass, info.m_localInertia);
        info.m_startWorldTransform.setOrigin(to_bullet(thing.position));
        const glm::quat turn(thing.turn);
        info.m_startWorldTransform.setRotation({turn.x, turn.y, turn.z, turn.w});
        // It multiplies the frictions of two bodies.
        info.m_friction = static_cast<float>(std::sqrt(scene.real("world.friction")));
        btRigidBody& body = bodies_.emplace_back(info);
        if (thing.mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
        parts_.world.addRigidBody(&body);
    }

    Particles particles_;
    std::deque<btSphereShape> spheres_;
    std::deque<btBoxShape> boxes_;
    std::deque<btRigidBody> bodies_;
    Parts<btDefaultCollisionConfiguration, btDiscreteDynamicsWorld> parts_;
};

/// The same points and links. It has no faces and collides with nothing, which only saves it time.
class Cloth final : public Engine {
public:
    Cloth(const Scene& scene, Particles start, SoftBodySettings settings)
        : particles_(std::move(start)), steps_(settings.steps) {
        std::vector<btVector3> positions;
        std::vector<btScalar> masses;
        for (const Particle& point : particles_) {
            positions.push_back(to_bullet(point.position));
            masses.push_back(static_cast<float>(point.mass));
        }
        btSoftBodyWorldInfo& info = parts_.world.getWorldInfo();
        info.m_gravity = to_bullet(gravity_of(scene));
        body_ = std::make_unique<btSoftBody>(&info, static_cast<int>(positions.size()), positions.data(),
                                             masses.data());
        for (const LinkDef& link : scene.assembly().links)
            body_->appendLink(static_cast<int>(link.a), static_cast<int>(link.b));
        body_->m_cfg.piterations = settings.iterations;
        body_->m_cfg.collisions = 0;
        parts_.world.addSoftBody(body_.get());
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int step = 0; step < ticks * steps_; ++step)
                parts_.world.stepSimulation(tick_length / static_cast<float>(steps_), 0);
        });
    }

    [[nodiscard]] Particles particles() const override {
        Particles now = particles_;
        for (std::size_t id = 0; id < now.size(); ++id) {
            const btSoftBody::Node& node = body_->m_nodes[static_cast<int>(id)];
            now[id].position = from_bullet(node.m_x);
            now[id].velocity = from_bullet(node.m_v);
        }
        return now;
    }

private:
    Particles particles_;
    int steps_;
    std::unique_ptr<btSoftBody> body_;
    Parts<btSoftBodyRigidBodyCollisionConfiguration, btSoftRigidDynamicsWorld> parts_;
};

}  // namespace

std::unique_ptr<Engine> make_bullet_pile(const Scene& scene, const Particles& start) {
    return std::make_unique<Pile>(scene, start);
}

std::unique_ptr<Engine> make_bullet_cloth(const Scene& scene, const Particles& start,
                                          SoftBodySettings settings) {
    return std::make_unique<Cloth>(scene, start, settings);
}

}  // namespace sunaba
