#pragma once

#include "app/video/video_file.hpp"
#include "session/session.hpp"

namespace sunaba {

struct VideoOptions {
    std::string file;  ///< "-" is raw RGBA on standard output.
    std::optional<std::string> codec{};
    std::optional<int> fps{};
};

/// Throws an InputError for options that do not go together. It needs no GPU, and starts nothing.
[[nodiscard]] int checked_fps(const VideoOptions& options);

/// Takes a session's frames by its ticks and never by the clock, so a slow machine drops none.
class Film {
public:
    /// Throws an Error now for what can be known now.
    Film(Gpu& gpu, const VideoOptions& options, Extent size, const Scene& scene);

    /// Call before each step, and after the last. It takes the frames whose time has come; the last tick's
    /// own would be the first of what follows.
    void shoot(Session& session, bool is_last = false);
    void finish();

    [[nodiscard]] int fps() const { return fps_; }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames_) / fps_; }

private:
    RenderTarget picture_;
    int fps_;
    std::optional<VideoFile> file_;
    std::int64_t frames_ = 0;
    std::int64_t rate_ = 0;
    std::int64_t owed_ = 0;  ///< How long ago the next frame fell due, in 1 / (fps x tick rate) of a second.
};

}  // namespace sunaba
