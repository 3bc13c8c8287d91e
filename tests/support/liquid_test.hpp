#pragma once

#include <numeric>

#include "support/rigid_test.hpp"

namespace sunaba {

/// The particles of one liquid, or with 0 the grains.
inline std::vector<BallState> drops_of(const Session& session, std::int64_t liquid = 1) {
    const Table state = session.read_state();
    const std::vector<std::int64_t>& numbers = values_of<Column::Integers>(state, "liquid");
    std::vector<BallState> drops;
    for (auto number = numbers.begin(); const BallState& ball : balls_of(session)) {
        if (*number++ == liquid) drops.push_back(ball);
    }
    return drops;
}

/// Of those for which `counts` is true. With none it is not a number.
template <class Value, class Counts>
double mean_of(const std::vector<BallState>& balls, Value value, Counts counts) {
    double sum = 0;
    double count = 0;
    for (const BallState& ball : balls) {
        sum += counts(ball) ? value(ball) : 0;
        count += counts(ball) ? 1 : 0;
    }
    return sum / count;
}

template <class Value>
double mean_of(const std::vector<BallState>& balls, Value value) {
    return mean_of(balls, value, [](const BallState&) { return true; });
}

inline double x_of(const BallState& ball) {
    return ball.position.x;
}

inline double height_of(const BallState& ball) {
    return ball.position.y;
}

inline double speed_of(const BallState& ball) {
    return glm::length(ball.velocity);
}

inline double greatest(const std::vector<BallState>& balls, double (*value)(const BallState&)) {
    return value(std::ranges::max(balls, {}, value));
}

/// In 3D each scene is a slab of a few spacings, so that it runs soon.
class LiquidTest : public RigidTest {
protected:
    static constexpr double slab_spacings = 4;

    /// A world of water's density, with walls from the origin to `corner`. `more` goes on from inside
    /// [world].
    static Scene tank(glm::dvec2 corner, double spacing, std::string_view more) {
        return world(
            fmt::format("density = 1000\nbounds = [[0, 0<], [{}, {}>]]\n{}", corner.x, corner.y, more),
            slab_spacings * spacing / 2);
    }

    static std::string liquid(glm::dvec2 low, glm::dvec2 high, double spacing, std::string_view more = "") {
        return fmt::format("[[liquid]]\nbox = [[{}, {}<], [{}, {}>]]\nspacing = {}\n{}\n", low.x, low.y,
                           high.x, high.y, spacing, more);
    }

    /// A box that spans the slab.
    static std::string plank(glm::dvec2 size, glm::dvec2 position, double spacing, std::string_view more) {
        return fmt::format(
            "[[rigid]]\nshape = 'box'\nsize = [{}, {}{}]\nposition = [{}, {}~]\nfriction = 0\n{}\n", size.x,
            size.y, in_3d() ? fmt::format(", {}", 0.99 * slab_spacings * spacing) : "", position.x,
            position.y, more);
    }
};

}  // namespace sunaba
