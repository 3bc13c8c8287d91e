#include "sim/world/start.hpp"

#include <cmath>
#include <random>

#include <fmt/core.h>
#include <glm/glm.hpp>

#include "core/world_scene.hpp"
#include "sim/world/collider_shape.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// From -1 to 1. The standard fixes this engine's numbers, but not those of its distributions.
double random_signed(std::mt19937_64& random) {
    return std::ldexp(static_cast<double>(random() >> 11U), -52) - 1;
}

glm::dvec3 random_direction(std::mt19937_64& random, bool in_3d) {
    for (;;) {
        const glm::dvec3 point{random_signed(random), random_signed(random),
                               in_3d ? random_signed(random) : 0};
        if (glm::length(point) <= 1 && glm::length(point) > 0.01) return glm::normalize(point);
    }
}

/// Sites one pitch apart in a fill's box, centred across it, in rows from the bottom up.
class Lattice {
public:
    Lattice(const FillDef& fill, double pitch, bool in_3d) : pitch_(pitch) {
        const glm::dvec3 size = fill.high - fill.low;
        // An axis has no use for more sites than this, however long it is.
        const double most = 4 * static_cast<double>(fill.count) + 1024;
        const glm::dvec3 sites = glm::clamp(glm::floor(size / pitch + 1e-9), 1.0, most);
        sites_ = sites;
        first_ = fill.low + (size - (sites - 1.0) * pitch) / 2.0;
        // Out of line a little, or the balls would stay in columns for ever.
        jitter_ = 0.4 * (glm::min(glm::dvec3(pitch), size) - 2 * fill.radius.high) *
                  glm::dvec3(1, 0, in_3d ? 1 : 0);
        reach_ = fill.radius.high + glm::length(jitter_);
    }

    [[nodiscard]] glm::dvec3 jitter() const { return jitter_; }

    /// Up to `wanted` sites at which a ball is clear of the others and of the colliders.
    [[nodiscard]] std::vector<glm::dvec3> free_sites(std::size_t wanted, const std::vector<BallDef>& balls,
                                                     const std::vector<layout::Collider>& colliders) const {
        std::vector<bool> taken(index_of(sites_ - 1) + 1);
        for (const BallDef& ball : balls) {
            const auto site_near = [&](double side) {
                const glm::dvec3 site = (ball.position + side * (ball.radius + reach_) - first_) / pitch_;
                return glm::ivec3(glm::clamp(glm::round(site), glm::dvec3(0), glm::dvec3(sites_ - 1)));
            };
            visit(site_near(-1), site_near(1), [&](glm::ivec3 site, glm::dvec3 place) {
                if (glm::distance(place, ball.position) < ball.radius + reach_) taken[index_of(site)] = true;
            });
        }
        std::vector<glm::dvec3> places;
        visit(glm::ivec3(0), sites_ - 1, [&](glm::ivec3 site, glm::dvec3 place) {
            const auto is_clear = [&](const layout::Collider& collider) {
                // The allowance is for a site that just touches a wall, given the rounding to floats.
                return layout::surface_of(collider, place).distance >= reach_ * 0.999;
            };
            if (places.size() < wanted && !taken[index_of(site)] &&
                std::ranges::all_of(colliders, is_clear)) {
                places.push_back(place);
            }
        });
        return places;
    }

    [[nodiscard]] double size() const { return static_cast<double>(sites_.x) * sites_.y * sites_.z; }

private:
    [[nodiscard]] std::size_t index_of(glm::ivec3 site) const {
        return static_cast<std::size_t>((std::int64_t{site.y} * sites_.z + site.z) * sites_.x + site.x);
    }

    template <class Function>
    void visit(glm::ivec3 low, glm::ivec3 high, Function function) const {
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                for (int x = low.x; x <= high.x; ++x)
                    function(glm::ivec3(x, y, z), first_ + glm::dvec3(x, y, z) * pitch_);
            }
        }
    }

    double pitch_;
    glm::ivec3 sites_{};
    glm::dvec3 first_{};
    glm::dvec3 jitter_{};
    double reach_ = 0;
};

/// Spreads the fill as widely as its box allows: it tries ever finer lattices, down to one of touching balls.
void add_fill(const FillDef& fill, bool in_3d, const std::vector<layout::Collider>& colliders,
              std::mt19937_64& random, std::vector<BallDef>& balls) {
    const auto count = static_cast<std::size_t>(fill.count);
    const glm::dvec3 size = fill.high - fill.low;
    const double tightest = 2 * fill.radius.high;
    const double share = size.x * size.y * (in_3d ? size.z : 1) / static_cast<double>(count);
    const bool one_fits = std::min({size.x, size.y, in_3d ? size.z : size.x}) >= tightest * (1 - 1e-9);
    const double most_sites = 50 * static_cast<double>(count) + 1e5;

    std::size_t room = 0;
    double pitch = std::max(in_3d ? std::cbrt(share) : std::sqrt(share), tightest);
    for (bool last = !one_fits; !last; pitch = std::max(0.98 * pitch, tightest)) {
        const Lattice lattice(fill, pitch, in_3d);
        last = pitch == tightest || lattice.size() > most_sites;
        const std::vector<glm::dvec3> places = lattice.free_sites(count, balls, colliders);
        room = std::max(room, places.size());
        if (room < count) continue;
        for (const glm::dvec3 place : places) {
            balls.push_back(
                {.position =
                     place + lattice.jitter() * glm::dvec3{random_signed(random), 0, random_signed(random)},
                 .velocity = fill.speed * random_direction(random, in_3d) + 0.0,
                 .radius = std::lerp(fill.radius.low, fill.radius.high, (random_signed(random) + 1) / 2),
                 .material = fill.material});
        }
        return;
    }
    throw InputError(fmt::format("{}: the fill's box has room for {} balls of radius {}, not {}",
                                 fill.origin.text, room, fill.radius.high, count));
}

}  // namespace

std::vector<ColliderDef> all_colliders(const Scene& scene) {
    std::vector<ColliderDef> colliders = scene.things().colliders;
    const auto& bounds = std::get<Box>(scene.value("world.bounds"));
    for (int axis = 0; axis < static_cast<int>(bounds.low.size); ++axis) {
        glm::dvec3 normal(0);
        normal[axis] = 1;
        colliders.push_back({.a = to_glm(bounds.low), .b = normal});
        colliders.push_back({.a = to_glm(bounds.high), .b = -normal});
    }
    return colliders;
}

layout::Collider to_layout(const ColliderDef& collider) {
    const glm::vec4 a(collider.a, collider.radius[0]);
    switch (collider.shape) {
        case Shape::plane: return {a, {glm::normalize(collider.b), 0}, glm::vec4(layout::shape_plane)};
        case Shape::sphere: return {a, a, glm::vec4(layout::shape_capsule)};
        case Shape::capsule: return {a, {collider.b, collider.radius[1]}, glm::vec4(layout::shape_capsule)};
        case Shape::box: break;
    }
    // A 2D box is endless in z, so that its nearest face is never that one.
    const glm::dvec3 half(collider.b.x / 2, collider.b.y / 2, collider.b.z > 0 ? collider.b.z / 2 : 1e12);
    return {a, {half, 0}, glm::vec4(layout::shape_box)};
}

std::vector<BallDef> starting_balls(const Scene& scene) {
    const Things& things = scene.things();
    std::vector<BallDef> balls = things.balls;
    balls.insert(balls.end(), things.file_balls.begin(), things.file_balls.end());

    std::vector<layout::Collider> colliders;
    for (const ColliderDef& collider : all_colliders(scene)) colliders.push_back(to_layout(collider));
    std::mt19937_64 random(static_cast<std::uint64_t>(scene.integer("seed")));
    for (const FillDef& fill : things.fills) {
        if (fill.count > 0) add_fill(fill, is_3d(scene), colliders, random, balls);
    }
    for (BallDef& ball : balls) {
        if (ball.mass == 0) ball.mass = mass_of(scene, ball.radius);
        if (ball.pinned) ball.velocity = ball.spin = glm::dvec3(0);
    }
    return balls;
}

}  // namespace sunaba
