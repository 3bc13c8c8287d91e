#include "app/ui/parameter_rows.hpp"

#include <cmath>

#include <imgui_stdlib.h>

#include "app/ui/widgets.hpp"
#include "app/window/slider_scale.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"

namespace sunaba {
namespace {

float line_height() {
    return std::round(scaled(20));
}

/// The name, and beside it a button back to the default when the value is another.
void draw_name(Editor& editor, Key key) {
    ImGui::InvisibleButton("name", {width_of(key->label), line_height()});
    paint_text({ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y + line_height() / 2}, {0, 0.5F},
               key->label, rgba(0xC9C8C6));
    const Value initial = default_value(*key);
    if (editor.scene().given(key) == initial) return;
    ImGui::SameLine();
    if (icon_button(Icon::reset, {line_height(), line_height()})) editor.edit(key, initial);
}

void draw_choices(Editor& editor, Key key, const Theme& theme) {
    const bool whole = key->type == Type::integer;
    std::size_t chosen = whole ? 0 : editor.scene().choice(key);
    if (whole) {
        const Label number("{}", editor.scene().integer(key));
        chosen = static_cast<std::size_t>(std::ranges::find(key->choices, std::string_view(number)) -
                                          key->choices.begin());
    }
    ImGui::PushFont(theme.small);
    const float full = ImGui::GetContentRegionAvail().x;
    float width = 0;
    for (const std::string_view choice : key->choices) width += width_of(choice) + scaled(18);
    if (width < full * 0.75F) {
        align_right(width + (key->unit.empty() ? 0 : width_of(key->unit) + ImGui::GetStyle().ItemSpacing.x));
    } else {
        width = full;
        ImGui::Dummy({1, scaled(3)});
    }
    if (const std::optional<std::size_t> clicked = segments(key->choices, chosen, {width, line_height()})) {
        editor.edit_as_text(key, key->choices[*clicked]);
    }
    if (!key->unit.empty()) {
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (line_height() - ImGui::GetFontSize()) / 2);
        text(key->unit, colours::dim);
    }
    ImGui::PopFont();
}

void draw_palettes(Editor& editor, Key key) {
    const ImVec2 next_line = ImGui::GetCursorScreenPos();
    paint_text({next_line.x + ImGui::GetContentRegionAvail().x, next_line.y - line_height() / 2}, {1, 0.5F},
               editor.scene().text(key), colours::text);
    ImGui::Dummy({1, scaled(2)});
    const float gap = scaled(6);
    const auto count = static_cast<float>(palettes.size());
    const float width = std::max((ImGui::GetContentRegionAvail().x - gap * (count - 1)) / count, 1.0F);
    for (const Palette& palette : palettes) {
        if (&palette != palettes.data()) ImGui::SameLine(0, gap);
        if (ImGui::InvisibleButton(Label("{}", palette.name).c_str(), {width, scaled(22)})) {
            editor.edit(key, std::string(palette.name));
        }
        ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        ImDrawList* const list = ImGui::GetWindowDrawList();
        const bool chosen = palette.name == editor.scene().text(key);
        list->AddRectFilled(low, high,
                            chosen                   ? colours::text
                            : ImGui::IsItemHovered() ? colours::dim
                                                     : colours::panel,
                            scaled(4));
        const float rim = scaled(2);
        for (const std::uint32_t colour : palette.ramp) {
            list->AddRectFilled({low.x + rim, low.y + rim}, {high.x - rim, high.y - rim}, rgba(colour));
            low.x += (width - 2 * rim) / static_cast<float>(palette.ramp.size());
        }
    }
}

void draw_colour(Editor& editor, Key key) {
    glm::vec3 colour = parse_colour(editor.scene().text(key)).value();
    const ImVec2 size{scaled(32), line_height()};
    align_right(size.x);
    if (ImGui::ColorButton("swatch", {colour.x, colour.y, colour.z, 1}, ImGuiColorEditFlags_NoTooltip,
                           size)) {
        ImGui::OpenPopup("picker");
    }
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours::dim,
                                        scaled(5));
    if (!ImGui::BeginPopup("picker")) return;
    ImGui::SetNextItemWidth(scaled(220));
    if (ImGui::ColorPicker3("##colour", &colour.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex)) {
        editor.edit(key, format_colour(colour));
    }
    ImGui::EndPopup();
}

/// The numbers of an integer, a real, a pair or a vector.
Vector numbers_of(const Scene& scene, Key key) {
    if (key->type == Type::vector) return std::get<Vector>(scene.value(key));
    if (key->type == Type::pair) return {{scene.pair(key)[0], scene.pair(key)[1], 0}, 2};
    return {{key->type == Type::real ? scene.real(key) : static_cast<double>(scene.integer(key)), 0, 0}, 1};
}

void draw_sliders(Editor& editor, Key key) {
    const Parameter slider = editor.slider_for(key);
    Vector numbers = numbers_of(editor.scene(), key);
    const float gap = scaled(12);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(numbers.size) - gap;
    constexpr std::array ids{"x", "y", "z"};
    for (std::size_t axis = 0; axis < numbers.size; ++axis) {
        if (axis > 0) ImGui::SameLine(0, gap);
        double place = to_slider(slider, numbers.xyz.at(axis));
        if (!slider_track(ids.at(axis), place, width)) continue;
        numbers.xyz.at(axis) = from_slider(slider, place);
        if (key->type == Type::vector) {
            editor.edit(key, numbers);
        } else if (key->type == Type::pair) {
            editor.edit(key, Pair{numbers.xyz[0], numbers.xyz[1]});
        } else {
            editor.edit(key, numbers.xyz[0]);
        }
    }
}

}  // namespace

void ParameterRows::draw(Editor& editor, Key key, Theme& theme) {
    ImGui::PushID(static_cast<int>(key.index()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    ImGui::BeginGroup();
    draw_name(editor, key);
    if (key->choices.data() == palette_names.data()) {
        draw_palettes(editor, key);
    } else if (!key->choices.empty()) {
        draw_choices(editor, key, theme);
    } else if (key->type == Type::flag) {
        align_right(scaled(32));
        if (toggle(editor.scene().flag(key))) editor.edit(key, !editor.scene().flag(key));
    } else if (key->type == Type::colour) {
        draw_colour(editor, key);
    } else if (key->type == Type::text) {
        draw_text(editor, key, theme);
    } else {
        draw_number(editor, key);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    if (wants_tooltip()) {
        // Formatted on the stack: a tooltip stays up for many frames.
        const Value initial = default_value(*key);
        const Label footnote = std::visit(
            [key]<class T>(const T& value) {
                if constexpr (std::is_same_v<T, Pair>) {
                    return Label("{}\nDefault: {} × {}", key->key, value[0], value[1]);
                } else if constexpr (std::is_same_v<T, Vector> || std::is_same_v<T, Box>) {
                    return Label("{}", key->key);
                } else if constexpr (std::is_same_v<T, std::string>) {
                    return Label("{}\nDefault: {}", key->key,
                                 value.empty() ? std::string_view("none") : value);
                } else {
                    return Label("{}\nDefault: {}", key->key, value);
                }
            },
            initial);
        tooltip(key->help, footnote);
    }
    ImGui::PopID();
}

/// The grains follow words as they are typed. A font or a file is taken when it is whole.
void ParameterRows::draw_text(Editor& editor, Key key, Theme& theme) {
    const bool is_words = key == Key("sand.text");
    std::string& letters = typing_ == key ? typed_ : shown_ = editor.scene().text(key);
    theme.require_glyphs(letters);
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::SetNextItemWidth(width);
    const bool changed = is_words ? ImGui::InputTextMultiline("##text", &letters, {width, scaled(48)})
                                  : ImGui::InputTextWithHint(
                                        "##text", key->names_file ? "Path of a PNG or a JPEG" : "", &letters);
    if (is_words && changed) editor.edit(key, trimmed(letters).empty() ? std::string() : letters);
    if (!is_words && ImGui::IsItemDeactivatedAfterEdit()) editor.edit_as_text(key, quote(trimmed(letters)));
    if (ImGui::IsItemActive() && typing_ != key) {
        typed_ = letters;
        typing_ = key;
    }
    if (!ImGui::IsItemActive() && typing_ == key) typing_.reset();
}

void ParameterRows::draw_number(Editor& editor, Key key) {
    const Scene& scene = editor.scene();
    if (key->type == Type::pair) {
        draw_value(editor, key, Label("{:.4g} × {:.4g}", scene.pair(key)[0], scene.pair(key)[1]));
    } else if (key->type == Type::vector) {
        const auto [xyz, size] = numbers_of(scene, key);
        draw_value(editor, key,
                   size == 2 ? Label("{:.4g}, {:.4g}", xyz[0], xyz[1])
                             : Label("{:.4g}, {:.4g}, {:.4g}", xyz[0], xyz[1], xyz[2]));
    } else if (key->type == Type::integer) {
        draw_value(editor, key, Label("{}{}", scene.is_automatic(key) ? "auto, " : "", scene.integer(key)));
    } else if (scene.is_automatic(key)) {
        draw_value(editor, key, Label("auto, {:.3g}", scene.real(key)));
    } else {
        draw_value(editor, key, Label("{:.4g}", scene.real(key)));
    }
    draw_sliders(editor, key);
}

/// The value and its unit. A click turns it into a box, where any value of the range can be typed.
void ParameterRows::draw_value(Editor& editor, Key key, std::string_view shown) {
    if (typing_ == key) {
        align_right(scaled(130));
        ImGui::SetNextItemWidth(scaled(130));
        if (typing_starts_) ImGui::SetKeyboardFocusHere();
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                            {scaled(6), (line_height() - ImGui::GetFontSize()) / 2});
        ImGui::InputText("##typed", &typed_, ImGuiInputTextFlags_AutoSelectAll);
        ImGui::PopStyleVar();
        typing_starts_ = typing_starts_ && !ImGui::IsItemActive();
        if (ImGui::IsItemDeactivatedAfterEdit()) editor.edit_as_text(key, typed_);
        if (!typing_starts_ && !ImGui::IsItemActive()) typing_.reset();
        return;
    }
    const float unit_width = key->unit.empty() ? 0 : width_of(key->unit) + scaled(5);
    const float width = std::max(width_of(shown) + unit_width, scaled(40));
    align_right(width);
    if (ImGui::InvisibleButton("value", {width, line_height()})) {
        typing_ = key;
        typing_starts_ = true;
        typed_ =
            editor.scene().is_automatic(key) ? std::string(automatic) : to_toml(editor.scene().given(key));
    }
    const ImVec2 end{ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y + line_height() / 2};
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    paint_text({end.x - unit_width, end.y}, {1, 0.5F}, shown,
               ImGui::IsItemHovered() ? colours::accent : colours::text);
    if (!key->unit.empty()) paint_text(end, {1, 0.5F}, key->unit, colours::dim);
}

}  // namespace sunaba
