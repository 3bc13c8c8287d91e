#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace sunaba {

/// Tells on standard error how far a run is. A short run says nothing, and nor does an endless one.
class Progress {
public:
    /// `unit` names what is counted, and must outlive this.
    explicit Progress(std::int64_t total, std::string_view unit = "tick");
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void reached(std::int64_t count);

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t total_;
    std::string_view unit_;
    bool terminal_;
    bool line_is_open_ = false;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_report_ = start_ + std::chrono::seconds(1);
};

}  // namespace sunaba
