// The materials that the sandbox offers by name.
#pragma once

#include <array>

#include "core/scene.hpp"
#include "core/thing_fields.hpp"

namespace sunaba {

struct Substance {
    std::string_view name;
    double density;        ///< kg/m^3, which a 2D world takes for each square metre.
    std::uint32_t colour;  ///< 0xRRGGBB, or 0 for the palette's.
    Material material{};
    double hold = 0;  ///< A grain's cohesion, in its own weights.
    std::optional<LiquidLaw> law{};
    /// A pool of real honey would flow like water. So a liquid gets at least this viscosity, in its spacing
    /// times the speed of a fall through that.
    double thickness = 0;
};

// clang-format off
inline constexpr std::array substances{
    Substance{"sand",      2600, 0,        {.friction = 0.6, .rolling_resistance = 0.15, .cohesion = 0}},
    Substance{"damp sand", 2600, 0xB98F55, {.friction = 0.7, .rolling_resistance = 0.3}, 30},
    Substance{"water",     1000, 0x2F8FE0, {}, 0, LiquidLaw{.viscosity = 1e-6, .surface_tension = 0.073}},
    Substance{"oil",        850, 0xE8C437, {}, 0, LiquidLaw{.viscosity = 1e-4, .surface_tension = 0.032}, 0.15},
    Substance{"honey",     1420, 0xE08A14, {}, 0, LiquidLaw{.viscosity = 7e-3, .surface_tension = 0.055}, 6},
    Substance{"wood",       550, 0xB0703C, {.friction = 0.45}},
    Substance{"steel",     7850, 0x9AA5B4, {.friction = 0.35}},
    Substance{"rubber",    1100, 0xD9534A, {.friction = 1.0, .restitution = 0.8}},
    Substance{"ice",        917, 0xCFEFFA, {.friction = 0.03}},
};
// clang-format on

/// A [[liquid]] of it, with no box. It has the spacing of the scene's others, or one that suits the scene.
[[nodiscard]] Batch liquid_of(const Substance& substance, const Scene& scene);

/// Gives the thing the substance's density, material and colour, and its name in place of another's. False,
/// and no change, unless both are solid or both are liquid.
bool make_of(const Substance& substance, Thing& thing, const Scene& scene);

/// The scene, with pointers that pour it. It gains a liquid or a fill for that, unless it has one of that
/// name.
[[nodiscard]] Scene pouring(const Substance& substance, const Scene& scene);

}  // namespace sunaba
