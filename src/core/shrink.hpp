#pragma once

#include <cstdint>

#include "sunaba/image.hpp"

namespace sunaba {

/// Scales a picture down by the least whole factor that leaves it at most that many pixels, which must be 1
/// or more. Colours are weighted by alpha, so a clear pixel lends none.
[[nodiscard]] Image shrunk_to(Image image, std::int64_t most_pixels);

}  // namespace sunaba
