#pragma once

#include "support/process.hpp"

namespace sunaba {

/// Runs the program, and others, in a folder of its own and with no display.
class CommandLine : public testing::Test {
protected:
    /// The arguments are split at spaces.
    [[nodiscard]] static std::vector<std::string> command(std::string arguments,
                                                          const std::string& program = program_path()) {
        std::ranges::replace(arguments, ' ', '\n');
        return lines_of(program + '\n' + arguments);
    }

    Outcome sunaba(const std::string& arguments, std::vector<std::string> environment = {}) {
        environment.insert(environment.end(), {"DISPLAY", "WAYLAND_DISPLAY"});
        return Process(command(arguments), folder.path(), environment).wait();
    }

    /// The standard output of a command that must succeed.
    std::string output_of(const std::string& arguments, const std::vector<std::string>& environment = {}) {
        const Outcome outcome = sunaba(arguments, environment);
        EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
        return outcome.out;
    }

    /// The same, of another program.
    std::string tool(const std::vector<std::string>& words) {
        const Outcome outcome = Process(words, folder.path()).wait();
        EXPECT_EQ(outcome.status, 0) << words.front() << ": " << outcome.err;
        return outcome.out;
    }
    /// The system's own Python is the one that has its packages.
    std::string python(const std::string& script) { return tool({"/usr/bin/python3", "-c", script}); }

    TempFolder folder;
};

}  // namespace sunaba
