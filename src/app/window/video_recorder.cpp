#include "app/window/video_recorder.hpp"

#include <fmt/format.h>

#include "app/window/dated_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {

Extent VideoRecorder::size_for(Extent canvas) const {
    // A size that every codec takes as it is.
    return size.value_or(Extent{std::max(canvas.width / 4 * 4, 4), std::max(canvas.height / 4 * 4, 4)});
}

VideoOptions VideoRecorder::options_in(const std::filesystem::path& folder) const {
    const Codec& chosen = codecs()[codec];
    return {to_text(dated_file(folder, chosen.extension)), std::string(chosen.name), fps};
}

void VideoRecorder::start(const VideoOptions& options, Extent canvas) {
    film_.emplace(*gpu_, options, size_for(canvas), player_->scene());
    file_ = options.file;
}

void VideoRecorder::toggle(const std::filesystem::path& folder, Extent canvas) {
    if (film_) return stop();
    notices_->attempt([&] { start(options_in(folder), canvas); });
}

void VideoRecorder::stop() {
    if (!film_) return;
    has_failed |= !notices_->attempt([&] {
        film_->finish();
        notices_->info(film_->seconds() > 0 ? fmt::format("Saved {}", file_)
                                            : "Nothing ran, so nothing was recorded");
    });
    film_.reset();
}

void VideoRecorder::capture_frame(Session& session) {
    if (!film_ || notices_->attempt([&] { film_->shoot(session); })) return;
    film_.reset();
    has_failed = true;
}

}  // namespace sunaba
