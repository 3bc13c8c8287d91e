#include "files/png_file.hpp"

#include <memory>
#include <string>

#include <fmt/format.h>
#include <spng.h>

#include "files/output_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

std::string encode_png(const Image& image) {
    const auto check = [](int status) {
        if (status != SPNG_OK) {
            throw Error(fmt::format("cannot encode a PNG: {}", spng_strerror(status)));
        }
    };
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                      spng_ctx_free);
    std::string bytes;
    const auto append = [](spng_ctx*, void* sink, void* data, std::size_t size) {
        static_cast<std::string*>(sink)->append(static_cast<const char*>(data), size);
        return 0;
    };
    spng_ihdr header{};
    header.width = static_cast<std::uint32_t>(image.size.width);
    header.height = static_cast<std::uint32_t>(image.size.height);
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;

    check(spng_set_png_stream(encoder.get(), append, &bytes));
    check(spng_set_ihdr(encoder.get(), &header));
    // Sand is noise: harder compression takes much longer and saves little.
    check(spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
    check(spng_encode_image(encoder.get(), image.rgba.data(), image.rgba.size(), SPNG_FMT_PNG,
                            SPNG_ENCODE_FINALIZE));
    return bytes;
}

void write_png(const std::filesystem::path& path, const Image& image) {
    write_file(path, encode_png(image));
}

}  // namespace sunaba
