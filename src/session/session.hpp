#pragma once

#include <memory>
#include <vector>

#include "gpu/gpu.hpp"
#include "render/renderer.hpp"
#include "sim/simulation.hpp"

namespace sunaba {

/// A moment of a run, from which it goes on exactly as it did.
struct Snapshot {
    Scene scene;
    std::int64_t tick = 0;
    std::vector<std::vector<std::byte>> buffers{};
    std::vector<std::byte> host{};
};

/// A running scene: its simulation, its renderer and its tick. The window, `run` and the tests all
/// drive one of these, and differ only in where the Input comes from and where the picture goes.
class Session {
public:
    /// Starts at tick 0. Throws an InputError if the scene is past the device's limits.
    Session(Gpu& gpu, const Scene& scene);

    /// Takes the edits, then the actions and the pointers, without advancing. If any part is refused, it
    /// throws an InputError and nothing changes.
    void apply(const Input& input);

    /// Applies the input and advances one tick.
    void step(const Input& input);

    /// Draws the present state over the scene's background, at the target's size.
    void render(const RenderTarget& target);
    [[nodiscard]] Extent natural_size() const { return renderer_->natural_size(scene_); }

    /// Call after Gpu::use_shaders, so that what the old shaders made is made again.
    void refresh();

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] std::size_t state_bytes() const;

    // These read back from the GPU, and block until it has caught up. They throw an Error if
    // the state can no longer be trusted.
    [[nodiscard]] Table read_state() const;
    [[nodiscard]] Table read_statistics() const;
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] Snapshot snapshot() const;

    /// The snapshot must be of a scene of the same kind.
    void restore(const Snapshot& snapshot);

private:
    void edit(const std::vector<Edit>& edits);
    void adopt(const Scene& scene);
    void restart();

    Scene scene_;
    std::int64_t tick_ = 0;
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace sunaba
