#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <glm/vec3.hpp>

#include "core/things.hpp"

namespace sunaba {

/// Finds the balls near a box without a look at the rest: a hierarchy of bounding boxes.
class BallTree {
public:
    struct Ball {
        glm::dvec3 centre{};
        double radius = 0;
        std::uint32_t id = 0;
    };
    using Visitor = std::function<void(const Ball&)>;

    void add(std::vector<Ball> balls);
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Visits each ball that meets the box once, and a few that lie near it.
    void visit(const Region& box, const Visitor& visitor) const;

private:
    /// Node n holds a range of the balls, and the nodes 2n + 1 and 2n + 2 hold its halves.
    struct Tree {
        std::vector<Ball> balls;
        std::vector<Region> boxes{};

        void build(std::size_t node, std::size_t first, std::size_t end);
        void visit(std::size_t node, std::size_t first, std::size_t end, const Region& box,
                   const Visitor& visitor) const;
    };

    /// Each is under half the size of the one before, so they are few and a ball is seldom sorted again.
    std::vector<Tree> trees_;
    std::size_t size_ = 0;
};

}  // namespace sunaba
