// What the readers that draw with Cairo share.
#pragma once

#include <cstring>
#include <memory>

#include <cairo.h>

#include "sunaba/image.hpp"

namespace sunaba {

template <class Pointee, class Free>
std::unique_ptr<Pointee, Free*> owned(Pointee* pointer, Free* free) {
    return {pointer, free};
}

/// Cairo's pixels are premultiplied, in one word each.
inline Image image_of(cairo_surface_t* surface, Extent size) {
    cairo_surface_flush(surface);
    Image image{
        size, std::vector<std::uint8_t>(std::size_t{4} * static_cast<std::size_t>(size.width * size.height))};
    const unsigned char* const words = cairo_image_surface_get_data(surface);
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, words + at, sizeof argb);
        const std::uint32_t alpha = argb >> 24U;
        for (std::size_t channel = 0; alpha > 0 && channel < 3; ++channel)
            image.rgba[at + channel] =
                static_cast<std::uint8_t>((argb >> (16 - 8 * channel) & 255U) * 255 / alpha);
        image.rgba[at + 3] = static_cast<std::uint8_t>(alpha);
    }
    return image;
}

}  // namespace sunaba
