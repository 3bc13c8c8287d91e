#include "core/rigid/profile.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/region.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

bool goes_round(const Contour& contour, glm::dvec2 point) {
    bool is_inside = false;
    glm::dvec2 from = contour.back();
    for (const glm::dvec2 to : contour) {
        if ((from.y > point.y) != (to.y > point.y) &&
            (cross_of(to - from, point - from) > 0) == (to.y > from.y))
            is_inside = !is_inside;
        from = to;
    }
    return is_inside;
}

}  // namespace

double area_of(const Contour& contour) {
    double twice = 0;
    for (std::size_t at = 2; at < contour.size(); ++at)
        twice += cross_of(contour[at - 1] - contour[0], contour[at] - contour[0]);
    return twice / 2;
}

bool do_meet(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 d) {
    if (std::max(a.x, b.x) < std::min(c.x, d.x) || std::max(c.x, d.x) < std::min(a.x, b.x) ||
        std::max(a.y, b.y) < std::min(c.y, d.y) || std::max(c.y, d.y) < std::min(a.y, b.y))
        return false;
    // The allowance is for corners that lie on one line but for their rounding.
    const auto straddles = [](glm::dvec2 span, glm::dvec2 first, glm::dvec2 second) {
        const double allowance = 1e-10 * glm::dot(span, span);
        return std::min(cross_of(span, first), cross_of(span, second)) <= allowance &&
               std::max(cross_of(span, first), cross_of(span, second)) >= -allowance;
    };
    return straddles(b - a, c - a, d - a) && straddles(d - c, a - c, b - c);
}

std::optional<glm::dvec2> find_crossing(const FlatShape& profile) {
    struct Side {
        const glm::dvec2* from;
        const glm::dvec2* to;
    };
    std::vector<Side> sides;
    for (const Contour& contour : profile) {
        for (std::size_t at = 0; at < contour.size(); ++at)
            sides.push_back({&contour[at], &contour[(at + 1) % contour.size()]});
    }
    for (std::size_t at = 0; at < sides.size(); ++at) {
        const auto [a, b] = sides[at];
        for (std::size_t other = 0; other < at; ++other) {
            const auto [c, d] = sides[other];
            if (a == d || b == c || !do_meet(*a, *b, *c, *d)) continue;
            const double slant = cross_of(*b - *a, *d - *c);
            return slant == 0 ? *a
                              : glm::mix(*a, *b, std::clamp(cross_of(*c - *a, *d - *c) / slant, 0.0, 1.0));
        }
    }
    return std::nullopt;
}

FlatShape tidied(FlatShape profile) {
    std::size_t corners = 0;
    for (Contour& contour : profile) {
        contour.erase(std::ranges::unique(contour).begin(), contour.end());
        if (contour.size() > 1 && contour.front() == contour.back()) contour.pop_back();
        if (contour.size() < 3) throw InputError("an outline needs three different points");
        corners += contour.size();
    }
    if (corners > max_profile_corners)
        throw InputError(
            fmt::format("the outline has {} points, and the limit is {}", corners, max_profile_corners));
    if (const std::optional<glm::dvec2> place = find_crossing(profile))
        throw InputError(
            fmt::format("the outline crosses itself at [{:.4g}, {:.4g}]", place->x + 0.0, place->y + 0.0));
    for (Contour& contour : profile) {
        const double area = area_of(contour);
        if (std::abs(area) <= 1e-9 * std::pow(glm::distance(contour[0], contour[1]), 2))
            throw InputError("the outline has no area: its points lie on one line");
        const auto depth = std::ranges::count_if(profile, [&contour](const Contour& other) {
            return &other != &contour && goes_round(other, contour[0]);
        });
        if ((area > 0) != (depth % 2 == 0)) std::ranges::reverse(contour);
    }
    return profile;
}

// Douglas and Peucker's method, from a corner that is sure to be needed.
Contour simplified(const Contour& contour, double tolerance) {
    Contour line = contour;
    std::ranges::rotate(line,
                        std::ranges::max_element(line, {}, [](glm::dvec2 p) { return p.x + 0.7 * p.y; }));
    line.push_back(line.front());
    Contour kept;
    for (std::vector<std::array<std::size_t, 2>> open{{0, line.size() - 1}}; !open.empty();) {
        const auto [first, last] = open.back();
        open.pop_back();
        std::size_t furthest = first;
        double most = tolerance;
        for (std::size_t at = first + 1; at < last; ++at) {
            const double away = distance_to_segment({line[at], 0}, {line[first], 0}, {line[last], 0});
            if (away <= most) continue;
            most = away;
            furthest = at;
        }
        if (furthest == first) {
            kept.push_back(line[first]);
        } else {
            open.insert(open.end(), {{furthest, last}, {first, furthest}});
        }
    }
    return kept;
}

void normalise(std::vector<FlatShape>& profiles) {
    const auto for_each_corner = [&profiles](auto function) {
        for (FlatShape& profile : profiles) {
            for (Contour& contour : profile) std::ranges::for_each(contour, function);
        }
    };
    glm::dvec2 low(std::numeric_limits<double>::max());
    glm::dvec2 high = -low;
    for_each_corner([&](glm::dvec2 corner) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    });
    const double longest = std::max(high.x - low.x, high.y - low.y);
    for_each_corner([&](glm::dvec2& corner) { corner = (corner - (low + high) / 2.0) / longest; });
}

}  // namespace sunaba
