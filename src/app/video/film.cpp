#include "app/video/film.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "files/text_file.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

namespace {

bool names_pipe(const VideoOptions& options) {
    return extension_of(to_path(options.file)) == ".rgba";
}

}  // namespace

FrameRate checked_fps(const VideoOptions& options) {
    if (options.file == "-" && output_goes_to_terminal())
        throw InputError("--video - writes raw frames; pipe them into another program");
    if (names_pipe(options) && !options.is_live)
        throw InputError(
            fmt::format("--video {} is a live pipe, for the window or for --realtime", options.file));
    if (options.file == "-" || names_pipe(options)) return options.fps.value_or(FrameRate{});
    const Codec codec = codec_for(to_path(options.file), options.codec);
    if (options.fps && options.fps->per_second() > codec.most_fps)
        throw InputError(fmt::format("{} takes at most {} frames a second", codec.name, codec.most_fps));
    return options.fps.value_or(FrameRate{std::min<std::int64_t>(FrameRate{}.frames, codec.most_fps)});
}

Film::Film(Gpu& gpu, const VideoOptions& options, Extent size, const Scene& scene)
    : picture_(gpu.device, "video frame"), fps_(checked_fps(options)) {
    picture_.resize(size);
    if (names_pipe(options) || (options.file == "-" && options.is_live && output_goes_to_pipe())) {
        pipe_.emplace(options.file);
    } else if (options.file != "-") {
        VideoFormat format{size, fps_, scene.flag("view.transparent")};
        if (options.sound) format.sound = to_path(*options.sound);
        file_.emplace(to_path(options.file), codec_for(to_path(options.file), options.codec), format);
    }
}

void Film::rehearse(Session& session) const {
    if (!session.leaves_trails()) return;
    session.catch_up();
    session.render(picture_);
}

void Film::shoot(Session& session, bool is_last) {
    if (std::exchange(rate_, tick_rate(session.scene())) != rate_) owed_ = 0;
    if (owed_ < 0) rehearse(session);
    for (; owed_ >= (is_last ? 1 : 0); owed_ -= rate_ * fps_.seconds, ++frames_) {
        if (pipe_ && !pipe_->has_room()) {
            ++dropped_;
            continue;
        }
        session.catch_up();
        session.render(picture_, static_cast<float>(owed_) / static_cast<float>(fps_.frames));
        write(picture_.read());
    }
    owed_ += fps_.frames;
}

void Film::write(Image frame) {
    if (file_) return file_->write(std::move(frame));
    if (pipe_) return pipe_->write(std::move(frame.rgba));
    if (!write_to_output(frame.rgba)) throw Error("cannot write to standard output");
}

void Film::finish() {
    if (file_ && frames_ > 0) file_->finish();
    if (pipe_) pipe_->finish();
    if (dropped_ > 0)
        fmt::print(stderr, "sunaba: the video's reader was slow or away for {} of {} frames\n", dropped_,
                   frames_);
}

}  // namespace sunaba
