#include "sim/world/setup/fill.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/ball_tree.hpp"
#include "core/world_scene.hpp"
#include "sim/world/setup/liquid_fill.hpp"
#include "sim/world/setup/shaped_fill.hpp"

namespace sunaba {
namespace {

/// Sites one pitch apart in a fill's box, centred across it, in rows from the bottom up.
class Lattice {
public:
    Lattice(const Batch& fill, double pitch, bool in_3d) : pitch_(pitch) {
        const glm::dvec3 size = fill.box.size();
        // An axis has no use for more sites than this, however long it is.
        const double most = 4 * static_cast<double>(fill.count) + 1024;
        const glm::dvec3 sites = glm::clamp(glm::floor(size / pitch + 1e-9), 1.0, most);
        sites_ = sites;
        first_ = fill.box.low + (size - (sites - 1.0) * pitch) / 2.0;
        // Out of line a little, or the balls would stay in columns for ever.
        jitter_ = 0.4 * (glm::min(glm::dvec3(pitch), size) - 2 * fill.radius.high) *
                  glm::dvec3(1, 0, in_3d ? 1 : 0);
        reach_ = fill.radius.high + glm::length(jitter_);
    }

    [[nodiscard]] glm::dvec3 jitter() const { return jitter_; }

    /// Up to `wanted` sites at which a ball is clear of the others and of the walls.
    [[nodiscard]] std::vector<glm::dvec3> free_sites(std::size_t wanted, const BallTree& balls,
                                                     const Walls& walls) const {
        std::vector<bool> taken(index_of(sites_ - 1) + 1);
        const Region reached{first_ - 1.001 * reach_,
                             first_ + glm::dvec3(sites_ - 1) * pitch_ + 1.001 * reach_};
        balls.visit(reached, [&](const BallTree::Ball& ball) {
            const auto site_near = [&](double side) {
                const glm::dvec3 site = (ball.centre + side * (ball.radius + reach_) - first_) / pitch_;
                return glm::ivec3(glm::clamp(glm::round(site), glm::dvec3(0), glm::dvec3(sites_ - 1)));
            };
            visit(site_near(-1), site_near(1), [&](glm::ivec3 site, glm::dvec3 place) {
                if (glm::distance(place, ball.centre) < ball.radius + reach_) taken[index_of(site)] = true;
            });
        });
        std::vector<glm::dvec3> places;
        visit(glm::ivec3(0), sites_ - 1, [&](glm::ivec3 site, glm::dvec3 place) {
            if (places.size() < wanted && !taken[index_of(site)] && walls.leave_room(place, reach_)) {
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

// It tries ever finer lattices, down to one of touching balls.
void add_fill(const Batch& fill, bool in_3d, const Walls& walls, const BallTree& earlier, Random& random,
              std::vector<BallDef>& balls) {
    if (fill.shape.figure) return add_shaped_fill(fill, {&earlier, &walls}, random, balls);
    const auto count = static_cast<std::size_t>(fill.count);
    const glm::dvec3 size = fill.box.size();
    const double tightest = 2 * fill.radius.high;
    const double share = size.x * size.y * (in_3d ? size.z : 1) / static_cast<double>(count);
    const bool one_fits = std::min({size.x, size.y, in_3d ? size.z : size.x}) >= tightest * (1 - 1e-9);
    const double most_sites = 50 * static_cast<double>(count) + 1e5;

    std::size_t room = 0;
    double pitch = std::max(in_3d ? std::cbrt(share) : std::sqrt(share), tightest);
    for (bool last = !one_fits; !last; pitch = std::max(0.98 * pitch, tightest)) {
        const Lattice lattice(fill, pitch, in_3d);
        last = pitch == tightest || lattice.size() > most_sites;
        const std::vector<glm::dvec3> places = lattice.free_sites(count, earlier, walls);
        room = std::max(room, places.size());
        if (room < count) continue;
        for (const glm::dvec3 place : places) {
            const glm::dvec3 shake{random.number(), 0, random.number()};
            balls.push_back(one_of(fill, place + lattice.jitter() * shake, random));
        }
        return;
    }
    throw NoRoom(fill, room);
}

void add_either(const Scene& scene, const Batch& fill, const Walls& walls, const BallTree& earlier,
                Random& random, std::vector<BallDef>& balls) {
    fill.is_liquid() ? add_liquid(scene, fill, walls, earlier, random, balls)
                     : add_fill(fill, is_3d(scene), walls, earlier, random, balls);
}

}  // namespace

BallDef one_of(const Batch& batch, glm::dvec3 position, Random& random) {
    BallDef ball{.position = position,
                 .velocity = batch.velocity + batch.speed * random.direction(),
                 .radius = random.between(batch.radius.low, batch.radius.high),
                 .may_sleep = batch.may_sleep,
                 .material = batch.material,
                 .look = batch.look};
    ball.mass = Stuff{batch.density, random.is_in_3d()}.mass_of(ball.radius);
    return ball;
}

void add_fills(const Scene& scene, const Walls& walls, const std::function<Random&(const Batch&)>& random_for,
               std::vector<BallDef>& balls) {
    BallTree earlier;
    std::size_t seen = 0;
    for (const Batch& fill : scene.things().fills_ending_with(given_count(scene))) {
        if (fill.count == 0) continue;
        if (fill.identity.arrival > 0) {
            add_late_fill(scene, fill, random_for(fill), balls);
            continue;
        }
        std::vector<BallTree::Ball> newcomers;
        for (; seen < balls.size(); ++seen) {
            if (balls[seen].identity.arrival == 0)
                newcomers.push_back({balls[seen].position, balls[seen].radius});
        }
        earlier.add(std::move(newcomers));
        add_either(scene, fill, walls, earlier, random_for(fill), balls);
    }
}

void add_late_fill(const Scene& scene, const Batch& fill, Random& random, std::vector<BallDef>& balls) {
    if (fill.count > 0) add_either(scene, fill, Walls(scene, fill.identity.arrival), {}, random, balls);
}

NoRoom::NoRoom(const Batch& too_full, std::size_t places)
    : InputError(
          too_full.origin.before(fmt::format("the fill's box has room for {} balls of radius {}, not {}",
                                             places, too_full.radius.high, too_full.count))),
      box(too_full.box),
      count(too_full.count),
      room(static_cast<std::int64_t>(places)) {}

}  // namespace sunaba
