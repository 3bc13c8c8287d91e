#include "app/ui/palette_picker.hpp"

#include "app/ui/widgets.hpp"
#include "core/palettes.hpp"

namespace sunaba {
namespace {

/// With no colours, it shows a plus.
bool swatch(const char* id, std::span<const std::uint32_t> stops, float width, bool is_chosen) {
    const bool clicked = ImGui::InvisibleButton(id, {width, scaled(22)});
    ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImU32 at_rest = stops.empty() ? colours::well : colours::panel;
    list->AddRectFilled(low, high,
                        is_chosen                ? colours::text
                        : ImGui::IsItemHovered() ? colours::dim
                                                 : at_rest,
                        scaled(4));
    if (stops.empty())
        draw_icon(Icon::plus, {(low.x + high.x) / 2, (low.y + high.y) / 2}, scaled(14), colours::text);
    const float rim = scaled(2);
    for (const std::uint32_t colour : stops) {
        list->AddRectFilled({low.x + rim, low.y + rim}, {high.x - rim, high.y - rim}, rgba(colour));
        low.x += (width - 2 * rim) / static_cast<float>(stops.size());
    }
    return clicked;
}

std::optional<std::string> edit_stops(Ramp ramp) {
    const ImVec2 size{scaled(26), scaled(22)};
    bool has_changed = false;
    ImGui::Dummy({1, scaled(5)});
    for (std::size_t at = 0; at < ramp.size; ++at) {
        ImGui::PushID(static_cast<int>(at));
        const std::optional<std::uint32_t> picked = pick_colour(ramp.stops.at(at), size);
        ImGui::PopID();
        ImGui::SameLine(0, scaled(4));
        ramp.stops.at(at) = picked.value_or(ramp.stops.at(at));
        has_changed = has_changed || picked;
    }
    const bool adds = icon_button(Icon::plus, size) && ramp.size < max_ramp_colours;
    ImGui::SameLine(0, 0);
    const bool drops = icon_button(Icon::cross, size) && ramp.size > 1;
    if (adds) ramp.stops.at(ramp.size) = ramp.colours().back();
    ramp.size = ramp.size + (adds ? 1 : 0) - (drops ? 1 : 0);
    return has_changed || adds || drops ? std::optional(format_ramp(ramp)) : std::nullopt;
}

}  // namespace

std::optional<std::uint32_t> pick_colour(std::uint32_t colour, ImVec2 size) {
    glm::vec3 parts = unpack_colour(colour);
    if (ImGui::ColorButton("swatch", {parts.x, parts.y, parts.z, 1}, ImGuiColorEditFlags_NoTooltip, size))
        ImGui::OpenPopup("picker");
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours::dim,
                                        scaled(5));
    if (!ImGui::BeginPopup("picker")) return std::nullopt;
    ImGui::SetNextItemWidth(scaled(220));
    const bool has_changed = ImGui::ColorPicker3(
        "##colour", &parts.x, ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex);
    ImGui::EndPopup();
    return has_changed ? std::optional(pack_colour(parts)) : std::nullopt;
}

std::optional<std::string> pick_palette(const std::string& palette) {
    const std::optional<Ramp> own = parse_ramp(palette);
    const ImVec2 next_line = ImGui::GetCursorScreenPos();
    const float room = ImGui::GetContentRegionAvail().x;
    paint_text({next_line.x + room, next_line.y - scaled(10)}, {1, 0.5F},
               own ? "your own" : std::string_view(palette), colours::text);
    ImGui::Dummy({1, scaled(2)});
    const float gap = scaled(5);
    const float width = std::max((room + gap) / (palettes.size() + 1) - gap, 1.0F);
    std::optional<std::string> chosen;
    for (const Palette& named : palettes) {
        if (swatch(Label("{}", named.name).c_str(), named.ramp.colours(), width, named.name == palette))
            chosen = named.name;
        ImGui::SameLine(0, gap);
    }
    if (swatch("own", own ? own->colours() : std::span<const std::uint32_t>(), width, own.has_value()))
        chosen = format_ramp(ramp_of(palette));
    return own && !chosen ? edit_stops(*own) : chosen;
}

}  // namespace sunaba
