// The triangles that rigid bodies are drawn with, as shaders/render/rigid.vert reads them.
#pragma once

#include "core/rigid/geometry.hpp"

namespace sunaba {

/// A skin is made up to whole patches, so that one draw call takes bodies of any shapes. A cube fills one.
inline constexpr std::size_t patch_triangles = 12;
inline constexpr std::size_t patch_texels = patch_triangles * 3 * 2;

/// Adds two texels for each corner of each triangle.
void add_skin(std::vector<glm::vec4>& texels, const Geometry& geometry);

}  // namespace sunaba
