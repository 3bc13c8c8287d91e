#include "app/ui/help.hpp"

#include <cmath>

#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

void draw_entry(const char* key, const char* meaning, const Theme& theme) {
    ImGui::TableNextColumn();
    text(key, colours::accent, theme.bold);
    ImGui::TableNextColumn();
    text(meaning);
}

}  // namespace

void draw_help(UiContext& ui, Theme& theme, ImVec2 canvas) {
    const Scene& scene = ui.workbench.player.scene();
    const float width = std::max(std::min(scaled(660), canvas.x - scaled(24)), 1.0F);
    ImGui::SetNextWindowPos({canvas.x / 2, canvas.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(canvas.y - scaled(24), 1.0F)});
    // ImGui cuts a window's size to whole pixels, and would show a scroll bar for the fraction.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(scaled(28)), std::round(scaled(22))});
    ImGui::Begin("help", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();

    theme.require_glyphs(scene.text("title"));
    theme.require_glyphs(scene.text("description"));
    text(scene.text("title").empty() ? "Sunaba" : std::string_view(scene.text("title")), colours::text,
         theme.heading);
    align_right(width_of("Close") + 2 * ImGui::GetStyle().FramePadding.x);
    if (ImGui::Button("Close")) ui.shows_help = false;
    wrapped_text(scene.text("description"), ImGui::GetContentRegionAvail().x);
    ImGui::Spacing();
    ImGui::Separator();

    if (ImGui::BeginTable("keys", width > scaled(600) ? 4 : 2, ImGuiTableFlags_SizingStretchProp)) {
        constexpr std::array mouse_uses{"Push the sand", "Move the white ball, or orbit", "Use the tool"};
        const bool sand = scene.kind() == Kind::sand;
        draw_entry(sand ? "Hover" : "Drag", mouse_uses.at(static_cast<std::size_t>(scene.kind())), theme);
        draw_entry("Wheel", sand ? "Pointer radius" : "Zoom", theme);
        if (scene.kind() == Kind::world) {
            draw_entry("Right drag", is_3d(scene) ? "Orbit; with Shift, pan" : "Pan", theme);
            draw_entry("Shift wheel", "Pointer radius", theme);
            draw_entry("Click", "Inspect a contact, while paused", theme);
        }
        for (const Shortcut& one : shortcuts()) {
            if (one.shown_key != nullptr && one.kind.value_or(scene.kind()) == scene.kind()) {
                draw_entry(one.shown_key, one.meaning, theme);
            }
        }
        ImGui::EndTable();
    }
    ImGui::Separator();
    wrapped_text(
        "Click a value on the panel to type it. Drop a scene, a picture or a mesh on the window to open it.",
        ImGui::GetContentRegionAvail().x, colours::dim);
    ImGui::End();
}

}  // namespace sunaba
