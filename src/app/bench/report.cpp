#include "app/bench/report.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "sunaba/version.hpp"

namespace sunaba {
namespace {

std::string row_of(const Timing& timing, std::string_view indent) {
    std::string row =
        fmt::format("  {:<34}{:>10.3f}{:>10.3f}", fmt::format("{}{}", indent, timing.name),
                    percentile(timing.milliseconds, 0.5), percentile(timing.milliseconds, 0.95));
    if (timing.ratio) row += fmt::format("{:>8.2f} x", *timing.ratio);
    if (timing.ratio && timing.target) {
        row += fmt::format("   at {} {:g} x: {}", timing.target->is_least ? "least" : "most",
                           timing.target->ratio, timing.target->is_met_by(*timing.ratio) ? "met" : "MISSED");
    }
    return row + '\n';
}

toml::array objects_of(const std::vector<Timing>& timings) {
    toml::array objects;
    for (const Timing& timing : timings) {
        toml::table object{{"name", timing.name},
                           {"median_ms", percentile(timing.milliseconds, 0.5)},
                           {"p95_ms", percentile(timing.milliseconds, 0.95)},
                           {"samples", std::ssize(timing.milliseconds)}};
        if (timing.ratio) object.insert("ratio", *timing.ratio);
        if (timing.ratio && timing.target) {
            object.insert(timing.target->is_least ? "least_ratio" : "most_ratio", timing.target->ratio);
            object.insert("met", timing.target->is_met_by(*timing.ratio));
        }
        objects.push_back(std::move(object));
    }
    return objects;
}

}  // namespace

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
    return values.at(std::max<std::size_t>(rank, 1) - 1);
}

std::string to_table(const Section& section) {
    std::string table = fmt::format("\n{}\n  {:<34}{:>10}{:>10}\n", section.title, "ms", "median", "95%");
    for (const Timing& timing : section.timings) table += row_of(timing, "");
    if (!section.passes.empty()) table += "  by pass\n";
    for (const Timing& pass : section.passes) table += row_of(pass, "  ");
    for (const Fact& fact : section.facts)
        table += fmt::format("  {:<34}{:>10.4g}{}{}\n", fact.name, fact.value, fact.unit.empty() ? "" : " ",
                             fact.unit);
    return table;
}

std::string to_json(const DeviceInfo& device, const std::vector<Section>& sections) {
    toml::array objects;
    for (const Section& section : sections) {
        toml::array facts;
        for (const Fact& fact : section.facts)
            facts.push_back(toml::table{{"name", fact.name}, {"value", fact.value}, {"unit", fact.unit}});
        objects.push_back(toml::table{{"title", section.title},
                                      {"timings", objects_of(section.timings)},
                                      {"passes", objects_of(section.passes)},
                                      {"facts", std::move(facts)}});
    }
    const toml::table whole{{"format", 1},
                            {"sunaba", version},
                            {"renderer", device.renderer},
                            {"vendor", device.vendor},
                            {"opengl", device.version},
                            {"sections", std::move(objects)}};
    std::ostringstream text;
    text << toml::json_formatter(whole) << '\n';
    return text.str();
}

}  // namespace sunaba
