#include "render/supersampler.hpp"

#include <algorithm>
#include <cstdint>

namespace sunaba {

Supersampler::Supersampler(Gpu& gpu)
    : device_(&gpu.device),
      fine_(gpu.device, "supersampled picture"),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      shrink_(gpu, {.name = "soften edges", .files = {"render/screen.vert", "render/shrink.frag"}}) {}

const RenderTarget& Supersampler::begin(Extent size) {
    constexpr std::int64_t most_samples = 36'000'000;  // 4K at twice its size, in under 300 MB
    int factor = 3;
    while (factor > 1 && (std::int64_t{size.width} * size.height * factor * factor > most_samples ||
                          std::max(size.width, size.height) * factor > device_->limits.image_side))
        --factor;
    shrink_.set("factor", static_cast<std::uint32_t>(factor));
    fine_.resize({size.width * factor, size.height * factor});
    fine_.clear(glm::vec4(0));
    return fine_;
}

void Supersampler::lay_over(const Scene& scene, const RenderTarget& target) const {
    target.bind();
    fine_.bind_as_texture(0);
    shrink_.draw_quads(scene, no_attributes_, 1);
}

}  // namespace sunaba
