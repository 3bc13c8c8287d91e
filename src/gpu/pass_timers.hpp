#pragma once

#include <array>
#include <chrono>
#include <string_view>
#include <vector>

#include "gpu/object.hpp"

namespace sunaba {

/// The GPU time of each named launch. On a GPU, results are collected when ready and never waited for.
/// llvmpipe's timer queries miss nearly all of its work, so there one launch in a few is timed by the clock.
class PassTimers {
public:
    struct Pass {
        std::string_view name;
        double milliseconds = 0;  ///< For one launch, smoothed.
        std::size_t samples = 0;
        std::size_t launches = 0;
        int idle_frames = 0;

        std::array<Object, 8> queries{};  ///< A ring, deep enough for the frames that a driver queues.
        std::size_t queries_begun = 0;

        void add_sample(double sample_milliseconds);
        /// Whether it belongs to what is running now.
        [[nodiscard]] bool is_recent() const { return samples > 0 && idle_frames < 30; }
    };

    enum class Method : std::uint8_t { off, queries, clock };

    explicit PassTimers(Device& device) : device_(&device) {}

    /// The method that gives true times on this device.
    [[nodiscard]] Method best_method() const;
    /// Timing is off until this is called. It forgets the passes so far.
    void start(Method method);

    /// Launches within this one count towards it, and are not timed by themselves.
    template <class Function>
    void time(std::string_view name, Function launch) {
        const Span span(*this, name);
        launch();
    }

    /// Call once a frame. While `running`, a pass that is not launched grows old.
    void collect(bool running);
    [[nodiscard]] const std::vector<Pass>& passes() const { return passes_; }

private:
    class Span {
    public:
        Span(PassTimers& timers, std::string_view name)
            : timers_(&timers), pass_(timers.depth_++ == 0 ? timers.begin(name) : nullptr) {}
        ~Span() {
            --timers_->depth_;
            if (pass_ != nullptr) timers_->end(*pass_);
        }
        Span(const Span&) = delete;
        Span& operator=(const Span&) = delete;

    private:
        PassTimers* timers_;
        Pass* pass_;
    };

    /// Null if this launch goes untimed.
    Pass* begin(std::string_view name);
    void end(Pass& pass);

    Device* device_;
    Method method_ = Method::off;
    int depth_ = 0;
    std::vector<Pass> passes_;
    std::chrono::steady_clock::time_point launched_at_;
};

}  // namespace sunaba
