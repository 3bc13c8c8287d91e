#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/rigid/convex.hpp"

namespace sunaba {

/// Convex parts, and a tree of boxes round them.
class PartTree {
public:
    /// A node's children follow it, so a walk needs no stack: it goes on to the next node, or skips.
    struct Node {
        Region box{};
        std::uint32_t skip = 0;  ///< The first node that is not under this one.
        std::int32_t part = not_given;
    };

    PartTree() = default;
    explicit PartTree(std::vector<Convex> parts);

    [[nodiscard]] const std::vector<Convex>& parts() const { return parts_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

    /// Calls the function with each part whose box is within `reach` of the point. The function may shorten
    /// that.
    template <class Function>
    void visit_near(glm::dvec3 point, const double& reach, Function function) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool is_near =
                glm::distance(point, glm::clamp(point, node.box.low, node.box.high)) <= std::max(reach, 0.0);
            if (is_near && node.part != not_given) function(static_cast<std::size_t>(node.part));
            at = is_near ? at + 1 : node.skip;
        }
    }

    /// To the nearest part, and negative inside one. It is `most` if none is nearer than that.
    [[nodiscard]] double distance_to(glm::dvec3 point, double most) const;
    /// For parts that are the triangles of a closed mesh.
    [[nodiscard]] bool encloses(glm::dvec3 point) const;

private:
    std::vector<Convex> parts_;
    std::vector<Node> nodes_;
};

/// The triangles of a mesh, but for those with no area.
[[nodiscard]] PartTree shell_of(const Mesh& mesh);

/// Convex hulls that together come close to a closed mesh.
[[nodiscard]] std::vector<Convex> convex_pieces(const Mesh& closed);

}  // namespace sunaba
