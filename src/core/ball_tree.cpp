#include "core/ball_tree.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace sunaba {
namespace {

constexpr std::size_t leaf_balls = 32;

}  // namespace

void BallTree::add(std::vector<Ball> balls) {
    if (balls.empty()) return;
    size_ += balls.size();
    for (; !trees_.empty() && trees_.back().balls.size() <= 2 * balls.size(); trees_.pop_back())
        balls.insert(balls.end(), trees_.back().balls.begin(), trees_.back().balls.end());
    Tree& tree = trees_.emplace_back(Tree{std::move(balls)});
    tree.build(0, 0, tree.balls.size());
}

void BallTree::visit(const Region& box, const Visitor& visitor) const {
    for (const Tree& tree : trees_) tree.visit(0, 0, tree.balls.size(), box, visitor);
}

void BallTree::Tree::build(std::size_t node, std::size_t first, std::size_t end) {
    const std::span<Ball> own = std::span(balls).subspan(first, end - first);
    Region box{own.front().centre, own.front().centre};
    for (const Ball& ball : own)
        box = {glm::min(box.low, ball.centre - ball.radius), glm::max(box.high, ball.centre + ball.radius)};
    boxes.resize(std::max(boxes.size(), node + 1));
    boxes[node] = box;
    if (own.size() <= leaf_balls) return;

    const glm::dvec3 size = box.size();
    int longest = size.y > size.x ? 1 : 0;
    if (size.z > size[longest]) longest = 2;
    std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {},
                             [longest](const Ball& ball) { return ball.centre[longest]; });
    const std::size_t middle = first + own.size() / 2;
    build(2 * node + 1, first, middle);
    build(2 * node + 2, middle, end);
}

void BallTree::Tree::visit(std::size_t node, std::size_t first, std::size_t end, const Region& box,
                           const Visitor& visitor) const {
    if (glm::any(glm::lessThan(glm::min(box.high, boxes[node].high), glm::max(box.low, boxes[node].low))))
        return;
    if (end - first <= leaf_balls) {
        for (std::size_t at = first; at < end; ++at) visitor(balls[at]);
        return;
    }
    const std::size_t middle = first + (end - first) / 2;
    visit(2 * node + 1, first, middle, box, visitor);
    visit(2 * node + 2, middle, end, box, visitor);
}

}  // namespace sunaba
