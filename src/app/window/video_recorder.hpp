#pragma once

#include "app/video/film.hpp"
#include "app/window/workbench.hpp"

namespace sunaba {

/// The window's record button. A failure ends the recording, and becomes a notice.
class VideoRecorder {
public:
    explicit VideoRecorder(Gpu& gpu) : gpu_(&gpu) {}

    void start(Workbench& workbench, const VideoOptions& options, Extent canvas);
    /// Into a new file of that folder.
    void toggle(Workbench& workbench, const std::filesystem::path& folder, Extent canvas);
    void stop(Workbench& workbench);
    /// Call before each step.
    void capture_frame(Workbench& workbench, Session& session);

    /// Null unless it is recording.
    [[nodiscard]] const Film* film() const { return film_ ? &*film_ : nullptr; }

    bool has_failed = false;
    std::size_t codec = 0;         ///< Of `codecs`.
    std::optional<Extent> size{};  ///< None takes the canvas's.
    std::optional<int> fps{};

private:
    Gpu* gpu_;
    std::optional<Film> film_;
    std::string file_;
};

}  // namespace sunaba
