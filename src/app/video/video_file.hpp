#pragma once

#include <filesystem>
#include <optional>

#include "files/output_file.hpp"
#include "platform/child_process.hpp"
#include "platform/output_lock.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

struct Codec {
    std::string_view name;
    std::string_view extension;
    int block;  ///< Its sides are multiples of this.
    int most_fps;
    std::string_view opaque;      ///< ffmpeg's filters, if it has a form without alpha,
    std::string_view with_alpha;  ///< and those that keep alpha, if it can.
    std::string_view arguments;
    std::string_view sound;  ///< Its codec; empty for none.
};

[[nodiscard]] std::span<const Codec> codecs();

/// The one that is named, or else the first for the file's extension. Throws an InputError if none fits.
[[nodiscard]] const Codec& codec_for(const std::filesystem::path& file,
                                     const std::optional<std::string>& name);

/// So many frames in so many seconds, as 30000 in 1001.
struct FrameRate {
    std::int64_t frames = 60;
    std::int64_t seconds = 1;

    [[nodiscard]] double per_second() const {
        return static_cast<double>(frames) / static_cast<double>(seconds);
    }
    bool operator==(const FrameRate&) const = default;
};

struct VideoFormat {
    Extent size{};
    FrameRate fps{};
    bool has_alpha = false;
    std::optional<std::filesystem::path> sound{};  ///< A file for its sound track, if the codec can have one.
};

/// A video through ffmpeg, which appears whole or not at all. Failures throw an Error.
class VideoFile {
public:
    VideoFile(const std::filesystem::path& path, const Codec& codec, const VideoFormat& format);

    /// Waits for the encoder, so that no frame is dropped.
    void write(Image frame);
    void finish();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    bool keeps_alpha_;
    OutputLock lock_;
    OutputFile file_;
    std::optional<ChildProcess> ffmpeg_;
};

}  // namespace sunaba
