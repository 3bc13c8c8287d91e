#pragma once

#include "core/mesh.hpp"

namespace sunaba {

/// Turns the triangles of each connected shell the way that most of them face. If the mesh is then closed,
/// each shell faces outwards, unless it faces inwards and lies within another, as the wall of a cavity does.
[[nodiscard]] Mesh oriented(Mesh mesh);

}  // namespace sunaba
