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

/// Its threaded space, with the spatial hash that its manual advises for many shapes of one size. Boxes that
/// stand still are quicker in its tree.
class Chipmunk final : public Engine {
public:
    Chipmunk(const Scene& scene, Particles start, int steps) : particles_(std::move(start)), steps_(steps) {
        cpHastySpaceSetThreads(space_, 2);
        if (!particles_.front().is_box)
            cpSpaceUseSpatialHash(space_, 2, 3 * static_cast<int>(particles_.size()));
        cpSpaceSetGravity(space_, cpv(0, gravity_of(scene).y));
        cpSpaceSetCollisionSlop(space_, 0.005);
        // It multiplies the frictions of two shapes.
        const double friction = std::sqrt(scene.real("world.friction"));
        const auto add = [&](cpShape* shape) {
            cpShapeSetFriction(shape, friction);
            shapes_.push_back(cpSpaceAddShape(space_, shape));
        };
        const auto [low, size] = bounds_of(scene).value_or(Region{{-500, 0, 0}, {500, 1, 0}});
        constexpr double wall = 4;
        for (const cpBB& box :
             {cpBBNew(low.x - wall, -wall, size.x + wall, 0), cpBBNew(low.x - wall, 0, low.x, size.y),
              cpBBNew(size.x, 0, size.x + wall, size.y)})
            add(cpBoxShapeNew2(cpSpaceGetStaticBody(space_), box, 0));
        for (const Particle& disc : particles_) {
            const double side = 2 * disc.radius;
            const double moment = disc.is_box ? cpMomentForBox(disc.mass, side, side)
                                              : cpMomentForCircle(disc.mass, 0, disc.radius, cpvzero);
            cpBody* body = cpSpaceAddBody(space_, cpBodyNew(disc.mass, moment));
            cpBodySetPosition(body, cpv(disc.position.x, disc.position.y));
            bodies_.push_back(body);
            add(disc.is_box ? cpBoxShapeNew(body, side, side, 0)
                            : cpCircleShapeNew(body, disc.radius, cpvzero));
        }
    }

    ~Chipmunk() override {
        cpHastySpaceFree(space_);
        std::ranges::for_each(shapes_, cpShapeFree);
        std::ranges::for_each(bodies_, cpBodyFree);
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int step = 0; step < ticks * steps_; ++step)
                cpHastySpaceStep(space_, 1.0 / ticks_per_second / steps_);
        });
    }

    [[nodiscard]] Particles particles() const override {
        Particles now = particles_;
        for (std::size_t id = 0; id < now.size(); ++id) {
            const cpVect position = cpBodyGetPosition(bodies_[id]);
            const cpVect velocity = cpBodyGetVelocity(bodies_[id]);
            now[id].position = {position.x, position.y, 0};
            now[id].velocity = {velocity.x, velocity.y, 0};
            now[id].turn = quaternion_of({0, 0, cpBodyGetAngle(bodies_[id])});
        }
        return now;
    }

private:
    Particles particles_;
    int steps_;
    cpSpace* space_ = cpHastySpaceNew();
    std::vector<cpBody*> bodies_;
    std::vector<cpShape*> shapes_;
};

}  // namespace

std::unique_ptr<Engine> make_chipmunk(const Scene& scene, const Particles& start, int steps) {
    return std::make_unique<Chipmunk>(scene, start, steps);
}

}  // namespace sunaba
