#include "app/video/film.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "files/text_file.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

int checked_fps(const VideoOptions& options) {
    constexpr int usual_fps = 60;
    if (options.file == "-") {
        if (output_goes_to_terminal())
            throw InputError("--video - writes raw frames; pipe them into another program");
        return options.fps.value_or(usual_fps);
    }
    const Codec codec = codec_for(to_path(options.file), options.codec);
    if (options.fps > codec.most_fps)
        throw InputError(fmt::format("{} takes at most {} frames a second", codec.name, codec.most_fps));
    return options.fps.value_or(std::min(usual_fps, codec.most_fps));
}

Film::Film(Gpu& gpu, const VideoOptions& options, Extent size, const Scene& scene)
    : picture_(gpu.device, "video frame"), fps_(checked_fps(options)) {
    picture_.resize(size);
    if (options.file == "-") return;
    file_.emplace(to_path(options.file), codec_for(to_path(options.file), options.codec),
                  VideoFormat{size, fps_, scene.flag("view.transparent")});
}

void Film::shoot(Session& session, bool is_last) {
    if (std::exchange(rate_, tick_rate(session.scene())) != rate_) owed_ = 0;
    const bool has_trails = session.scene().real("view.trails") > 0;
    if (owed_ >= 0 || has_trails) session.catch_up();
    if (owed_ < 0 && has_trails) session.render(picture_);
    for (; owed_ >= (is_last ? 1 : 0); owed_ -= rate_) {
        session.render(picture_, static_cast<float>(owed_) / static_cast<float>(fps_));
        Image frame = picture_.read();
        if (file_) {
            file_->write(std::move(frame));
        } else if (!write_to_output(frame.rgba)) {
            throw Error("cannot write to standard output");
        }
        ++frames_;
    }
    owed_ += fps_;
}

void Film::finish() {
    if (file_ && frames_ > 0) file_->finish();
}

}  // namespace sunaba
