#include "app/ui/theme.hpp"

#include <array>
#include <cmath>

#include <utf8.h>

#include "core/text.hpp"

namespace sunaba {
namespace {

constexpr std::array<ImWchar, 3> latin_1{0x20, 0xFF, 0};

ImGuiStyle make_style(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowPadding = {16, 12};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.IndentSpacing = 16;
    style.ScrollbarSize = 8;
    style.GrabMinSize = 12;
    style.WindowRounding = style.PopupRounding = 10;
    style.FrameRounding = style.ChildRounding = 5;
    style.ScaleAllSizes(scale);
    style.IndentSpacing = 16 * scale;  // `scaled` reads it, so it must not be rounded

    const auto paint = [&style](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(colours::text, {ImGuiCol_Text});
    paint(colours::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(colours::panel, {ImGuiCol_WindowBg});
    paint(rgba(0x1D1E25), {ImGuiCol_PopupBg});
    paint(colours::well, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_HeaderHovered});
    paint(colours::raised, {ImGuiCol_Border, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                            ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Header,
                            ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(rgba(0xE6B56C, 90), {ImGuiCol_TextSelectedBg});
    paint(rgba(0x000000, 140), {ImGuiCol_ModalWindowDimBg});
    paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
    return style;
}

}  // namespace

bool Theme::update(float scale, float pixel_ratio) {
    if (!stale_ && scale == scale_ && pixel_ratio == pixel_ratio_) return false;
    stale_ = false;
    scale_ = scale;
    pixel_ratio_ = pixel_ratio;

    // Glyphs are made for the real pixels, while ImGui lays out in the window system's coordinates.
    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = 1 / pixel_ratio;
    io.Fonts->Clear();
    add_font(16 * scale, false);
    bold = add_font(16 * scale, true);
    heading = add_font(24 * scale, true);
    small = add_font(14.5F * scale, false);
    ImGui::GetStyle() = make_style(scale / pixel_ratio);
    return true;
}

ImFont* Theme::add_font(float pixels, bool is_bold) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.RasterizerMultiply = 1.15F;  // light text on dark looks thin without it
    const auto add = [&](const FontFile& file, const ImWchar* ranges) {
        config.FontNo = file.face;
        return atlas.AddFontFromFileTTF(file.path.c_str(), config.SizePixels, &config, ranges);
    };
    const std::optional<FontFile> file = find_font('a', is_bold);
    ImFont* const font = file ? add(*file, latin_1.data()) : atlas.AddFontDefault(&config);
    config.MergeMode = true;
    for (const auto& [extra_file, ranges] : extra_ranges_) add(extra_file, ranges.data());
    return font;
}

void Theme::require_glyphs(std::string_view text) {
    if (!is_utf8(text)) return;
    for (const char* next = text.data(); next != text.data() + text.size();) {
        const char32_t character = utf8::unchecked::next(next);
        if (character <= latin_1[1] || character > IM_UNICODE_CODEPOINT_MAX || requested_.contains(character))
            continue;
        requested_.insert(character);
        if (const std::optional<FontFile> file = find_font(character, false)) {
            std::vector<ImWchar>& ranges = extra_ranges_.try_emplace(*file, 1, 0).first->second;
            ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(character));
            stale_ = true;
        }
    }
}

}  // namespace sunaba
