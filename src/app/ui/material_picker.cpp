#include "app/ui/material_picker.hpp"

#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

/// If it is open, end it with ImGui::EndCombo.
bool begin_list(std::string_view label, std::string_view shown, std::string_view help) {
    const float width = scaled(132);
    ImGui::AlignTextToFramePadding();
    text(label, rgba(0xC9C8C6));
    if (wants_tooltip()) tooltip(help);
    align_right(width);
    ImGui::SetNextItemWidth(width);
    return ImGui::BeginCombo(Label("##{}", label).c_str(), Label("{}", shown).c_str(),
                             ImGuiComboFlags_HeightLargest);
}

/// A row with a dot of its colour.
bool offer(std::string_view name, std::uint32_t colour, bool is_chosen) {
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool is_clicked = ImGui::Selectable("##row", is_chosen);
    ImGui::PopID();
    const ImVec2 left{ImGui::GetItemRectMin().x + scaled(12),
                      (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
    ImGui::GetWindowDrawList()->AddCircleFilled(left, scaled(5), rgba(colour != 0 ? colour : 0xE0BC7E));
    paint_text({left.x + scaled(12), left.y}, {0, 0.5F}, name, colours::text);
    return is_clicked;
}

const Substance* offer_substances(std::string_view chosen) {
    const Substance* clicked = nullptr;
    for (const Substance& substance : substances) {
        if (offer(substance.name, substance.colour, substance.name == chosen)) clicked = &substance;
    }
    return clicked;
}

void draw_poured(Workbench& workbench) {
    const Scene& scene = workbench.player.scene();
    const std::string_view poured = poured_in(scene).value_or(Poured()).name;
    if (!begin_list("Material", poured.empty() ? "liquid" : poured,
                    "What Pour pours, with the mouse or any live pointer."))
        return;
    std::optional<std::string> own;
    if (offer(plain_grains, 0, poured == plain_grains)) own = plain_grains;
    for (const Batch& fill : scene.things().fills) {
        const std::string& name = fill.identity.name;
        const bool is_own = !name.empty() && std::ranges::count(substances, name, &Substance::name) == 0;
        if (is_own && pour_limit_of(scene.things(), fill) > 0 &&
            offer(name, fill.look.colour.value_or(0), name == poured))
            own = name;
    }
    const Substance* const substance = offer_substances(poured);
    ImGui::EndCombo();
    if (own) workbench.editor.edit("world.pour", *own);
    if (substance != nullptr) workbench.builder.pour(*substance);
}

}  // namespace

void draw_material_in_hand(Workbench& workbench) {
    Toolbox& toolbox = workbench.toolbox;
    if (!toolbox.building) return toolbox.tool == Tool::pour ? draw_poured(workbench) : void();
    const std::string_view chosen = toolbox.substance != nullptr ? toolbox.substance->name : "plain";
    if (!begin_list("Material", chosen,
                    "What new things are made of. With a liquid, Grains and Box drag out a box of it."))
        return;
    if (offer("plain", 0, toolbox.substance == nullptr)) toolbox.substance = nullptr;
    if (const Substance* const clicked = offer_substances(chosen)) toolbox.substance = clicked;
    ImGui::EndCombo();
}

void draw_material_of_selection(Builder& builder) {
    if (!begin_list("make it of", "choose", "Gives it a material's density, friction, bounce and colour."))
        return;
    const Substance* const clicked = offer_substances({});
    ImGui::EndCombo();
    if (clicked != nullptr) builder.make_selection_of(*clicked);
}

}  // namespace sunaba
