#include "sim/world/setup/shaped_fill.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/figure.hpp"

namespace sunaba {
namespace {

struct Spread {
    double pitch = 0;
    std::vector<Site> sites{};
};

/// The widest lattice that has enough free sites, or else the finest that its balls allow.
Spread spread_of(const Batch& fill, const Obstacles& obstacles) {
    const auto at = [&](double pitch) {
        Spread spread{pitch, fill.shape.figure->sites(fill.box, pitch)};
        const double radius = fill.radius.high > 0 ? fill.radius.high : radii_at(pitch).high;
        std::erase_if(spread.sites,
                      [&](const Site& site) { return !obstacles.leave_room(site.place, radius); });
        return spread;
    };
    const double tightest = 2 * fill.radius.high;
    if (fill.count == fill.shape.room) return at(tightest);
    const double guess = fill.shape.figure->pitch_for(fill.box, fill.count);
    const double finest = tightest > 0 ? tightest : guess / 4;
    // A pitch with too few sites, and the best one with enough.
    double too_wide = std::max(1.1 * guess, finest);
    Spread best = at(std::max(guess, finest));
    while (std::ssize(best.sites) < fill.count && best.pitch > finest) {
        too_wide = best.pitch;
        best = at(std::max(0.9 * best.pitch, finest));
    }
    for (int round = 0; round < 10 && std::ssize(best.sites) > fill.count + fill.count / 500; ++round) {
        Spread middle = at((best.pitch + too_wide) / 2);
        if (std::ssize(middle.sites) < fill.count) too_wide = middle.pitch;
        if (std::ssize(middle.sites) >= fill.count) best = std::move(middle);
    }
    return best;
}

/// Evenly, and from the edge if that has enough, so as to leave no hole.
void thin_out(std::vector<Site>& sites, std::size_t count) {
    const std::size_t spare = sites.size() - count;
    const auto on_edge = static_cast<std::size_t>(std::ranges::count_if(sites, &Site::is_on_edge));
    const std::size_t candidates = on_edge >= spare ? on_edge : sites.size();
    std::size_t owed = 0;
    std::vector<Site> kept;
    for (const Site& site : sites) {
        if (site.is_on_edge || on_edge < spare) owed += spare;
        if (spare == 0 || owed < candidates) kept.push_back(site);
        if (spare > 0) owed %= candidates;
    }
    sites = std::move(kept);
}

}  // namespace

bool Obstacles::leave_room(glm::dvec3 centre, double radius) const {
    bool is_free = walls->leave_room(centre, radius);
    balls->visit({centre - radius, centre + radius}, [&](const BallTree::Ball& ball) {
        is_free = is_free && glm::distance(centre, ball.centre) >= ball.radius + radius;
    });
    return is_free;
}

void add_shaped_fill(const Batch& fill, const Obstacles& obstacles, Random& random,
                     std::vector<BallDef>& balls) {
    Spread spread;
    try {
        spread = spread_of(fill, obstacles);
    } catch (const InputError& error) {
        fill.origin.fail(error.what());
    }
    Batch grains = fill;
    grains.look.closes_gaps = true;
    if (fill.radius.high == 0) grains.radius = radii_at(spread.pitch);
    const auto count = static_cast<std::size_t>(fill.count);
    if (spread.sites.size() < count && fill.count != fill.shape.room)
        throw NoRoom(grains, spread.sites.size());
    thin_out(spread.sites, std::min(count, spread.sites.size()));

    const bool takes_colours = !fill.look.colour && fill.shape.image_colours && fill.shape.text.empty() &&
                               fill.shape.figure->mesh().vertices.empty();
    for (const Site& site : spread.sites) {
        balls.push_back(one_of(grains, site.place, random));
        if (takes_colours) balls.back().look.colour = site.colour;
    }
    for (std::size_t left_out = spread.sites.size(); left_out < count; ++left_out)
        balls.emplace_back(one_of(grains, fill.box.middle(), random)).is_present = false;
}

// Each takes a cell of its own in a fine grid, so that no two overlap.
void scatter(std::vector<BallDef>& balls, std::size_t first, const Region& region, const Walls& walls,
             Random& random) {
    constexpr int most_tries = 1000;
    const std::span<BallDef> grains = std::span(balls).subspan(first);
    if (grains.empty()) return;
    std::vector<BallTree::Ball> staying(first);
    std::ranges::transform(std::span(balls).first(first), staying.begin(), [](const BallDef& ball) {
        return BallTree::Ball{ball.position, ball.radius};
    });
    BallTree tree;
    tree.add(std::move(staying));
    const Obstacles obstacles{&tree, &walls};
    const double widest = 2 * std::ranges::max(grains, {}, &BallDef::radius).radius;
    const glm::dvec3 cells = glm::clamp(glm::floor(region.size() / widest), 1.0, 1e6);
    const glm::dvec3 cell_size = region.size() / cells;
    std::unordered_set<std::int64_t> taken;
    for (BallDef& grain : grains) {
        for (int tries = 0;; ++tries) {
            if (tries == most_tries)
                throw InputError("world.scattered: the world is too full to scatter its fills");
            const glm::dvec3 cell = glm::min(glm::floor((random.in_cube() + 1.0) / 2.0 * cells), cells - 1.0);
            const glm::dvec3 play = glm::max(cell_size / 2.0 - grain.radius, 0.0);
            grain.position = region.low + (cell + 0.5) * cell_size + play * random.in_cube();
            const std::int64_t number =
                std::llround(cell.x) << 40U | std::llround(cell.y) << 20U | std::llround(cell.z);
            if (obstacles.leave_room(grain.position, grain.radius) && taken.insert(number).second) break;
        }
    }
}

}  // namespace sunaba
