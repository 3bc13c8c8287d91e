#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "app/check/report.hpp"
#include "app/commands/commands.hpp"
#include "files/output_file.hpp"
#include "platform/headless_context.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// At once, so that the report shows how far it got if the driver then crashes.
void show(const std::string& text) {
    fmt::print("{}", text);
    static_cast<void>(std::fflush(stdout));
}

}  // namespace

void check_device(const CheckOptions& options) {
    // A bad name is refused before the wait.
    if (options.json) OutputFile(to_path(*options.json)).write("");
    const HeadlessContext context(options.device, true);
    Gpu gpu(HeadlessContext::get_proc_address);
    show(report_heading(gpu.device.info));
    Workshop workshop(gpu);
    std::vector<CheckResult> results;
    for (const DeviceCheck& check : all_checks())
        show(to_text(results.emplace_back(run_check(workshop, check))));

    const auto passed = std::ranges::count_if(results, &CheckResult::passes);
    show(fmt::format("\n{} of {} checks passed\n", passed, results.size()));
    if (options.json) write_file(to_path(*options.json), to_json(gpu.device.info, results));
    if (passed < std::ssize(results))
        throw Error(fmt::format("{} failed the check", gpu.device.info.renderer));
}

}  // namespace sunaba
