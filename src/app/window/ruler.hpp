#pragma once

#include <optional>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

namespace sunaba {

/// A line between two places of a world. With a second leg it is a protractor too.
class Ruler {
public:
    /// A drag that begins within `reach` of an end of the first leg draws the second. Any other starts anew.
    void begin(glm::dvec3 place, double reach);
    void drag_to(glm::dvec3 place) { points_.back() = place; }
    void clear() { points_.clear(); }

    /// None, two, or three with the corner in the middle.
    [[nodiscard]] std::span<const glm::dvec3> points() const { return points_; }
    /// Between the two legs, in degrees from 0 to 180.
    [[nodiscard]] std::optional<double> angle() const;

private:
    std::vector<glm::dvec3> points_;
};

}  // namespace sunaba
