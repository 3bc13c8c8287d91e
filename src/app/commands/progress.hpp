#pragma once

#include <chrono>
#include <cstdint>

namespace sunaba {

/// Tells on standard error how far a run is. A short run says nothing, and nor does an endless one.
class Progress {
public:
    explicit Progress(std::int64_t total_ticks);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void reached(std::int64_t tick);

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t total_ticks_;
    bool terminal_;
    bool line_is_open_ = false;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_report_ = start_ + std::chrono::seconds(1);
};

}  // namespace sunaba
