#include "app/video/video_file.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/format.h>

#include "app/video/colour_bleed.hpp"
#include "core/text.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

// A GIF counts time in hundredths of a second, and browsers slow down a frame of one.
// clang-format off
constexpr std::array all_codecs{
    Codec{"h264", ".mp4", 2, 240, "{bt709}yuv420p", "",
          "-c:v libx264 -preset fast -crf 16 -movflags +faststart -color_range tv -f mp4", "aac"},
    Codec{"vp9", ".webm", 1, 240, "{bt709}yuv420p", "{bt709}yuva420p",
          "-c:v libvpx-vp9 -crf 24 -b:v 0 -row-mt 1 -cpu-used 4 -color_range tv -f webm", "libopus"},
    Codec{"gif", ".gif", 1, 50, "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none", "",
          "-loop 0 -f gif", ""},
    Codec{"prores", ".mov", 1, 240, "", "{bt709}yuva444p10le",
          "-c:v prores_ks -profile:v 4444 -vendor apl0 -color_range tv -movflags +write_colr -f mov", "pcm_s16le"},
    Codec{"hap", ".mov", 4, 240, "", "format=rgba",
          "-c:v hap -format hap_alpha -movflags +write_colr -f mov", "pcm_s16le"},
};
// clang-format on

/// The pixels are sRGB, which has the primaries of BT.709 and a curve of its own.
constexpr std::string_view srgb_transfer = "iec61966-2-1";

bool shows_alpha(const Codec& codec, const VideoFormat& format) {
    return format.has_alpha && !codec.with_alpha.empty();
}

std::string filters_for(const Codec& codec, const VideoFormat& format) {
    const bool keeps_alpha = codec.opaque.empty() || shows_alpha(codec, format);
    std::string filters;
    // Straight alpha, simply dropped, would make the faintest trail solid.
    if (!keeps_alpha) filters += "premultiply=inplace=1,format=rgb24,";
    const int right = (codec.block - format.size.width % codec.block) % codec.block;
    const int bottom = (codec.block - format.size.height % codec.block) % codec.block;
    if (right + bottom > 0) {
        fmt::print(stderr,
                   "sunaba: {} needs sides that are multiples of {}, so the edge is repeated to make {}x{}\n",
                   codec.name, codec.block, format.size.width + right, format.size.height + bottom);
        filters +=
            fmt::format("pad=iw+{0}:ih+{1},fillborders=right={0}:bottom={1}:mode=smear,", right, bottom);
    }
    const std::string to_yuv = fmt::format(
        "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,"
        "setparams=range=tv:color_primaries=bt709:color_trc={}:colorspace=bt709,format=",
        srgb_transfer);
    return filters + fmt::format(fmt::runtime(keeps_alpha ? codec.with_alpha : codec.opaque),
                                 fmt::arg("bt709", to_yuv));
}

}  // namespace

std::span<const Codec> codecs() {
    return all_codecs;
}

const Codec& codec_for(const std::filesystem::path& file, const std::optional<std::string>& name) {
    const std::string extension = extension_of(file);
    for (const Codec& codec : all_codecs) {
        if (name ? codec.name != *name : codec.extension != extension) continue;
        if (codec.extension == extension) return codec;
        throw InputError(fmt::format("--codec {} needs a name that ends in {}", codec.name, codec.extension));
    }
    if (name)
        throw InputError(
            fmt::format("--codec must be h264, vp9, gif, prores or hap, not {}", excerpt(*name)));
    throw InputError(
        fmt::format("--video {}: the name must end in .mp4, .webm, .gif or .mov, or be - for raw frames, or "
                    "end in .rgba for a live pipe",
                    to_text(file)));
}

VideoFile::VideoFile(const std::filesystem::path& path, const Codec& codec, const VideoFormat& format)
    : path_(path), keeps_alpha_(shows_alpha(codec, format)), lock_(path), file_(path) {
    std::vector<std::string> command;
    const auto add = [&command](std::string words) {
        std::ranges::replace(words, ' ', '\n');
        for (std::string_view rest = words; !rest.empty();) command.emplace_back(take_line(rest));
    };
    add(
        fmt::format("ffmpeg -nostdin -loglevel error -y -f rawvideo -pixel_format rgba -video_size {}x{} "
                    "-framerate {}/{} -i pipe:0",
                    format.size.width, format.size.height, format.fps.frames, format.fps.seconds));
    // With "file:", no name can be taken for an option or a protocol.
    if (format.sound && !codec.sound.empty()) {
        add("-protocol_whitelist file -vn -i");
        command.push_back("file:" + to_text(*format.sound));
        add(fmt::format("-c:a {} -ac 2 -af apad -shortest -fflags +shortest -max_interleave_delta 0",
                        codec.sound));
    }
    add(fmt::format("-filter_complex {} -colorspace bt709 -color_primaries bt709 -color_trc {} {}",
                    filters_for(codec, format), srgb_transfer, codec.arguments));
    command.push_back("file:" + to_text(file_.draft()));
    try {
        ffmpeg_.emplace(command);
    } catch (const std::system_error& error) {
        throw Error(
            fmt::format("a video needs the program ffmpeg, which cannot be started ({}); install it, or "
                        "write PNGs with --image and --every",
                        error.code().message()));
    }
}

void VideoFile::write(Image frame) {
    if (keeps_alpha_) bleed_colours(frame);
    if (ffmpeg_->write(frame.rgba)) return;
    static_cast<void>(ffmpeg_->finish());
    fail();
}

void VideoFile::finish() {
    // At this level of logging it says nothing unless something is wrong, and it may still exit with 0.
    if (!ffmpeg_->finish() || !ffmpeg_->messages().empty()) fail();
    file_.commit();
}

void VideoFile::fail() const {
    const std::string messages = ffmpeg_->messages();
    throw Error(fmt::format("ffmpeg could not write {}: {}", to_text(path_),
                            messages.empty() ? "it ended without a word" : trimmed(messages)));
}

}  // namespace sunaba
