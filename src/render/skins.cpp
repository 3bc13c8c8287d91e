#include "render/skins.hpp"

#include <algorithm>

namespace sunaba {
namespace {

/// Faces whose normals are further apart than this meet in a crease.
constexpr double crease_cosine = 0.8;

void add_fan(std::vector<glm::vec4>& texels, const Contour& convex) {
    for (std::size_t at = 2; at < convex.size(); ++at) {
        for (const glm::dvec2 corner : {convex[0], convex[at - 1], convex[at]})
            texels.insert(texels.end(), {{corner, corner}, {}});
    }
}

/// The inside, and then a strip along each side, which smooths it.
void add_flat_skin(std::vector<glm::vec4>& texels, const Geometry& geometry) {
    for (const Convex& part : geometry.tree.parts())
        add_fan(texels, part.radius > 0 ? geometry.outline.front()
                                        : Contour(part.vertices.begin(), part.vertices.end()));
    for (const Contour& contour : geometry.outline) {
        for (std::size_t at = 0; at < contour.size(); ++at) {
            for (const int corner : {0, 1, 2, 2, 1, 3})
                texels.insert(texels.end(), {{contour[at], contour[(at + 1) % contour.size()]},
                                             {corner % 2, corner / 2, 1, 0}});
        }
    }
}

void add_solid_skin(std::vector<glm::vec4>& texels, const Mesh& mesh) {
    // Past this, a vertex is the hub of a fan, whose faces all lie alike.
    constexpr std::size_t most_neighbours = 64;
    std::vector<glm::dvec3> normals;
    std::vector<std::vector<std::uint32_t>> faces_at(mesh.vertices.size());
    for (const Triangle& triangle : mesh.triangles) {
        const glm::dvec3 start = mesh.vertices[triangle[0]];
        const glm::dvec3 area =
            glm::cross(mesh.vertices[triangle[1]] - start, mesh.vertices[triangle[2]] - start);
        for (const std::uint32_t vertex : triangle) {
            if (faces_at[vertex].size() < most_neighbours)
                faces_at[vertex].push_back(static_cast<std::uint32_t>(normals.size()));
        }
        normals.push_back(area / std::max(glm::length(area), 1e-300));
    }
    for (std::size_t face = 0; face < normals.size(); ++face) {
        const Triangle& triangle = mesh.triangles[face];
        const auto is_alike = [&](std::uint32_t other) {
            return glm::dot(normals[other], normals[face]) > crease_cosine;
        };
        for (std::size_t at = 0; at < 3; ++at) {
            glm::dvec3 normal = 1e-3 * normals[face];
            for (const std::uint32_t other : faces_at[triangle.at(at)])
                normal += is_alike(other) ? normals[other] : glm::dvec3(0);
            const bool faces_crease =
                std::ranges::any_of(faces_at[triangle.at((at + 1) % 3)], [&](std::uint32_t other) {
                    return !is_alike(other) &&
                           std::ranges::count(mesh.triangles[other], triangle.at((at + 2) % 3)) > 0;
                });
            texels.insert(texels.end(), {{mesh.vertices[triangle.at(at)], faces_crease ? 1 : 0},
                                         {normal / std::max(glm::length(normal), 1e-300), 0}});
        }
    }
}

}  // namespace

void add_skin(std::vector<glm::vec4>& texels, const Geometry& geometry) {
    geometry.outline.empty() ? add_solid_skin(texels, geometry.surface) : add_flat_skin(texels, geometry);
    texels.resize((texels.size() + patch_texels - 1) / patch_texels * patch_texels, glm::vec4(0));
}

}  // namespace sunaba
