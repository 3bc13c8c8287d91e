#include "sim/world/rigid/shape_texels.hpp"

#include <algorithm>

#include "sunaba/error.hpp"

namespace sunaba {

const ShapeTexels::Places& ShapeTexels::add(const Geometry& geometry) {
    const auto [entry, is_new] = places_.try_emplace(&geometry);
    Places& places = entry->second;
    if (!is_new) return places;
    const std::vector<PartTree::Node>& nodes = geometry.tree.nodes();
    places.first_node = static_cast<std::uint32_t>(texels.size());
    places.end_node = places.first_node + 2 * static_cast<std::uint32_t>(nodes.size());
    texels.resize(places.end_node);
    for (std::uint32_t at = places.first_node; const PartTree::Node& node : nodes) {
        texels[at] = {node.box.middle(), places.first_node + 2 * node.skip};
        texels[at + 1] = {node.box.size() / 2.0, node.part == not_given ? -1 : std::ssize(texels)};
        if (node.part != not_given) {
            const Convex& part = geometry.tree.parts()[static_cast<std::size_t>(node.part)];
            add_part(part);
            places.leaves.push_back(at);
            for (const glm::dvec3 vertex : part.vertices)
                places.swing_radius = std::max(places.swing_radius, glm::length(vertex));
        }
        at += 2;
    }
    // Their places are held in floats.
    if (texels.size() > std::size_t{1} << 24U)
        throw InputError("the rigid bodies' shapes are too many, or too fine, for one world");
    return places;
}

void ShapeTexels::add_part(const Convex& part) {
    std::vector<Convex::Face> faces = part.faces;
    const auto hidden = std::ranges::stable_partition(faces, std::logical_not(), &Convex::Face::is_hidden);
    has_hulls = has_hulls || !part.is_box;
    const std::size_t header = texels.size();
    texels.emplace_back(part.vertices.size(), faces.size(), faces.size() - hidden.size(), 0);
    texels.emplace_back(part.is_box ? part.bounds().high : glm::dvec3(0), part.radius);
    for (const glm::dvec3 vertex : part.vertices) texels.emplace_back(vertex, 0);
    std::size_t at = texels.size();
    texels.resize(at + 2 * faces.size());
    const std::size_t first_edge = texels.size();
    add_edges(part);
    texels[header].w = static_cast<float>(texels.size() - first_edge) / 3;
    for (const Convex::Face& face : faces) {
        texels[at++] = {face.normal, glm::dot(face.normal, part.vertices[face.ring[0]])};
        texels[at++] = {texels.size(), face.ring.size(), 0, 0};
        for (const std::uint32_t corner : face.ring) texels.emplace_back(part.vertices[corner], 0);
    }
}

void ShapeTexels::add_edges(const Convex& part) {
    // The way into the first face that was met along each edge.
    std::map<Edge, glm::dvec3> waiting;
    for (const Convex::Face& face : part.faces) {
        for (std::size_t at = 0; face.ring.size() > 2 && at < face.ring.size(); ++at) {
            const std::uint32_t from = face.ring[at];
            const std::uint32_t to = face.ring[(at + 1) % face.ring.size()];
            const glm::dvec3 span = part.vertices[to] - part.vertices[from];
            const glm::dvec3 inwards = glm::normalize(glm::cross(face.normal, span));
            const auto [other, is_first] =
                waiting.try_emplace({std::min(from, to), std::max(from, to)}, inwards);
            if (!is_first)
                texels.insert(texels.end(),
                              {{part.vertices[from], span.x}, {inwards, span.y}, {other->second, span.z}});
        }
    }
}

}  // namespace sunaba
