#pragma once

#include "core/mesh.hpp"

namespace sunaba {

/// Merges vertices of the rim that are up to `gap` apart. Each moves by less than half its shortest edge, so
/// no edge collapses however fine the mesh is.
[[nodiscard]] Mesh with_seams_closed(const Mesh& mesh, double gap);

}  // namespace sunaba
