#pragma once

#include <functional>

#include "core/thing_parts.hpp"
#include "support/files.hpp"

namespace sunaba {

/// Writes OBJ files, and returns their paths.
class MeshFolder : public TempFolder {
public:
    /// Open, with two triangles for each of cells x cells squares.
    std::string terrain(const Region& region, int cells, const std::function<double(double, double)>& height);
    /// Closed and square. Its inner floor is about the origin.
    std::string cup(double half_width, double height, double wall);
    /// Closed, about the y axis.
    std::string torus(double ring, double tube, int steps);

private:
    /// Joins rows of that many vertices, each to the next.
    std::string write_rows(const std::vector<glm::dvec3>& vertices, std::size_t columns);

    int written_ = 0;
};

}  // namespace sunaba
