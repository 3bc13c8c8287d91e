#include "sim/world/interact/colliders.hpp"

#include <cmath>
#include <numbers>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"

namespace sunaba {
namespace {

constexpr double endless = 1e12;
constexpr double full_turn = 2 * std::numbers::pi;
constexpr std::size_t slab_total = layout::slab_total;

/// The box round all the places that a collider covers in the coming tick.
Region swept_box(const layout::Collider& collider, double seconds) {
    const glm::dvec3 pivot(collider.pivot);
    const auto in_world = [&](glm::vec3 own) { return glm::dvec3(layout::rotated(collider.turn, own)); };
    const glm::dvec3 a = in_world(collider.a);
    const glm::dvec3 b = in_world(collider.b);
    const double spin = glm::length(collider.spin);
    Region box{glm::dvec3(-endless), glm::dvec3(endless)};
    double lever = 0;
    if (collider.pivot.w == layout::shape_capsule) {
        const double radius = std::max(collider.a.w, collider.b.w);
        box = {glm::min(a, b) - radius, glm::max(a, b) + radius};
        lever = std::max(glm::length(a), glm::length(b)) + radius;
    } else if (collider.pivot.w == layout::shape_box) {
        const glm::vec3 half(collider.b.x, collider.b.y, collider.b.z < endless / 2 ? collider.b.z : 0);
        const glm::dvec3 reach = glm::abs(in_world({half.x, 0, 0})) + glm::abs(in_world({0, half.y, 0})) +
                                 glm::abs(in_world({0, 0, half.z}));
        box = {a - reach, a + reach};
        lever = glm::length(a) + glm::length(half);
    } else if (collider.pivot.w == layout::shape_plane && spin == 0) {
        for (int axis = 0; axis < 3; ++axis) {
            if (b[(axis + 1) % 3] == 0 && b[(axis + 2) % 3] == 0)
                (b[axis] > 0 ? box.high : box.low)[axis] = a[axis];
        }
    }
    const double travel = (glm::length(collider.velocity) + spin * lever) * seconds;
    return {pivot + box.low - travel, pivot + box.high + travel};
}

}  // namespace

glm::vec3 turn_at(glm::dvec3 spin, double seconds) {
    const double rate = glm::length(spin);
    return rate > 0 ? spin / rate * std::fmod(rate * seconds, full_turn) : spin;
}

std::vector<ColliderDef> all_colliders(const Scene& scene) {
    std::vector<ColliderDef> colliders = scene.things().colliders;
    const std::optional<Region> bounds = bounds_of(scene);
    for (int axis = 0; bounds && axis < scene.integer("world.dimensions"); ++axis) {
        glm::dvec3 normal(0);
        normal[axis] = 1;
        colliders.push_back({.a = bounds->low, .b = normal});
        colliders.push_back({.a = bounds->high, .b = -normal});
    }
    return colliders;
}

std::vector<ColliderDef> all_drives(const Scene& scene) {
    std::vector<ColliderDef> drives = all_colliders(scene);
    for (const RigidBody& body : rigids_of(scene).bodies) {
        if (!body.is_fixed()) continue;
        const RigidDef& def = scene.things().rigids[body.def];
        drives.push_back(
            {.shape = Shape::sphere, .a = def.position + body.geometry->centre, .animation = def.animation});
        drives.back().animation.pivot = def.animation.pivot.value_or(def.position);
    }
    return drives;
}

ContactFeatures contact_features_of(const Scene& scene) {
    const std::vector<ColliderDef> colliders = all_colliders(scene);
    ContactFeatures features{.has_films = has_films(scene)};
    for (const ColliderDef& collider : colliders) {
        // Any two may come to meet, since a pointer can drag them.
        features.has_seams |= colliders.size() > 1 && collider.shape != Shape::plane && !collider.hollow;
        features.has_curves |= collider.hollow || collider.animation.spin != glm::dvec3(0);
    }
    return features;
}

layout::Collider posed(const ColliderDef& collider, double seconds, glm::dvec3 drag) {
    const Animation& animation = collider.animation;
    const glm::dvec3 pivot = collider.pivot();
    const glm::vec4 a(collider.a - pivot, collider.radius[0]);
    const auto with = [&](glm::vec4 b, float shape) {
        const glm::vec4 turn = layout::turned({0, 0, 0, 1}, turn_at(animation.turn, 1));
        return layout::Collider{a,
                                b,
                                {pivot + animation.offset_at(seconds) + drag, shape},
                                layout::turned(turn, turn_at(animation.spin, seconds - animation.since)),
                                {},
                                {animation.spin, 0}};
    };
    switch (collider.shape) {
        case Shape::plane: return with({glm::normalize(collider.b), 0}, layout::shape_plane);
        case Shape::sphere: return with(a, collider.hollow ? layout::shape_hollow : layout::shape_capsule);
        case Shape::capsule: return with({collider.b - pivot, collider.radius[1]}, layout::shape_capsule);
        case Shape::box: break;
    }
    // A 2D box is endless in z, so that its nearest face is never that one.
    return with({collider.b.x / 2, collider.b.y / 2, collider.b.z > 0 ? collider.b.z / 2 : endless, 0},
                layout::shape_box);
}

std::size_t slab_words(std::size_t colliders) {
    return slab_total * 3 * 2 * ((colliders + 31) / 32);
}

glm::dvec3 slabs_per_metre(const Region& region) {
    return double{slab_total} / glm::max(region.size(), 1e-9);
}

void Colliders::define(const Scene& scene) {
    defs_ = all_drives(scene);
    geometries_.clear();
    for (const RigidBody& body : rigids_of(scene).bodies) {
        if (body.is_fixed()) geometries_.push_back(body.geometry);
    }
    posed_.resize(defs_.size());
    steps_.assign(defs_.size(), glm::dvec3(0));
    slabs_.resize(slab_words(buffers_->collider_total));
}

void Colliders::start(const Scene& scene, std::int64_t tick) {
    lasting_->were_moving = 1;
    begin_tick(scene, tick);
}

layout::Collider Colliders::at_tick(std::size_t index, const Scene& scene, std::int64_t tick) const {
    const bool is_wall = index >= scene.things().colliders.size() && index < buffers_->collider_total;
    return posed(defs_[index], static_cast<double>(tick) * tick_seconds(scene),
                 is_wall ? glm::dvec3(0) : drag_of(index));
}

std::optional<std::size_t> Colliders::touched_at(const Scene& scene, std::int64_t tick, glm::vec3 place,
                                                 float reach) const {
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < scene.things().colliders.size(); ++index) {
        const float distance = layout::surface_of(at_tick(index, scene, tick), place).distance;
        // The inside of a plane or a hollow sphere is half the world, and no part of what is seen of it.
        const bool is_skin = defs_[index].shape == Shape::plane || defs_[index].hollow;
        const float away = is_skin ? std::abs(distance) : distance;
        if (away > reach) continue;
        reach = away;
        nearest = index;
    }
    for (std::size_t index = buffers_->collider_total; index < std::min(defs_.size(), max_colliders);
         ++index) {
        const layout::Collider drive = at_tick(index, scene, tick);
        const glm::vec3 own =
            layout::rotated(layout::inverse_of(drive.turn), place - glm::vec3(drive.pivot)) -
            glm::vec3(drive.a);
        const auto away = static_cast<float>(
            geometries_[index - buffers_->collider_total]->tree.distance_to(own, 2.0 * std::abs(reach) + 1));
        if (away > reach) continue;
        reach = away;
        nearest = index;
    }
    return nearest;
}

bool Colliders::begin_tick(const Scene& scene, std::int64_t tick) {
    const double seconds = tick_seconds(scene);
    const bool moving = std::ranges::any_of(defs_, &Animation::moves, &ColliderDef::animation) ||
                        std::ranges::any_of(steps_, [](glm::dvec3 step) { return step != glm::dvec3(0); });
    const bool has_news = moving || lasting_->were_moving != 0;
    for (std::size_t index = 0; index < (has_news ? defs_.size() : buffers_->collider_total); ++index) {
        const Animation& animation = defs_[index].animation;
        const double now = static_cast<double>(tick) * seconds;
        const glm::dvec3 travel =
            animation.offset_at(now + seconds) - animation.offset_at(now) + steps_[index];
        posed_[index] = at_tick(index, scene, tick);
        posed_[index].velocity = {travel / seconds, 0};
    }
    if (has_news) {
        upload();
        upload_slabs(seconds);
    }
    lasting_->were_moving = moving ? 1 : 0;
    return moving;
}

void Colliders::end_tick(const Scene& scene, std::int64_t tick) {
    if (lasting_->were_moving == 0) return;
    for (std::size_t index = 0; index < defs_.size(); ++index) {
        if (index < max_colliders) lasting_->drags.at(index) += std::exchange(steps_[index], glm::dvec3(0));
        const glm::vec4 velocity = posed_[index].velocity;
        posed_[index] = at_tick(index, scene, tick + 1);
        posed_[index].velocity = velocity;
    }
    upload();
}

void Colliders::upload() {
    (*buffers_)["colliders"].write(std::as_bytes(std::span(posed_).first(buffers_->collider_total)));
    if (!buffers_->with_rigids) return;
    std::vector<layout::Collider> drives = posed_;
    // The parts of a capsule lie about its pivot.
    for (layout::Collider& drive : std::span(drives).first(buffers_->collider_total)) {
        if (drive.pivot.w == layout::shape_capsule) drive.a = glm::vec4(0);
    }
    (*buffers_)["rigid_drives"].write(std::as_bytes(std::span(drives)));
}

Placement Colliders::placement_of(std::size_t drive) const {
    const layout::Collider& pose = posed_.at(drive);
    return {glm::vec3(pose.pivot) + layout::rotated(pose.turn, glm::vec3(pose.a)),
            {pose.turn.w, pose.turn.x, pose.turn.y, pose.turn.z}};
}

bool Colliders::leave_room(glm::vec3 centre, float radius) const {
    return std::ranges::all_of(std::span(posed_).first(buffers_->collider_total),
                               [&](const layout::Collider& collider) {
                                   return layout::surface_of(collider, centre).distance >= radius;
                               });
}

void Colliders::upload_slabs(double tick_seconds) {
    const std::size_t words = (buffers_->collider_total + 31) / 32;
    const Region& region = buffers_->slab_region;
    // The slack is for the GPU's rounding.
    const auto slab_of = [&](glm::dvec3 place, double slack) {
        return glm::uvec3(
            glm::clamp((place - region.low) * slabs_per_metre(region) + slack, 0.0, slab_total - 1.0));
    };
    std::ranges::fill(slabs_, 0U);
    for (std::size_t index = 0; index < buffers_->collider_total; ++index) {
        const Region box = swept_box(posed_[index], tick_seconds);
        const glm::uvec3 first = slab_of(box.low, -0.1);
        const glm::uvec3 last = slab_of(box.high, 0.1);
        const auto set = [&](int row, std::size_t from, std::size_t to) {
            for (std::size_t slab = from; slab <= to; ++slab)
                slabs_[(static_cast<std::size_t>(row) * slab_total + slab) * words + index / 32] |=
                    1U << (index % 32);
        };
        for (int axis = 0; axis < 3; ++axis) {
            set(2 * axis, first[axis], slab_total - 1);
            set(2 * axis + 1, 0, last[axis]);
        }
    }
    (*buffers_)["slabs"].write(std::as_bytes(std::span(slabs_)));
}

}  // namespace sunaba
