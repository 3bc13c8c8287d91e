#include "app/ui/build_panel.hpp"

#include <imgui_stdlib.h>

#include "app/ui/material_picker.hpp"
#include "app/ui/palette_picker.hpp"
#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "files/typed_things.hpp"

namespace sunaba {
namespace {

constexpr std::size_t tools_in_a_row = 4;

void shortcut_button(UiContext& ui, std::string_view id, const char* label, float width, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    if (ImGui::Button(label, {width, 0})) shortcut(id).run(ui);
    ImGui::EndDisabled();
    if (wants_tooltip()) tooltip(shortcut(id).meaning, shortcut(id).shown_key);
}

std::optional<std::string> draw_control(FieldRow& row, Theme& theme) {
    ImGui::AlignTextToFramePadding();
    text(row.key, rgba(0xC9C8C6));
    ImGui::SameLine(0, scaled(5));
    text(row.unit, colours::dim);
    if (row.flag) {
        align_right(scaled(32));
        return toggle(*row.flag) ? std::optional(to_toml(!*row.flag)) : std::nullopt;
    }
    const float width = scaled(132);
    if (row.key == "colour") {
        const ImVec2 size{scaled(26), ImGui::GetFrameHeight()};
        const std::optional<glm::vec3> own =
            parse_colour(std::string_view(row.text).substr(row.text.empty() ? 0 : 1, 7));
        align_right(width + size.x + scaled(4));
        if (const auto picked = pick_colour(pack_colour(own.value_or(glm::vec3(0.5))), size))
            return format_colour(unpack_colour(*picked));
    }
    align_right(width);
    ImGui::SetNextItemWidth(width);
    theme.require_glyphs(row.text);
    ImGui::InputTextWithHint("##value", row.hint.c_str(), &row.text, ImGuiInputTextFlags_AutoSelectAll);
    return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(row.text) : std::nullopt;
}

/// Returns the text to give the key, if the user has changed it.
std::optional<std::string> draw_field(FieldRow& row, Theme& theme) {
    ImGui::PushID(row.key.data(), row.key.data() + row.key.size());
    ImGui::BeginGroup();
    std::optional<std::string> typed = draw_control(row, theme);
    ImGui::EndGroup();
    if (wants_tooltip()) tooltip(row.help);
    ImGui::PopID();
    return typed;
}

std::string vector_text(glm::dvec3 v, const Scene& scene) {
    return is_3d(scene) ? fmt::format("{:.9g}, {:.9g}, {:.9g}", v.x, v.y, v.z)
                        : fmt::format("{:.9g}, {:.9g}", v.x, v.y);
}

}  // namespace

void BuildPanel::draw_tools(UiContext& ui, const Theme& theme) {
    Workbench& workbench = ui.workbench;
    const float room = ImGui::GetContentRegionAvail().x;
    const float gap = scaled(4);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const float width = (room + gap) / tools_in_a_row - gap;
    for (std::size_t tool = 0; tool < build_tools.size(); ++tool) {
        if (tool % tools_in_a_row > 0) ImGui::SameLine();
        ImGui::PushID(static_cast<int>(tool));
        const std::size_t chosen = workbench.toolbox.build_tool == static_cast<BuildTool>(tool) ? 0 : 1;
        if (segments(std::span(&build_tools.at(tool).name, 1), chosen, {width, scaled(26)}, true))
            workbench.toolbox.build_tool = static_cast<BuildTool>(tool);
        ImGui::PopID();
    }
    ImGui::SameLine();
    constexpr std::array<std::string_view, 1> snap{"Snap"};
    if (segments(snap, workbench.toolbox.snaps ? 0 : 1, {width, scaled(26)})) shortcut("snap").run(ui);
    if (wants_tooltip()) tooltip(shortcut("snap").meaning, shortcut("snap").shown_key);
    ImGui::SameLine();
    shortcut_button(ui, "capture", "Capture", width, workbench.player.session().tick() > 0);
    shortcut_button(ui, "undo", "Undo", width, workbench.document.can_go(Document::Direction::back));
    ImGui::SameLine();
    shortcut_button(ui, "redo", "Redo", width, workbench.document.can_go(Document::Direction::forward));
    ImGui::SameLine();
    shortcut_button(ui, "copy", "Copy", width, !workbench.builder.selected().empty());
    ImGui::SameLine();
    shortcut_button(ui, "paste", "Paste", width, workbench.builder.can_paste());
    ImGui::PopStyleVar();

    // Always two lines high, so that nothing below it jumps.
    const float top = ImGui::GetCursorPosY();
    wrapped_text(build_tools.at(static_cast<std::size_t>(workbench.toolbox.build_tool)).help, room,
                 colours::dim, theme.small);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + scaled(36)));
}

void BuildPanel::read_rows(const Workbench& workbench) {
    const Scene& scene = workbench.player.scene();
    if (shown_ == workbench.builder.selected() && revision_ == workbench.player.revisions() &&
        bounds_ == scene.value("world.bounds"))
        return;
    shown_ = workbench.builder.selected();
    revision_ = workbench.player.revisions();
    bounds_ = scene.value("world.bounds");
    title_ = shown_.empty() ? "Bounds" : title_of(scene, shown_);
    has_substance_ = std::ranges::any_of(shown_, [](ThingId id) {
        constexpr std::array kinds{ThingKind::ball, ThingKind::fill, ThingKind::emitter, ThingKind::collider,
                                   ThingKind::rigid};
        return std::ranges::count(kinds, id.kind()) > 0;
    });
    rows_ = !shown_.empty()
                ? field_rows(scene, shown_)
                : std::vector{FieldRow{
                      "size", "m", "The sides of the box round the world. Left empty, there are no walls.",
                      bounds_of(scene) ? vector_text(bounds_of(scene)->size(), scene) : "", "no walls"}};
}

void BuildPanel::draw_copying(UiContext& ui, Theme& theme) {
    Workbench& workbench = ui.workbench;
    const float width = scaled(75);
    align_right(2 * width + ImGui::GetStyle().ItemSpacing.x);
    shortcut_button(ui, "duplicate", "Duplicate", width, true);
    ImGui::SameLine();
    if (ImGui::Button("Row", {width, 0})) {
        step_.text = vector_text(workbench.builder.step_aside(), workbench.player.scene());
        ImGui::OpenPopup("row");
    }
    if (wants_tooltip()) tooltip("Repeats the selection at even steps.");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y + scaled(4)},
                            ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({scaled(250), 0});
    if (!ImGui::BeginPopup("row")) return;
    draw_field(count_, theme);
    draw_field(step_, theme);
    const auto make_row = [&] {
        const Parameter count{.key = "the count", .type = Type::integer, .range = {2, Builder::max_selected}};
        workbench.builder.make_row(
            std::get<std::int64_t>(checked(count, typed_value(count, count_.text))),
            typed_vector("the step", step_.text, coordinate_range, workbench.player.scene()));
    };
    if (ImGui::Button("Make the row", {ImGui::GetContentRegionAvail().x, 0}) &&
        workbench.notices.attempt(make_row))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void BuildPanel::draw_selection(UiContext& ui, Theme& theme) {
    Builder& builder = ui.workbench.builder;
    read_rows(ui.workbench);
    ImGui::Separator();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(6), scaled(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
    text(title_, colours::accent, theme.bold);
    ImGui::PushFont(theme.small);
    if (!shown_.empty()) draw_copying(ui, theme);
    for (FieldRow& row : rows_) {
        const std::optional<std::string> typed = draw_field(row, theme);
        if (!typed) continue;
        shown_.empty() ? builder.resize_world(*typed) : builder.edit_selection(row.key, *typed);
        revision_ = -1;  // what was refused is put back too
    }
    if (has_substance_) draw_material_of_selection(builder);
    ImGui::PopFont();
    ImGui::PopStyleVar(2);
}

}  // namespace sunaba
