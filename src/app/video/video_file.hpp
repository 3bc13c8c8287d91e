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
};

[[nodiscard]] std::span<const Codec> codecs();

/// The one that is named, or else the first for the file's extension. Throws an InputError if none fits.
[[nodiscard]] const Codec& codec_for(const std::filesystem::path& file,
                                     const std::optional<std::string>& name);

struct VideoFormat {
    Extent size{};
    int fps = 60;
    bool has_alpha = false;
};

/// A video through ffmpeg, which appears whole or not at all. Failures throw an Error.
class VideoFile {
public:
    VideoFile(const std::filesystem::path& path, const Codec& codec, VideoFormat format);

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
