#include "core/rigid/part_tree.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {

PartTree::PartTree(std::vector<Convex> parts) : parts_(std::move(parts)) {
    std::vector<Node> leaves;
    leaves.reserve(parts_.size());
    for (const Convex& part : parts_)
        leaves.push_back({part.bounds(), 0, static_cast<std::int32_t>(leaves.size())});
    for (std::vector<std::span<Node>> open{leaves}; !leaves.empty() && !open.empty();) {
        const std::span<Node> group = open.back();
        open.pop_back();
        Node node = group.front();
        for (const Node& leaf : group) node.box = node.box.joined(leaf.box);
        node.skip = static_cast<std::uint32_t>(nodes_.size() + 2 * group.size() - 1);
        if (group.size() > 1) {
            node.part = not_given;
            const glm::dvec3 size = node.box.size();
            const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
            const std::size_t half = group.size() / 2;
            std::ranges::nth_element(
                group, group.begin() + static_cast<std::ptrdiff_t>(half), {}, [axis](const Node& leaf) {
                    return std::pair{leaf.box.low[axis] + leaf.box.high[axis], leaf.part};
                });
            open.insert(open.end(), {group.subspan(half), group.first(half)});
        }
        nodes_.push_back(node);
    }
}

double PartTree::distance_to(glm::dvec3 point, double most) const {
    visit_near(point, most,
               [&](std::size_t part) { most = std::min(most, parts_[part].distance_to(point)); });
    return most;
}

bool PartTree::encloses(glm::dvec3 point) const {
    // A ray along z crosses the mesh an odd number of times. It is shifted a little, so as to meet no edge.
    point += nodes_.front().box.size() * glm::dvec3(1.2345e-9, 2.7183e-9, 0);
    bool is_inside = false;
    for (std::size_t at = 0; at < nodes_.size();) {
        const Node& node = nodes_[at];
        const bool is_met = glm::dvec2(glm::clamp(point, node.box.low, node.box.high)) == glm::dvec2(point);
        at = is_met ? at + 1 : node.skip;
        if (!is_met || node.part == not_given) continue;
        const Convex& triangle = parts_[static_cast<std::size_t>(node.part)];
        const double facing = triangle.faces[0].normal.z;
        const auto is_within = [&](std::size_t from, std::size_t to) {
            return cross_of(triangle.vertices[to] - triangle.vertices[from],
                            point - triangle.vertices[from]) *
                       facing >
                   0;
        };
        if (is_within(0, 1) && is_within(1, 2) && is_within(2, 0) &&
            triangle.height_of(point, triangle.faces[0]) * facing < 0)
            is_inside = !is_inside;
    }
    return is_inside;
}

PartTree shell_of(const Mesh& mesh) {
    std::vector<Convex> triangles;
    for (const auto& [a, b, c] : mesh.triangles) {
        const glm::dvec3 u = mesh.vertices[b] - mesh.vertices[a];
        const glm::dvec3 v = mesh.vertices[c] - mesh.vertices[a];
        if (glm::length(glm::cross(u, v)) > 1e-7 * (glm::dot(u, u) + glm::dot(v, v)))
            triangles.push_back(flat_triangle(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]));
    }
    return PartTree(std::move(triangles));
}

}  // namespace sunaba
