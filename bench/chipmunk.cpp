#include <chipmunk/chipmunk.h>
// Its header lacks the guard that the others have.
extern "C" {
#include <chipmunk/cpHastySpace.h>
}

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "engine.hpp"

namespace sunaba {
namespace {

/// Its threaded space, with the spatial hash that its manual advises for many shapes of one size.
class Chipmunk final : public Engine {
public:
    Chipmunk(const Scene& scene, Particles start) : particles_(std::move(start)) {
        cpHastySpaceSetThreads(space_, 2);
        cpSpaceUseSpatialHash(space_, 2, 3 * static_cast<int>(particles_.size()));
        cpSpaceSetGravity(space_, cpv(0, gravity_of(scene).y));
        cpSpaceSetCollisionSlop(space_, 0.005);
        // It multiplies the frictions of two shapes.
        const double friction = std::sqrt(scene.real("world.friction"));
        const auto add = [&](cpShape* shape) {
            cpShapeSetFriction(shape, friction);
            shapes_.push_back(cpSpaceAddShape(space_, shape));
        };
        const glm::dvec3 size = bounds_of(scene).value().high;
        constexpr double wall = 4;
        for (const cpBB& box : {cpBBNew(-wall, -wall, size.x + wall, 0), cpBBNew(-wall, 0, 0, size.y),
                                cpBBNew(size.x, 0, size.x + wall, size.y)})
            add(cpBoxShapeNew2(cpSpaceGetStaticBody(space_), box, 0));
        for (const Particle& disc : particles_) {
            cpBody* body = cpSpaceAddBody(
                space_, cpBodyNew(disc.mass, cpMomentForCircle(disc.mass, 0, disc.radius, cpvzero)));
            cpBodySetPosition(body, cpv(disc.position.x, disc.position.y));
            bodies_.push_back(body);
            add(cpCircleShapeNew(body, disc.radius, cpvzero));
        }
    }

    ~Chipmunk() override {
        cpHastySpaceFree(space_);
        std::ranges::for_each(shapes_, cpShapeFree);
        std::ranges::for_each(bodies_, cpBodyFree);
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int tick = 0; tick < ticks; ++tick) cpHastySpaceStep(space_, 1.0 / ticks_per_second);
        });
    }

    [[nodiscard]] Particles particles() const override {
        Particles now = particles_;
        for (std::size_t id = 0; id < now.size(); ++id) {
            const cpVect position = cpBodyGetPosition(bodies_[id]);
            const cpVect velocity = cpBodyGetVelocity(bodies_[id]);
            now[id].position = {position.x, position.y, 0};
            now[id].velocity = {velocity.x, velocity.y, 0};
        }
        return now;
    }

private:
    Particles particles_;
    cpSpace* space_ = cpHastySpaceNew();
    std::vector<cpBody*> bodies_;
    std::vector<cpShape*> shapes_;
};

}  // namespace

std::unique_ptr<Engine> make_chipmunk(const Scene& scene, const Particles& start) {
    return std::make_unique<Chipmunk>(scene, start);
}

}  // namespace sunaba
