#include "core/world_scene.hpp"
#include "engine.hpp"
#include "session/session.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

class Sunaba final : public Engine {
public:
    Sunaba(Gpu& gpu, const Scene& scene) : device_(&gpu.device), session_(gpu, scene) {
        // The driver compiles each kernel at its first launch.
        for (int tick = 0; tick < 3; ++tick) session_.step({});
        session_.apply({.actions = {Action::reset}});
    }

    double advance(int ticks) override {
        return seconds_of([&] {
            for (int tick = 0; tick < ticks; ++tick) session_.step({});
            device_->gl.Finish();
        });
    }

    [[nodiscard]] Particles particles() const override {
        const Table state = session_.read_state();
        Particles particles(state.front().size());
        for (std::size_t id = 0; id < particles.size(); ++id) {
            const auto of = [&](std::string_view name) { return values_of(state, name)[id]; };
            const bool is_pinned = values_of<Column::Integers>(state, "pinned")[id] != 0;
            particles[id] = {{of("x"), of("y"), of("z")},
                             {of("vx"), of("vy"), of("vz")},
                             of("radius"),
                             is_pinned ? 0 : of("mass")};
        }
        const Readout world = session_.world().read();
        for (const RigidState& box : world.rigids().bodies()) {
            const RigidBody& body = rigids_of(session_.scene()).bodies[box.id];
            particles.push_back({box.placement.centre, box.velocity, body.geometry->box.high.x, body.mass,
                                 true, box.placement.turn});
        }
        return particles;
    }

private:
    const Device* device_;
    Session session_;
};

}  // namespace

std::unique_ptr<Engine> make_sunaba(Gpu& gpu, const Scene& scene) {
    return std::make_unique<Sunaba>(gpu, scene);
}

}  // namespace sunaba
