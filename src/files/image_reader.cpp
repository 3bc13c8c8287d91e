#include "files/image_reader.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <spng.h>
#include <turbojpeg.h>

#include "core/embedded.hpp"
#include "files/colour_profile.hpp"
#include "files/svg_reader.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

Image blank(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > max_image_side || width * height > max_image_pixels) {
        throw InputError(
            fmt::format("it is {} x {} pixels, and the limit is {} a side and 8192 x 8192 in all", width,
                        height, max_image_side));
    }
    return {{static_cast<int>(width), static_cast<int>(height)},
            std::vector<std::uint8_t>(static_cast<std::size_t>(4 * width * height))};
}

Image decode_png(std::string_view bytes) {
    const auto check = [](int status) {
        if (status != SPNG_OK)
            throw InputError(fmt::format("this PNG is damaged ({})", spng_strerror(status)));
    };
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(0), spng_ctx_free);
    spng_ihdr header{};
    check(spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size()));
    check(spng_set_chunk_limits(decoder.get(), max_image_mebibytes << 20U, max_image_mebibytes << 20U));
    check(spng_get_ihdr(decoder.get(), &header));
    Image image = blank(header.width, header.height);
    check(spng_decode_image(decoder.get(), image.rgba.data(), image.rgba.size(), SPNG_FMT_RGBA8,
                            SPNG_DECODE_TRNS));
    if (spng_iccp colours{}; spng_get_iccp(decoder.get(), &colours) == SPNG_OK)
        convert_to_srgb(image, {colours.profile, colours.profile_len});
    return image;
}

/// From 1, which is upright, to 8.
int orientation_of(std::span<const unsigned char> jpeg) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(jpeg.data(), static_cast<unsigned>(jpeg.size())), exif_data_unref);
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry != nullptr && entry->size >= 2
               ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
               : 1;
}

/// A JPEG holds it in numbered pieces, among the segments before its pixels. TurboJPEG 2 has no call for it.
std::string profile_of(std::string_view jpeg) {
    constexpr std::string_view label("ICC_PROFILE\0", 12);
    const auto byte = [&jpeg](std::size_t at) -> std::size_t { return static_cast<unsigned char>(jpeg[at]); };
    std::map<std::size_t, std::string_view> pieces;
    for (std::size_t at = 2; at + 4 < jpeg.size() && byte(at) == 0xFF && byte(at + 1) != 0xDA;) {
        const std::size_t length = byte(at + 2) << 8U | byte(at + 3);
        const std::string_view segment = jpeg.substr(at + 4, length - 2);
        if (byte(at + 1) == 0xE2 && segment.starts_with(label) && segment.size() > label.size() + 2)
            pieces[byte(at + 4 + label.size())] = segment.substr(label.size() + 2);
        at += 2 + length;
    }
    std::string profile;
    for (const auto& [number, piece] : pieces) profile += piece;
    return profile;
}

Image upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool is_on_side = orientation >= 5;
    const bool mirrors_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrors_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const std::ptrdiff_t width = stored.size.width;
    const std::ptrdiff_t height = stored.size.height;
    Image image = stored;
    if (is_on_side) std::swap(image.size.width, image.size.height);
    for (std::ptrdiff_t at = 0; at < width * height; ++at) {
        const std::ptrdiff_t x = mirrors_x ? width - 1 - at % width : at % width;
        const std::ptrdiff_t y = mirrors_y ? height - 1 - at / width : at / width;
        std::copy_n(stored.rgba.begin() + 4 * at, 4,
                    image.rgba.begin() + 4 * (is_on_side ? x * height + y : y * width + x));
    }
    return image;
}

Image decode_jpeg(std::string_view text) {
    const std::span bytes(reinterpret_cast<const unsigned char*>(text.data()), text.size());
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    const auto check = [&decoder](int status) {
        const std::string_view cause = status != 0 ? tjGetErrorStr2(decoder.get()) : "";
        // Cameras leave padding between segments, which harms no pixel.
        const bool is_harmless = tjGetErrorCode(decoder.get()) == TJERR_WARNING &&
                                 cause.find("extraneous") != std::string_view::npos;
        if (status != 0 && !is_harmless) throw InputError(fmt::format("this JPEG is damaged ({})", cause));
    };
    Extent size;
    int subsampling = 0;
    int colours = 0;
    check(tjDecompressHeader3(decoder.get(), bytes.data(), bytes.size(), &size.width, &size.height,
                              &subsampling, &colours));
    if (size.width < 1 || size.height < 1) throw InputError("this JPEG is damaged (it holds no picture)");
    const bool is_for_print = colours == TJCS_CMYK || colours == TJCS_YCCK;
    Image image = blank(size.width, size.height);
    check(tjDecompress2(decoder.get(), bytes.data(), bytes.size(), image.rgba.data(), 0, 0, 0,
                        is_for_print ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS));
    const bool is_converted = convert_to_srgb(image, profile_of(text), is_for_print);
    // A JPEG holds its inks inverted.
    for (std::size_t at = 0; is_for_print && !is_converted && at < image.rgba.size(); ++at)
        image.rgba[at] =
            static_cast<std::uint8_t>(at % 4 == 3 ? 255 : image.rgba[at] * image.rgba[at | 3U] / 255);
    return upright(std::move(image), orientation_of(bytes));
}

bool is_named_as_svg(const std::filesystem::path& path) {
    return extension_of(path) == ".svg" || extension_of(path) == ".svgz";
}

}  // namespace

Image decode_image(std::string_view bytes, std::string_view file) {
    try {
        if (bytes.starts_with("\x89PNG")) return decode_png(bytes);
        if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
        if (bytes.empty() || !is_named_as_svg(to_path(file)))
            throw InputError(bytes.empty() ? "it is empty"
                                           : "it is neither a PNG nor a JPEG, nor named as an SVG");
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot read {}: {}", file, error.what()));
    }
    return decode_svg(bytes, file);
}

Image read_image(std::string_view file) {
    if (const EmbeddedFile* const built_in = find_asset(file)) return decode_image(built_in->text, file);
    return decode_image(read_bytes(to_path(file), max_image_mebibytes), file);
}

bool is_named_as_image(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || is_named_as_svg(path);
}

}  // namespace sunaba
