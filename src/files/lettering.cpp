#include "files/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include "core/text.hpp"
#include "files/cairo_image.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// Pango would take another font without a word.
void check_installed(const PangoFontDescription* font, std::string_view table) {
    const char* const given = pango_font_description_get_family(font);
    if (given == nullptr) return;
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
    const auto list = owned(families, g_free);
    std::vector<std::string_view> names(static_cast<std::size_t>(count));
    std::ranges::transform(std::span(families, names.size()), names.begin(), pango_font_family_get_name);

    std::string wanted = lower_case(given);
    std::ranges::replace(wanted, ',', '\n');
    for (std::string_view rest = wanted; !rest.empty();) {
        if (std::ranges::count(names, trimmed(take_line(rest)), lower_case) > 0) return;
    }
    throw InputError(
        fmt::format("{}.font: no font {} is installed; the nearest is {} (`fc-list : family` lists them)",
                    table, excerpt(given), nearest(given, names)));
}

/// Returns whether any has colours of its own.
bool check_glyphs(PangoLayout* layout, std::string_view table) {
    bool any_coloured = false;
    const auto runs = owned(pango_layout_get_iter(layout), pango_layout_iter_free);
    do {
        const PangoLayoutRun* const run = pango_layout_iter_get_run_readonly(runs.get());
        for (int at = 0; run != nullptr && at < run->glyphs->num_glyphs; ++at) {
            const PangoGlyph glyph = run->glyphs->glyphs[at].glyph;
            any_coloured = any_coloured || run->glyphs->glyphs[at].attr.is_color != 0;
            if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) == 0) continue;
            const gunichar letter = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
            std::string shown(6, '\0');
            shown.resize(static_cast<std::size_t>(g_unichar_to_utf8(letter, shown.data())));
            throw InputError(
                fmt::format("{}.text: no installed font has {} (U+{:04X})", table, excerpt(shown), letter));
        }
    } while (pango_layout_iter_next_run(runs.get()) != 0);
    return any_coloured;
}

auto layout_of(const std::string& text, const std::string& font, std::string_view align,
               std::string_view table) {
    constexpr double em_pixels = 200;
    const auto description =
        owned(pango_font_description_from_string(font.c_str()), pango_font_description_free);
    check_installed(description.get(), table);
    pango_font_description_set_absolute_size(description.get(), em_pixels * PANGO_SCALE);
    const auto context =
        owned(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
    const auto options = owned(cairo_font_options_create(), cairo_font_options_destroy);
    // So that the desktop's settings for small text have no say.
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);

    auto layout = owned(pango_layout_new(context.get()), g_object_unref);
    pango_layout_set_font_description(layout.get(), description.get());
    const PangoAlignment to_side = align == "left" ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT;
    pango_layout_set_alignment(layout.get(), align == "centre" ? PANGO_ALIGN_CENTER : to_side);
    pango_layout_set_text(layout.get(), text.c_str(), -1);
    return layout;
}

/// The glyphs of one run that make one letter, with its accents. `origin` is the start of their baseline.
Letter letter_of(PangoFont* font, PangoGlyphString glyphs, double origin_x, double origin_y) {
    constexpr double scale = 2;
    PangoRectangle ink{};
    pango_glyph_string_extents(&glyphs, font, &ink, nullptr);
    pango_extents_to_pixels(&ink, nullptr);
    const Extent size{static_cast<int>(ink.width * scale) + 2, static_cast<int>(ink.height * scale) + 2};
    const auto surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height),
                               cairo_surface_destroy);
    const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
    cairo_translate(pen.get(), 1 - ink.x * scale, 1 - ink.y * scale);
    cairo_scale(pen.get(), scale, scale);
    cairo_move_to(pen.get(), 0, 0);
    pango_cairo_show_glyph_string(pen.get(), font, &glyphs);
    return {image_of(surface.get(), size), (origin_x + ink.x) * scale,
            -(origin_y + ink.y) * scale - size.height};
}

}  // namespace

std::vector<Letter> set_as_letters(const std::string& text, const std::string& font, std::string_view table) {
    const auto layout = layout_of(text, font, "centre", table);
    // A ligature would make one letter of two.
    const auto attributes = owned(pango_attr_list_new(), pango_attr_list_unref);
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga 0, clig 0"));
    pango_layout_set_attributes(layout.get(), attributes.get());
    check_glyphs(layout.get(), table);
    std::vector<Letter> letters;
    const auto runs = owned(pango_layout_get_iter(layout.get()), pango_layout_iter_free);
    do {
        const PangoLayoutRun* const run = pango_layout_iter_get_run_readonly(runs.get());
        if (run == nullptr) continue;
        PangoRectangle box{};
        pango_layout_iter_get_run_extents(runs.get(), nullptr, &box);
        const double baseline = pango_units_to_double(pango_layout_iter_get_baseline(runs.get()));
        for (int first = 0; first < run->glyphs->num_glyphs;) {
            PangoGlyphString cluster{1, run->glyphs->glyphs + first, run->glyphs->log_clusters + first, 0};
            for (++first;
                 first < run->glyphs->num_glyphs && run->glyphs->log_clusters[first] == *cluster.log_clusters;
                 ++first)
                ++cluster.num_glyphs;
            letters.push_back(
                letter_of(run->item->analysis.font, cluster, pango_units_to_double(box.x), baseline));
            box.x += pango_glyph_string_get_width(&cluster);
        }
    } while (pango_layout_iter_next_run(runs.get()) != 0);
    return letters;
}

Image set_in_type(const std::string& text, const std::string& font, std::string_view align,
                  std::string_view table) {
    constexpr double wanted_pixels = 2e6;
    constexpr double longest_side = 8000;

    const auto layout = layout_of(text, font, align, table);
    const bool has_colours = check_glyphs(layout.get(), table);
    PangoRectangle ink{};
    pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
    if (ink.width < 1 || ink.height < 1)
        throw InputError(fmt::format("{}.text has nothing in it that shows", table));

    // A clear rim keeps the alpha from being the same everywhere.
    const double scale = std::min(std::sqrt(wanted_pixels / ink.width / ink.height),
                                  longest_side / std::max(ink.width, ink.height));
    const Extent size{static_cast<int>(ink.width * scale) + 3, static_cast<int>(ink.height * scale) + 3};
    const auto surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height),
                               cairo_surface_destroy);
    const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
    // The outlines are taken before the scale is set, since Cairo would keep a font for each text's scale.
    pango_cairo_layout_path(pen.get(), layout.get());
    const auto outlines = owned(cairo_copy_path(pen.get()), cairo_path_destroy);
    cairo_new_path(pen.get());
    cairo_translate(pen.get(), 1 - ink.x * scale, 1 - ink.y * scale);
    cairo_scale(pen.get(), scale, scale);
    cairo_set_source_rgb(pen.get(), 1, 1, 1);
    has_colours ? pango_cairo_show_layout(pen.get(), layout.get())
                : cairo_append_path(pen.get(), outlines.get());
    cairo_fill(pen.get());
    if (const cairo_status_t status = cairo_status(pen.get()); status != CAIRO_STATUS_SUCCESS)
        throw InputError(fmt::format("{}.text cannot be drawn: {}", table, cairo_status_to_string(status)));
    return image_of(surface.get(), size);
}

}  // namespace sunaba
