#include "core/seams.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include <glm/geometric.hpp>

#include "core/ball_tree.hpp"

namespace sunaba {
namespace {

/// How far each vertex may be from one that it merges with. Off the rim it is 0, so that the two sides of a
/// thin closed body stay apart.
std::vector<double> reaches_of(const Mesh& mesh, double gap) {
    constexpr double share_of_edge = 0.49;
    std::vector<double> reaches(mesh.vertices.size());
    for (const Edge& edge : rim_of(mesh)) reaches[edge[0]] = reaches[edge[1]] = gap;
    for (const Triangle& corners : mesh.triangles) {
        for (std::size_t side = 0; side < 3; ++side) {
            const Edge edge{corners.at(side), corners.at((side + 1) % 3)};
            const double length = glm::distance(mesh.vertices[edge[0]], mesh.vertices[edge[1]]);
            for (const std::uint32_t end : edge)
                reaches[end] = std::min(reaches[end], share_of_edge * length);
        }
    }
    return reaches;
}

}  // namespace

Mesh with_seams_closed(const Mesh& mesh, double gap) {
    const std::vector<double> reaches = reaches_of(mesh, gap);
    std::vector<BallTree::Ball> loose;
    for (std::uint32_t vertex = 0; vertex < reaches.size(); ++vertex) {
        if (reaches[vertex] > 0) loose.push_back({.centre = mesh.vertices[vertex], .id = vertex});
    }
    BallTree rim;
    rim.add(std::move(loose));

    std::vector<std::uint32_t> first(mesh.vertices.size());
    std::iota(first.begin(), first.end(), 0U);
    bool has_seam = false;
    for (std::uint32_t vertex = 0; vertex < first.size(); ++vertex) {
        // One that has been merged takes no others, so no chain of small gaps can span a wide one.
        if (reaches[vertex] == 0 || first[vertex] != vertex) continue;
        const glm::dvec3 place = mesh.vertices[vertex];
        rim.visit({place - reaches[vertex], place + reaches[vertex]}, [&](const BallTree::Ball& other) {
            if (other.id <= vertex || first[other.id] != other.id) return;
            if (glm::distance(place, other.centre) > std::min(reaches[vertex], reaches[other.id])) return;
            first[other.id] = vertex;
            has_seam = true;
        });
    }
    return has_seam ? merged(mesh, first) : mesh;
}

}  // namespace sunaba
