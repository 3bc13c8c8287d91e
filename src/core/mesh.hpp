#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <glm/vec3.hpp>

namespace sunaba {

using Triangle = std::array<std::uint32_t, 3>;

struct Mesh {
    std::vector<glm::dvec3> vertices{};
    std::vector<double> reds{};  ///< For each vertex, from 0 to 1; empty if it has no colours.
    std::vector<Triangle> triangles{};

    bool operator==(const Mesh&) const = default;
};

using Edge = std::array<std::uint32_t, 2>;

/// Each edge once, with its lower vertex first, in rising order.
[[nodiscard]] std::vector<Edge> edges_of(const Mesh& mesh);

/// Those of its edges that have one triangle.
[[nodiscard]] std::vector<Edge> rim_of(const Mesh& mesh);

/// Puts the vertex `first[v]` in the place of each vertex v. Drops the triangles that this flattens or that
/// are there twice, and the vertices that no triangle uses.
[[nodiscard]] Mesh merged(const Mesh& mesh, const std::vector<std::uint32_t>& first);

/// Merges the vertices that are in one place.
[[nodiscard]] Mesh welded(const Mesh& mesh);

/// Cuts a polygon, convex or not, into triangles.
void add_polygon(Mesh& mesh, std::vector<std::uint32_t> corners);

/// Four triangles for each one, rounded off a little.
[[nodiscard]] Mesh subdivided(const Mesh& mesh);

}  // namespace sunaba
