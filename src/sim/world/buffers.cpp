#include "sim/world/buffers.hpp"

#include <bit>

#include <fmt/core.h>

#include "core/world_scene.hpp"
#include "sim/world/start.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t wide = 16;  // bytes of a texel with four components
constexpr std::size_t narrow = 4;
/// A small world gets the contacts of this many balls, so that even a heap at one point fits.
constexpr std::size_t least_balls_for_contacts = 4096;

Buffer reals(Device& device, const char* label) {
    return {device, label, wide, GL_RGBA32F};
}

Buffer words(Device& device, const char* label, std::size_t count = 1) {
    return {device, label, count * narrow, GL_R32UI};
}

std::uint32_t mask_of(const Buffer& heads) {
    return static_cast<std::uint32_t>(heads.size() / narrow - 1);
}

}  // namespace

WorldBuffers::WorldBuffers(Device& device, bool in_3d)
    : spheres(in_3d),
      positions(reals(device, "positions")),
      moves(reals(device, "moves")),
      motions(reals(device, "motions")),
      orientations(reals(device, "orientations")),
      materials(reals(device, "materials")),
      colliders(reals(device, "colliders")),
      keys(device, "keys", wide, GL_RGBA32UI),
      impulses(reals(device, "impulses")),
      pair_heads(words(device, "pair_heads")),
      counters(words(device, "counters", layout::counter_total)),
      faults(words(device, "faults", layout::fault_total)),
      free_motions(reals(device, "free_motions")),
      nudges(device, "nudges", narrow, GL_R32I),
      leftovers(words(device, "leftovers")),
      used_colours(words(device, "used_colours")),
      bids(words(device, "bids")),
      cell_heads(words(device, "cell_heads")),
      cell_links(words(device, "cell_links")),
      found_keys(device, "found_keys", wide, GL_RGBA32UI),
      found_impulses(reals(device, "found_impulses")),
      launches(device, "launches", layout::launch_total * wide, GL_RGBA32UI),
      pointers(device, "pointers", 2 * max_pointers * wide, GL_RGBA32F) {}

std::array<const Buffer*, 22> WorldBuffers::all() const {
    return {&positions,  &moves,          &motions,      &orientations, &materials,  &colliders,
            &keys,       &impulses,       &pair_heads,   &counters,     &faults,     &free_motions,
            &nudges,     &leftovers,      &used_colours, &bids,         &cell_heads, &cell_links,
            &found_keys, &found_impulses, &launches,     &pointers};
}

LastingState WorldBuffers::lasting() {
    return {.buffers = {&positions, &moves, &motions, &orientations, &materials, &colliders},
            .unhashed = {&keys, &impulses, &pair_heads, &counters, &faults, &nudges}};
}

std::size_t WorldBuffers::bytes() const {
    std::size_t bytes = 0;
    for (const Buffer* buffer : all()) bytes += buffer->size();
    return bytes;
}

void WorldBuffers::allocate(const Scene& scene, const Device& device) {
    if (is_3d(scene) != spheres) throw InputError("world.dimensions cannot change while a world runs");
    const auto balls = static_cast<std::size_t>(scene.census().balls);
    const std::size_t obstacles = all_colliders(scene).size();
    const std::size_t all_pairs = balls * (balls - 1) / 2 + balls * obstacles;
    const auto per_ball = static_cast<std::size_t>(scene.integer("world.contacts_per_ball"));
    const std::size_t contacts = std::min(all_pairs, std::max(balls, least_balls_for_contacts) * per_ball);
    const std::size_t twist = spheres ? 2 : 1;
    if (balls > max_balls)
        throw InputError(fmt::format("the scene has {} balls, and the limit is {}", balls, max_balls));
    if (std::max(contacts * twist, balls * 6) > static_cast<std::size_t>(device.limits.buffer_texels)) {
        throw InputError(fmt::format("{} balls at a world.contacts_per_ball of {} are more than {} can hold",
                                     balls, per_ball, device.info.renderer));
    }

    // An empty buffer cannot be bound.
    const auto size = [](std::initializer_list<Buffer*> buffers, std::size_t count, std::size_t bytes_each) {
        for (Buffer* buffer : buffers) buffer->resize(std::max<std::size_t>(count, 1) * bytes_each);
    };
    size({&positions, &moves, &orientations}, balls, wide);
    size({&motions, &free_motions}, balls, twist * wide);
    size({&materials}, balls + obstacles, wide);
    size({&colliders}, obstacles, sizeof(layout::Collider));
    size({&leftovers, &used_colours, &bids, &cell_links}, balls, narrow);
    size({&nudges}, balls, 6 * narrow);
    size({&cell_heads}, std::bit_ceil(2 * balls), narrow);
    size({&keys, &found_keys}, contacts, wide);
    size({&impulses, &found_impulses}, contacts, twist * wide);
    size({&pair_heads}, std::bit_ceil(contacts / 2), narrow);

    ball_total = static_cast<std::uint32_t>(balls);
    collider_total = static_cast<std::uint32_t>(obstacles);
    capacity = static_cast<std::uint32_t>(contacts);
    // A packed disc has 6 neighbours and a sphere 12, and greedy colouring needs a few colours more.
    colour_total = static_cast<std::uint32_t>(std::min<std::size_t>(spheres ? 16 : 10, all_pairs));
}

Program WorldBuffers::program(Gpu& gpu, ProgramDef def) const {
    if (spheres) def.switches.emplace_back("SPHERES");
    for (const Buffer* buffer : all()) def.bindings.push_back({buffer->label(), buffer});
    return {gpu, std::move(def)};
}

void WorldBuffers::describe_to(const Program& program) const {
    program.set("ball_total", ball_total);
    program.set("collider_total", collider_total);
    program.set("capacity", capacity);
    program.set("colour_total", colour_total);
    program.set("bucket_mask", mask_of(cell_heads));
    program.set("pair_mask", mask_of(pair_heads));
}

}  // namespace sunaba
