#include "core/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {
namespace {

Edge edge_of(const Triangle& triangle, std::size_t side) {
    const std::uint32_t a = triangle.at(side);
    const std::uint32_t b = triangle.at((side + 1) % 3);
    return {std::min(a, b), std::max(a, b)};
}

/// Whether the triangle can be cut off the polygon: it turns the polygon's way, and holds no other corner.
bool is_ear(const Mesh& mesh, const std::vector<std::uint32_t>& corners, Triangle ear, glm::dvec3 normal) {
    const auto is_left = [&](std::uint32_t from, std::uint32_t to, std::uint32_t point) {
        const glm::dvec3 start = mesh.vertices[from];
        return glm::dot(glm::cross(mesh.vertices[to] - start, mesh.vertices[point] - start), normal) >= 0;
    };
    return !is_left(ear[1], ear[0], ear[2]) && std::ranges::none_of(corners, [&](std::uint32_t corner) {
        return std::ranges::count(ear, corner) == 0 && is_left(ear[0], ear[1], corner) &&
               is_left(ear[1], ear[2], corner) && is_left(ear[2], ear[0], corner);
    });
}

/// Each edge as often as it has triangles.
std::vector<Edge> sorted_sides(const Mesh& mesh) {
    std::vector<Edge> edges;
    edges.reserve(3 * mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t side = 0; side < 3; ++side) edges.push_back(edge_of(triangle, side));
    }
    std::ranges::sort(edges);
    return edges;
}

}  // namespace

std::vector<Edge> edges_of(const Mesh& mesh) {
    std::vector<Edge> edges = sorted_sides(mesh);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

std::vector<Edge> rim_of(const Mesh& mesh) {
    const std::vector<Edge> sides = sorted_sides(mesh);
    std::vector<Edge> rim;
    for (std::size_t at = 0; at < sides.size(); ++at) {
        if ((at == 0 || sides[at - 1] != sides[at]) && (at + 1 == sides.size() || sides[at + 1] != sides[at]))
            rim.push_back(sides[at]);
    }
    return rim;
}

Mesh merged(const Mesh& mesh, const std::vector<std::uint32_t>& first) {
    Mesh whole;
    std::set<Triangle> seen;
    std::vector<bool> is_used(first.size());
    for (const Triangle& given : mesh.triangles) {
        const Triangle triangle{first[given[0]], first[given[1]], first[given[2]]};
        Triangle sorted = triangle;
        std::ranges::sort(sorted);
        if (sorted[0] == sorted[1] || sorted[1] == sorted[2] || !seen.insert(sorted).second) continue;
        whole.triangles.push_back(triangle);
        for (const std::uint32_t vertex : triangle) is_used[vertex] = true;
    }
    std::vector<std::uint32_t> number(first.size());
    for (std::size_t vertex = 0; vertex < first.size(); ++vertex) {
        if (!is_used[vertex]) continue;
        number[vertex] = static_cast<std::uint32_t>(whole.vertices.size());
        whole.vertices.push_back(mesh.vertices[vertex]);
        if (!mesh.reds.empty()) whole.reds.push_back(mesh.reds[vertex]);
    }
    for (Triangle& triangle : whole.triangles) {
        for (std::uint32_t& vertex : triangle) vertex = number[vertex];
    }
    return whole;
}

Mesh welded(const Mesh& mesh) {
    if (mesh.triangles.empty()) return {};
    glm::dvec3 low = mesh.vertices[mesh.triangles[0][0]];
    glm::dvec3 high = low;
    for (const Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t vertex : triangle) {
            low = glm::min(low, mesh.vertices[vertex]);
            high = glm::max(high, mesh.vertices[vertex]);
        }
    }
    // Exporters round each copy of a vertex on its own, so places are compared on a fine grid.
    const double cell = std::max(1e-6 * glm::distance(low, high), 1e-30);
    std::map<std::array<std::int64_t, 3>, std::uint32_t> first_at;
    std::vector<std::uint32_t> first(mesh.vertices.size());
    for (std::uint32_t vertex = 0; vertex < first.size(); ++vertex) {
        const glm::dvec3 place = glm::clamp((mesh.vertices[vertex] - low) / cell, -1e9, 1e9);
        const std::array<std::int64_t, 3> key{std::llround(place.x), std::llround(place.y),
                                              std::llround(place.z)};
        first[vertex] = first_at.try_emplace(key, vertex).first->second;
    }
    return merged(mesh, first);
}

void add_polygon(Mesh& mesh, std::vector<std::uint32_t> corners) {
    // So that the two sides of a double-sided quad are cut alike.
    std::ranges::rotate(corners, std::ranges::min_element(corners));
    const auto corner = [&corners](std::size_t at) { return corners[at % corners.size()]; };
    const glm::dvec3 start = mesh.vertices[corners[0]];
    glm::dvec3 normal(0);
    for (std::size_t at = 1; at < corners.size(); ++at)
        normal += glm::cross(mesh.vertices[corner(at)] - start, mesh.vertices[corner(at + 1)] - start);

    // Going on round the polygon after each cut gives fewer slivers than a fan would.
    for (std::size_t at = 0, tried = 0; corners.size() >= 3; at = (at + 1) % corners.size()) {
        const Triangle ear{corner(at), corner(at + 1), corner(at + 2)};
        // One that crosses itself may have no ear, and then any corner will do.
        if (++tried <= corners.size() && !is_ear(mesh, corners, ear, normal)) continue;
        mesh.triangles.push_back(ear);
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>((at + 1) % corners.size()));
        tried = 0;
    }
}

Mesh subdivided(const Mesh& mesh) {
    const std::vector<Edge> edges = edges_of(mesh);
    Mesh fine{.vertices = mesh.vertices, .reds = mesh.reds};
    for (const Edge& edge : edges) {
        fine.vertices.push_back((mesh.vertices[edge[0]] + mesh.vertices[edge[1]]) / 2.0);
        if (!mesh.reds.empty()) fine.reds.push_back((mesh.reds[edge[0]] + mesh.reds[edge[1]]) / 2);
    }
    std::vector<int> faces_at_edge(edges.size());
    for (const Triangle& triangle : mesh.triangles) {
        Triangle middles{};
        for (std::size_t side = 0; side < 3; ++side) {
            const auto edge = static_cast<std::size_t>(
                std::ranges::lower_bound(edges, edge_of(triangle, side)) - edges.begin());
            middles.at(side) = static_cast<std::uint32_t>(mesh.vertices.size() + edge);
            ++faces_at_edge[edge];
        }
        fine.triangles.insert(fine.triangles.end(), {{triangle[0], middles[0], middles[2]},
                                                     {triangle[1], middles[1], middles[0]},
                                                     {triangle[2], middles[2], middles[1]},
                                                     middles});
    }

    // Each vertex goes most of the way to the middle of its neighbours. Those on an open rim stay.
    std::vector<glm::dvec3> sums(fine.vertices.size(), glm::dvec3(0));
    std::vector<double> counts(fine.vertices.size());
    for (const Edge& edge : edges_of(fine)) {
        for (std::size_t end = 0; end < 2; ++end) {
            sums[edge.at(end)] += fine.vertices[edge.at(1 - end)];
            ++counts[edge.at(end)];
        }
    }
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        if (faces_at_edge[edge] == 1)
            counts[edges[edge][0]] = counts[edges[edge][1]] = counts[mesh.vertices.size() + edge] = 0;
    }
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        if (counts[vertex] > 0)
            fine.vertices[vertex] = glm::mix(fine.vertices[vertex], sums[vertex] / counts[vertex], 0.75);
    }
    return fine;
}

}  // namespace sunaba
