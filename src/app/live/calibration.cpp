#include "app/live/calibration.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "core/parameter_table.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr Quad unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
/// The targets lie this far in, since a corner itself is hard to reach.
constexpr double inset = 0.1;

double cross(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

constexpr std::array<Key, 4> corner_keys{Key("live.top_left"), Key("live.top_right"),
                                         Key("live.bottom_right"), Key("live.bottom_left")};

std::optional<Perspective> Perspective::onto(const Quad& quad) {
    const auto turn_at = [&quad](std::size_t corner) {
        return cross(quad.at((corner + 1) % 4) - quad.at(corner),
                     quad.at((corner + 3) % 4) - quad.at(corner));
    };
    for (std::size_t corner = 0; corner < 4; ++corner) {
        if (turn_at(corner) * turn_at(0) < 1e-10) return std::nullopt;
    }
    // The weights with which the other three corners sum to the bottom right one.
    const glm::dmat3 corners({quad[1], 1}, {quad[3], 1}, {quad[0], 1});
    const glm::dvec3 weights = glm::inverse(corners) * glm::dvec3(quad[2], 1);
    const glm::dvec3 origin = -weights.z * corners[2];
    Perspective perspective;
    perspective.matrix_ = {weights.x * corners[0] - origin, weights.y * corners[1] - origin, origin};
    return perspective;
}

std::optional<Perspective> Perspective::of(const Scene& scene) {
    Quad quad{};
    std::ranges::transform(corner_keys, quad.begin(),
                           [&scene](Key key) { return glm::dvec2(scene.pair(key)[0], scene.pair(key)[1]); });
    return onto(quad);
}

Perspective Perspective::inverse() const {
    Perspective back;
    back.matrix_ = glm::inverse(matrix_);
    return back;
}

std::optional<glm::dvec2> Perspective::map(glm::dvec2 place) const {
    const glm::dvec3 mapped = matrix_ * glm::dvec3(place, 1);
    if (!(mapped.z > 1e-9)) return std::nullopt;
    return glm::dvec2(mapped) / mapped.z;
}

glm::dvec2 Calibration::target() const {
    return glm::mix(glm::dvec2(inset), glm::dvec2(1 - inset), unit_square.at(done_));
}

std::optional<std::vector<Edit>> Calibration::follow(std::span<const Touch> touches) {
    if (!touches.empty()) touched_.at(done_) = touches.front().place;
    const bool lifts = is_down_ && touches.empty();
    is_down_ = !touches.empty();
    if (!lifts) return std::nullopt;
    done_ = (done_ + 1) % touched_.size();
    if (done_ > 0) return std::nullopt;

    const std::optional<Perspective> inner = Perspective::onto(touched_);
    std::vector<Edit> edits(corner_keys.size());
    for (std::size_t corner = 0; corner < edits.size(); ++corner) {
        const std::optional<glm::dvec2> place =
            inner ? inner->map((unit_square.at(corner) - inset) / (1 - 2 * inset)) : std::nullopt;
        if (!place) throw InputError("those four touches do not go round the picture; calibrate again");
        const glm::dvec2 rounded = glm::round(*place * 1e5) / 1e5 + 0.0;
        edits[corner] = {std::string(corner_keys.at(corner)->key), Pair{rounded.x, rounded.y}};
    }
    return edits;
}

}  // namespace sunaba
