#include "sim/world/buffers.hpp"

#include <bit>

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"
#include "sim/world/step_values.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t wide = 16;  // bytes of a texel with four components
/// A small world gets the contacts of this many balls, since a sudden crowd leaves no time to grow.
constexpr std::size_t least_balls_for_contacts = 4096;

std::size_t texel_bytes(GLenum format) {
    if (format == GL_RGBA32F || format == GL_RGBA32UI) return wide;
    return format == GL_RG32UI ? wide / 2 : wide / 4;
}

std::size_t places_for_balls(const Scene& scene) {
    return static_cast<std::size_t>(scene.census().balls + scene.integer("world.pour_limit"));
}

/// See shaders/world/segments.glsl.
std::size_t places_in_grid(const Scene& scene) {
    const std::size_t segments = scene.assembly().census.solids;
    return places_for_balls(scene) + (segments > 0 ? all_colliders(scene).size() + segments : 0);
}

}  // namespace

std::size_t first_capacity(const Scene& scene) {
    return std::max(static_cast<std::size_t>(scene.census().balls), least_balls_for_contacts) *
           static_cast<std::size_t>(scene.integer("world.contacts_per_ball"));
}

WorldBuffers::WorldBuffers(Device& owner, const Scene& scene, const std::int64_t& clock)
    : device(&owner),
      spheres(is_3d(scene)),
      linked(is_linked(scene)),
      tick(&clock),
      step_buffer_(owner, "step", sizeof(layout::Step)) {
    for (const BufferRow& row : buffer_table::rows) buffers_.emplace_back(owner, row.name, 0, row.format);
    resize(Per::world, 1);
    resize(Per::plan, 1);
    step_buffer_.fill_with_zeros();
}

void WorldBuffers::resize(Per per, std::size_t elements) {
    for (std::size_t index = 0; index < buffers_.size(); ++index) {
        const BufferRow& row = buffer_table::rows.at(index);
        if (row.per != per) continue;
        // An empty buffer cannot be bound.
        const std::size_t texels =
            std::max<std::size_t>(elements, 1) * (spheres ? row.texels.in_3d : row.texels.in_2d);
        buffers_[index].resize(std::max<std::size_t>(texels, 1) * texel_bytes(row.format));
    }
}

void WorldBuffers::fill_with_zeros(std::initializer_list<BufferName> names) {
    for (const BufferName name : names) (*this)[name].fill_with_zeros();
}

LastingState WorldBuffers::lasting() {
    LastingState state;
    for (std::size_t index = 0; index < buffers_.size(); ++index) {
        const Keep keep = buffer_table::rows.at(index).keep;
        if (keep == Keep::hashed) state.buffers.push_back(&buffers_[index]);
        if (keep == Keep::unhashed) state.unhashed.push_back(&buffers_[index]);
    }
    return state;
}

std::size_t WorldBuffers::bytes() const {
    std::size_t bytes = 0;
    for (const Buffer& buffer : buffers_) bytes += buffer.size();
    return bytes;
}

void WorldBuffers::check_limits(const Scene& scene) const {
    if (is_3d(scene) != spheres) throw InputError("world.dimensions cannot change while a world runs");
    const std::int64_t balls = scene.census().balls;
    if (balls > max_balls)
        throw InputError(fmt::format("the scene has {} balls, and the limit is {}", balls, max_balls));
    const std::size_t texels =
        std::max({first_capacity(scene) * twist_texels(), places_for_balls(scene) * layout::jacobi_words,
                  2 * scene.assembly().links.size(), 2 * scene.assembly().faces.size()});
    const std::size_t motion_bytes = places_in_grid(scene) * twist_texels() * wide;
    if (motion_bytes > static_cast<std::size_t>(device->limits.storage_block_bytes))
        throw InputError(fmt::format("{} balls are more than {} can hold", balls, device->info.renderer));
    if (texels > static_cast<std::size_t>(device->limits.buffer_texels)) {
        throw InputError(fmt::format("{} balls at a world.contacts_per_ball of {} are more than {} can hold",
                                     balls, scene.integer("world.contacts_per_ball"), device->info.renderer));
    }
}

void WorldBuffers::allocate(const Scene& scene) {
    const std::size_t balls = places_for_balls(scene);
    const std::size_t obstacles = all_colliders(scene).size();
    const std::size_t segments = scene.assembly().census.solids;
    resize(Per::ball, balls);
    resize(Per::grid_place, places_in_grid(scene));
    resize(Per::material, balls + obstacles + segments);
    resize(Per::collider, obstacles);
    resize(Per::slab_word, slab_words(obstacles));
    resize(Per::cell_bucket, std::bit_ceil(3 * (balls + segments) / 2));
    ball_total = static_cast<std::uint32_t>(balls);
    collider_total = static_cast<std::uint32_t>(obstacles);
    slab_region = region_of(scene);

    wanted_capacity_ = first_capacity(scene);
    resize(Per::found_pair, wanted_capacity_);
    grow_contacts(scene);
}

bool WorldBuffers::make_room_for(std::size_t pairs, std::size_t rise) {
    const std::size_t most = static_cast<std::size_t>(device->limits.buffer_texels) / twist_texels();
    if (std::max(4 * pairs / 3, pairs + rise) <= wanted_capacity_ || wanted_capacity_ >= most) return false;
    wanted_capacity_ = std::min(2 * (pairs + rise), most);
    return true;
}

void WorldBuffers::grow_found_pairs(const Scene& scene) {
    // A restored snapshot may have brought longer lists.
    wanted_capacity_ = std::max(wanted_capacity_, (*this)["keys"].size() / wide);
    resize(Per::found_pair, wanted_capacity_);
    update_step(scene);
}

void WorldBuffers::grow_contacts(const Scene& scene) {
    resize(Per::contact, capacity());
    resize(Per::contact_bucket, std::bit_ceil(capacity() / 2));
    update_step(scene);
}

std::uint32_t WorldBuffers::capacity() const {
    return static_cast<std::uint32_t>((*this)["found_keys"].size() / wide);
}

ProgramDef WorldBuffers::bound(ProgramDef def) const {
    if (spheres) def.switches.emplace_back("SPHERES");
    if (linked) def.switches.emplace_back("LINKS");
    if (collider_features.has_seams) def.switches.emplace_back("SEAMS");
    if (collider_features.has_curves) def.switches.emplace_back("CURVES");
    for (const Buffer& buffer : buffers_) def.buffers.push_back(&buffer);
    def.buffers.push_back(&step_buffer_);
    return def;
}

void WorldBuffers::update_step(const Scene& scene) const {
    const layout::Step step = step_values(scene, *this);
    const auto bytes = std::as_bytes(std::span(&step, 1));
    if (std::ranges::equal(bytes, std::as_bytes(std::span(&step_, 1)))) return;
    step_buffer_.write(bytes);
    step_ = step;
}

}  // namespace sunaba
