#include "app/ui/panel.hpp"

#include <cmath>

#include "app/ui/live_panel.hpp"
#include "app/ui/material_picker.hpp"
#include "app/ui/scene_browser.hpp"
#include "app/ui/timeline_row.hpp"
#include "app/ui/video_panel.hpp"
#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

constexpr float panel_width = 340;

void explain(const Shortcut& what) {
    if (wants_tooltip()) tooltip(what.meaning, what.shown_key);
}

void shortcut_button(UiContext& ui, std::string_view id, Icon icon, ImVec2 size, bool lit = false) {
    if (icon_button(icon, size, lit)) shortcut(id).run(ui);
    explain(shortcut(id));
}

void wide_button(UiContext& ui, std::string_view id, const char* label) {
    if (ImGui::Button(label, {ImGui::GetContentRegionAvail().x, 0})) shortcut(id).run(ui);
    explain(shortcut(id));
}

void draw_header(UiContext& ui, const Theme& theme) {
    text("Sunaba", colours::accent, theme.heading);
    const ImVec2 button{scaled(30), scaled(26)};
    const bool is_world = ui.workbench.player.scene().kind() == Kind::world;
    align_right((is_world ? 5.0F : 4.0F) * button.x);
    if (is_world) {
        shortcut_button(ui, "plot", Icon::plot, button);
        ImGui::SameLine(0, 0);
    }
    shortcut_button(ui, "open", Icon::open, button);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "save", Icon::save, button);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "help", Icon::help, button, ui.shows_help);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "panel", Icon::panel, button);
}

void draw_tools(Toolbox& toolbox) {
    constexpr std::array<std::string_view, 5> names{"Push", "Grab", "Pour", "Erase", "Build"};
    const std::size_t build = names.size() - 1;
    const ImVec2 size{ImGui::GetContentRegionAvail().x, scaled(28)};
    if (const auto clicked =
            segments(names, toolbox.building ? build : static_cast<std::size_t>(toolbox.tool), size)) {
        toolbox.building = *clicked == build;
        if (!toolbox.building) toolbox.tool = static_cast<Tool>(*clicked);
    }
    if (wants_tooltip())
        tooltip(
            "What the left button does. Grab also drags pins and obstacles. Only Build changes the scene "
            "itself.",
            "P  G  O  E  B");
}

void draw_instability(const Session& session, const Theme& theme) {
    for (std::size_t run = 0; run < session.run_count(); ++run) {
        const std::optional<Instability> unstable = instability_of(session.scene_of(run));
        if (!unstable) continue;
        const Label warning("{} above {:.3g} {} is unstable with so few substeps.", unstable->key->label,
                            unstable->limit, unstable->key->unit);
        return wrapped_text(warning, ImGui::GetContentRegionAvail().x, colours::error, theme.small);
    }
}

/// Whether the panel has a row for it. One that the runs differ in has no single value to show.
bool has_row(const Session& session, Key key) {
    if (key->group.empty() || !key->belongs_to(session.scene().kind()) || session.scene().varies(key))
        return false;
    for (std::size_t run = 0; run < session.run_count(); ++run) {
        if (key->matters == nullptr || key->matters(session.scene_of(run))) return true;
    }
    return false;
}

void draw_transport(UiContext& ui, const Theme& theme) {
    const bool paused = ui.workbench.player.paused;
    const Take& take = ui.workbench.take;
    const Film* const film = ui.recorder.film();
    const ImVec2 button{scaled(31), scaled(28)};
    shortcut_button(ui, "pause", paused ? Icon::play : Icon::pause, button, paused);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "step back", Icon::step_back, button);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "step", Icon::step, button);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "reset", Icon::reset, button);
    ImGui::PushFont(theme.small);
    const ImVec2 clock{ImGui::GetItemRectMax().x + scaled(10), ImGui::GetItemRectMin().y + button.y / 2};
    paint_text(clock, {0, 0.95F}, Label("{:.2f} s", ui.workbench.player.session().seconds()), colours::text);
    paint_text(clock, {0, 0.05F},
               film != nullptr       ? Label("rec {:.1f} s", film->seconds())
               : take.is_recording() ? Label("take {:.1f} s", take.seconds_in(take.ticks()))
                                     : Label("tick {}", ui.workbench.player.session().tick()),
               colours::dim);
    ImGui::PopFont();
    align_right(3 * button.x);
    shortcut_button(ui, "record", Icon::record, button, film != nullptr);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "screenshot", Icon::camera, button);
    ImGui::SameLine(0, 0);
    shortcut_button(ui, "full screen", Icon::full_screen, button, ui.window.is_full_screen());
}

void draw_window_section(UiContext& ui, const Theme& theme) {
    if (!section("Window", false, theme)) return;
    text("Panel and text size");
    const Label percent("{:.0f}%", ui.ui_scale * 100);
    const ImVec2 button{scaled(26), scaled(20)};
    align_right(width_of(percent) + 2 * (button.x + ImGui::GetStyle().ItemSpacing.x));
    text(percent);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    for (const auto& [label, id] : {std::pair{"-", "smaller"}, std::pair{"+", "larger"}}) {
        ImGui::SameLine();
        if (ImGui::Button(label, button)) shortcut(id).run(ui);
        explain(shortcut(id));
    }
    ImGui::PopStyleVar();
}

void draw_frame_time(const UiContext& ui, const Theme& theme, const FrameTimes& times) {
    ImGui::Separator();
    ImGui::PushFont(theme.small);
    text(Label("Frame  {:.1f} ms", times.work_seconds * 1000));
    const Label rate = ui.workbench.player.paused || times.interval_seconds <= 0
                           ? Label("paused")
                           : Label("{:.0f} frames a second", 1 / times.interval_seconds);
    align_right(width_of(rate));
    text(rate);
    ImGui::PopFont();
}

void draw_passes_section(const PassTimers& timers, const Theme& theme) {
    if (!section("GPU time", true, theme)) return;
    ImGui::PushFont(theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    for (const PassTimers::Pass& pass : timers.passes()) {
        if (!pass.is_recent()) continue;
        text(pass.name, colours::dim);
        const Label time("{:.3f} ms", pass.milliseconds);
        align_right(width_of(time));
        text(time, colours::dim);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

}  // namespace

Extent Panel::draw(UiContext& ui, Theme& theme, const PassTimers& timers, const FrameTimes& times) {
    const Extent window = ui.window.pixels();
    const float ratio = ui.window.pixel_ratio();
    const int canvas_width = window.width - static_cast<int>(std::lround(scaled(panel_width) * ratio));
    // A window too small for both is all canvas.
    if (!ui.shows_panel || canvas_width < 64 || window.height < 64) return window;

    begin_docked("panel", {static_cast<float>(canvas_width) / ratio, 0},
                 {std::ceil(scaled(panel_width)), static_cast<float>(window.height) / ratio});
    draw_header(ui, theme);
    draw_scene_browser(ui.workbench.switcher, ui.workbench.player, theme);
    draw_transport(ui, theme);
    if (ui.workbench.player.scene().kind() == Kind::world) {
        draw_tools(ui.workbench.toolbox);
        if (ui.workbench.toolbox.building) BuildPanel::draw_tools(ui, theme);
        draw_material_in_hand(ui.workbench);
        draw_instability(ui.workbench.player.session(), theme);
    }
    draw_parameters(ui, theme, timers);
    const float footer_top = ImGui::GetCursorPosY();
    draw_frame_time(ui, theme, times);
    draw_timeline(ui.workbench.player, ui.workbench.scrubber, theme);
    footer_height_ = ImGui::GetCursorPosY() - footer_top;
    ImGui::End();
    return {canvas_width, window.height};
}

void Panel::draw_parameters(UiContext& ui, Theme& theme, const PassTimers& timers) {
    // The scroll bar sits in the panel's margin, so that the rows line up with the buttons above.
    const float margin = ImGui::GetStyle().WindowPadding.x;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::PushClipRect(ImGui::GetWindowPos(), ImGui::GetIO().DisplaySize, false);
    ImGui::SetNextWindowContentSize({room.x, 0});
    ImGui::BeginChild("parameters",
                      {room.x + margin - scaled(3), std::max(room.y - footer_height_, scaled(80))});

    Workbench& workbench = ui.workbench;
    score_.draw_keyframe(ui, rows_, theme);
    if (workbench.toolbox.building) build_.draw_selection(ui, theme);
    const std::string& description = workbench.player.scene().text("description");
    draw_listeners(ui, theme);
    const bool explains =
        workbench.player.scene().kind() == Kind::world || !workbench.player.scene().text("category").empty();
    if (explains && !description.empty() && section("About", true, theme)) {
        theme.require_glyphs(description);
        wrapped_text(description, ImGui::GetContentRegionAvail().x, colours::dim, theme.small);
    }
    std::string_view group;
    bool unfolded = false;
    for (const Key key : Key::all()) {
        if (!has_row(workbench.player.session(), key)) continue;
        // The parts that are no parameters come after the last of those that move the grains.
        if (key->group == "Look" && group != "Look") {
            shapes_.draw(ui, rows_, theme);
            ScorePanel::draw_forces(ui, rows_, theme);
        }
        if (key->group != group)
            unfolded = section(
                key->group,
                !key->group.ends_with("noise") && key->group != "Live input" && key->group != "Release",
                theme);
        group = key->group;
        if (!unfolded) continue;
        rows_.draw(ui, key->key, theme);
        if (key == Key("sand.curve")) wide_button(ui, "collide", "Make the grains collide");
        if (key == Key("sand.size")) wide_button(ui, "fit", "Fit to canvas");
        if (key == Key("sand.seconds")) wide_button(ui, "next shape", "Next shape");
        if (key == Key("three_balls.pulse_ticks")) wide_button(ui, "pulse", "Pulse now");
    }
    score_.draw_controls(ui, rows_, theme);
    draw_video_section(ui, theme);
    draw_window_section(ui, theme);
    ImGui::Separator();
    if (ImGui::Button("Revert all values", {ImGui::GetContentRegionAvail().x, 0})) workbench.editor.revert();
    if (wants_tooltip()) tooltip("Puts every value back as the scene's file has it.");
    // Last, since passes come and go.
    draw_passes_section(timers, theme);
    ImGui::EndChild();
    ImGui::PopClipRect();
}

}  // namespace sunaba
