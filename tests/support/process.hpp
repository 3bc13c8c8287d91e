#pragma once

#include <chrono>
#include <csignal>
#include <functional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace sunaba {

struct Outcome {
    int status = 0;  ///< The exit status, or minus the signal that ended it.
    std::string out;
    std::string err;
};

/// A program running in `folder`, with no shell. It is stopped at the end of the test at the latest.
class Process {
public:
    /// Each of `environment` is NAME=VALUE, or a bare NAME to unset.
    Process(const std::vector<std::string>& command, const std::filesystem::path& folder,
            const std::vector<std::string>& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] std::string out() const { return logs_.read("out"); }
    [[nodiscard]] std::string err() const { return logs_.read("err"); }
    Outcome wait();
    [[nodiscard]] int id() const { return id_; }
    /// Sends the signal, and waits.
    Outcome stop(int signal = SIGTERM);

private:
    TempFolder logs_;
    int id_ = 0;
};

/// Polls until `condition` holds. The limit is long: it only keeps a broken test from hanging.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace sunaba
