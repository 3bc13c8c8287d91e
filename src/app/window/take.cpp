#include "app/window/take.hpp"

#include <fmt/format.h>

#include "app/window/dated_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {

Take::Render::Render(Gpu& gpu, const std::filesystem::path& take, const VideoOptions& options, Extent size,
                     bool has_alpha, const Replay::Warn& warn)
    : replay(gpu, take, {fmt::format("view.transparent={}", has_alpha)}, warn),
      film(gpu, options, size, replay.session().scene()),
      file(options.file) {}

void Take::record(const std::filesystem::path& folder) {
    if (player_->history().is_recording()) return notices_->error("A recording is running already");
    cancel();
    notices_->attempt([&] {
        const std::filesystem::path file = dated_file(folder, ".sunaba");
        player_->act(Action::reset);
        player_->record(file);
        player_->paused = false;
        file_ = file;
        is_recording_ = true;
        tick_rate_ = tick_rate(player_->scene());
        ticks_ = in_ = 0;
        out_ = INT64_MAX;
    });
}

void Take::stop() {
    if (!is_recording()) return;
    is_recording_ = false;
    notices_->attempt([this] {
        player_->finish_recording();
        ticks_ = RecordingReader(file_).ticks();
        notices_->info(fmt::format("Saved the take as {}", to_text(file_)));
    });
}

std::int64_t Take::ticks() const {
    return is_recording() ? player_->history().recorded_ticks(player_->session()) : ticks_;
}

void Take::mark_in(std::int64_t tick) {
    in_ = tick;
    if (out_ <= in_) out_ = is_recording() ? INT64_MAX : in_ + 1;
}

void Take::mark_out(std::int64_t tick) {
    out_ = std::max<std::int64_t>(tick, 1);
    in_ = std::min(in_, out_ - 1);
}

void Take::render(const VideoOptions& options, Extent size, bool has_alpha) {
    stop();
    if (ticks_ == 0) return notices_->error("Record a take first");
    player_->paused = true;
    notices_->attempt([&] {
        render_.emplace(*gpu_, file_, options, size, has_alpha,
                        [this](const std::string& words) { notices_->error(words); });
    });
}

bool Take::render_tick() {
    // No trail outlasts twice its longest time.
    constexpr std::int64_t trail_seconds = 20;
    Replay& replay = render_->replay;
    const bool is_last = replay.tick() >= out();
    if (replay.tick() >= in()) {
        render_->film.shoot(replay.session(), is_last);
    } else if (replay.tick() >= in() - trail_seconds * tick_rate_) {
        render_->film.rehearse(replay.session());
    }
    if (!is_last) replay.advance();
    return is_last;
}

bool Take::work(std::chrono::milliseconds time) {
    if (!render_) return false;
    const auto end = std::chrono::steady_clock::now() + time;
    bool is_done = false;
    const bool has_failed = !notices_->attempt([&] {
        while (!is_done && std::chrono::steady_clock::now() < end) is_done = render_tick();
        if (!is_done) return;
        render_->film.finish();
        notices_->info(fmt::format("Saved {}", render_->file));
    });
    if (is_done || has_failed) render_.reset();
    return true;
}

std::optional<double> Take::progress() const {
    if (!render_) return std::nullopt;
    return static_cast<double>(render_->replay.tick()) / static_cast<double>(out());
}

}  // namespace sunaba
