#include "core/rigid/orient.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "core/rigid/geometry.hpp"

namespace sunaba {
namespace {

struct Side {
    Edge edge;  ///< With its lower vertex first.
    std::size_t triangle;
    bool rises;  ///< The triangle goes along it that way.
};

void flip(std::span<Triangle> triangles) {
    for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

/// For each triangle: those that alone share an edge with it, and whether they face the other way.
std::vector<std::vector<std::pair<std::size_t, bool>>> neighbours_of(const Mesh& mesh) {
    std::vector<Side> sides;
    for (std::size_t index = 0; const Triangle& triangle : mesh.triangles) {
        for (std::size_t at = 0; at < 3; ++at) {
            const auto [low, high] = std::minmax(triangle.at(at), triangle.at((at + 1) % 3));
            sides.push_back({{low, high}, index, low == triangle.at(at)});
        }
        ++index;
    }
    std::ranges::stable_sort(sides, {}, &Side::edge);
    std::vector<std::vector<std::pair<std::size_t, bool>>> neighbours(mesh.triangles.size());
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
        while (end < sides.size() && sides[end].edge == sides[first].edge) ++end;
        if (end - first != 2) continue;
        const Side& a = sides[first];
        const Side& b = sides[first + 1];
        neighbours[a.triangle].emplace_back(b.triangle, a.rises == b.rises);
        neighbours[b.triangle].emplace_back(a.triangle, a.rises == b.rises);
    }
    return neighbours;
}

/// Puts each shell's triangles together and the same way round, and returns them.
std::vector<std::span<Triangle>> sort_into_shells(Mesh& mesh) {
    const auto neighbours = neighbours_of(mesh);
    const std::vector<Triangle> given = mesh.triangles;
    std::vector<bool> is_taken(given.size());
    std::vector<std::span<Triangle>> shells;
    auto next = mesh.triangles.begin();
    for (std::size_t seed = 0; seed < given.size(); ++seed) {
        const auto first = next;
        std::ptrdiff_t flipped = 0;
        for (std::vector<std::pair<std::size_t, bool>> open{{seed, false}}; !open.empty();) {
            const auto [index, flips] = open.back();
            open.pop_back();
            if (is_taken[index]) continue;
            is_taken[index] = true;
            *next++ = given[index];
            if (flips) flip({next - 1, next});
            flipped += flips ? 1 : 0;
            for (const auto& [other, differs] : neighbours[index]) open.emplace_back(other, flips != differs);
        }
        if (next != first) shells.emplace_back(first, next);
        if (2 * flipped > next - first) flip(shells.back());
    }
    return shells;
}

/// Six times it, and negative if the shell faces inwards.
double volume_of(const Mesh& mesh, std::span<const Triangle> shell) {
    const glm::dvec3 origin = mesh.vertices[shell[0][0]];
    double sum = 0;
    for (const auto& [a, b, c] : shell)
        sum += glm::dot(mesh.vertices[a] - origin,
                        glm::cross(mesh.vertices[b] - origin, mesh.vertices[c] - origin));
    return sum;
}

}  // namespace

Mesh oriented(Mesh mesh) {
    const std::vector<std::span<Triangle>> shells = sort_into_shells(mesh);
    if (shells.empty() || !is_watertight(mesh)) return mesh;
    // The largest is no cavity.
    const auto largest = std::ranges::max(
        shells, {}, [&](std::span<Triangle> shell) { return std::abs(volume_of(mesh, shell)); });
    if (volume_of(mesh, largest) < 0) flip(mesh.triangles);
    Mesh solids{mesh.vertices};
    std::vector<std::span<Triangle>> inward;
    for (const std::span<Triangle> shell : shells) {
        if (volume_of(mesh, shell) < 0) {
            inward.push_back(shell);
        } else {
            solids.triangles.insert(solids.triangles.end(), shell.begin(), shell.end());
        }
    }
    if (inward.empty()) return mesh;
    const PartTree tree = shell_of(solids);
    Mesh mended = mesh;
    for (const std::span<Triangle> shell : inward) {
        const auto is_within = [&](const Triangle& triangle) {
            return tree.encloses(mesh.vertices[triangle[0]]);
        };
        if (!std::ranges::all_of(shell, is_within))
            flip(std::span(mended.triangles)
                     .subspan(static_cast<std::size_t>(shell.data() - mesh.triangles.data()), shell.size()));
    }
    return is_watertight(mended) ? mended : mesh;
}

}  // namespace sunaba
