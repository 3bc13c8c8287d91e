#pragma once

#include <map>

#include <glm/vec4.hpp>

#include "core/rigid/geometry.hpp"

namespace sunaba {

/// Lays out geometries as shaders/world/rigid/part.glsl reads them, each once.
class ShapeTexels {
public:
    struct Places {
        std::uint32_t first_node = 0;
        std::uint32_t end_node = 0;
        std::vector<std::uint32_t> leaves{};
        double swing_radius = 0;  ///< See layout::RigidTraits.
    };

    /// The geometry must outlive this. Throws an InputError if there are too many texels to number.
    const Places& add(const Geometry& geometry);

    std::vector<glm::vec4> texels;
    bool has_hulls = false;

private:
    void add_part(const Convex& part);
    void add_edges(const Convex& part);

    std::map<const Geometry*, Places> places_;
};

}  // namespace sunaba
