#include "app/window/video_recorder.hpp"

#include <fmt/format.h>

#include "app/window/dated_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {

void VideoRecorder::start(const VideoOptions& options, Extent canvas) {
    // A size that every codec takes as it is.
    const Extent even{std::max(canvas.width / 4 * 4, 4), std::max(canvas.height / 4 * 4, 4)};
    film_.emplace(*gpu_, options, size.value_or(even), player_->scene());
    file_ = options.file;
}

void VideoRecorder::toggle(const std::filesystem::path& folder, Extent canvas) {
    if (film_) return stop();
    const Codec& chosen = codecs()[codec];
    notices_->attempt([&] {
        start({to_text(dated_file(folder, chosen.extension)), std::string(chosen.name), fps}, canvas);
    });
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
