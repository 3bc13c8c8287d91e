#include "core/things.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace sunaba {

Census Things::census() const {
    Census census;
    double radius_sum = 0;
    const auto add = [&](std::int64_t count, Range radius, glm::dvec3 low, glm::dvec3 high,
                         const Material& material) {
        if (count == 0) return;
        const bool first = census.balls == 0;
        census.balls += count;
        census.least_radius = first ? radius.low : std::min(census.least_radius, radius.low);
        census.greatest_radius = std::max(census.greatest_radius, radius.high);
        census.low = first ? low : glm::min(census.low, low);
        census.high = first ? high : glm::max(census.high, high);
        census.any_bouncy = census.any_bouncy || material.w > 0;
        radius_sum += static_cast<double>(count) * (radius.low + radius.high) / 2;
    };
    for (const std::vector<BallDef>* list : {&balls, &file_balls}) {
        for (const BallDef& ball : *list) {
            add(1, {ball.radius, ball.radius}, ball.position - ball.radius, ball.position + ball.radius,
                ball.material);
            census.heaviest_given_mass = std::max(census.heaviest_given_mass, ball.mass);
        }
    }
    for (const FillDef& fill : fills) add(fill.count, fill.radius, fill.low, fill.high, fill.material);
    for (const ColliderDef& collider : colliders)
        census.any_bouncy = census.any_bouncy || collider.material.w > 0;
    census.mean_radius = census.balls > 0 ? radius_sum / static_cast<double>(census.balls) : 0;
    return census;
}

}  // namespace sunaba
