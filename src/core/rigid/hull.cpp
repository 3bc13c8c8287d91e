// Convex hulls, which Qhull finds.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <libqhull_r/libqhull_r.h>

#include "core/rigid/convex.hpp"

namespace sunaba {
namespace {

struct Facet {
    glm::dvec3 normal{};
    std::vector<std::uint32_t> points{};  ///< In no order.
};

/// None if the points lie flat.
std::vector<Facet> facets_of(std::span<const glm::dvec3> points, int dimensions, std::string options) {
    if (std::ssize(points) <= dimensions) return {};
    // Each axis is scaled by itself, so that the options' tolerances suit a thin plate too.
    const Region box = bounds_of(points);
    const glm::dvec3 scale = 1.0 / glm::max(box.size(), 1e-6 * glm::length(box.size()) + 1e-100);
    std::vector<coordT> numbers;
    for (const glm::dvec3 point : points) {
        for (int axis = 0; axis < dimensions; ++axis)
            numbers.push_back(((point - box.middle()) * scale)[axis]);
    }
    // It would print its complaints.
    const std::unique_ptr<FILE, int (*)(FILE*)> complaints(fmemopen(nullptr, 1, "w"), std::fclose);
    const auto qhull = std::make_unique<qhT>();
    qh_zero(qhull.get(), complaints.get());
    const bool is_found = qh_new_qhull(qhull.get(), dimensions, static_cast<int>(points.size()),
                                       numbers.data(), 0, options.data(), nullptr, complaints.get()) == 0;
    std::vector<Facet> facets;
    for (const facetT* given = qhull->facet_list; is_found && given->next != nullptr; given = given->next) {
        Facet& facet = facets.emplace_back();
        for (int axis = 0; axis < dimensions; ++axis) facet.normal[axis] = given->normal[axis] * scale[axis];
        for (const setelemT* entry = &given->vertices->e[0]; entry->p != nullptr; ++entry)
            facet.points.push_back(
                static_cast<std::uint32_t>(qh_pointid(qhull.get(), static_cast<vertexT*>(entry->p)->point)));
    }
    std::array<int, 2> left_over{};
    qh_freeqhull(qhull.get(), 0);
    qh_memfreeshort(qhull.get(), &left_over.front(), &left_over.back());
    return facets;
}

void sort_anticlockwise(std::vector<std::uint32_t>& ring, std::span<const glm::dvec3> points,
                        glm::dvec3 normal) {
    glm::dvec3 middle(0);
    for (const std::uint32_t point : ring) middle += points[point] / static_cast<double>(ring.size());
    const glm::dvec3 first = points[ring[0]] - middle;
    const glm::dvec3 side = glm::cross(glm::normalize(normal), first);
    std::ranges::sort(ring, {}, [&](std::uint32_t point) {
        return std::atan2(glm::dot(points[point] - middle, side), glm::dot(points[point] - middle, first));
    });
}

}  // namespace

std::optional<Convex> hull_of(std::span<const glm::dvec3> points) {
    // C merges facets that are all but level, and TA stops after that many corners beside the first four.
    std::vector<Facet> facets =
        facets_of(points, 3, fmt::format("qhull Pp C-0.0001 TA{}", most_hull_corners - 4));
    if (facets.empty()) return std::nullopt;
    Convex hull;
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (Facet& facet : facets) {
        sort_anticlockwise(facet.points, points, facet.normal);
        for (std::uint32_t& point : facet.points) {
            const auto [number, is_new] = numbers.try_emplace(point, numbers.size());
            if (is_new) hull.vertices.push_back(points[point]);
            point = number->second;
        }
        hull.add_face(facet.points);
    }
    return hull;
}

std::optional<Contour> flat_hull_of(std::span<const glm::dvec3> points) {
    std::vector<std::uint32_t> ring;
    for (const Facet& facet : facets_of(points, 2, "qhull Pp"))
        ring.insert(ring.end(), facet.points.begin(), facet.points.end());
    if (ring.empty()) return std::nullopt;
    sort_anticlockwise(ring, points, {0, 0, 1});
    ring.erase(std::ranges::unique(ring).begin(), ring.end());
    Contour contour;
    for (const std::uint32_t point : ring) contour.emplace_back(points[point]);
    return contour;
}

}  // namespace sunaba
