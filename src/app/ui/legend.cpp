#include "app/ui/legend.hpp"

#include <cmath>

#include "app/ui/widgets.hpp"

namespace sunaba {
namespace {

void draw_scale(const StageLegend& legend, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float bottom = corner.y + scaled(12);
    const std::size_t last = legend.colours.size - 1;
    for (std::size_t stop = 0; stop <= last; ++stop) {
        const float share = static_cast<float>(stop) / static_cast<float>(last);
        const float x = corner.x + share * width;
        if (stop < last) {
            const ImU32 from = rgba(legend.colours.stops.at(stop));
            const ImU32 to = rgba(legend.colours.stops.at(stop + 1));
            ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
                {x, corner.y}, {x + width / static_cast<float>(last), bottom}, from, to, to, from);
        }
        const double value = std::lerp(legend.range.low, legend.range.high, static_cast<double>(share));
        const bool is_zero = std::abs(value) < 1e-6 * legend.range.high;
        paint_text({x, bottom + scaled(3)},
                   {stop == 0      ? 0
                    : stop == last ? 1
                                   : 0.5F,
                    0},
                   Label("{:.3g}{}", is_zero ? 0 : value, stop == last ? " units" : ""), colours::dim);
    }
    ImGui::Dummy({width, scaled(30)});
}

void draw_two_way(const StageLegend& legend) {
    for (const auto& [colour, name] : {std::pair{legend.colours.colours().back(), "1: in contact"},
                                       std::pair{legend.colours.stops.front(), "0: clear"}}) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float radius = ImGui::GetFontSize() / 2;
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + radius, corner.y + radius}, radius - 1,
                                                    rgba(colour));
        ImGui::Dummy({2 * radius, 2 * radius});
        ImGui::SameLine();
        text(name, colours::dim);
    }
}

void draw_compass(const StageLegend& legend, float width) {
    const float reach = scaled(36);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 middle{corner.x + reach, corner.y + reach};
    const std::array<ImVec2, 4> tips{{{middle.x + reach, middle.y},
                                      {middle.x, middle.y - reach},
                                      {middle.x - reach, middle.y},
                                      {middle.x, middle.y + reach}}};
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
    list->PrimReserve(12, 12);
    for (std::size_t tip = 0; tip < tips.size(); ++tip) {
        const std::size_t next = (tip + 1) % tips.size();
        list->PrimVtx(middle, solid, rgba(StageLegend::zero_colour));
        list->PrimVtx(tips.at(tip), solid, rgba(legend.colours.stops.at(tip)));
        list->PrimVtx(tips.at(next), solid, rgba(legend.colours.stops.at(next)));
    }
    ImGui::Dummy({2 * reach, 2 * reach});
    ImGui::SameLine(0, scaled(14));
    ImGui::BeginGroup();
    ImGui::Dummy({1, scaled(6)});
    wrapped_text(Label("Colour is direction. Grey is zero, and full colour {:.3g} units a tick or more.",
                       legend.range.high),
                 width - 2 * reach - scaled(14), colours::dim);
    ImGui::EndGroup();
}

}  // namespace

void draw_legend(const StageLegend& legend, const Theme& theme) {
    const float width = scaled(290);
    text(legend.title, colours::text, theme.bold);
    text(legend.formula, colours::accent);
    ImGui::PushFont(theme.small);
    wrapped_text(legend.meaning, width);
    ImGui::Spacing();
    switch (legend.shape) {
        case StageLegend::Shape::scale: draw_scale(legend, width); break;
        case StageLegend::Shape::two_way: draw_two_way(legend); break;
        case StageLegend::Shape::compass: draw_compass(legend, width); break;
    }
    ImGui::PopFont();
}

}  // namespace sunaba
