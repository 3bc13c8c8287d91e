#include "render/stage_legend.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

std::optional<StageLegend> stage_legend(const Scene& scene) {
    constexpr Ramp compass{{0xFF7A4D, 0xF7E463, 0x38D1E8, 0xA877FF}};
    const double radius = scene.real("sand.pointer_radius");
    const std::string& stage = scene.text("view.stage");

    if (stage == "gap") {
        return StageLegend{"1  Gap",
                           "gap = length(pointer - p) - both radii",
                           "How far each grain is from touching the pointer. Below zero they overlap.",
                           StageLegend::Shape::scale,
                           {{0xFF3D2E, 0xFFF6E8, 0x3D9BE9, 0x27346B}},
                           {-radius, 2 * radius}};
    }
    if (stage == "mask") {
        return StageLegend{
            "2  Mask",
            "mask = clamp(-floor(gap), 0, 1)",
            "1 in contact and 0 elsewhere, with no branch. It decides which grains are pushed.",
            StageLegend::Shape::two_way,
            {StageLegend::zero_colour, 0, 0, 0xFFD45C},
            {0, 1}};
    }
    if (stage == "displacement") {
        return StageLegend{
            "3  Displacement",
            "move = direction * gap * push rate",
            "Outwards where the gap is negative. Elsewhere it would pull, but the mask stops that.",
            StageLegend::Shape::compass,
            compass,
            {0, radius * scene.real("sand.push_rate")}};
    }
    if (stage == "restoration") {
        return StageLegend{"4  Restoration",
                           "restore = (rest - p) * restore rate",
                           "The step towards home. The next position is p + move * mask + restore.",
                           StageLegend::Shape::compass,
                           compass,
                           {0, 0.5 * radius * scene.real("sand.restore_rate")}};
    }
    return std::nullopt;
}

}  // namespace sunaba
