#include "app/ui/build_panel.hpp"

#include <imgui_stdlib.h>

#include "app/ui/palette_picker.hpp"
#include "app/ui/widgets.hpp"
#include "core/field_defaults.hpp"
#include "core/world_scene.hpp"
#include "files/things_writer.hpp"

namespace sunaba {
namespace {

constexpr std::size_t tools_in_a_row = 4;

void shortcut_button(UiContext& ui, std::string_view id, const char* label, float width, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    if (ImGui::Button(label, {width, 0})) shortcut(id).run(ui);
    ImGui::EndDisabled();
    if (wants_tooltip()) tooltip(shortcut(id).meaning, shortcut(id).shown_key);
}

std::string title_of(const Thing& thing, std::size_t index) {
    std::string title(list_of(thing));
    if (const auto* link = std::get_if<LinkDef>(&thing)) {
        title = link->law.stiffness == not_given ? "rod" : "spring";
        if (link->amplitude > 0) title = "actuator";
    }
    if (std::holds_alternative<RigidDef>(thing)) title = "rigid body";
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return std::holds_alternative<BallDef>(thing) ? fmt::format("{} {}", title, index) : title;
}

/// What a key comes to when it is left out. `blank` is that key of a blank thing.
std::string hint_for(const Scene& scene, ThingId id, const Field& blank) {
    if (const std::optional<double> number = number_in_force(scene, id, blank.key))
        return fmt::format("{:.4g}", *number);
    const std::string text = field_to_toml(blank, dimensions_of(scene));
    const auto is_outside = [&blank](auto* const* number) {
        return number != nullptr && (static_cast<double>(**number) < blank.range.low ||
                                     static_cast<double>(**number) > blank.range.high);
    };
    const bool is_unset = is_outside(std::get_if<double*>(&blank.target)) ||
                          is_outside(std::get_if<std::int64_t*>(&blank.target)) || text.empty() ||
                          text == R"("")" || text == "[]" || std::holds_alternative<Region*>(blank.target) ||
                          text == to_toml(no_limits);
    constexpr std::array follow_the_rest{"colour", "pivot", "axis",  "axle",   "center",      "size",
                                         "depth",  "font",  "shade", "length", "motor_force", "stiffness"};
    if (blank.key == "stiffness" && id.kind() == ThingKind::link) return "a rod";
    return !is_unset ? text : std::ranges::count(follow_the_rest, blank.key) > 0 ? "auto" : "none";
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
    shortcut_button(ui, "undo", "Undo", width, workbench.document.can_go(Document::Direction::back));
    ImGui::SameLine();
    shortcut_button(ui, "redo", "Redo", width, workbench.document.can_go(Document::Direction::forward));
    ImGui::SameLine();
    shortcut_button(ui, "capture", "Capture", width, workbench.player.session().tick() > 0);
    ImGui::PopStyleVar();

    // Always two lines high, so that nothing below it jumps.
    const float top = ImGui::GetCursorPosY();
    wrapped_text(build_tools.at(static_cast<std::size_t>(workbench.toolbox.build_tool)).help, room,
                 colours::dim, theme.small);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + scaled(36)));
}

void BuildPanel::read_rows(ThingId id, const Player& player) {
    shown_ = id;
    revision_ = player.revisions();
    Thing thing = thing_of(player.scene(), id);
    Thing blank = blank_like(thing);
    const std::vector<Field> blanks = fields_of(blank);
    const std::size_t dimensions = dimensions_of(player.scene());
    title_ = title_of(thing, index_of(player.scene(), id));
    rows_.clear();
    for (const Field& field : fields_of(thing)) {
        Row row{field.key, field.unit, field_to_toml(field, dimensions), std::nullopt};
        if (!field.required && row.text == field_to_toml(blanks[rows_.size()], dimensions)) row.text.clear();
        row.hint = hint_for(player.scene(), id, blanks[rows_.size()]);
        if (bool* const* flag = std::get_if<bool*>(&field.target)) row.flag = **flag;
        rows_.push_back(std::move(row));
    }
}

std::optional<std::string> BuildPanel::draw_row(Row& row, Theme& theme) {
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

void BuildPanel::draw_selection(Builder& builder, const Player& player, Theme& theme) {
    if (!builder.selection()) return;
    if (shown_ != builder.selection() || revision_ != player.revisions())
        read_rows(*builder.selection(), player);
    ImGui::Separator();
    text(title_, colours::accent, theme.bold);
    ImGui::PushFont(theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(6), scaled(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
    for (Row& row : rows_) {
        ImGui::PushID(row.key.data(), row.key.data() + row.key.size());
        const std::optional<std::string> typed = draw_row(row, theme);
        ImGui::PopID();
        if (!typed || !builder.selection()) continue;
        builder.edit_selection(row.key, *typed);
        revision_ = -1;  // what was refused is put back too
    }
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
}

}  // namespace sunaba
