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
/// A small world gets the contacts of this many balls, so that a sudden crowd seldom stalls it.
constexpr std::size_t least_balls_for_contacts = 4096;
/// The lists grow to this many pairs, or to 32 a ball if that is more. Past it, a tick would take minutes.
constexpr std::size_t most_pairs = std::size_t{1} << 24U;
/// From here on a world saves the time and the memory of records that nobody reads. It also gets work groups
/// of 256, since llvmpipe spends as long on starting a group as on four contacts. It works out every lane of
/// a group, so a small world is better off with fewer.
constexpr std::int64_t least_balls_of_large = 8192;
constexpr std::size_t least_bodies_of_large = 2048;
constexpr std::size_t most_manifolds = std::size_t{1} << 22U;
constexpr std::size_t most_jacobi_words = 11;

std::size_t texel_bytes(GLenum format) {
    if (format == GL_RGBA32F || format == GL_RGBA32UI) return wide;
    return format == GL_RG32UI || format == GL_RG32F ? wide / 2 : wide / 4;
}

std::size_t places_for_balls(const Scene& scene) {
    return static_cast<std::size_t>(first_guest(scene)) + guest_places(scene);
}

/// Whole blocks of lists.
std::size_t places_for_drops(const Scene& scene) {
    return (places_for_balls(scene) / layout::lists_a_block + 1) * layout::lists_a_block;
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
      with_rigids(has_rigids(scene)),
      with_liquid(has_liquid(scene)),
      tick(&clock),
      features{.has_films = has_films(scene)},
      step_buffer_(owner, "step", sizeof(layout::Step)),
      group_size_(scene.census().balls >= least_balls_of_large ||
                          rigids_of(scene).census.moving >= least_bodies_of_large
                      ? 256
                      : usual_group_size) {
    for (const BufferRow& row : buffer_table::rows) buffers_.emplace_back(owner, row.name, 0, row.format);
    resize(Per::world, 1);
    resize(Per::plan, 1);
    resize(Per::film, 1);
    resize(Per::rigid_world, 1);
    resize(Per::rigid_plan, 1);
    step_buffer_.fill_with_zeros();
}

void WorldBuffers::resize(Per per, std::size_t elements) {
    for (std::size_t index = 0; index < buffers_.size(); ++index) {
        const BufferRow& row = buffer_table::rows.at(index);
        if (row.per != per) continue;
        // An empty buffer cannot be bound.
        const std::size_t texels =
            std::max<std::size_t>(elements, 1) * (spheres ? row.texels.in_3d : row.texels.in_2d);
        const std::size_t bytes = std::max<std::size_t>(texels, 1) * texel_bytes(row.format);
        Buffer& buffer = buffers_[index];
        if (row.keep != Keep::scratch) buffer.grow(bytes);
        buffer.resize(bytes);
    }
}

void WorldBuffers::fill_with_zeros(std::initializer_list<BufferName> names) {
    for (const BufferName name : names) (*this)[name].fill_with_zeros();
}

bool WorldBuffers::keeps(Per per) const {
    return per >= Per::rigid_world ? with_rigids : per < Per::film || with_liquid;
}

LastingState WorldBuffers::lasting() {
    LastingState state;
    for (std::size_t index = 0; index < buffers_.size(); ++index) {
        if (!keeps(buffer_table::rows.at(index).per)) continue;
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
    const std::size_t touch_texels =
        has_rigids(scene) ? places_for_balls(scene) * buffer_table::of_touches.in_3d : 0;
    const std::size_t list_texels =
        has_liquid(scene)
            ? places_for_drops(scene) * (spheres ? layout::solid_list_texels : layout::flat_list_texels)
            : 0;
    const std::size_t texels =
        std::max({list_texels, first_capacity(scene) * twist_texels(), touch_texels,
                  places_for_balls(scene) * most_jacobi_words,
                  2 * (scene.assembly().links.size() + scene.assembly().faces.size())});
    const std::size_t motion_bytes =
        places_for_balls(scene) * (has_liquid(scene) ? 2 : twist_texels()) * wide;
    if (motion_bytes > static_cast<std::size_t>(device->limits.storage_block_bytes))
        throw InputError(fmt::format("{} balls are more than {} can hold", balls, device->info.renderer));
    if (texels > static_cast<std::size_t>(device->limits.buffer_texels)) {
        throw InputError(fmt::format("{} balls at a world.contacts_per_ball of {} are more than {} can hold",
                                     balls, scene.integer("world.contacts_per_ball"), device->info.renderer));
    }
}

void WorldBuffers::allocate(const Scene& scene, Lists lists) {
    const std::size_t balls = places_for_balls(scene);
    const std::size_t obstacles = all_colliders(scene).size();
    const std::size_t solids = links.solid_total;
    resize(Per::ball, balls);
    resize(Per::grid_place, balls + (solids > 0 ? obstacles + solids : 0));
    resize(Per::solid, solids);
    resize(Per::material, (has_ball_materials ? balls : 0) + obstacles + solids);
    resize(Per::collider, obstacles);
    resize(Per::slab_word, slab_words(obstacles));
    resize(Per::cell_bucket, std::bit_ceil(3 * (balls + solids) / 2));
    ball_total = static_cast<std::uint32_t>(balls);
    collider_total = static_cast<std::uint32_t>(obstacles);
    slab_region = region_of(scene);
    resize(Per::node, balls + body_total());
    if (with_rigids) allocate_rigids(lists);
    if (with_liquid) allocate_liquid(scene);

    wanted_capacity_ = first_capacity(scene);
    if (lists == Lists::anew) {
        resize(Per::contact, wanted_capacity_);
        resize(Per::rolling_contact, 0);
        resize(Per::solid_contact, 0);
    }
    resize(Per::steered_ball, 0);
    resize(Per::tugged_node, 0);
    (*this)["pulls"].fill_with_zeros();
    fit(scene);
    update_step(scene);
}

void WorldBuffers::allocate_liquid(const Scene& scene) {
    liquid_grid = LiquidGrid(scene);
    resize(Per::drop, places_for_drops(scene));
    resize(Per::drop_cell, liquid_grid.elements());
    resize(Per::drop_with_tension, scene.census().liquid.greatest_tension > 0 ? ball_total : 0);
}

void WorldBuffers::allocate_rigids(Lists lists) {
    resize(Per::rigid, body_total());
    resize(Per::rigid_node, ball_total + body_total());
    resize(Per::rigid_bucket, std::bit_ceil(2 * body_total() + layout::shelf_words));
    resize(Per::toucher, ball_total + links.solid_total);
    wanted_manifolds_ = std::max<std::size_t>(std::size_t{rigids.leaf_total} * (spheres ? 6 : 4), 256);
    if (lists == Lists::anew) resize(Per::manifold, wanted_manifolds_);
    (*this)["rigid_sums"].fill_with_zeros();
}

template <class Predicate>
void WorldBuffers::clear_lasting(Predicate is_cleared) {
    for (std::size_t index = 0; index < buffers_.size(); ++index) {
        const BufferRow& row = buffer_table::rows.at(index);
        if ((row.keep == Keep::hashed || row.keep == Keep::unhashed) && is_cleared(row.per))
            buffers_[index].fill_with_zeros();
    }
}

void WorldBuffers::clear_all_but_contacts() {
    clear_lasting([](Per per) {
        return per != Per::contact && per != Per::rolling_contact && per != Per::recorded_contact &&
               per != Per::solid_contact && per != Per::film;
    });
}

void WorldBuffers::reallocate_rigids(const Scene& scene) {
    slab_region = region_of(scene);
    resize(Per::node, ball_total + body_total());
    allocate_rigids(Lists::kept);
    fit(scene);
    clear_lasting([](Per per) { return per == Per::node || per >= Per::rigid; });
    update_step(scene);
}

bool WorldBuffers::make_room_for_parts(std::size_t pairs) {
    const std::size_t most =
        std::min({static_cast<std::size_t>(device->limits.buffer_texels) / layout::solid_manifold_texels,
                  static_cast<std::size_t>(device->limits.storage_block_bytes) /
                      (wide * layout::solid_manifold_texels),
                  most_manifolds});
    const std::size_t room = std::max<std::size_t>(wanted_manifolds_, manifold_capacity());
    if (pairs + pairs / 8 > room) wanted_manifolds_ = std::max(room, std::min(pairs + pairs / 2, most));
    return pairs <= std::max(room, most);
}

bool WorldBuffers::make_room_for(std::size_t pairs) {
    const std::size_t most =
        std::min(static_cast<std::size_t>(device->limits.buffer_texels) / layout::manifold_texels,
                 std::max(most_pairs, std::size_t{32} * ball_total));
    const std::size_t room = std::max<std::size_t>(wanted_capacity_, capacity());
    if (pairs + pairs / 16 > room) wanted_capacity_ = std::max(room, std::min(pairs + pairs / 5, most));
    return pairs <= std::max(room, most);
}

void WorldBuffers::fit(const Scene& scene) {
    features.has_films = has_films(scene);
    // A restored snapshot may have brought longer lists.
    wanted_capacity_ = std::max<std::size_t>(wanted_capacity_, capacity());
    const bool rolls = keeps_rollings() || has_own_rolling || scene.real("world.rolling_resistance") > 0;
    const bool shows_forces = scene.flag("view.forces") || scene.flag("view.contacts") ||
                              scene.text("view.colour_by") == "pressure";
    const bool records = wants_records || shows_forces || !is_large();
    const bool is_simple = scene.text("world.response") != "constraint";
    resize(Per::contact, wanted_capacity_);
    resize(Per::contact_bucket, std::bit_floor(wanted_capacity_));
    resize(Per::rolling_contact, rolls ? wanted_capacity_ : 0);
    resize(Per::recorded_contact, records ? wanted_capacity_ : 0);
    if (solids_in_use() > 0 && !uses_pbd(scene)) resize(Per::solid_contact, wanted_capacity_);
    if (is_steered(scene)) resize(Per::steered_ball, ball_total + 1);
    if (is_tugged(scene)) resize(Per::tugged_node, ball_total + rigids.total);
    resize(Per::recorded_ball, records ? ball_total : 0);
    resize(Per::swept_ball, is_simple ? ball_total : 0);
    if (with_rigids) {
        wanted_manifolds_ = std::max<std::size_t>(wanted_manifolds_, manifold_capacity());
        resize(Per::manifold, wanted_manifolds_);
        resize(Per::manifold_bucket, std::bit_floor(wanted_manifolds_));
        resize(Per::recorded_manifold, wants_records ? wanted_manifolds_ : 0);
        resize(Per::recorded_toucher, wants_records ? ball_total + links.solid_total : 0);
    }
    // See shaders/world/solve/jacobi.glsl.
    const std::size_t axes = dimensions_of(scene);
    const std::size_t words = ball_total * (2 + axes + (spheres ? 3 : 1) + (is_simple ? axes : 0));
    if ((*this)["jacobi_sums"].size() == words * sizeof(std::int32_t)) return;
    resize(Per::jacobi_word, words);
    (*this)["jacobi_sums"].fill_with_zeros();
}

bool WorldBuffers::is_large() const {
    return ball_total >= least_balls_of_large;
}

// These follow from the buffers' sizes, so that they are right after a restore too.
std::uint32_t WorldBuffers::capacity() const {
    return static_cast<std::uint32_t>((*this)["keys"].size() / sizeof(glm::uvec2));
}

std::uint32_t WorldBuffers::manifold_capacity() const {
    return static_cast<std::uint32_t>((*this)["manifold_keys"].size() / wide);
}

bool WorldBuffers::keeps_rollings() const {
    return (*this)["rollings"].size() > wide;
}

bool WorldBuffers::records_bodies() const {
    return with_rigids && (*this)["manifold_records"].size() > wide;
}

bool WorldBuffers::keeps_records() const {
    return (*this)["records"].size() > twist_texels() * wide;
}

std::uint32_t WorldBuffers::jacobi_words() const {
    return static_cast<std::uint32_t>((*this)["jacobi_sums"].size() / sizeof(std::int32_t) /
                                      std::max(ball_total, 1U));
}

ProgramDef WorldBuffers::bound(ProgramDef def) const {
    if (spheres) def.switches.emplace_back("SPHERES");
    if (linked) def.switches.emplace_back("LINKS");
    if (features.has_seams) def.switches.emplace_back("SEAMS");
    if (features.has_curves) def.switches.emplace_back("CURVES");
    if (features.has_films) def.switches.emplace_back("FILMS");
    if (with_liquid) def.switches.emplace_back("LIQUID");
    if (rigids.features.has_hulls) def.switches.emplace_back("HAS_HULLS");
    if (rigids.features.has_fields) def.switches.emplace_back("HAS_FIELDS");
    for (const Buffer& buffer : buffers_) def.buffers.push_back(&buffer);
    def.buffers.push_back(&step_buffer_);
    def.group_size = group_size_;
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
