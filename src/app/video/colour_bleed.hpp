#pragma once

#include "sunaba/image.hpp"

namespace sunaba {

/// Gives the clear pixels round anything that shows its colour, and leaves them clear. A codec that shares a
/// colour among neighbours would otherwise mix their black into each edge.
void bleed_colours(Image& image);

}  // namespace sunaba
