#include "sim/world/buffers.hpp"

#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/colliders.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t wide = 16;  // bytes of a texel with four components
constexpr std::size_t narrow = 4;
/// A small world gets the contacts of this many balls, since a sudden crowd leaves no time to grow.
constexpr std::size_t least_balls_for_contacts = 4096;

Buffer reals(Device& device, const char* label, std::size_t count = 1) {
    return {device, label, count * wide, GL_RGBA32F};
}

Buffer words(Device& device, const char* label, std::size_t count = 1) {
    return {device, label, count * narrow, GL_R32UI};
}

std::uint32_t mask_of(const Buffer& heads) {
    return static_cast<std::uint32_t>(heads.size() / narrow - 1);
}

/// An empty buffer cannot be bound, so each has at least one element.
void size(std::initializer_list<Buffer*> buffers, std::size_t count, std::size_t bytes_each) {
    for (Buffer* buffer : buffers) buffer->resize(std::max<std::size_t>(count, 1) * bytes_each);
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
      positions(reals(owner, "positions")),
      moves(reals(owner, "moves")),
      motions(reals(owner, "motions")),
      orientations(reals(owner, "orientations")),
      statuses(words(owner, "statuses")),
      grips(reals(owner, "grips")),
      materials(reals(owner, "materials")),
      colliders(reals(owner, "colliders")),
      slabs(words(owner, "slabs")),
      sinks(reals(owner, "sinks", 2 * max_sinks)),
      sources(owner, "sources", (max_emitters + 1) * wide, GL_RGBA32UI),
      keys(owner, "keys", wide, GL_RGBA32UI),
      impulses(reals(owner, "impulses")),
      pair_heads(words(owner, "pair_heads")),
      counters(words(owner, "counters", layout::counter_total)),
      launches(owner, "launches", layout::launch_total * wide, GL_RGBA32UI),
      islands(words(owner, "islands")),
      report(words(owner, "report", layout::report_total)),
      free_motions(reals(owner, "free_motions")),
      earlier_motions(reals(owner, "earlier_motions")),
      nudges(owner, "nudges", narrow, GL_R32I),
      leftovers(words(owner, "leftovers")),
      used_colours(words(owner, "used_colours")),
      bids(words(owner, "bids")),
      clocks(owner, "clocks", narrow, GL_R32F),
      leashes(owner, "leashes", narrow, GL_R32F),
      knocks(words(owner, "knocks")),
      marks(words(owner, "marks")),
      awake(words(owner, "awake")),
      cell_heads(words(owner, "cell_heads")),
      jolts(words(owner, "jolts")),
      cell_links(owner, "cell_links", wide, GL_RGBA32UI),
      found_keys(owner, "found_keys", wide, GL_RGBA32UI),
      found_impulses(reals(owner, "found_impulses")),
      torques(reals(owner, "torques")),
      uncoloured(words(owner, "uncoloured")),
      hands(reals(owner, "hands", 2 * max_pointers)),
      births(reals(owner, "births", std::size_t{2} * layout::max_births)),
      barred(words(owner, "barred", layout::max_births)),
      links(owner) {}

std::array<const Buffer*, 39> WorldBuffers::all() const {
    return {&positions,    &moves,           &motions,        &orientations, &statuses,     &grips,
            &materials,    &colliders,       &slabs,          &sinks,        &sources,      &keys,
            &impulses,     &pair_heads,      &counters,       &launches,     &islands,      &report,
            &free_motions, &earlier_motions, &nudges,         &leftovers,    &used_colours, &bids,
            &clocks,       &leashes,         &knocks,         &marks,        &awake,        &cell_heads,
            &cell_links,   &found_keys,      &found_impulses, &hands,        &births,       &barred,
            &jolts,        &uncoloured,      &torques};
}

LastingState WorldBuffers::lasting() {
    LastingState state{.buffers = {&positions, &moves, &motions, &orientations, &statuses, &grips, &materials,
                                   &colliders, &slabs, &sinks, &sources},
                       .unhashed = {&keys, &impulses, &pair_heads, &counters, &launches, &islands, &report,
                                    &nudges, &found_impulses, &free_motions, &earlier_motions}};
    for (Buffer* buffer : links.lasting()) state.buffers.push_back(buffer);
    return state;
}

std::size_t WorldBuffers::bytes() const {
    std::size_t bytes = 0;
    for (const Buffer* buffer : all()) bytes += buffer->size();
    for (const Buffer* buffer : links.all()) bytes += buffer->size();
    return bytes;
}

void WorldBuffers::check_limits(const Scene& scene) const {
    if (is_3d(scene) != spheres) throw InputError("world.dimensions cannot change while a world runs");
    const std::int64_t balls = scene.census().balls;
    if (balls > max_balls)
        throw InputError(fmt::format("the scene has {} balls, and the limit is {}", balls, max_balls));
    const std::size_t texels =
        std::max({first_capacity(scene) * twist_texels(), places_for_balls(scene) * layout::nudge_words,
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
    const std::size_t in_grid = places_in_grid(scene);
    size({&positions, &moves, &cell_links}, in_grid, wide);
    size({&motions, &earlier_motions}, in_grid, twist_texels() * wide);
    size({&statuses}, in_grid, narrow);
    size({&orientations, &grips}, balls, wide);
    size({&free_motions}, balls, twist_texels() * wide);
    size({&materials}, balls + obstacles + segments, wide);
    size({&colliders}, obstacles, sizeof(layout::Collider));
    size({&slabs}, slab_words(obstacles), narrow);
    size({&islands, &leftovers, &used_colours, &bids, &clocks, &leashes, &knocks, &jolts, &marks, &awake},
         balls, narrow);
    size({&nudges}, balls, layout::nudge_words * narrow);
    size({&uncoloured}, 2 * balls, narrow);
    size({&cell_heads}, std::bit_ceil(3 * (balls + segments) / 2), narrow);
    ball_total = static_cast<std::uint32_t>(balls);
    collider_total = static_cast<std::uint32_t>(obstacles);
    slab_region = region_of(scene);

    wanted_capacity_ = first_capacity(scene);
    size({&keys}, wanted_capacity_, wide);
    grow_found_lists();
    grow_lasting_lists();
}

bool WorldBuffers::make_room_for(std::size_t pairs, std::size_t rise) {
    const std::size_t most = static_cast<std::size_t>(device->limits.buffer_texels) / twist_texels();
    if (std::max(4 * pairs / 3, pairs + rise) <= wanted_capacity_ || wanted_capacity_ >= most) return false;
    wanted_capacity_ = std::min(2 * (pairs + rise), most);
    return true;
}

void WorldBuffers::grow_found_lists() {
    // A restored snapshot may have brought longer lists.
    wanted_capacity_ = std::max(wanted_capacity_, keys.size() / wide);
    size({&found_keys}, wanted_capacity_, wide);

    size({&found_impulses}, wanted_capacity_, twist_texels() * wide);
}

void WorldBuffers::grow_lasting_lists() {
    size({&keys}, capacity(), wide);
    size({&impulses}, capacity(), twist_texels() * wide);
    size({&torques}, spheres ? capacity() : 0, wide);
    size({&pair_heads}, std::bit_ceil(capacity() / 2), narrow);
}

std::uint32_t WorldBuffers::capacity() const {
    return static_cast<std::uint32_t>(found_keys.size() / wide);
}

ProgramDef WorldBuffers::bound(ProgramDef def) const {
    if (spheres) def.switches.emplace_back("SPHERES");
    if (linked) def.switches.emplace_back("LINKS");
    if (terrain.has_seams) def.switches.emplace_back("SEAMS");
    if (terrain.has_curves) def.switches.emplace_back("CURVES");
    for (const Buffer* buffer : links.all()) def.bindings.push_back({buffer->label(), buffer});
    for (const Buffer* buffer : all()) def.bindings.push_back({buffer->label(), buffer});
    def.bindings.insert(def.bindings.end(), {{"records", &found_impulses}, {"travels", &free_motions}});
    return def;
}

void WorldBuffers::describe_to(const Program& program, const Scene& scene) const {
    links.describe_to(program);
    program.set("tick", static_cast<std::uint32_t>(*tick));
    program.set("ball_total", ball_total);
    program.set("collider_total", collider_total);
    program.set("hand_total", hand_total);
    program.set("capacity", capacity());
    program.set("ball_colours", ball_colours());
    program.set("colour_total", colour_total());
    program.set("bucket_mask", mask_of(cell_heads));
    program.set("pair_mask", mask_of(pair_heads));
    program.set("slabs_origin", glm::vec3(slab_region.low));
    program.set("slabs_per_metre", glm::vec3(slabs_per_metre(slab_region)));

    const double substep = substep_seconds(scene);
    const double radius = usual_radius(scene);
    program.set("substep", static_cast<float>(substep));
    program.set("tick_seconds", static_cast<float>(tick_seconds(scene)));
    program.set("top_hand_speed", static_cast<float>(top_hand_speed(scene)));
    // A leftover's 31 bits then reach 512 radii a substep.
    program.set("nudge_unit", static_cast<float>(std::ldexp(radius / substep, -22)));
    // Wide enough that like balls at rest all lie in one level.
    const double least = scene.census().balls > 0 ? scene.census().least_radius : radius;
    const double finest = std::min(std::max(scene.census().greatest_radius, radius), 1.5 * least);
    program.set("finest_cell", static_cast<float>(2 * (1.1 + scene.real("world.margin")) * finest));
}

void WorldBuffers::launch(const Program& kernel, const Scene& scene, std::size_t plan) const {
    describe_to(kernel, scene);
    kernel.dispatch_as_planned(scene, launches, plan);
}

}  // namespace sunaba
