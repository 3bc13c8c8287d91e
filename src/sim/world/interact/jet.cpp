#include "sim/world/interact/jet.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {
namespace {

/// In spacings. Particles that just touched would block each other's births, given the rounding.
constexpr double lane_pitch = 1.02;
constexpr double most_lanes = 4096;

/// How many times a step fits into the room on either side of a middle.
double times_within(glm::dvec3 room, glm::dvec3 step) {
    const glm::dvec3 times = (room + 1e-12) / glm::max(glm::abs(step), 1e-30);
    return std::min({times.x, times.y, times.z});
}

/// Not so a box that rains, whose drops should come from all over it. Nor a long one, which may be partly
/// under the liquid and should then give from the rest.
bool is_nozzle(glm::dvec3 size, glm::dvec3 velocity, double spacing, double rate, bool in_3d) {
    const glm::dvec3 spacings = glm::max(size / spacing, 1.0);
    const glm::dvec3 along = glm::abs(glm::normalize(velocity));
    const double section = spacings.x * spacings.y * spacings.z * glm::dot(along, 1.0 / spacings);
    return rate >= 0.25 * section * glm::length(velocity) / spacing &&
           glm::dot(along, spacings) <= 2 * (in_3d ? std::sqrt(section) : section);
}

/// Each lane in turn, and far from the last few. So a stream that is stretched, or not full, is thin evenly.
std::int64_t lane_of(std::int64_t number, std::int64_t lanes) {
    // An even count may have no stride but 1 and -1, which would lay stripes.
    const std::int64_t odd = lanes + 1 - lanes % 2;
    std::int64_t stride = std::llround(static_cast<double>(odd) / std::numbers::phi);
    while (std::gcd(stride, odd) != 1) ++stride;
    return ((number % lanes + 1) * stride - 1) % odd;
}

}  // namespace

Jet::Jet(glm::dvec3 velocity, double spacing)
    : velocity_(velocity), pitch_(lane_pitch * spacing), sideways_{} {
    const glm::dvec3 level(-velocity.y, velocity.x, 0);
    sideways_[0] = glm::length(level) > 0 ? glm::normalize(level) : glm::dvec3(1, 0, 0);
    sideways_[1] = glm::cross(glm::normalize(velocity), sideways_[0]);
}

double Jet::capacity() const {
    return static_cast<double>(lanes_[0] * lanes_[1]) * glm::length(velocity_) / pitch_;
}

std::optional<Jet> Jet::through(const Region& box, glm::dvec3 velocity, double spacing, double rate,
                                double tick_seconds, bool in_3d) {
    if (glm::length(velocity) == 0 || !is_nozzle(box.size(), velocity, spacing, rate, in_3d))
        return std::nullopt;
    // Its particles keep this near the middle, before and behind.
    const glm::dvec3 ahead = glm::abs(velocity) * tick_seconds / 2.0;
    if (times_within(box.size() / 2.0, ahead) < 1) return std::nullopt;
    const glm::dvec3 room = glm::max(box.size() / 2.0 - glm::max(ahead, spacing / 2), 0.0);

    Jet jet(velocity, spacing);
    glm::dvec3 corner(0);
    std::array<double, 2> halves{};
    for (std::size_t side = 0; side < (in_3d ? 2U : 1U); ++side) {
        halves.at(side) = times_within(room, jet.sideways_.at(side));
        corner += halves.at(side) * glm::abs(jet.sideways_.at(side));
    }
    // The corners of a slanted jet would stand out of the box.
    const double share = std::min(times_within(room, corner), 1.0);
    for (std::size_t side = 0; side < 2; ++side)
        jet.lanes_.at(side) +=
            static_cast<std::int64_t>(std::min(2 * share * halves.at(side) / jet.pitch_, most_lanes));
    jet.rate_ = rate;
    return rate <= jet.capacity() ? std::optional(jet) : std::nullopt;
}

Jet Jet::full(int lanes, glm::dvec3 velocity, double spacing, bool in_3d) {
    Jet jet(velocity, spacing);
    jet.lanes_ = {lanes, in_3d ? lanes : 1};
    jet.rate_ = jet.capacity();
    return jet;
}

Jet::Start Jet::start_of(std::int64_t number, double seconds, glm::dvec3 gravity) const {
    const std::int64_t lane = lane_of(number, lanes_[0] * lanes_[1]);
    const auto aside = [this](std::size_t side, std::int64_t index) {
        return sideways_.at(side) * (pitch_ * static_cast<double>(2 * index + 1 - lanes_.at(side)) / 2);
    };
    const double age = seconds - static_cast<double>(number) / rate_;
    return {aside(0, lane % lanes_[0]) + aside(1, lane / lanes_[0]) + velocity_ * age, gravity * age};
}

}  // namespace sunaba
