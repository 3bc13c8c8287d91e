#include "app/ui/parameter_rows.hpp"

#include <cmath>

#include <imgui_stdlib.h>

#include "app/ui/palette_picker.hpp"
#include "app/ui/widgets.hpp"
#include "app/window/slider_scale.hpp"
#include "core/direction.hpp"
#include "core/text.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

float line_height() {
    return std::round(scaled(20));
}

void draw_name(const Setting& setting, RowEvent& event) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 button{line_height(), line_height()};
    const bool is_under_mouse =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseHoveringRect(corner,
                                   {corner.x + ImGui::GetContentRegionAvail().x, corner.y + line_height()});
    ImGui::InvisibleButton("name", {std::max(width_of(setting.parameter.label), 1.0F), line_height()});
    const bool has_keyframes = setting.keyframes > Setting::Keyframes::none;
    paint_text({corner.x, corner.y + line_height() / 2}, {0, 0.5F}, setting.parameter.label,
               has_keyframes ? colours::accent : rgba(0xC9C8C6));
    if (setting.button) {
        ImGui::SameLine();
        event.clicked_button = icon_button(*setting.button, button);
    }
    if (has_keyframes || (setting.keyframes == Setting::Keyframes::none && is_under_mouse)) {
        ImGui::SameLine(0, scaled(4));
        event.clicked_keyframe = icon_button(
            setting.keyframes == Setting::Keyframes::here ? Icon::keyframe : Icon::no_keyframe, button);
    }
}

/// Returns the text of the one that was clicked.
std::optional<std::string> draw_choices(const Setting& setting, const Theme& theme) {
    const Parameter& parameter = setting.parameter;
    const auto* const whole = std::get_if<std::int64_t>(setting.value);
    const Label word =
        whole != nullptr ? Label("{}", *whole) : Label("{}", std::get<std::string>(*setting.value));
    const auto chosen = static_cast<std::size_t>(
        std::ranges::find(parameter.choices, std::string_view(word)) - parameter.choices.begin());
    ImGui::PushFont(theme.small);
    const float full = ImGui::GetContentRegionAvail().x;
    float width = 0;
    for (const std::string_view choice : parameter.choices) width += width_of(choice) + scaled(18);
    if (width < full * 0.65F) {
        align_right(width + (parameter.unit.empty()
                                 ? 0
                                 : width_of(parameter.unit) + ImGui::GetStyle().ItemSpacing.x));
    } else {
        width = full;
        ImGui::Dummy({1, scaled(3)});
    }
    const std::optional<std::size_t> clicked = segments(parameter.choices, chosen, {width, line_height()});
    if (!parameter.unit.empty()) {
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (line_height() - ImGui::GetFontSize()) / 2);
        text(parameter.unit, colours::dim);
    }
    ImGui::PopFont();
    return clicked ? std::optional(std::string(parameter.choices[*clicked])) : std::nullopt;
}

/// The numbers of an integer, a real, a pair or a vector.
Vector numbers_of(const Value& value) {
    if (const auto* vector = std::get_if<Vector>(&value)) return *vector;
    if (const auto* pair = std::get_if<Pair>(&value)) return {{(*pair)[0], (*pair)[1], 0}, 2};
    const auto* const real = std::get_if<double>(&value);
    return {{real != nullptr ? *real : static_cast<double>(std::get<std::int64_t>(value)), 0, 0}, 1};
}

Label numbers_shown(const Setting& setting) {
    const auto [xyz, size] = numbers_of(*setting.value);
    if (setting.parameter.type == Type::pair) return Label("{:.4g} × {:.4g}", xyz[0], xyz[1]);
    if (size == 2) return Label("{:.4g}, {:.4g}", xyz[0], xyz[1]);
    if (size == 3) return Label("{:.4g}, {:.4g}, {:.4g}", xyz[0], xyz[1], xyz[2]);
    if (setting.parameter.type == Type::integer)
        return Label("{}{:.0f}", setting.is_automatic ? "auto, " : "", xyz[0]);
    return setting.is_automatic ? Label("auto, {:.3g}", xyz[0]) : Label("{:.4g}", xyz[0]);
}

std::optional<Value> draw_sliders(const Setting& setting) {
    const Parameter& slider = setting.parameter;
    Vector numbers = numbers_of(*setting.value);
    const float gap = scaled(12);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(numbers.size) - gap;
    constexpr std::array ids{"x", "y", "z"};
    bool has_moved = false;
    for (std::size_t axis = 0; axis < numbers.size; ++axis) {
        if (axis > 0) ImGui::SameLine(0, gap);
        double place = to_slider(slider, numbers.xyz.at(axis));
        if (!slider_track(ids.at(axis), place, width)) continue;
        numbers.xyz.at(axis) = from_slider(slider, place);
        has_moved = true;
    }
    if (!has_moved) return std::nullopt;
    if (slider.type == Type::vector) return numbers;
    return slider.type == Type::pair ? Value(Pair{numbers.xyz[0], numbers.xyz[1]}) : Value(numbers.xyz[0]);
}

/// Formatted on the stack: a tooltip stays up for many frames.
Label footnote_of(const Setting& setting) {
    const std::string_view name = setting.name;
    const char* const hint =
        setting.keyframes == Setting::Keyframes::impossible ? "" : "\nThe diamond sets a keyframe";
    return std::visit(
        [&]<class T>(const T& value) {
            if constexpr (std::is_same_v<T, Pair>) {
                return Label("{}\nDefault: {} × {}{}", name, value[0], value[1], hint);
            } else if constexpr (std::is_same_v<T, Box>) {
                return Label("{}", name);
            } else if constexpr (std::is_same_v<T, std::string_view>) {
                return Label("{}\nDefault: {}{}", name, value.empty() ? "none" : value, hint);
            } else {
                return setting.parameter.type == Type::vector ? Label("{}{}", name, hint)
                                                              : Label("{}\nDefault: {}{}", name, value, hint);
            }
        },
        setting.parameter.initial);
}

}  // namespace

void ParameterRows::draw(UiContext& ui, std::string_view name, Theme& theme) {
    Editor& editor = ui.workbench.editor;
    const Scene& scene = editor.shown();
    const std::optional<Key> key = Key::find(name);
    Setting setting{editor.slider_named(name), name, &scene.value_named(name),
                    key && scene.is_automatic(*key)};
    if (scene.score().track_of(name) != nullptr) {
        const bool is_here = keyframe_at(scene, name, ui.workbench.player.session().seconds()).has_value();
        setting.keyframes = is_here ? Setting::Keyframes::here : Setting::Keyframes::elsewhere;
    } else {
        if (is_directable(setting.parameter)) setting.keyframes = Setting::Keyframes::none;
        if (key && scene.given(*key) != default_value(**key)) setting.button = Icon::reset;
    }
    const RowEvent event = draw(setting, ui.workbench.notices, theme);
    if (event.value) editor.edit_named(name, *event.value);
    if (event.clicked_button) editor.edit_named(name, default_value(setting.parameter));
    if (event.clicked_keyframe) editor.toggle_keyframe(name);
    if (!event.wants_file) return;
    ui.dialog.pick_picture([&editor, own = std::string(name)](const std::filesystem::path& file) {
        editor.edit_named(own, name_in_scene(file));
        if (own == "sand.image") editor.edit_named("sand.trim", true);
    });
}

RowEvent ParameterRows::draw(const Setting& setting, Notices& notices, Theme& theme) {
    const Parameter& parameter = setting.parameter;
    RowEvent event;
    std::optional<std::string> typed;
    ImGui::PushID(setting.name.data(), setting.name.data() + setting.name.size());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    ImGui::BeginGroup();
    draw_name(setting, event);
    if (parameter.is_palette) {
        event.value = pick_palette(std::get<std::string>(*setting.value));
    } else if (!parameter.choices.empty()) {
        typed = draw_choices(setting, theme);
    } else if (parameter.type == Type::flag) {
        align_right(scaled(32));
        if (toggle(std::get<bool>(*setting.value))) event.value = !std::get<bool>(*setting.value);
    } else if (parameter.type == Type::colour) {
        align_right(scaled(32));
        const std::uint32_t colour = pack_colour(parse_colour(std::get<std::string>(*setting.value)).value());
        if (const auto picked = pick_colour(colour, {scaled(32), line_height()}))
            event.value = format_colour(unpack_colour(*picked));
    } else if (parameter.type == Type::text) {
        typed = draw_text(setting, event, theme);
    } else {
        typed = draw_number(setting);
        event.value = draw_sliders(setting);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    if (wants_tooltip() && !parameter.help.empty()) tooltip(parameter.help, footnote_of(setting));
    ImGui::PopID();
    if (typed) notices.attempt([&] { event.value = typed_value(parameter, *typed); });
    return event;
}

/// The grains follow words as they are typed. A font or a file is taken when it is whole.
std::optional<std::string> ParameterRows::draw_text(const Setting& setting, RowEvent& event, Theme& theme) {
    const bool is_words = setting.parameter.key == "sand.text";
    const ImGuiID id = ImGui::GetID("row");
    std::string& letters = typing_ == id ? typed_ : shown_ = std::get<std::string>(*setting.value);
    theme.require_glyphs(letters);
    const ImVec2 browse{setting.parameter.names_file ? scaled(30) : 0, ImGui::GetFrameHeight()};
    const float width = ImGui::GetContentRegionAvail().x - browse.x;
    ImGui::SetNextItemWidth(width);
    const bool changed = is_words
                             ? ImGui::InputTextMultiline("##text", &letters, {width, scaled(48)})
                             : ImGui::InputTextWithHint(
                                   "##text", browse.x > 0 ? "Path of a PNG, a JPEG or an SVG" : "", &letters);
    std::optional<std::string> whole;
    if (is_words && changed) event.value = trimmed(letters).empty() ? std::string() : letters;
    if (!is_words && ImGui::IsItemDeactivatedAfterEdit()) whole = quote(trimmed(letters));
    if (ImGui::IsItemActive() && typing_ != id) {
        typed_ = letters;
        typing_ = id;
    }
    if (!ImGui::IsItemActive() && typing_ == id) typing_ = 0;
    if (browse.x > 0) {
        ImGui::SameLine(0, 0);
        event.wants_file = icon_button(Icon::open, browse);
    }
    return whole;
}

/// The value and its unit. A click turns it into a box, where any value of the range can be typed.
std::optional<std::string> ParameterRows::draw_number(const Setting& setting) {
    const ImGuiID id = ImGui::GetID("row");
    if (typing_ == id) {
        align_right(scaled(130));
        ImGui::SetNextItemWidth(scaled(130));
        if (typing_starts_) ImGui::SetKeyboardFocusHere();
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                            {scaled(6), (line_height() - ImGui::GetFontSize()) / 2});
        ImGui::InputText("##typed", &typed_, ImGuiInputTextFlags_AutoSelectAll);
        ImGui::PopStyleVar();
        typing_starts_ = typing_starts_ && !ImGui::IsItemActive();
        if (!typing_starts_ && !ImGui::IsItemActive()) typing_ = 0;
        return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(typed_) : std::nullopt;
    }
    const Label shown = numbers_shown(setting);
    const std::string_view unit = setting.parameter.unit;
    const float unit_width = unit.empty() ? 0 : width_of(unit) + scaled(5);
    const float width = std::max(width_of(shown) + unit_width, scaled(40));
    align_right(width);
    if (ImGui::InvisibleButton("value", {width, line_height()})) {
        typing_ = id;
        typing_starts_ = true;
        typed_ = setting.is_automatic ? std::string(automatic) : to_toml(*setting.value);
    }
    const ImVec2 end{ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y + line_height() / 2};
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    paint_text({end.x - unit_width, end.y}, {1, 0.5F}, shown,
               ImGui::IsItemHovered() ? colours::accent : colours::text);
    if (!unit.empty()) paint_text(end, {1, 0.5F}, unit, colours::dim);
    return std::nullopt;
}

std::optional<std::string> choose_value(const char* label, const Scene& scene,
                                        std::span<const std::string_view> others) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!ImGui::BeginCombo(Label("##{}", label).c_str(), label, ImGuiComboFlags_HeightLarge))
        return std::nullopt;
    std::optional<std::string> chosen;
    const auto offer = [&chosen](const Label& name) {
        if (ImGui::Selectable(name.c_str())) chosen = name.c_str();
    };
    for (const std::string_view name : others) offer(Label("{}", name));
    for (const Force& force : scene.score().forces) {
        for (const Parameter& row : force_parameters()) {
            if (force.uses(row.key)) offer(Label("{}.{}", force.name, row.key));
        }
    }
    for (const Key key : scene.keys()) {
        const bool is_on_panel = !key->group.empty() && (key->matters == nullptr || key->matters(scene));
        if (is_on_panel && is_directable(*key)) offer(Label("{}", key->key));
    }
    ImGui::EndCombo();
    return chosen;
}

}  // namespace sunaba
