#include "app/check/report.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "sunaba/version.hpp"

namespace sunaba {
namespace {

std::string to_text(Band band) {
    if (std::isinf(band.most)) return fmt::format("at least {:g}", band.least);
    if (std::isinf(band.least)) return fmt::format("at most {:g}", band.most);
    if (band.least == band.most) return fmt::format("{:g}", band.least);
    return fmt::format("{:g} to {:g}", band.least, band.most);
}

toml::table object_of(const Measurement& measurement) {
    toml::table object{{"name", measurement.name}, {"passed", measurement.passes()}};
    for (const auto& [key, value] : {std::pair("measured", measurement.measured),
                                     {"least", measurement.expected.least},
                                     {"most", measurement.expected.most}}) {
        if (std::isfinite(value)) object.insert(key, value);
    }
    return object;
}

}  // namespace

std::string report_heading(const DeviceInfo& device) {
    return fmt::format("Sunaba    {}\nrenderer  {}\nvendor    {}\nOpenGL    {}\n\n{:<52}{:>12}  expected\n",
                       version, device.renderer, device.vendor, device.version, "", "measured");
}

std::string to_text(const CheckResult& result) {
    std::string text =
        fmt::format("{:<6}{} ({:.1f} s)\n", result.passes() ? "ok" : "FAIL", result.name, result.seconds);
    for (const Measurement& measurement : result.measurements) {
        text += fmt::format("{:<8}{:<44}{:>12g}  {}\n", measurement.passes() ? "" : "  !", measurement.name,
                            measurement.measured, to_text(measurement.expected));
    }
    for (const std::string& error : result.errors) text += fmt::format("{:<8}{}\n", "  !", error);
    return text;
}

std::string to_json(const DeviceInfo& device, std::span<const CheckResult> results) {
    toml::array checks;
    for (const CheckResult& result : results) {
        toml::array measurements;
        for (const Measurement& measurement : result.measurements)
            measurements.push_back(object_of(measurement));
        toml::array errors;
        for (const std::string& error : result.errors) errors.push_back(error);
        checks.push_back(toml::table{{"name", result.name},
                                     {"passed", result.passes()},
                                     {"seconds", result.seconds},
                                     {"measurements", std::move(measurements)},
                                     {"errors", std::move(errors)}});
    }
    const toml::table whole{{"format", 1},
                            {"sunaba", version},
                            {"renderer", device.renderer},
                            {"vendor", device.vendor},
                            {"opengl", device.version},
                            {"passed", std::ranges::all_of(results, &CheckResult::passes)},
                            {"checks", std::move(checks)}};
    std::ostringstream text;
    text << toml::json_formatter(whole) << '\n';
    return text.str();
}

}  // namespace sunaba
