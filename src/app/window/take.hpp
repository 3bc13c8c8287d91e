#pragma once

#include "app/video/film.hpp"
#include "app/window/player.hpp"
#include "session/replay.hpp"

namespace sunaba {

/// A performance that is recorded as what was done, and then rendered at leisure, at any size. What it
/// refuses becomes a notice.
class Take {
public:
    Take(Gpu& gpu, Player& player, Notices& notices) : gpu_(&gpu), player_(&player), notices_(&notices) {}

    /// Starts the scene again, and records it into a new file of that folder.
    void record(const std::filesystem::path& folder);
    void stop();
    [[nodiscard]] bool is_recording() const { return is_recording_ && player_->history().is_recording(); }
    /// Of the recording so far, or of the last one.
    [[nodiscard]] std::int64_t ticks() const;
    [[nodiscard]] double seconds_in(std::int64_t ticks) const {
        return static_cast<double>(ticks) / static_cast<double>(tick_rate_);
    }

    /// The part that is rendered. Each mark pushes the other along, so that a tick lies between them.
    void mark_in(std::int64_t tick);
    void mark_out(std::int64_t tick);
    [[nodiscard]] std::int64_t in() const { return std::min(in_, std::max<std::int64_t>(out() - 1, 0)); }
    [[nodiscard]] std::int64_t out() const { return std::min(out_, ticks()); }

    /// Stops the recording, pauses the scene, and starts a render.
    void render(const VideoOptions& options, Extent size, bool has_alpha);
    /// Goes on with it for about that long. Returns whether there is one.
    bool work(std::chrono::milliseconds time);
    /// From 0 to 1, while it renders.
    [[nodiscard]] std::optional<double> progress() const;
    /// Leaves no file.
    void cancel() { render_.reset(); }

private:
    struct Render {
        Render(Gpu& gpu, const std::filesystem::path& take, const VideoOptions& options, Extent size,
               bool has_alpha, const Replay::Warn& warn);

        Replay replay;
        Film film;
        std::string file;
    };

    /// Returns whether that was its last tick.
    bool render_tick();

    Gpu* gpu_;
    Player* player_;
    Notices* notices_;
    std::filesystem::path file_;
    bool is_recording_ = false;
    std::int64_t ticks_ = 0;
    std::int64_t tick_rate_ = ticks_per_second;
    std::int64_t in_ = 0;
    std::int64_t out_ = 0;
    std::optional<Render> render_;
};

}  // namespace sunaba
