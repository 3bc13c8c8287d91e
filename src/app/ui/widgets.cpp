#include "app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_stdlib.h>

namespace sunaba {
namespace {

/// The last item's place and state.
struct Item {
    ImVec2 low = ImGui::GetItemRectMin();
    ImVec2 high = ImGui::GetItemRectMax();
    ImVec2 middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImDrawList* list = ImGui::GetWindowDrawList();
};

}  // namespace

float width_of(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void text(std::string_view text, ImU32 colour, ImFont* font) {
    if (text.empty()) text = "";
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void wrapped_text(std::string_view words, float width, ImU32 colour, ImFont* font) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(words, colour, font);
    ImGui::PopTextWrapPos();
}

void paint_text(ImVec2 place, ImVec2 anchor, std::string_view text, ImU32 colour) {
    const ImVec2 corner{std::round(place.x - anchor.x * width_of(text)),
                        std::round(place.y - anchor.y * ImGui::GetFontSize())};
    ImGui::GetWindowDrawList()->AddText(corner, colour, text.data(), text.data() + text.size());
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
}

bool wants_tooltip() {
    constexpr float delay_seconds = 0.45F;
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return false;
    const ImGuiIO& io = ImGui::GetIO();
    float& rested = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("rested"));
    const bool moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    rested = moved ? 0 : rested + io.DeltaTime;
    return rested > delay_seconds;
}

void tooltip(std::string_view words, std::string_view footnote) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(8)});
    ImGui::BeginTooltip();
    wrapped_text(words, scaled(270));
    if (!footnote.empty()) wrapped_text(footnote, scaled(270), colours::dim);
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

bool icon_button(Icon icon, ImVec2 size, bool lit) {
    ImGui::PushID(static_cast<int>(icon));
    const bool clicked = ImGui::InvisibleButton("icon", size);
    ImGui::PopID();
    const Item item;
    if (lit || item.hot)
        item.list->AddRectFilled(item.low, item.high, lit ? colours::accent : colours::raised, scaled(5));
    draw_icon(icon, item.middle, std::min(scaled(16), size.y * 0.7F),
              lit ? colours::on_accent : colours::text);
    return clicked;
}

std::optional<std::size_t> segments(std::span<const std::string_view> names, std::size_t chosen, ImVec2 size,
                                    bool prominent) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, colours::well,
                                              scaled(6));
    float spare = size.x;
    for (const std::string_view name : names) spare -= width_of(name);

    std::optional<std::size_t> clicked;
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        // By its name, since a row that had the ids of an earlier one would get no clicks.
        ImGui::PushID(std::to_address(names[i].begin()), std::to_address(names[i].end()));
        const float width = width_of(names[i]) + spare / static_cast<float>(names.size());
        if (ImGui::InvisibleButton("segment", {std::max(width, 1.0F), size.y})) clicked = i;
        ImGui::PopID();
        const Item item;
        ImU32 colour = item.hot ? colours::text : colours::dim;
        if (i == chosen) {
            item.list->AddRectFilled(item.low, item.high, prominent ? colours::accent : colours::raised,
                                     scaled(6));
            colour = prominent ? colours::on_accent : colours::accent;
        }
        paint_text(item.middle, {0.5F, 0.5F}, names[i], colour);
    }
    ImGui::EndGroup();
    return clicked;
}

std::optional<std::size_t> button_row(std::initializer_list<const char*> labels) {
    const float gap = scaled(4);
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const char* label : labels) spare -= width_of(label) + gap;
    std::optional<std::size_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t at = 0; at < labels.size(); ++at) {
        if (at > 0) ImGui::SameLine(0, gap);
        const char* const label = std::data(labels)[at];
        if (ImGui::Button(label, {width_of(label) + spare / static_cast<float>(labels.size()), 0}))
            clicked = at;
    }
    ImGui::PopStyleVar();
    return clicked;
}

std::optional<std::string> text_box(const char* id, const std::string& words, float width, const char* hint) {
    // ImGui keeps what is being typed, but forgets it in the frame in which another box takes over.
    static std::string shown;
    static std::string typed;
    shown = words;
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputTextWithHint(id, hint, &shown)) typed = shown;
    return ImGui::IsItemDeactivatedAfterEdit() && typed != words ? std::optional(typed) : std::nullopt;
}

bool toggle(bool on) {
    const bool clicked = ImGui::InvisibleButton("toggle", {scaled(32), scaled(18)});
    const Item item;
    item.list->AddRectFilled(item.low, item.high, on ? colours::accent : colours::raised, scaled(9));
    item.list->AddCircleFilled({item.middle.x + scaled(on ? 7 : -7), item.middle.y}, scaled(6.5F),
                               on ? colours::on_accent : colours::dim);
    return clicked;
}

bool slider_track(const char* id, double& place, float width) {
    const float knob = scaled(6);
    ImGui::InvisibleButton(id, {std::max(width, 3 * knob), scaled(14)});
    const Item item;
    const float left = item.low.x + knob;
    const float right = item.high.x - knob;
    const bool moved =
        ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0);
    if (moved) place = std::clamp((ImGui::GetIO().MousePos.x - left) / (right - left), 0.0F, 1.0F);

    const float x = std::lerp(left, right, static_cast<float>(place));
    const float half = scaled(1.5F);
    const float y = std::round(item.middle.y - half) + half;
    item.list->AddRectFilled({item.low.x, y - half}, {item.high.x, y + half}, colours::raised, half);
    item.list->AddRectFilled({item.low.x, y - half}, {x, y + half}, colours::accent, half);
    item.list->AddCircleFilled({x, y}, item.hot ? knob : scaled(5),
                               item.hot ? colours::text : colours::accent);
    return moved;
}

void begin_docked(const char* id, ImVec2 corner, ImVec2 size) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
}

bool section(std::string_view name, bool unfolded_at_first, const Theme& theme) {
    ImGui::PushID(name.data(), name.data() + name.size());
    const ImGuiID id = ImGui::GetID("unfolded");
    bool unfolded = ImGui::GetStateStorage()->GetBool(id, unfolded_at_first);
    ImGui::Separator();
    if (ImGui::InvisibleButton("heading", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), scaled(20)})) {
        unfolded = !unfolded;
        ImGui::GetStateStorage()->SetBool(id, unfolded);
    }
    ImGui::PopID();
    const Item item;
    ImGui::PushFont(theme.bold);
    paint_text({item.low.x, item.middle.y}, {0, 0.5F}, name, colours::text);
    ImGui::PopFont();
    draw_icon(unfolded ? Icon::unfolded : Icon::folded, {item.high.x - scaled(6), item.middle.y}, scaled(14),
              item.hot ? colours::text : colours::dim);
    return unfolded;
}

}  // namespace sunaba
