#include "app/window/video_recorder.hpp"

#include <fmt/format.h>

#include "files/text_file.hpp"

namespace sunaba {

void VideoRecorder::start(Workbench& workbench, const VideoOptions& options, Extent canvas) {
    // A size that every codec takes as it is.
    const Extent even{std::max(canvas.width / 4 * 4, 4), std::max(canvas.height / 4 * 4, 4)};
    film_.emplace(*gpu_, options, size.value_or(even), workbench.scene());
    file_ = options.file;
}

void VideoRecorder::toggle(Workbench& workbench, const std::filesystem::path& folder, Extent canvas) {
    if (film_) return stop(workbench);
    const Codec& chosen = codecs()[codec];
    workbench.attempt([&] {
        start(workbench, {to_text(dated_file(folder, chosen.extension)), std::string(chosen.name), fps},
              canvas);
    });
}

void VideoRecorder::stop(Workbench& workbench) {
    if (!film_) return;
    has_failed |= !workbench.attempt([&] {
        film_->finish();
        workbench.tell(
            film_->seconds() > 0 ? fmt::format("Saved {}", file_) : "Nothing ran, so nothing was recorded",
            false);
    });
    film_.reset();
}

void VideoRecorder::capture_frame(Workbench& workbench, Session& session) {
    if (!film_ || workbench.attempt([&] { film_->shoot(session); })) return;
    film_.reset();
    has_failed = true;
}

}  // namespace sunaba
