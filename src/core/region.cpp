#include "core/region.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {

Region Region::joined(const Region& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
}

Region bounds_of(std::span<const glm::dvec3> points) {
    Region box{points.front(), points.front()};
    for (const glm::dvec3 point : points) box = box.joined({point, point});
    return box;
}

double distance_to_segment(glm::dvec3 point, glm::dvec3 from, glm::dvec3 to) {
    const glm::dvec3 span = to - from;
    const double share = glm::dot(point - from, span) / std::max(glm::dot(span, span), 1e-300);
    return glm::distance(point, from + span * std::clamp(share, 0.0, 1.0));
}

}  // namespace sunaba
