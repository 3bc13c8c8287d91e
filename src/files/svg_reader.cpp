#include "files/svg_reader.hpp"

#include <cmath>

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include "core/text.hpp"
#include "files/cairo_image.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

[[noreturn]] void refuse_svg(const GError& error, std::string_view file) {
    throw InputError(fmt::format("cannot read {}: {}", file, trimmed(error.message)));
}

/// Throws an InputError at the first fault in the XML. The library itself tells only of the last, at the
/// file's end.
void check_markup(const std::string& bytes, std::string_view file) {
    // This parser knows neither entities nor gzip.
    if (bytes.find("<!ENTITY") != std::string_view::npos || bytes.starts_with('\x1F')) return;
    const GMarkupParser no_callbacks{};
    const auto parser =
        owned(g_markup_parse_context_new(&no_callbacks, {}, nullptr, nullptr), g_markup_parse_context_free);
    GError* error = nullptr;
    if (g_markup_parse_context_parse(parser.get(), bytes.data(), std::ssize(bytes), &error) != 0 &&
        g_markup_parse_context_end_parse(parser.get(), &error) != 0)
        return;
    const std::string message = owned(error, g_error_free)->message;
    int line = 1;
    g_markup_parse_context_get_position(parser.get(), &line, nullptr);
    fail_at(file, static_cast<std::size_t>(line),
            fmt::format("not valid SVG:{}", message.substr(message.find(':') + 1)));
}

/// Its own width and height, or else those of its viewBox, or else of what it draws.
RsvgRectangle page_of(RsvgHandle* svg, bool& is_stated) {
    RsvgRectangle page{};
    gboolean has_view_box = FALSE;
    is_stated = rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.width, &page.height) != 0;
    if (is_stated) return page;
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box, &page);
    is_stated = has_view_box != 0;
    if (!is_stated) rsvg_handle_get_geometry_for_element(svg, nullptr, &page, nullptr, nullptr);
    return page;
}

}  // namespace

Image decode_svg(std::string_view bytes, std::string_view file) {
    // At twice the size, some filters take 16 times as long.
    const double longest_side = bytes.find("<filter") == std::string_view::npos ? 2048 : 1024;
    GError* error = nullptr;
    // With no base address, the library follows no reference but a data: URL.
    const auto svg =
        owned(rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error),
              g_object_unref);
    if (!svg) {
        const auto why = owned(error, g_error_free);
        check_markup(std::string(bytes), file);
        refuse_svg(*why, file);
    }
    RsvgHandle* const handle = svg.get();
    bool is_stated = false;
    const RsvgRectangle page = page_of(handle, is_stated);
    if (page.width <= 0 || page.height <= 0 || !std::isfinite(page.width + page.height))
        throw InputError(fmt::format("cannot read {}: this SVG has no size, or draws nothing", file));
    const double scale = longest_side / std::max(page.width, page.height);
    const auto pixels = [scale](double side) {
        return std::max(static_cast<int>(std::lround(side * scale)), 1);
    };
    const Extent size{pixels(page.width), pixels(page.height)};

    const auto surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height),
                               cairo_surface_destroy);
    const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle viewport{0, 0, page.width * scale, page.height * scale};
    const gboolean is_drawn = is_stated
                                  ? rsvg_handle_render_document(handle, pen.get(), &viewport, &error)
                                  : rsvg_handle_render_element(handle, pen.get(), nullptr, &viewport, &error);
    if (is_drawn == 0) refuse_svg(*owned(error, g_error_free), file);
    return image_of(surface.get(), size);
}

}  // namespace sunaba
