#include "sim/world/world.hpp"

#include <fmt/core.h>

#include "core/world_scene.hpp"
#include "sim/world/readout.hpp"
#include "sim/world/start.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t fault_delay_ticks = 4;

glm::vec4 material_texel(Material material) {
    // A thing that names its friction alone has that for its static friction too.
    if (material.y < 0) material.y = material.x;
    return material;
}

template <class Element>
void upload(Buffer& buffer, const std::vector<Element>& elements) {
    if (!elements.empty()) buffer.write(std::as_bytes(std::span(elements)));
}

}  // namespace

World::World(Gpu& gpu, const Scene& scene)
    : device_(&gpu.device),
      buffers_(gpu.device, is_3d(scene)),
      broad_phase_(gpu, buffers_),
      solver_(gpu, buffers_) {
    for (std::size_t i = 0; i < fault_delay_ticks; ++i)
        late_faults_.emplace_back(gpu.device, "late faults", buffers_.faults.size());
}

void World::start(const Scene& scene) {
    std::vector<glm::vec4> positions;
    std::vector<glm::vec4> motions;
    std::vector<glm::vec4> materials;
    masses_.clear();
    for (const BallDef& ball : starting_balls(scene)) {
        const double inverse_mass = ball.pinned ? 0 : 1 / ball.mass;
        positions.emplace_back(ball.position, ball.radius);
        motions.emplace_back(ball.velocity.x, ball.velocity.y,
                             buffers_.spheres ? ball.velocity.z : ball.spin.z, inverse_mass);
        if (buffers_.spheres) motions.emplace_back(ball.spin, 0);
        materials.push_back(material_texel(ball.material));
        masses_.push_back(ball.mass);
    }
    std::vector<layout::Collider> colliders;
    for (const ColliderDef& collider : all_colliders(scene)) {
        colliders.push_back(to_layout(collider));
        materials.push_back(material_texel(collider.material));
    }
    upload(buffers_.positions, positions);
    upload(buffers_.motions, motions);
    upload(buffers_.materials, materials);
    upload(buffers_.colliders, colliders);
    upload(buffers_.orientations, std::vector(positions.size(), glm::vec4(0, 0, 0, 1)));
    for (Buffer& copy : late_faults_) copy.fill_with_zeros();
}

void World::point(const Scene& scene, std::span<const Pointer> pointers) {
    std::array<glm::vec4, 2 * max_pointers> texels{};
    std::size_t used = 0;
    for (const Pointer& pointer : pointers) {
        const double radius = pointer.radius > 0 ? pointer.radius : scene.real("world.pointer_radius");
        for (const Point place : {pointer.last, pointer.position}) {
            texels.at(used++) = {place.x, place.y, buffers_.spheres ? place.z : 0, radius};
        }
    }
    pointer_total_ = static_cast<std::uint32_t>(pointers.size());
    if (used > 0) buffers_.pointers.write(std::as_bytes(std::span(texels).first(used)));
}

void World::step(const Scene& scene, std::int64_t tick) {
    if (buffers_.ball_total == 0) return;
    Buffer& oldest = late_faults_[static_cast<std::size_t>(tick) % late_faults_.size()];
    std::array<std::uint32_t, layout::fault_total> faults{};
    oldest.read_finished(std::as_writable_bytes(std::span(faults)));
    report(faults);

    broad_phase_.run(scene);
    solver_.run(scene, pointer_total_);
    oldest.copy_from(buffers_.faults);
}

void World::check() const {
    report(buffers_.faults.read<std::uint32_t>());
}

void World::report(std::span<const std::uint32_t> faults) const {
    if (faults[layout::fault_blow_up] != 0) {
        throw Error(
            "the world blew up: a position or a speed is no longer a sane number; try more world.substeps");
    }
    if (const std::uint32_t pairs = faults[layout::fault_pairs]; pairs != 0) {
        throw Error(
            fmt::format("{} pairs of things came near each other, and there is room for {}; raise "
                        "world.contacts_per_ball, or world.tick_rate if the balls are fast",
                        pairs, buffers_.capacity));
    }
    if (faults[layout::fault_crowd] != 0) {
        throw Error(fmt::format("too many balls are in one place for {} to search", device_->info.renderer));
    }
}

Table World::read_state(const Scene& /*scene*/) const {
    return read_balls(buffers_, masses_);
}

Table World::read_statistics(const Scene& scene) const {
    return read_world_statistics(buffers_, masses_, scene);
}

}  // namespace sunaba
