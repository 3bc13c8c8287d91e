#include "app/ui/force_handles.hpp"

#include <glm/geometric.hpp>

#include "app/ui/widgets.hpp"
#include "app/window/slider_scale.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"
#include "session/canvas_map.hpp"

namespace sunaba {
namespace {

constexpr ImU32 handle_colour = rgba(0x7FE0FF);

ImVec2 to_imgui(glm::vec2 place) {
    return {place.x, place.y};
}

/// A dot in a window of its own, so that it takes the mouse from the canvas. Returns where it is dragged to.
std::optional<glm::vec2> handle(const Label& id, glm::vec2 place, glm::vec2 canvas) {
    const float reach = scaled(10);
    place = glm::clamp(place, glm::vec2(reach), glm::max(canvas - reach, reach));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::SetNextWindowPos(to_imgui(place - reach));
    ImGui::SetNextWindowSize({2 * reach, 2 * reach});
    ImGui::Begin(id.c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::InvisibleButton("handle", {2 * reach, 2 * reach});
    const bool is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const bool is_dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
    ImGui::End();
    ImGui::PopStyleVar(2);
    ImDrawList* const list = ImGui::GetBackgroundDrawList();
    list->AddCircleFilled(to_imgui(place), scaled(7.5F), rgba(0x000000, 160));
    list->AddCircleFilled(to_imgui(place), scaled(is_hot ? 6.5F : 5), is_hot ? colours::text : handle_colour);
    const ImVec2 mouse = ImGui::GetIO().MousePos;
    return is_dragged && ImGui::IsMousePosValid() ? std::optional(glm::vec2(mouse.x, mouse.y)) : std::nullopt;
}

/// In the units of ImGui, which may be larger than pixels.
class Handles {
public:
    explicit Handles(UiContext& ui)
        : editor_(&ui.workbench.editor),
          map_(ui.workbench.player.session(), ui.canvas_size),
          ratio_(ui.window.pixel_ratio()),
          canvas_(glm::vec2(ui.canvas_size.width, ui.canvas_size.height) / ratio_) {}

    /// Forces often share a centre, so each has a line of its own for its name.
    void draw(const Force& force, int line, const Theme& theme) const {
        const glm::dvec3 centre = force.vector("center");
        const glm::vec2 middle = place_of(centre);
        const double units = map_.pixels_per_unit() / ratio_;
        ImDrawList* const list = ImGui::GetBackgroundDrawList();
        ImGui::PushFont(theme.small);
        const glm::vec2 size(width_of(force.name), ImGui::GetFontSize());
        const glm::vec2 corner =
            middle + glm::vec2(scaled(10), scaled(10) + static_cast<float>(line) * (size.y + scaled(5)));
        list->AddRectFilled(to_imgui(corner - scaled(2)), to_imgui(corner + size + scaled(2)),
                            rgba(0x000000, 190), scaled(3));
        list->AddText(to_imgui(corner), handle_colour, force.name.c_str());
        ImGui::PopFont();
        if (const auto radius = static_cast<float>(force.real("radius") * units); radius > 0) {
            list->AddCircle(to_imgui(middle), radius, rgba(0x7FE0FF, 150), 96, scaled(1.5F));
            if (const auto to =
                    handle(Label("{} radius", force.name), middle + radius * glm::vec2(-0.6F, 0.8F), canvas_))
                set(force, "radius",
                    to_three_digits(std::max(glm::distance(*to, middle), scaled(20)) / units));
        }
        draw_strength(force, middle);
        if (const auto to = handle(Label("{} centre", force.name), middle, canvas_))
            set(force, "center", rounded(centre + way_between(middle, *to), 1 / units, force));
    }

private:
    /// A wind's arrow points its way. Any other's points up, or down for a negative strength.
    void draw_strength(const Force& force, glm::vec2 middle) const {
        const double strength_a_unit =
            editor_->slider_named(force.name + ".strength").slider.high / scaled(300);
        const glm::dvec3 direction = force.vector("direction");
        const bool is_wind = force.type() == ForceType::wind && direction != glm::dvec3(0);
        const double step = 10 / double{map_.pixels_per_unit()};
        const glm::vec2 seen =
            is_wind ? place_of(force.vector("center") + glm::normalize(direction) * step) - middle
                    : glm::vec2(0, -1);
        const glm::vec2 heading =
            seen / std::max(glm::length(seen), 1e-3F) * (force.real("strength") < 0 ? -1.0F : 1.0F);
        // A stub is left at a strength of 0, to take hold of.
        const float stub = scaled(22);
        const glm::vec2 tip =
            middle +
            heading * (stub + static_cast<float>(std::abs(force.real("strength")) / strength_a_unit));
        const glm::vec2 aside(-heading.y, heading.x);
        ImDrawList* const list = ImGui::GetBackgroundDrawList();
        list->AddLine(to_imgui(middle), to_imgui(tip), handle_colour, scaled(2));
        list->AddTriangleFilled(to_imgui(tip + heading * scaled(19)),
                                to_imgui(tip + heading * scaled(8) + aside * scaled(6)),
                                to_imgui(tip + heading * scaled(8) - aside * scaled(6)), handle_colour);
        const std::optional<glm::vec2> to = handle(Label("{} strength", force.name), tip, canvas_);
        if (!to) return;
        const double length = glm::distance(*to, middle) - stub;
        const double strength = length > 0 ? to_three_digits(length * strength_a_unit) : 0;
        set(force, "strength", is_wind || to->y <= middle.y ? strength : -strength);
        if (is_wind && length > 0)
            set(force, "direction", rounded(glm::normalize(way_between(middle, *to)), 0.01, force));
    }

    [[nodiscard]] glm::vec2 place_of(glm::vec3 point) const {
        return map_.pixel_of({point.x, point.y, point.z}) / ratio_;
    }
    [[nodiscard]] glm::dvec3 way_between(glm::vec2 from, glm::vec2 to) const {
        return to_glm(map_.to_scene(to / canvas_)) - to_glm(map_.to_scene(from / canvas_));
    }
    /// To the decimal place that the mouse can tell.
    static Vector rounded(glm::dvec3 vector, double least_step, const Force& force) {
        const double steps = std::pow(10, -std::floor(std::log10(least_step)));
        vector = glm::round(vector * steps) / steps + 0.0;
        return {{vector.x, vector.y, vector.z}, force.dimensions()};
    }
    void set(const Force& force, std::string_view key, const Value& value) const {
        if (force.value(key) != value) editor_->edit_named(Label("{}.{}", force.name, key), value);
    }

    Editor* editor_;
    CanvasMap map_;
    float ratio_;
    glm::vec2 canvas_;
};

}  // namespace

void draw_force_handles(UiContext& ui, const Theme& theme) {
    if (!ui.shows_panel || !ui.shows_forces || ui.shows_help) return;
    // A copy, since a drag changes the scene.
    const std::vector<Force> forces = ui.workbench.editor.shown().score().forces;
    const Handles handles(ui);
    const float ratio = ui.window.pixel_ratio();
    ImGui::GetBackgroundDrawList()->PushClipRect({0, 0}, {static_cast<float>(ui.canvas_size.width) / ratio,
                                                          static_cast<float>(ui.canvas_size.height) / ratio});
    for (int line = 0; const Force& force : forces) handles.draw(force, line++, theme);
    ImGui::GetBackgroundDrawList()->PopClipRect();
}

}  // namespace sunaba
