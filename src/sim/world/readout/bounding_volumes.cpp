#include "sim/world/readout/bounding_volumes.hpp"

#include <numbers>

#include "core/world_scene.hpp"

namespace sunaba {
namespace {

Contour corners_of(const Region& box) {
    return {box.corner(0), box.corner(1), box.corner(3), box.corner(2)};
}

std::vector<glm::dvec3> outline_in_world(const Geometry& geometry, const Placement& placement) {
    std::vector<glm::dvec3> corners;
    for (const Contour& contour : geometry.outline) {
        for (const glm::dvec2 corner : contour) corners.push_back(placement.to_world({corner, 0}));
    }
    return corners;
}

Contour volume_edge(const Geometry& geometry, const Placement& placement, std::string_view kind) {
    if (kind == "box") return corners_of(bounds_of(outline_in_world(geometry, placement)));
    if (kind == "hull") return flat_hull_of(outline_in_world(geometry, placement)).value_or(Contour{});
    Contour edge = corners_of(geometry.box);
    if (kind == "sphere") {
        // That is within a thousandth of the circle.
        edge.resize(72);
        for (double step = 0; glm::dvec2 & corner : edge) {
            const double angle = 2 * std::numbers::pi * step++ / static_cast<double>(edge.size());
            corner = geometry.outer_radius * glm::dvec2(std::cos(angle), std::sin(angle));
        }
    }
    for (glm::dvec2& corner : edge) corner = placement.to_world({corner, 0});
    return edge;
}

/// Whether all of b lies that far beyond one side of a.
bool is_beyond(const Contour& a, const Contour& b, double gap) {
    for (std::size_t at = 0; at < a.size(); ++at) {
        const glm::dvec2 side = glm::normalize(a[(at + 1) % a.size()] - a[at]);
        if (std::ranges::all_of(b, [&](glm::dvec2 corner) { return cross_of(corner - a[at], side) > gap; }))
            return true;
    }
    return false;
}

struct PlacedBody {
    const RigidBody* body;
    Placement placement;
    Volume* volume;
    double left, right;

    [[nodiscard]] bool has_corner_near(const PlacedBody& other, double gap) const {
        return std::ranges::any_of(outline_in_world(*body->geometry, placement), [&](glm::dvec3 corner) {
            return other.body->geometry->distance_to(other.placement.to_own(corner), 2 * gap) <= gap;
        });
    }
};

}  // namespace

VolumeSearch bounding_volumes(const Scene& scene, std::span<const RigidState> states, std::string_view kind) {
    const RigidSet& set = rigids_of(scene);
    VolumeSearch search;
    for (const RigidState& state : states) {
        const Geometry& geometry = *set.bodies[state.id].geometry;
        if (state.is_present && !geometry.outline.empty())
            search.volumes.push_back({state.id, volume_edge(geometry, state.placement, kind)});
    }
    std::vector<PlacedBody> sweep;
    for (Volume& volume : search.volumes) {
        const auto [left, right] =
            std::ranges::minmax(volume.edge, {}, [](glm::dvec2 corner) { return corner.x; });
        sweep.push_back({&set.bodies[volume.body], states[volume.body].placement, &volume, left.x, right.x});
    }
    std::ranges::sort(sweep, {}, &PlacedBody::left);
    // Bodies this near count as touching.
    const double gap = 0.02 * set.census.thinnest;
    for (auto a = sweep.begin(); a != sweep.end(); ++a) {
        for (auto b = a + 1; b != sweep.end() && b->left <= a->right + gap; ++b) {
            if ((a->body->is_fixed() && b->body->is_fixed()) ||
                is_beyond(a->volume->edge, b->volume->edge, gap) ||
                is_beyond(b->volume->edge, a->volume->edge, gap))
                continue;
            ++search.pairs;
            if (a->has_corner_near(*b, gap) || b->has_corner_near(*a, gap)) continue;
            ++search.false_pairs;
            a->volume->is_in_false_pair = b->volume->is_in_false_pair = true;
        }
    }
    return search;
}

}  // namespace sunaba
