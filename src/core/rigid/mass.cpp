#include "core/rigid/mass.hpp"

#include <algorithm>

#include <glm/glm.hpp>

namespace sunaba {
namespace {

/// A cylinder or a rectangle, and half a ball at each end.
void add_capsule(Moments& moments, double length, double radius, bool in_3d) {
    constexpr double pi = std::numbers::pi;
    const double squared = radius * radius;
    const double shaft = length * (in_3d ? pi * squared : 2 * radius);
    const double ends = pi * squared * (in_3d ? 4 * radius / 3 : 1);
    const double of_ends = ends * squared / (in_3d ? 5 : 4);
    const double end_centre = radius * (in_3d ? 3.0 / 8 : 4 / (3 * pi));
    const double across = shaft * squared / (in_3d ? 4 : 3) + of_ends;
    moments.volume += shaft + ends;
    moments.second[0][0] +=
        shaft * length * length / 12 + of_ends + ends * length * (length / 4 + end_centre);
    moments.second[1][1] += across;
    if (in_3d) moments.second[2][2] += across;
}

}  // namespace

void Moments::add_simplex(std::span<const glm::dvec3> corners) {
    const auto count = static_cast<double>(corners.size());
    const glm::dvec3 normal = glm::cross(corners[0], corners[1]);
    const double size = corners.size() == 2 ? normal.z / 2 : glm::dot(normal, corners[2]) / 6;
    glm::dvec3 sum(0);
    glm::dmat3 squares(0);
    for (const glm::dvec3 corner : corners) {
        sum += corner;
        squares += glm::outerProduct(corner, corner);
    }
    volume += size;
    first += sum * (size / (count + 1));
    second += (squares + glm::outerProduct(sum, sum)) * (size / ((count + 1) * (count + 2)));
}

void Moments::add(const Convex& part, bool in_3d) {
    if (part.faces.empty())
        add_capsule(*this, glm::distance(part.vertices.front(), part.vertices.back()), part.radius, in_3d);
    for (const Convex::Face& face : part.faces) {
        const auto corner = [&](std::size_t at) { return part.vertices[face.ring[at]]; };
        if (!in_3d) add_simplex(std::array{corner(0), corner(1)});
        for (std::size_t at = 2; at < face.ring.size(); ++at)
            add_simplex(std::array{corner(0), corner(at - 1), corner(at)});
    }
}

glm::dmat3 Moments::inertia() const {
    const glm::dmat3 spread = second / volume - glm::outerProduct(centre(), centre());
    return glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread;
}

Moments moments_of(const Mesh& closed) {
    Moments moments;
    for (const auto& [a, b, c] : closed.triangles)
        moments.add_simplex(std::array{closed.vertices[a], closed.vertices[b], closed.vertices[c]});
    return moments;
}

// Jacobi's method: each turn clears one entry beside the diagonal.
PrincipalAxes principal_axes_of(glm::dmat3 inertia) {
    glm::dmat3 axes(1);
    for (int turn = 0; turn < 30; ++turn) {
        const int p = turn % 3;
        const int q = (turn + 1) % 3;
        if (inertia[p][q] == 0) continue;
        const double angle = std::atan2(2 * inertia[p][q], inertia[p][p] - inertia[q][q]) / 2;
        glm::dmat3 step(1);
        step[p][p] = step[q][q] = std::cos(angle);
        step[p][q] = std::sin(angle);
        step[q][p] = -std::sin(angle);
        inertia = glm::transpose(step) * inertia * step;
        axes *= step;
    }
    std::array order{0, 1, 2};
    std::ranges::stable_sort(order, {}, [&inertia](int axis) { return inertia[axis][axis]; });
    const auto [x, y, z] = order;
    return {glm::quat_cast(glm::dmat3(axes[x], axes[y], glm::cross(axes[x], axes[y]))),
            {inertia[x][x], inertia[y][y], inertia[z][z]}};
}

}  // namespace sunaba
