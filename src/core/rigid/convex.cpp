#include "core/rigid/convex.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {

void Convex::add_face(std::vector<std::uint32_t> ring, bool is_hidden) {
    const glm::dvec3 start = vertices[ring[0]];
    glm::dvec3 normal = ring.size() == 2 ? glm::cross(vertices[ring[1]] - start, {0, 0, 1}) : glm::dvec3(0);
    for (std::size_t at = 2; at < ring.size(); ++at)
        normal += glm::cross(vertices[ring[at - 1]] - start, vertices[ring[at]] - start);
    faces.push_back({std::move(ring), glm::normalize(normal), is_hidden});
}

Region Convex::bounds() const {
    const Region core = bounds_of(vertices);
    return {core.low - radius, core.high + radius};
}

double Convex::height_of(glm::dvec3 point, const Face& face) const {
    return glm::dot(point - vertices[face.ring[0]], face.normal);
}

double Convex::distance_to(glm::dvec3 point) const {
    if (faces.empty()) return distance_to_segment(point, vertices.front(), vertices.back()) - radius;
    double highest = std::numeric_limits<double>::lowest();
    double nearest = std::numeric_limits<double>::max();
    for (const Face& face : faces) {
        const double height = height_of(point, face);
        highest = std::max(highest, height);
        if (height < 0) continue;
        bool is_over = face.ring.size() > 2;
        glm::dvec3 from = vertices[face.ring.back()];
        for (const std::uint32_t corner : face.ring) {
            is_over =
                is_over && glm::dot(glm::cross(vertices[corner] - from, point - from), face.normal) >= 0;
            nearest = std::min(nearest, distance_to_segment(point, from, vertices[corner]));
            from = vertices[corner];
        }
        if (is_over) return height;
    }
    return highest < 0 ? highest : nearest;
}

Convex extruded(const ProfilePiece& piece, double depth) {
    const auto count = static_cast<std::uint32_t>(piece.corners.size());
    Convex convex;
    for (const glm::dvec2 corner : piece.corners) convex.vertices.emplace_back(corner, depth / 2);
    for (std::uint32_t at = 0; depth > 0 && at < count; ++at)
        convex.vertices.emplace_back(piece.corners[at], -depth / 2);
    for (std::uint32_t at = 0; at < count; ++at) {
        const std::uint32_t next = (at + 1) % count;
        convex.add_face(depth > 0 ? std::vector{at, at + count, next + count, next} : std::vector{at, next},
                        piece.hidden[at]);
    }
    if (depth == 0) return convex;
    std::vector<std::uint32_t> cap(count);
    std::iota(cap.begin(), cap.end(), 0);
    convex.add_face(cap);
    std::iota(cap.rbegin(), cap.rend(), count);
    convex.add_face(cap);
    return convex;
}

Convex flat_triangle(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    Convex convex{.vertices = {a, b, c}};
    convex.add_face({0, 1, 2});
    convex.add_face({2, 1, 0});
    return convex;
}

}  // namespace sunaba
