#pragma once

#include "app/video/film.hpp"
#include "app/window/player.hpp"

namespace sunaba {

/// The window's record button. A failure ends the recording, and becomes a notice.
class VideoRecorder {
public:
    VideoRecorder(Gpu& gpu, const Player& player, Notices& notices)
        : gpu_(&gpu), player_(&player), notices_(&notices) {}

    void start(const VideoOptions& options, Extent canvas);
    /// Into a new file of that folder.
    void toggle(const std::filesystem::path& folder, Extent canvas);
    /// What the panel has chosen, for a new file of that folder.
    [[nodiscard]] VideoOptions options_in(const std::filesystem::path& folder) const;
    [[nodiscard]] Extent size_for(Extent canvas) const;
    void stop();
    /// Call before each step.
    void capture_frame(Session& session);

    /// Null unless it is recording.
    [[nodiscard]] const Film* film() const { return film_ ? &*film_ : nullptr; }

    bool has_failed = false;
    std::size_t codec = 0;         ///< Of `codecs`.
    std::optional<Extent> size{};  ///< None takes the canvas's.
    std::optional<FrameRate> fps{};

private:
    Gpu* gpu_;
    const Player* player_;
    Notices* notices_;
    std::optional<Film> film_;
    std::string file_;
};

}  // namespace sunaba
