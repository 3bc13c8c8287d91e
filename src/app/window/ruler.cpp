#include "app/window/ruler.hpp"

#include <cmath>
#include <utility>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace sunaba {

void Ruler::begin(glm::dvec3 place, double reach) {
    const auto is_at = [&](std::size_t end) {
        return end < points_.size() && glm::distance(points_[end], place) <= reach;
    };
    if (is_at(0) && !is_at(1)) std::swap(points_[0], points_[1]);
    points_ = is_at(1) ? std::vector{points_[0], points_[1], place} : std::vector{place, place};
}

std::optional<double> Ruler::angle() const {
    if (points_.size() < 3 || points_[2] == points_[1]) return std::nullopt;
    const glm::dvec3 first = points_[0] - points_[1];
    const glm::dvec3 second = points_[2] - points_[1];
    return glm::degrees(std::atan2(glm::length(glm::cross(first, second)), glm::dot(first, second)));
}

}  // namespace sunaba
