#include "files/balls_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/thing_fields.hpp"
#include "files/csv_reader.hpp"

namespace sunaba {
namespace {

constexpr std::array<std::string_view, 15> known_columns{
    "x", "y", "radius", "id", "z", "vx", "vy", "vz", "wx", "wy", "wz", "mass", "asleep", "pinned", "liquid"};
constexpr std::size_t required_columns = 3;
constexpr std::array<std::string_view, 3> colour_columns{"r", "g", "b"};

/// A column of remarks does no harm, but a misspelt one would lose its values.
void check_columns(const CsvReader& csv) {
    const auto has = [&csv](std::string_view name) { return std::ranges::count(csv.columns(), name) > 0; };
    const bool has_colours = std::ranges::all_of(colour_columns, has);
    for (const std::string& column : csv.columns()) {
        if (column.empty() || (has_colours && std::ranges::count(colour_columns, column) > 0)) continue;
        if (const std::string_view meant = nearest(column, known_columns); edit_distance(column, meant) == 1)
            csv.fail(fmt::format("unknown column {}; the nearest is {}", excerpt(column), meant));
        if (column == "tick" || column == "variant")
            csv.fail(fmt::format(
                "this file holds the states of several {0}s; keep the rows of one, and drop the column {0}",
                column));
    }
}

}  // namespace

std::vector<BallDef> parse_balls(std::string text, std::string file, std::size_t dimensions) {
    CsvReader csv(std::move(text), std::move(file), {known_columns, required_columns});
    check_columns(csv);
    // A 2D world has no room for what would leave its plane.
    const Range off_plane = dimensions == 3 ? coordinate_range : Range{};
    std::vector<BallDef> balls;
    while (csv.next_row()) {
        if (balls.size() == max_balls) csv.fail(fmt::format("the limit is {} balls", max_balls));
        balls.push_back({.position = {csv.real("x", coordinate_range), csv.real("y", coordinate_range),
                                      csv.real("z", off_plane, 0)},
                         .velocity = {csv.real("vx", coordinate_range, 0),
                                      csv.real("vy", coordinate_range, 0), csv.real("vz", off_plane, 0)},
                         .spin = {csv.real("wx", off_plane, 0), csv.real("wy", off_plane, 0),
                                  csv.real("wz", coordinate_range, 0)},
                         .radius = csv.real("radius", size_range),
                         .mass = csv.real("mass", mass_range, 0),
                         .pinned = csv.flag("pinned", false),
                         .liquid = csv.integer("liquid", {0, max_balls}, 0)});
        if (balls.back().pinned && balls.back().liquid > 0) csv.fail("a particle of liquid cannot be pinned");
    }
    return balls;
}

}  // namespace sunaba
