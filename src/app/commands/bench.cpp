#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/bench/benchmarks.hpp"
#include "app/commands/commands.hpp"
#include "core/text.hpp"
#include "files/output_file.hpp"
#include "files/text_file.hpp"
#include "platform/headless_context.hpp"
#include "sunaba/error.hpp"
#include "sunaba/version.hpp"

namespace sunaba {
namespace {

std::vector<Benchmark> chosen(const std::vector<std::string>& names) {
    if (names.empty()) return {benchmarks.begin(), benchmarks.end()};
    std::vector<Benchmark> parts;
    for (const std::string& name : names) {
        const auto* const found = std::ranges::find(benchmarks, name, &Benchmark::name);
        if (found == benchmarks.end())
            throw InputError(
                fmt::format("there is no benchmark {}; there are {}", excerpt(name), benchmark_names()));
        parts.push_back(*found);
    }
    return parts;
}

}  // namespace

std::string benchmark_names() {
    std::array<std::string_view, benchmarks.size()> names;
    std::ranges::transform(benchmarks, names.begin(), &Benchmark::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

void run_benchmarks(const BenchOptions& options) {
    const std::vector<Benchmark> parts = chosen(options.parts);
    // The file is tried first and written after each part, so that a bad name or an interruption loses
    // little.
    if (options.json) OutputFile(to_path(*options.json)).write("");
    const HeadlessContext context(options.device);
    Gpu gpu(HeadlessContext::get_proc_address);
    const DeviceInfo& device = gpu.device.info;
    fmt::print("Sunaba {} on {}, OpenGL {}\n", version, device.renderer, device.version);
    Sections sections;
    for (const Benchmark& part : parts) {
        for (Section& section : part.run(gpu)) {
            fmt::print("{}", to_table(section));
            sections.push_back(std::move(section));
        }
        static_cast<void>(std::fflush(stdout));
        if (options.json) write_file(to_path(*options.json), to_json(device, sections));
    }
}

}  // namespace sunaba
