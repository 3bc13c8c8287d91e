#include "session/session.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <xxhash.h>

#include "render/sand_renderer.hpp"
#include "render/three_balls_renderer.hpp"
#include "render/world_renderer.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

template <class KindSimulation, class KindRenderer, class... Arguments>
std::pair<std::unique_ptr<Simulation>, std::unique_ptr<Renderer>> make_parts(Gpu& gpu,
                                                                             const Arguments&... arguments) {
    auto simulation = std::make_unique<KindSimulation>(gpu, arguments...);
    auto renderer = std::make_unique<KindRenderer>(gpu, *simulation);
    return {std::move(simulation), std::move(renderer)};
}

auto parts_for(Gpu& gpu, const Scene& scene) {
    switch (scene.kind()) {
        case Kind::world: return make_parts<World, WorldRenderer>(gpu, scene);
        case Kind::sand: return make_parts<Sand, SandRenderer>(gpu);
        case Kind::three_balls: return make_parts<ThreeBalls, ThreeBallsRenderer>(gpu);
    }
    throw Error("unknown kind of scene");
}

/// The hashed ones first.
std::vector<Buffer*> all_buffers(const LastingState& state) {
    std::vector<Buffer*> buffers = state.buffers;
    buffers.insert(buffers.end(), state.unhashed.begin(), state.unhashed.end());
    return buffers;
}

void check_pointers(const std::vector<Pointer>& pointers) {
    if (pointers.size() > max_pointers) {
        throw InputError(
            fmt::format("{} pointers are down, and the limit is {}", pointers.size(), max_pointers));
    }
    constexpr float furthest = 1e9F;  // its square is still finite
    for (const Pointer& pointer : pointers) {
        for (const float number : {pointer.last.x, pointer.last.y, pointer.last.z, pointer.position.x,
                                   pointer.position.y, pointer.position.z, pointer.radius}) {
            if (!(std::abs(number) <= furthest)) {
                throw InputError(
                    fmt::format("pointer {} has {} for a coordinate or radius", pointer.id, number));
            }
        }
    }
}

}  // namespace

Session::Session(Gpu& gpu, const Scene& scene) : scene_(scene) {
    std::tie(simulation_, renderer_) = parts_for(gpu, scene);
    simulation_->allocate(scene_);
    restart();
}

void Session::apply(const Input& input) {
    check_pointers(input.pointers);
    if (!input.edits.empty()) edit(input.edits);
    for (const Action action : input.actions) {
        if (action == Action::reset) {
            restart();
        } else {
            simulation_->act(scene_, action);
        }
    }
    simulation_->point(scene_, input.pointers);
}

void Session::step(const Input& input) {
    apply(input);
    simulation_->step(scene_, tick_);
    ++tick_;
}

void Session::edit(const std::vector<Edit>& edits) {
    Scene edited = scene_;
    for (const Edit& edit : edits) edited.set(edited.key_named(edit.key), edit.value);

    Effect effect = Effect::live;
    for (const Key key : Key::all()) {
        if (edited.value(key) != scene_.value(key)) effect = std::max(effect, key->effect);
    }
    adopt(edited);
    if (effect == Effect::restart) restart();
    if (effect == Effect::reshape) simulation_->reshape(scene_);
}

void Session::adopt(const Scene& scene) {
    try {
        simulation_->allocate(scene);
    } catch (const InputError&) {
        throw;
    } catch (const Error&) {
        // Memory ran out half way, and took the state with it. The scene at least can go on.
        simulation_->allocate(scene_);
        restart();
        throw;
    }
    scene_ = scene;
    renderer_->forget();
}

void Session::restart() {
    const LastingState state = simulation_->state();
    for (Buffer* buffer : all_buffers(state)) buffer->fill_with_zeros();
    std::ranges::fill(state.host, std::byte{0});
    tick_ = 0;
    simulation_->start(scene_);
    refresh();
}

void Session::refresh() {
    simulation_->reshape(scene_);
    renderer_->forget();
}

void Session::render(const RenderTarget& target) {
    target.clear(glm::vec4(parse_colour(scene_.text("view.background")).value(), 1));
    renderer_->draw(scene_, target);
}

std::size_t Session::state_bytes() const {
    std::size_t bytes = 0;
    for (const Buffer* buffer : all_buffers(simulation_->state())) bytes += buffer->size();
    return bytes;
}

Table Session::read_state() const {
    simulation_->check();
    return simulation_->read_state(scene_);
}

Table Session::read_statistics() const {
    simulation_->check();
    Table table = simulation_->read_statistics(scene_);
    const double seconds = static_cast<double>(tick_) / static_cast<double>(tick_rate(scene_));
    table.insert(table.begin(), {make_cell("tick", tick_), make_cell("time", seconds)});
    return table;
}

std::uint64_t Session::hash() const {
    simulation_->check();
    const LastingState state = simulation_->state();
    std::uint64_t hash = XXH3_64bits(state.host.data(), state.host.size());
    for (const Buffer* buffer : state.buffers) {
        const auto bytes = buffer->read<std::byte>();
        hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
    }
    return hash;
}

Snapshot Session::snapshot() const {
    const LastingState state = simulation_->state();
    Snapshot snapshot{.scene = scene_, .tick = tick_, .host = {state.host.begin(), state.host.end()}};
    for (const Buffer* buffer : all_buffers(state)) snapshot.buffers.push_back(buffer->read<std::byte>());
    return snapshot;
}

void Session::restore(const Snapshot& snapshot) {
    if (snapshot.scene.kind() != scene_.kind()) throw InputError("the snapshot is of another kind of scene");
    adopt(snapshot.scene);
    simulation_->start(scene_);
    tick_ = snapshot.tick;
    const LastingState state = simulation_->state();
    const std::vector<Buffer*> buffers = all_buffers(state);
    for (std::size_t i = 0; i < buffers.size(); ++i) buffers[i]->write(snapshot.buffers.at(i));
    std::ranges::copy(snapshot.host, state.host.begin());
}

}  // namespace sunaba
