// Every parameter. A new row gives a scene-file key, a --set key, a control on the panel, a line in
// `sunaba params` and a GLSL uniform of the same name. Keep the rows of a group together.
#pragma once

#include <algorithm>
#include <array>

#include "core/key.hpp"
#include "core/palettes.hpp"
#include "core/parameter_rules.hpp"

namespace sunaba {

namespace table {

using namespace std::string_view_literals;

inline constexpr std::array view_modes{"normal"sv, "inverted"sv, "difference"sv};
inline constexpr std::array stages{"off"sv, "gap"sv, "mask"sv, "displacement"sv, "restoration"sv};
inline constexpr std::array precisions{"16"sv, "32"sv};
inline constexpr std::array dimension_counts{"2"sv, "3"sv};
inline constexpr std::array alignments{"left"sv, "centre"sv, "right"sv};
inline constexpr std::array live_tools{"push"sv, "grab"sv, "pour"sv, "erase"sv};
inline constexpr std::array solvers{"velocity"sv, "pbd"sv};
inline constexpr std::array relaxings{"substep"sv, "tick"sv, "never"sv};
inline constexpr std::array grain_drawings{"auto"sv, "quads"sv, "splats"sv};
inline constexpr std::array rod_methods{"rigid"sv, "share"sv};
inline constexpr std::array pbd_modes{"gauss_seidel"sv, "jacobi"sv};
inline constexpr std::array ccd_modes{"speculative"sv, "sweep"sv, "off"sv};
inline constexpr std::array responses{"constraint"sv, "impulse"sv, "penalty"sv, "push_out"sv};
inline constexpr std::array ball_colourings{"chance"sv, "speed"sv, "pressure"sv,
                                            "id"sv,     "sleep"sv, "thirds"sv};
inline constexpr std::array noise_types{"white"sv, "smooth"sv};

// clang-format off
/// The settings that the three noises share. `noise_row` gives each its full key and its group.
inline constexpr std::array noise_settings{
    Parameter{.key = "type", .label = "Type", .type = Type::choice, .initial = "white"sv,
              .choices = noise_types,
              .help = "White noise gives each grain its own value. Smooth noise gives neighbours similar ones."},
    Parameter{.key = "amplitude", .label = "Amplitude", .initial = 0.5, .range = {0, 100}, .slider = {0, 1},
              .help = "How far the values reach to either side of the offset."},
    Parameter{.key = "offset", .label = "Offset", .initial = 0.5, .range = {-100, 100}, .slider = {-1, 1},
              .help = "The middle of the values."},
    Parameter{.key = "period", .label = "Period", .initial = 0.5, .range = {0.001, 100}, .slider = {0.02, 4},
              .logarithmic = true, .unit = "fields",
              .help = "Smooth noise: the width of its broadest features."},
    Parameter{.key = "harmonics", .label = "Harmonics", .type = Type::integer, .initial = std::int64_t{2},
              .range = {0, 8},
              .help = "Smooth noise: how many finer layers are added, each of half the period."},
    Parameter{.key = "gain", .label = "Gain", .initial = 0.5, .range = {0, 2},
              .help = "Smooth noise: each harmonic's strength against the one before."},
    Parameter{.key = "exponent", .label = "Exponent", .initial = 1.0, .range = {0.1, 10}, .slider = {0.25, 4},
              .logarithmic = true,
              .help = "Smooth noise: above 1 gathers the values at the offset, below 1 drives them outwards."},
    Parameter{.key = "clamp", .label = "Clamp", .type = Type::flag, .initial = true,
              .help = "Keeps the values within the amplitude, which harmonics overshoot a little."},
};

constexpr Parameter noise_row(std::string_view key, std::string_view group, std::optional<double> initial = {}) {
    Parameter row = *std::ranges::find(noise_settings, key.substr(key.rfind('.') + 1), &Parameter::key);
    row.key = key;
    row.kind = std::optional(Kind::sand);
    row.group = group;
    row.effect = Effect::reshape;
    if (initial) row.initial = decltype(row.initial)(*initial);
    return row;
}

constexpr Parameter overlay_row(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .kind = Kind::world, .group = "Overlays", .label = label, .type = Type::flag,
            .initial = false, .help = help};
}

constexpr Parameter corner_row(std::string_view key, Pair corner) {
    return {.key = key, .kind = Kind::sand, .also = Kind::world, .type = Type::pair, .initial = corner, .range = {-100, 100},
            .help = "What a TUIO tracker reports at that corner of the picture. Calibrate, on the panel, sets it."};
}

inline constexpr std::array rows{
    Parameter{.key = "title", .type = Type::text, .initial = ""sv, .range = {0, 200},
              .help = "The scene's name in the window."},
    Parameter{.key = "description", .type = Type::text, .initial = ""sv, .range = {0, 4000},
              .help = "A few lines on what the scene shows, for the help overlay."},
    Parameter{.key = "category", .type = Type::text, .initial = ""sv, .range = {0, 200},
              .help = "The heading under which the window lists a built-in scene."},

    Parameter{.key = "sand.restore_rate", .kind = Kind::sand, .group = "Touch", .label = "Restore rate",
              .initial = 0.01, .range = {0, 1}, .slider = {0, 0.2}, .logarithmic = true, .unit = "per tick",
              .help = "The share of the way home that a grain flows each tick. 0 leaves the marks for good."},
    Parameter{.key = "sand.push_rate", .kind = Kind::sand, .group = "Touch", .label = "Push rate",
              .initial = 0.1, .range = {0, 2}, .slider = {0, 1}, .unit = "per push",
              .help = "The share of its overlap with the pointer that a grain moves out at each push."},
    Parameter{.key = "sand.pointer_radius", .kind = Kind::sand, .group = "Touch", .label = "Pointer radius",
              .initial = 0.08, .range = {0.0001, 1000}, .slider = {0.005, 1}, .logarithmic = true, .unit = "units",
              .help = "The size of the disc that pushes. The mouse wheel changes it too."},
    Parameter{.key = "sand.sweep", .kind = Kind::sand, .group = "Touch", .label = "Sweep",
              .type = Type::flag, .initial = true,
              .help = "Pushes all along a moving pointer's path, so that a fast stroke ploughs a clean furrow."},

    Parameter{.key = "world.dimensions", .kind = Kind::world, .type = Type::integer, .initial = std::int64_t{2},
              .range = {2, 3}, .choices = dimension_counts, .effect = Effect::restart,
              .help = "2 for discs, 3 for spheres."},
    Parameter{.key = "world.bounds", .kind = Kind::world, .type = Type::box, .initial = Box{}, .range = {-1e6, 1e6},
              .unit = "m", .effect = Effect::restart,
              .help = "A closed box round the world. With [] there are no walls."},
    Parameter{.key = "world.density", .kind = Kind::world, .initial = 1.0, .range = {1e-6, 1e6},
              .unit = "kg/m^2 or kg/m^3", .effect = Effect::restart,
              .help = "Gives the mass of a ball that names none."},
    Parameter{.key = "world.tick_rate", .kind = Kind::world, .type = Type::integer, .initial = std::int64_t{60},
              .range = {1, 1'000'000}, .unit = "ticks/s", .effect = Effect::restart,
              .help = "How many ticks make a second."},
    Parameter{.key = "world.contacts_per_ball", .kind = Kind::world, .type = Type::integer,
              .initial = automatic, .range = {1, 4096}, .effect = Effect::restart,
              .follows = automatic_contacts_per_ball,
              .help = "The room for pairs of near things at the start, for 4096 balls at least. It grows as it fills."},
    Parameter{.key = "world.pour_radius", .kind = Kind::world, .initial = automatic, .range = {1e-6, 1e6},
              .unit = "m", .effect = Effect::restart, .follows = automatic_pour_radius,
              .help = "The size of the balls that a pointer pours, give or take a tenth."},
    Parameter{.key = "world.pour_limit", .kind = Kind::world, .type = Type::integer, .initial = automatic,
              .range = {0, 100'000}, .unit = "balls", .effect = Effect::restart, .follows = automatic_pour_limit,
              .help = "How many poured balls there can be. After that, the oldest are poured again."},

    Parameter{.key = "world.count", .kind = Kind::world, .group = "World", .label = "Count", .type = Type::integer,
              .initial = automatic, .range = {0, 4'000'000}, .unit = "balls", .effect = Effect::restart,
              .follows = automatic_count, .reach = fill_capacity, .matters = has_fill,
              .help = "How many balls the scene's last fill has. On auto, as many as the fill itself says."},
    Parameter{.key = "world.gravity", .kind = Kind::world, .group = "World", .label = "Gravity", .type = Type::vector,
              .initial = automatic, .range = {-1e6, 1e6}, .unit = "m/s^2", .effect = Effect::reshape,
              .follows = automatic_gravity, .reach = gravity_reach,
              .help = "The acceleration of a free ball. On auto it is 9.81 downwards."},
    Parameter{.key = "world.pointer_radius", .kind = Kind::world, .group = "World", .label = "Pointer radius",
              .initial = automatic, .range = {1e-6, 1e6}, .logarithmic = true, .unit = "m",
              .follows = automatic_pointer_radius, .reach = pointer_radius_reach,
              .help = "How far the tools reach. On auto it follows the size of the world."},
    Parameter{.key = "view.speed", .kind = Kind::world, .group = "World", .label = "Playing speed",
              .initial = 1.0, .range = {0.001, 4}, .slider = {0.02, 2}, .logarithmic = true, .unit = "×",
              .help = "Below 1, the window plays in slow motion. The ticks themselves stay the same."},

    Parameter{.key = "world.rods", .kind = Kind::world, .group = "Links", .label = "Rods", .type = Type::choice,
              .initial = "rigid"sv, .choices = rod_methods, .matters = has_rods,
              .help = "Rigid solves rods as constraints. With share, each pass adds a share of a rod's length "
                      "error to the velocities, so few passes wobble."},
    Parameter{.key = "world.passes", .kind = Kind::world, .group = "Links", .label = "Passes", .type = Type::integer,
              .initial = automatic, .range = {1, 256}, .slider = {1, 32}, .unit = "per substep",
              .follows = automatic_passes, .matters = has_rods,
              .help = "How often the links are gone through. On auto it is 1 for rigid rods, and 8 for shares."},
    Parameter{.key = "world.rod_share", .kind = Kind::world, .group = "Links", .label = "Share", .initial = 0.02,
              .range = {0.0001, 1}, .logarithmic = true, .unit = "per pass", .matters = rods_take_shares,
              .help = "The share of a rod's length error that one pass takes out."},
    Parameter{.key = "view.full_strain", .kind = Kind::world, .group = "Links", .label = "Full colour at",
              .initial = 0.1, .range = {1e-6, 10}, .slider = {0.0001, 1}, .logarithmic = true, .unit = "strain",
              .matters = has_links,
              .help = "A link that is longer by this share is drawn red, and one that is shorter blue."},
    Parameter{.key = "view.wireframe", .kind = Kind::world, .group = "Links", .label = "Wireframe",
              .type = Type::flag, .initial = false, .matters = has_faces,
              .help = "Draws the links of cloth and meshes in place of their surfaces."},
    Parameter{.key = "view.link_error", .kind = Kind::world, .group = "Links", .label = "Plot the error",
              .type = Type::flag, .initial = false, .matters = has_links,
              .help = "Plots the links' root-mean-square strain under the picture, in the window."},

    Parameter{.key = "pbd.elasticity", .kind = Kind::world, .group = "Position-based", .label = "Elasticity",
              .initial = 0.0, .range = {0, 1e12}, .slider = {0, 1000}, .logarithmic = true, .unit = "N/m",
              .matters = uses_pbd,
              .help = "The pull of each point towards its goal. One step never takes it past the goal."},
    Parameter{.key = "pbd.damping", .kind = Kind::world, .group = "Position-based", .label = "Damping",
              .initial = 0.0, .range = {0, 1}, .slider = {0, 0.3}, .unit = "per tick", .matters = uses_pbd,
              .help = "The share of its velocity that a point loses."},
    Parameter{.key = "pbd.keep", .kind = Kind::world, .group = "Position-based", .label = "Keep",
              .initial = 0.0, .range = {0, 1}, .unit = "per tick", .matters = uses_pbd,
              .help = "The share of its move that a point gives up, to keep its last place."},
    Parameter{.key = "pbd.iterations", .kind = Kind::world, .group = "Position-based", .label = "Iterations",
              .type = Type::integer, .initial = std::int64_t{8}, .range = {0, 1024}, .slider = {0, 64},
              .unit = "per step", .matters = uses_pbd,
              .help = "How often the colliders and the distance constraints are gone through."},
    Parameter{.key = "pbd.mode", .kind = Kind::world, .group = "Position-based", .label = "Mode",
              .type = Type::choice, .initial = "gauss_seidel"sv, .choices = pbd_modes, .matters = uses_pbd,
              .help = "Gauss-Seidel corrects one colour of links after another. Jacobi gives each point the "
                      "average of its links' corrections."},
    Parameter{.key = "pbd.converge", .kind = Kind::world, .group = "Position-based", .label = "Iterations alone",
              .type = Type::flag, .initial = false, .matters = uses_pbd,
              .help = "Takes away motion and gravity, and runs one iteration a tick, to show how the error falls."},

    Parameter{.key = "world.friction", .kind = Kind::world, .group = "Material", .label = "Friction",
              .initial = 0.5, .range = {0, 100}, .slider = {0, 1.5}, .effect = Effect::reshape,
              .help = "Coulomb's coefficient for sliding, between any two things. Push out has no friction."},
    Parameter{.key = "world.static_friction", .kind = Kind::world, .group = "Material", .label = "Static friction",
              .initial = automatic, .range = {0, 100}, .slider = {0, 1.5}, .effect = Effect::reshape,
              .follows = automatic_static_friction,
              .help = "The coefficient that holds before sliding starts. It is never less than the friction."},
    Parameter{.key = "world.rolling_resistance", .kind = Kind::world, .group = "Material",
              .label = "Rolling resistance", .initial = 0.0, .range = {0, 10}, .slider = {0, 0.5}, .unit = "radii",
              .effect = Effect::reshape, .matters = uses_velocity,
              .help = "The lever on which the load resists rolling, in radii of the smaller ball."},
    Parameter{.key = "world.restitution", .kind = Kind::world, .group = "Material", .label = "Restitution",
              .initial = 0.0, .range = {0, 1}, .matters = uses_velocity,
              .help = "The parting speed as a share of the closing speed."},
    Parameter{.key = "world.bounce_threshold", .kind = Kind::world, .group = "Material", .label = "Bounce threshold",
              .initial = 0.0, .range = {0, 1e6}, .slider = {0, 5}, .unit = "m/s", .matters = uses_velocity,
              .help = "Slower impacts do not bounce."},
    Parameter{.key = "world.air_drag", .kind = Kind::world, .group = "Material", .label = "Air drag",
              .initial = 0.0, .range = {0, 1000}, .slider = {0, 5}, .unit = "1/s",
              .help = "The rate at which a free ball loses its speed."},
    Parameter{.key = "world.rotation", .kind = Kind::world, .group = "Material", .label = "Rotation",
              .type = Type::flag, .initial = true, .effect = Effect::reshape, .matters = uses_velocity,
              .help = "Lets balls spin. Off locks every spin at zero."},

    Parameter{.key = "world.solver", .kind = Kind::world, .group = "Solver", .label = "Solver",
              .type = Type::choice, .initial = "velocity"sv, .choices = solvers, .effect = Effect::restart,
              .help = "Velocity lets all things collide. With pbd, position-based dynamics, points follow "
                      "their goals and meet only the colliders."},
    Parameter{.key = "world.response", .kind = Kind::world, .group = "Solver", .label = "Response",
              .type = Type::choice, .initial = "constraint"sv, .choices = responses, .effect = Effect::reshape,
              .matters = may_choose_response,
              .help = "What a contact does. Constraint brings deep piles to rest; the others are for teaching."},
    Parameter{.key = "world.relax", .kind = Kind::world, .group = "Solver", .label = "Relax", .type = Type::choice,
              .initial = automatic, .choices = relaxings, .effect = Effect::reshape, .follows = automatic_relax,
              .help = "How often constraints take out the speed that undoing an overlap gave. Never is fastest, and "
                      "is what auto gives 1000 grains or more that neither bounce nor have links."},
    Parameter{.key = "world.substeps", .kind = Kind::world, .group = "Solver", .label = "Substeps",
              .type = Type::integer, .initial = automatic, .range = {1, 1024}, .slider = {1, 64}, .unit = "per tick",
              .effect = Effect::reshape, .follows = automatic_substeps,
              .help = "More make contacts and rods stiffer, and cost time. On auto it follows the balls' sizes, "
                      "depth and speed, and the links' loads."},
    Parameter{.key = "world.slices", .kind = Kind::world, .group = "Solver", .label = "Slices",
              .type = Type::integer, .initial = automatic, .range = {1, 1024}, .slider = {1, 32}, .unit = "per tick",
              .effect = Effect::reshape, .follows = automatic_slices, .matters = uses_velocity,
              .help = "How often pairs can be searched for. Small, fast grains need more. On auto it follows how "
                      "many radii they can go in a tick. There is at most one for each substep."},
    Parameter{.key = "world.margin", .kind = Kind::world, .initial = automatic, .range = {0.01, 2}, .unit = "radii",
              .effect = Effect::reshape, .follows = automatic_margin,
              .help = "Balls are paired this far before they touch. On auto it is 0.05, or 0.2 in a lively, bouncy crowd."},
    Parameter{.key = "world.stiffness", .kind = Kind::world, .group = "Solver", .label = "Stiffness",
              .initial = automatic, .range = {0, 1e30}, .logarithmic = true, .unit = "N/m", .effect = Effect::reshape,
              .follows = automatic_stiffness, .reach = stiffness_reach, .matters = uses_penalty,
              .help = "Penalty: the force for each metre of overlap. Soft jiggles, and too stiff blows up. "
                      "On auto, each contact's follows its lighter ball."},
    Parameter{.key = "world.damping", .kind = Kind::world, .group = "Solver", .label = "Damping",
              .initial = automatic, .range = {0, 1e30}, .unit = "N s/m", .effect = Effect::reshape,
              .follows = automatic_damping, .reach = damping_reach, .matters = uses_penalty,
              .help = "Penalty: the force against the closing speed. On auto it follows the restitution."},
    Parameter{.key = "world.push_back", .kind = Kind::world, .group = "Solver", .label = "Push back",
              .type = Type::flag, .initial = true, .effect = Effect::reshape, .matters = uses_push_out,
              .help = "Push out: moves a ball out of a wall. Without it, a resting ball sinks into the floor."},
    Parameter{.key = "world.wall_drag", .kind = Kind::world, .group = "Solver", .label = "Wall drag",
              .initial = 0.0, .range = {0, 1}, .slider = {0, 0.2}, .unit = "per touch", .matters = uses_push_out,
              .help = "Push out: the share of its speed along a wall that a ball loses when it touches it."},
    Parameter{.key = "world.ccd", .kind = Kind::world, .group = "Solver", .label = "Fast balls",
              .type = Type::choice, .initial = "speculative"sv, .choices = ccd_modes, .matters = uses_velocity,
              .help = "Speculative acts before a gap closes. Sweep, with impulse only, finds the moment of each "
                      "impact. Off lets fast balls tunnel."},
    Parameter{.key = "world.sleep", .kind = Kind::world, .group = "Solver", .label = "Sleep",
              .type = Type::flag, .initial = true, .effect = Effect::reshape, .matters = uses_velocity,
              .help = "Stops computing a group of touching balls once all of them have been still for a while."},
    Parameter{.key = "world.sleep_speed", .kind = Kind::world, .initial = automatic, .range = {0, 1e6}, .unit = "m/s",
              .effect = Effect::reshape, .follows = automatic_sleep_speed,
              .help = "A slower ball in a crowd counts as still; a lone one must be 50 times slower. "
                      "On auto it follows gravity and the balls' size."},
    Parameter{.key = "world.sleep_time", .kind = Kind::world, .initial = 0.5, .range = {0, 1000}, .unit = "s",
              .help = "How long a group must be still before it sleeps."},

    Parameter{.key = "sand.count", .kind = Kind::sand, .group = "Set-up", .label = "Count",
              .type = Type::integer, .initial = std::int64_t{32768}, .range = {1, 8'000'000}, .logarithmic = true,
              .unit = "grains", .effect = Effect::restart,
              .help = "How many grains there are, as far as the device's memory allows."},
    Parameter{.key = "sand.grain_radius", .kind = Kind::sand, .group = "Set-up", .label = "Grain radius",
              .initial = automatic, .range = {0, 100}, .slider = {0.0001, 0.05}, .logarithmic = true,
              .unit = "units", .effect = Effect::reshape, .follows = automatic_grain_radius,
              .help = "The largest grain's radius. On auto it follows the count and the covered area."},
    Parameter{.key = "sand.size", .kind = Kind::sand, .group = "Set-up", .label = "Field size",
              .type = Type::pair, .initial = Pair{1, 1}, .range = {0.001, 1000}, .slider = {0.25, 4},
              .logarithmic = true, .unit = "units", .effect = Effect::reshape,
              .help = "The field's width and height. It is centred on the origin."},
    Parameter{.key = "sand.precision", .kind = Kind::sand, .group = "Set-up", .label = "Precision",
              .type = Type::integer, .initial = std::int64_t{32}, .range = {16, 32}, .choices = precisions,
              .unit = "bits",
              .help = "16 rounds each position to a half float every tick, so grains stall short of home."},
    Parameter{.key = "three_balls.white_radius", .kind = Kind::three_balls, .group = "Set-up",
              .label = "White radius", .initial = 0.42, .range = {0.001, 100}, .slider = {0.05, 1}, .unit = "units",
              .help = "The size of the white ball, which pushes and is never pushed."},
    Parameter{.key = "three_balls.ball_radius", .kind = Kind::three_balls, .group = "Set-up",
              .label = "Ball radius", .initial = 0.3, .range = {0.001, 100}, .slider = {0.05, 1}, .unit = "units",
              .help = "The size of the red, blue and yellow balls."},
    Parameter{.key = "three_balls.push_step", .kind = Kind::three_balls, .group = "Set-up",
              .label = "Push step", .initial = 0.1, .range = {0, 100}, .slider = {0, 0.5}, .unit = "units",
              .help = "How far a ball moves away on each tick that it touches the white ball."},
    Parameter{.key = "three_balls.pulse_ticks", .kind = Kind::three_balls, .group = "Set-up",
              .label = "Pulse period", .type = Type::integer, .initial = std::int64_t{300},
              .range = {1, 1'000'000'000}, .slider = {15, 3600}, .logarithmic = true, .unit = "ticks",
              .help = "The time between pulses, at 60 ticks a second. A pulse samples new held positions."},
    Parameter{.key = "three_balls.white_speed", .kind = Kind::three_balls, .group = "Set-up",
              .label = "White speed", .initial = 0.6, .range = {0, 60}, .slider = {0, 3}, .unit = "turns/s",
              .help = "How fast the white ball goes through the turns of its noise path."},
    Parameter{.key = "seed", .group = "Set-up", .label = "Seed",
              .type = Type::integer, .initial = std::int64_t{1}, .range = {0, 4'294'967'295}, .slider = {0, 100},
              .effect = Effect::restart,
              .help = "Picks the random numbers. The same seed gives the same scene."},

    Parameter{.key = "sand.text", .kind = Kind::sand, .group = "Shape", .label = "Text", .type = Type::text,
              .initial = ""sv, .range = {0, 2000}, .effect = Effect::reshape,
              .help = "Words for the grains to rest in, in any language and on any number of lines."},
    Parameter{.key = "sand.font", .kind = Kind::sand, .group = "Shape", .label = "Font", .type = Type::text,
              .initial = "Inter, Sans Bold"sv, .range = {0, 200}, .effect = Effect::reshape, .matters = has_words,
              .help = "An installed family and a style, such as Serif Bold Italic. Of several, the first that is there."},
    Parameter{.key = "sand.align", .kind = Kind::sand, .group = "Shape", .label = "Lines", .type = Type::choice,
              .initial = "centre"sv, .choices = alignments, .effect = Effect::reshape, .matters = has_words,
              .help = "How the lines of a text stand under each other."},
    Parameter{.key = "sand.image", .kind = Kind::sand, .group = "Shape", .label = "Picture", .type = Type::text,
              .initial = ""sv, .range = {0, 4096}, .effect = Effect::reshape, .names_file = true,
              .help = "A PNG or a JPEG, in place of a text. Grains rest where it is opaque, or if all is, where it is bright."},
    Parameter{.key = "sand.image_colours", .kind = Kind::sand, .group = "Shape", .label = "Picture's colours",
              .type = Type::flag, .initial = false, .effect = Effect::reshape, .matters = has_shapes,
              .help = "Each grain takes the picture's colour at its place, and not the palette's."},
    Parameter{.key = "sand.invert", .kind = Kind::sand, .group = "Shape", .label = "Invert", .type = Type::flag,
              .initial = false, .effect = Effect::reshape, .matters = has_shapes,
              .help = "Grains rest where the picture is dark, or clear. Use it for a logo on a white ground."},
    Parameter{.key = "sand.margin", .kind = Kind::sand, .group = "Shape", .label = "Margin", .initial = 0.1,
              .range = {0, 0.49}, .unit = "fields", .effect = Effect::reshape, .matters = has_shapes,
              .help = "The least room round the shape, as a share of the field's shorter side."},
    Parameter{.key = "sand.placement", .kind = Kind::sand, .group = "Shape", .label = "Placement", .type = Type::pair,
              .initial = Pair{0, 0}, .range = {-1, 1}, .effect = Effect::reshape, .matters = has_shapes,
              .help = "Moves the shape right and up. At 1 or -1 it touches the field's edge."},
    Parameter{.key = "sand.seconds", .kind = Kind::sand, .group = "Shape", .label = "Time for each", .initial = 6.0,
              .range = {0, 1e7}, .slider = {0, 30}, .unit = "s", .effect = Effect::reshape, .matters = plays_list,
              .help = "How long a shape of the list stays. With 0 it waits for the action Next shape."},

    Parameter{.key = "sand.palette", .kind = Kind::sand, .group = "Look", .label = "Palette",
              .type = Type::choice, .initial = "sand"sv, .choices = palette_names,
              .help = "The ramp that each grain picks its colour from. With random, it shows its own RGB noise."},
    Parameter{.key = "world.palette", .kind = Kind::world, .group = "Look", .label = "Palette",
              .type = Type::choice, .initial = "sand"sv, .choices = palette_names,
              .help = "The ramp that each ball takes its colour from."},
    Parameter{.key = "world.surface_palette", .kind = Kind::world, .group = "Look", .label = "Surfaces",
              .type = Type::choice, .initial = "lagoon"sv, .choices = palette_names, .matters = has_faces,
              .help = "The ramp for cloth and meshes."},
    Parameter{.key = "view.colour_by", .kind = Kind::world, .group = "Look", .label = "Colour by",
              .type = Type::choice, .initial = "chance"sv, .choices = ball_colourings,
              .help = "What picks a ball's place on the ramp. Thirds gives every third ball another colour."},
    Parameter{.key = "view.mode", .kind = Kind::sand, .group = "Look", .label = "View",
              .type = Type::choice, .initial = "normal"sv, .choices = view_modes,
              .help = "Inverted is the untouched picture minus the present one. Difference also lights moved grains."},
    Parameter{.key = "view.grains", .kind = Kind::sand, .type = Type::choice, .initial = "auto"sv, .choices = grain_drawings,
              .help = "Splats are much faster than quads, and look the same for grains of about a pixel."},
    Parameter{.key = "view.stage", .kind = Kind::sand, .group = "Look", .label = "Inspect stage",
              .type = Type::choice, .initial = "off"sv, .choices = stages,
              .help = "Colours each grain by one stage of its next tick, in place of the palette and the view."},
    Parameter{.key = "view.yaw", .kind = Kind::three_balls, .also = Kind::world,
              .group = "Look", .label = "Orbit",
              .initial = 25.0, .range = {-180, 180}, .unit = "degrees", .matters = has_depth,
              .help = "Where the camera stands round a 3D scene. The three balls have a second one opposite."},
    Parameter{.key = "view.pitch", .kind = Kind::three_balls, .also = Kind::world,
              .group = "Look", .label = "Tilt",
              .initial = 22.0, .range = {0, 85}, .unit = "degrees", .matters = has_depth,
              .help = "How steeply the camera looks down on a 3D scene."},
    Parameter{.key = "view.zoom", .kind = Kind::three_balls, .also = Kind::world,
              .group = "Look", .label = "Zoom",
              .initial = 1.0, .range = {0.2, 1000}, .slider = {0.2, 50}, .logarithmic = true, .unit = "×",
              .help = "Magnifies the picture. The mouse wheel changes it too."},
    Parameter{.key = "view.pan", .kind = Kind::world, .group = "Look", .label = "Pan", .type = Type::pair,
              .initial = Pair{0, 0}, .range = {-1000, 1000}, .slider = {-0.5, 0.5}, .unit = "worlds",
              .help = "How far right and up the camera is moved, in diagonals of the world."},
    Parameter{.key = "view.background", .group = "Look", .label = "Background",
              .type = Type::colour, .initial = automatic, .follows = automatic_background,
              .help = "The colour behind everything. On auto it is near black, and black in the inverted views."},
    Parameter{.key = "view.background_image", .group = "Look", .label = "Background picture", .type = Type::text,
              .initial = ""sv, .range = {0, 4096}, .names_file = true,
              .help = "A PNG or a JPEG that covers the canvas, behind the grains."},
    Parameter{.key = "view.transparent", .group = "Look", .label = "Transparent", .type = Type::flag, .initial = false,
              .help = "Leaves the background's colour out, for pictures and videos with alpha."},
    Parameter{.key = "view.trails", .group = "Look", .label = "Trails", .initial = 0.0, .range = {0, 10}, .slider = {0, 3},
              .unit = "s", .help = "How long what has moved stays in the picture."},

    Parameter{.key = "live.idle_seconds", .kind = Kind::sand, .also = Kind::world, .group = "Live input",
              .label = "Idle after", .initial = -1.0, .range = {-1, 1e6}, .slider = {-1, 120}, .unit = "s",
              .help = "A pointer moves by itself once nobody has moved one for this long. Below 0 it never does."},
    Parameter{.key = "live.idle_period", .kind = Kind::sand, .also = Kind::world, .group = "Live input",
              .label = "Idle period", .initial = 10.0, .range = {0.1, 1e6}, .slider = {2, 60}, .unit = "s",
              .help = "The time in which the idle pointer goes once round its path."},
    Parameter{.key = "live.timeout", .kind = Kind::sand, .also = Kind::world, .group = "Live input",
              .label = "Time-out", .initial = 10.0, .range = {0, 1e6}, .slider = {0, 60}, .unit = "s",
              .help = "A sender's pointers lift after this much silence, until it speaks again. With 0 they never do."},
    Parameter{.key = "live.tool", .kind = Kind::world, .group = "Live input", .label = "Tool", .type = Type::choice,
              .initial = "push"sv, .choices = live_tools, .help = "What the pointers of TUIO and OSC do."},
    Parameter{.key = "live.grey", .kind = Kind::sand, .group = "Live input", .label = "Silhouette's greys",
              .type = Type::pair, .initial = Pair{128, 255}, .range = {0, 255},
              .help = "In a grey frame, the silhouette is what lies between these two values."},
    Parameter{.key = "live.depth", .kind = Kind::sand, .group = "Live input", .label = "Silhouette's depths",
              .type = Type::pair, .initial = Pair{500, 2500}, .range = {0, 65535}, .slider = {0, 10000},
              .help = "The same for a 16-bit frame, in the camera's units. A 0 is no reading, and never inside."},
    Parameter{.key = "live.mirror", .kind = Kind::sand, .group = "Live input", .label = "Mirror", .type = Type::flag,
              .initial = false, .help = "Swaps a silhouette's left and right, for a camera that faces the people."},
    corner_row("live.top_left", {0, 0}),
    corner_row("live.top_right", {1, 0}),
    corner_row("live.bottom_right", {1, 1}),
    corner_row("live.bottom_left", {0, 1}),

    overlay_row("view.plots", "Plots", "Plots energy, momentum and overlap under the picture, in the window."),
    overlay_row("view.histogram", "Speed histogram", "Shows the spread of speeds beside Maxwell's, in the window."),
    overlay_row("view.velocities", "Velocities", "Draws an arrow for each ball's velocity."),
    overlay_row("view.contacts", "Contacts", "Marks each place where two things touch."),
    overlay_row("view.forces", "Force chains", "Joins touching balls by a line as wide as their force is strong."),
    overlay_row("view.grid", "Grid", "Draws the cells of the broad phase that hold a ball."),
    overlay_row("view.boxes", "Bounding boxes", "Draws the box round all that each ball can reach in one tick."),
    overlay_row("view.pairs", "Candidate pairs", "Joins the pairs that the broad phase found, and counts them."),

    noise_row("sand.position_noise.type", "Position noise"),
    noise_row("sand.position_noise.amplitude", "Position noise"),
    noise_row("sand.position_noise.offset", "Position noise", 0.0),
    noise_row("sand.position_noise.period", "Position noise"),
    noise_row("sand.position_noise.harmonics", "Position noise"),
    noise_row("sand.position_noise.gain", "Position noise"),
    noise_row("sand.position_noise.exponent", "Position noise"),
    noise_row("sand.position_noise.clamp", "Position noise"),

    noise_row("sand.size_noise.type", "Size noise"),
    noise_row("sand.size_noise.amplitude", "Size noise"),
    noise_row("sand.size_noise.offset", "Size noise"),
    noise_row("sand.size_noise.period", "Size noise"),
    noise_row("sand.size_noise.harmonics", "Size noise"),
    noise_row("sand.size_noise.gain", "Size noise"),
    noise_row("sand.size_noise.exponent", "Size noise"),
    noise_row("sand.size_noise.clamp", "Size noise"),

    noise_row("sand.colour_noise.type", "Colour noise"),
    noise_row("sand.colour_noise.amplitude", "Colour noise"),
    noise_row("sand.colour_noise.offset", "Colour noise"),
    noise_row("sand.colour_noise.period", "Colour noise"),
    noise_row("sand.colour_noise.harmonics", "Colour noise"),
    noise_row("sand.colour_noise.gain", "Colour noise"),
    noise_row("sand.colour_noise.exponent", "Colour noise"),
    noise_row("sand.colour_noise.clamp", "Colour noise"),
};
// clang-format on

}  // namespace table

consteval Key::Key(const char* name) : index_(0) {
    // Past the last row, `at` stops the compiler.
    while (table::rows.at(index_).key != name) ++index_;
}

}  // namespace sunaba
