#pragma once

#include "app/video/video_file.hpp"
#include "platform/pipe_writer.hpp"
#include "session/session.hpp"

namespace sunaba {

struct VideoOptions {
    std::string file;  ///< "-" is raw RGBA on standard output, and NAME.rgba the same on a named pipe.
    std::optional<std::string> codec{};
    std::optional<FrameRate> fps{};
    bool is_live = false;  ///< The clock paces it, so the reader of a pipe must not hold it up.
    std::optional<std::string> sound{};
};

/// Throws an InputError for options that do not go together. It needs no GPU, and starts nothing.
[[nodiscard]] FrameRate checked_fps(const VideoOptions& options);

/// Takes a session's frames by its ticks and never by the clock, so a slow machine drops none. Only a live
/// pipe whose reader is slow or away misses some.
class Film {
public:
    /// Throws an Error now for what can be known now.
    Film(Gpu& gpu, const VideoOptions& options, Extent size, const Scene& scene);

    /// Call before each step, and after the last. It takes the frames whose time has come; the last tick's
    /// own would be the first of what follows.
    void shoot(Session& session, bool is_last = false);
    /// Call in place of `shoot` for the ticks before the first, whose trails it will show.
    void rehearse(Session& session) const;
    void finish();

    [[nodiscard]] double seconds() const { return static_cast<double>(frames_) / fps_.per_second(); }

private:
    void write(Image frame);

    RenderTarget picture_;
    FrameRate fps_;
    std::optional<VideoFile> file_;
    std::optional<PipeWriter> pipe_;
    std::int64_t frames_ = 0;
    std::int64_t dropped_ = 0;
    std::int64_t rate_ = 0;
    std::int64_t owed_ =
        0;  ///< How long ago the next frame fell due, in 1 / (fps_.frames x tick rate) of a second.
};

}  // namespace sunaba
