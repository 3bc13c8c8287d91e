#pragma once

#include "platform/frame_source.hpp"
#include "session/canvas_map.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

struct SilhouetteOptions {
    std::string source;
    Extent size{};
    bool is_depth = false;  ///< Two bytes a pixel, the low one first.
    double file_rate = 30;  ///< Frames a second.
};

/// Turns a camera's frames into silhouettes that cover the picture.
class Silhouettes {
public:
    explicit Silhouettes(const SilhouetteOptions& options);

    /// Null before the first frame, and when a pipe has been silent for a second.
    [[nodiscard]] std::shared_ptr<const Silhouette> at(double seconds, const Scene& scene,
                                                       const CanvasMap& map);

private:
    /// What a silhouette depends on, besides its frame.
    struct Reading {
        Pair band{};
        bool mirrored = false;
        Point top_left{};
        Point bottom_right{};

        bool operator==(const Reading&) const = default;
    };

    [[nodiscard]] Silhouette threshold() const;

    SilhouetteOptions options_;
    FrameSource source_;
    std::vector<std::uint8_t> frame_;
    double last_heard_ = 0;
    Reading reading_;
    std::shared_ptr<const Silhouette> silhouette_;
};

}  // namespace sunaba
