#include "support/meshes.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

namespace sunaba {

std::string MeshFolder::write_rows(const std::vector<glm::dvec3>& vertices, std::size_t columns) {
    std::string text;
    for (const glm::dvec3 vertex : vertices)
        text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
    for (std::size_t at = 1; at + columns < vertices.size(); ++at) {
        if (at % columns != 0)
            text += fmt::format("f {0} {2} {1}\nf {1} {2} {3}\n", at, at + 1, at + columns, at + columns + 1);
    }
    return write(fmt::format("mesh-{}.obj", ++written_), text).string();
}

std::string MeshFolder::terrain(const Region& region, int cells,
                                const std::function<double(double, double)>& height) {
    std::vector<glm::dvec3> vertices;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const glm::dvec3 place =
                region.low + region.size() * glm::dvec3(column, 0, row) / static_cast<double>(cells);
            vertices.emplace_back(place.x, height(place.x, place.z), place.z);
        }
    }
    return write_rows(vertices, static_cast<std::size_t>(cells) + 1);
}

std::string MeshFolder::cup(double half_width, double height, double wall) {
    const double outer = half_width + wall;
    std::vector<glm::dvec3> vertices;
    for (const auto [out, up] :
         {Pair{0, -wall}, {outer, -wall}, {outer, height}, {half_width, height}, {half_width, 0}, {0, 0}}) {
        for (const auto [x, z] : {Pair{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}})
            vertices.emplace_back(x * out + 0.0, up, z * out + 0.0);
    }
    return write_rows(vertices, 5);
}

std::string MeshFolder::torus(double ring, double tube, int steps) {
    const auto angle_at = [steps](int step) { return 2 * std::numbers::pi * (step % steps) / steps; };
    std::vector<glm::dvec3> vertices;
    for (int row = 0; row <= steps; ++row) {
        const double out = ring + tube * std::cos(angle_at(row));
        for (int column = 0; column <= steps; ++column)
            vertices.emplace_back(out * std::cos(angle_at(column)), tube * std::sin(angle_at(row)),
                                  out * std::sin(angle_at(column)));
    }
    return write_rows(vertices, static_cast<std::size_t>(steps) + 1);
}

}  // namespace sunaba
