#include "app/live/silhouettes.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

Silhouettes::Silhouettes(const SilhouetteOptions& options)
    : options_(options),
      source_(options.source, static_cast<std::size_t>(options.size.width * options.size.height) *
                                  (options.is_depth ? 2 : 1)) {}

std::shared_ptr<const Silhouette> Silhouettes::at(double seconds, const Scene& scene, const CanvasMap& map) {
    const bool is_new = source_.take(static_cast<std::int64_t>(seconds * options_.file_rate + 1e-6), frame_);
    if (is_new || source_.is_file()) last_heard_ = seconds;
    if (frame_.empty() || seconds > last_heard_ + 1) return nullptr;
    const Reading reading{scene.pair(options_.is_depth ? Key("live.depth") : Key("live.grey")),
                          scene.flag("live.mirror"), map.to_scene({0, 0}), map.to_scene({1, 1})};
    if (std::exchange(reading_, reading) != reading || is_new)
        silhouette_ = std::make_shared<Silhouette>(threshold());
    return silhouette_;
}

Silhouette Silhouettes::threshold() const {
    // A finer frame is thinned out, since the ways out are found on the CPU.
    constexpr int most_cells = 480;
    const Extent pixels = options_.size;
    Silhouette silhouette{{std::min(pixels.width, most_cells), std::min(pixels.height, most_cells)},
                          {},
                          reading_.top_left,
                          reading_.bottom_right};
    const Extent cells = silhouette.size;
    const auto [low, high] = std::minmax(reading_.band[0], reading_.band[1]);
    silhouette.inside.reserve(static_cast<std::size_t>(cells.width) * static_cast<std::size_t>(cells.height));
    for (int row = 0; row < cells.height; ++row) {
        const int start = (2 * row + 1) * pixels.height / (2 * cells.height) * pixels.width;
        for (int column = 0; column < cells.width; ++column) {
            const int x = (2 * column + 1) * pixels.width / (2 * cells.width);
            const auto at = static_cast<std::size_t>(start) +
                            static_cast<std::size_t>(reading_.mirrored ? pixels.width - 1 - x : x);
            const int value = options_.is_depth ? frame_[2 * at] + 256 * frame_[2 * at + 1] : frame_[at];
            silhouette.inside.push_back(
                value >= low && value <= high && (value > 0 || !options_.is_depth) ? 1 : 0);
        }
    }
    return silhouette;
}

}  // namespace sunaba
