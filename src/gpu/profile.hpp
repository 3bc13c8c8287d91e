#pragma once

#include <chrono>
#include <map>
#include <string_view>
#include <vector>

#include "gpu/object.hpp"

namespace sunaba {

/// Times every launch of whole frames, for a benchmark. Unlike PassTimers it waits for the GPU, after each
/// frame. A GPU stamps the times itself; llvmpipe runs each launch to its end, and the clock is read.
class Profile {
public:
    explicit Profile(Device& device) : device_(&device) {}

    template <class Function>
    void time(std::string_view name, Function launch) {
        mark(between_launches);
        launch();
        mark(name);
    }

    template <class Function>
    void frame(const Function& run) {
        mark({});
        run();
        mark(between_launches);
        end_frame();
    }

    /// For each pass, its milliseconds in each frame so far.
    [[nodiscard]] const std::map<std::string_view, std::vector<double>>& passes() const { return passes_; }

    static constexpr std::string_view between_launches = "clears, copies and host";

private:
    struct Mark {
        std::string_view name;  ///< Of what has just ended.
        double milliseconds;
    };

    void mark(std::string_view name);
    void end_frame();

    Device* device_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::vector<Mark> marks_;
    std::vector<Object> queries_;
    std::map<std::string_view, std::vector<double>> passes_;
    std::size_t frames_ = 0;
};

}  // namespace sunaba
