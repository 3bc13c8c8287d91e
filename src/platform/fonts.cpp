#include "platform/fonts.hpp"

#include <memory>
#include <span>
#include <string_view>

#include <fontconfig/fontconfig.h>

namespace sunaba {
namespace {

std::string_view text_of(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    const bool found = FcPatternGetString(font, property, 0, &text) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(text) : "";
}

/// ImGui's rasteriser reads plain TrueType and OpenType outlines, and stops the program on anything else.
bool is_plain_outline(const FcPattern* font) {
    FcBool colour = FcFalse;
    FcBool variable = FcFalse;
    int index = 0;
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    FcPatternGetBool(font, FC_VARIABLE, 0, &variable);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const bool named_instance = index > 0xFFFF;
    const std::string_view format = text_of(font, FC_FONTFORMAT);
    const std::string_view path = text_of(font, FC_FILE);
    return (format == "TrueType" || format == "CFF") && colour == FcFalse && variable == FcFalse &&
           !named_instance && (path.ends_with(".ttf") || path.ends_with(".otf") || path.ends_with(".ttc"));
}

}  // namespace

std::optional<FontFile> find_font(char32_t character, bool bold) {
    const char* const name = bold ? "Inter,sans-serif:semibold" : "Inter,sans-serif:regular";
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!fonts) return std::nullopt;

    for (const FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
        FcCharSet* characters = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) != FcFalse && is_plain_outline(font)) {
            FontFile file{std::string(text_of(font, FC_FILE))};
            FcPatternGetInteger(font, FC_INDEX, 0, &file.face);
            return file;
        }
    }
    return std::nullopt;
}

}  // namespace sunaba
