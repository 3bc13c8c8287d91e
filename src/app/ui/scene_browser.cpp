#include "app/ui/scene_browser.hpp"

#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"

namespace sunaba {
namespace {

void draw_first_scenes(SceneSwitcher& switcher, const Theme& theme) {
    std::array<std::string_view, first_scenes.size()> titles{};
    std::size_t chosen = titles.size();
    for (std::size_t i = 0; i < titles.size(); ++i) {
        titles.at(i) = switcher.built_in(first_scenes.at(i)).scene.text("title");
        if (first_scenes.at(i) == switcher.current()) chosen = i;
    }
    ImGui::PushFont(theme.bold);
    const std::optional<std::size_t> clicked =
        segments(titles, chosen, {ImGui::GetContentRegionAvail().x, scaled(32)}, true);
    ImGui::PopFont();
    if (clicked) switcher.switch_to(first_scenes.at(*clicked));
}

/// The first category after `last` in the alphabet, or empty.
std::string_view category_after(const SceneSwitcher& switcher, std::string_view last) {
    std::string_view next;
    for (const BuiltInScene& built_in : switcher.built_ins()) {
        const std::string_view category = built_in.scene.text("category");
        if (category > last && (next.empty() || category < next)) next = category;
    }
    return next;
}

void draw_category(SceneSwitcher& switcher, std::string_view category, const Theme& theme) {
    text(category, colours::accent, theme.bold);
    ImGui::Indent(scaled(10));
    for (const BuiltInScene& built_in : switcher.built_ins()) {
        if (built_in.scene.text("category") != category) continue;
        if (ImGui::Selectable(built_in.scene.text("title").c_str(), built_in.name == switcher.current()))
            switcher.switch_to(built_in.name);
        const std::string_view description = built_in.scene.text("description");
        if (ImGui::IsItemHovered()) tooltip(description.substr(0, description.find('\n')), built_in.name);
    }
    ImGui::Unindent(scaled(10));
}

}  // namespace

void draw_scene_browser(SceneSwitcher& switcher, const Player& player, const Theme& theme) {
    draw_first_scenes(switcher, theme);
    const bool is_listed = !switcher.current().empty() && !player.scene().text("category").empty();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::SetNextItemWidth(room.x);
    // A taller list would be moved up over its own button.
    ImGui::SetNextWindowSizeConstraints({room.x, 0}, {FLT_MAX, std::max(room.y - scaled(24), scaled(60))});
    if (!ImGui::BeginCombo(
            "##browser",
            is_listed ? player.scene().text("title").c_str() : "Balls, ropes, cloth, or build your own",
            ImGuiComboFlags_HeightLargest))
        return;
    for (std::string_view category = category_after(switcher, ""); !category.empty();
         category = category_after(switcher, category)) {
        draw_category(switcher, category, theme);
    }
    ImGui::EndCombo();
}

}  // namespace sunaba
