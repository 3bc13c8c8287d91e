#include "app/ui/live_panel.hpp"

#include <ranges>

#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"

namespace sunaba {

void draw_listeners(UiContext& ui, Theme& theme) {
    const LiveOptions& options = ui.live.options();
    if ((!options.osc && !options.tuio && !options.midi) || !section("Network", true, theme)) return;
    const float room = ImGui::GetContentRegionAvail().x;
    for (const auto& [name, listener] : {std::pair{"OSC", &options.osc}, {"TUIO", &options.tuio}}) {
        if (*listener)
            text(Label("{} on {} port {}", name, (*listener)->address, (*listener)->port), colours::dim,
                 theme.small);
    }
    if (options.tuio && ImGui::Button(ui.calibration ? "Stop calibrating" : "Calibrate", {room, 0}))
        shortcut("calibrate").run(ui);
    // Its height is fixed, so that no message moves the sliders under the mouse. The newest is on top.
    ImGui::BeginChild("heard", {room, scaled(96)});
    const float width = ImGui::GetContentRegionAvail().x;
    for (const auto& heard : std::views::reverse(ui.live.heard())) {
        theme.require_glyphs(heard.message);
        theme.require_glyphs(heard.problem);
        wrapped_text(heard.message, width, heard.problem.empty() ? colours::text : colours::error,
                     theme.small);
        if (!heard.problem.empty()) wrapped_text(heard.problem, width, colours::dim, theme.small);
    }
    ImGui::EndChild();
}

void draw_live_overlay(UiContext& ui, const Theme& theme, ImVec2 canvas) {
    ImDrawList* const list = ImGui::GetBackgroundDrawList();
    const Session& session = ui.workbench.player.session();
    list->PushClipRect({0, 0}, canvas);
    if (ui.shows_panel && !ui.live.pointers().empty() && session.scene().kind() != Kind::three_balls) {
        const CanvasMap map(session, ui.canvas_size);
        const double usual = session.scene().real(
            session.scene().kind() == Kind::sand ? Key("sand.pointer_radius") : Key("world.pointer_radius"));
        for (const Pointer& pointer : ui.live.pointers()) {
            const glm::vec2 centre = map.pixel_of(pointer.position) / ui.window.pixel_ratio();
            const float radius =
                (pointer.radius > 0 ? pointer.radius : static_cast<float>(usual)) * map.pixels_per_unit();
            list->AddCircle({centre.x, centre.y}, radius / ui.window.pixel_ratio(), rgba(0x7FE0FF), 64,
                            scaled(2));
        }
    }
    if (ui.calibration) {
        const glm::vec2 target = glm::vec2(ui.calibration->target()) * glm::vec2(canvas.x, canvas.y);
        list->AddRectFilled({0, 0}, canvas, rgba(0x000000, 190));
        for (const float radius : {3.0F, 16.0F, 32.0F})
            list->AddCircle({target.x, target.y}, scaled(radius), colours::accent, 48, scaled(3));
        card("calibration", canvas, {0.5F, 0.5F},
             [&] { text("Touch the target, and let go. T stops.", colours::accent, theme.bold); });
    }
    list->PopClipRect();
}

}  // namespace sunaba
