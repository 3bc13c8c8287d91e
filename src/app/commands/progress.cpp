#include "app/commands/progress.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "platform/system.hpp"

namespace sunaba {

Progress::Progress(std::int64_t total, std::string_view unit)
    : total_(total), unit_(unit), terminal_(messages_go_to_terminal()) {}

Progress::~Progress() {
    if (line_is_open_) static_cast<void>(std::fputs("\r\033[K", stderr));
}

void Progress::reached(std::int64_t count) {
    const Clock::time_point now = Clock::now();
    if (now < next_report_ || total_ == INT64_MAX) return;
    // A terminal rewrites one line; a log gets a new one now and then.
    next_report_ = now + std::chrono::milliseconds(terminal_ ? 200 : 5000);
    line_is_open_ = terminal_;
    const double done = static_cast<double>(count) / static_cast<double>(total_);
    const double seconds_left = std::chrono::duration<double>(now - start_).count() * (1 - done) / done;
    fmt::print(stderr, "{}{} {} of {} ({:.0f}%), about {:.0f} s left{}", terminal_ ? "\r" : "", unit_, count,
               total_, 100 * done, seconds_left, terminal_ ? "\033[K" : "\n");
}

}  // namespace sunaba
