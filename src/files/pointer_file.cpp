#include "files/pointer_file.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "files/csv_reader.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

constexpr std::array<std::string_view, 8> pointer_columns{"tick", "x",    "y",      "z",
                                                          "id",   "down", "radius", "tool"};
constexpr std::size_t required_pointer_columns = 3;
constexpr Range coordinates{-1e6, 1e6};
constexpr Range pointer_radii{0, 1000};
constexpr Range counts{0, 1e15};

PointerEvent read_event(const CsvReader& csv) {
    PointerEvent event{.tick = csv.integer("tick", counts),
                       .id = csv.integer("id", {-counts.high, counts.high}, 0),
                       .radius = static_cast<float>(csv.real("radius", pointer_radii, 0)),
                       .down = csv.flag("down", true),
                       .tool = static_cast<Tool>(csv.choice("tool", tool_names))};
    // A row that lifts the pointer need not say where.
    const std::optional<double> if_empty = event.down ? std::nullopt : std::optional(0.0);
    event.position = {static_cast<float>(csv.real("x", coordinates, if_empty)),
                      static_cast<float>(csv.real("y", coordinates, if_empty)),
                      static_cast<float>(csv.real("z", coordinates, 0))};
    return event;
}

/// Refuses a crowd now, with its line, and not in the middle of a long run.
void check_pointer_count(const std::vector<PointerEvent>& events, const std::vector<std::size_t>& lines,
                         std::string_view file) {
    std::vector<std::size_t> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return events[row].tick; });
    std::set<std::int64_t> down;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const PointerEvent& event = events[order[i]];
        if (event.down) {
            down.insert(event.id);
        } else {
            down.erase(event.id);
        }
        const bool ends_tick = i + 1 == order.size() || events[order[i + 1]].tick != event.tick;
        if (ends_tick && down.size() > max_pointers) {
            fail_at(file, lines[order[i]],
                    fmt::format("{} pointers are down at tick {}, and the limit is {}", down.size(),
                                event.tick, max_pointers));
        }
    }
}

}  // namespace

PointerFile read_pointer_file(const std::filesystem::path& path) {
    CsvReader csv(path, {pointer_columns, required_pointer_columns});
    PointerFile file;
    for (const std::string& column : csv.columns()) {
        if (!column.empty() && std::ranges::count(pointer_columns, column) == 0) {
            file.unused_columns.push_back(column);
        }
    }
    std::vector<std::size_t> lines;
    while (csv.next_row()) {
        file.events.push_back(read_event(csv));
        lines.push_back(csv.line());
    }
    check_pointer_count(file.events, lines, to_text(path));
    return file;
}

}  // namespace sunaba
