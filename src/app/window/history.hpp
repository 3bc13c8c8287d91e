#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/output_lock.hpp"
#include "session/timeline.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

/// What the window has done to its scene: the timeline, and the recording if there is one. Each change goes
/// through here. One that is made in the past drops what came after, from both, unless it is only to the
/// view.
class History {
public:
    /// Hears why the recording has ended early.
    using Failure = std::function<void(const Error&)>;

    History() = default;
    /// Says on standard error where an unfinished recording was left.
    ~History();
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    /// With a budget of 0 bytes there is no timeline.
    void keep_timeline(std::size_t budget) { timeline_ = Timeline(budget); }
    /// The session must be at its start. Throws an Error if the file cannot be written.
    void record(const std::filesystem::path& path, const Gpu& gpu, const Session& session,
                Failure on_failure);
    void finish(Session& session);

    /// Each throws what the session throws.
    void step(Session& session, const Input& input);
    void apply(Session& session, const Input& input);
    void revise(Session& session, const Scene& scene);
    /// Call with a session that has just taken the last one's place.
    void open(const Session& session);
    /// Call after Gpu::use_shaders.
    void refresh(Session& session);

    /// Goes to the nearest tick that it has. The view stays as it is.
    void seek(Session& session, std::int64_t tick);
    [[nodiscard]] bool is_in_past(const Session& session) const {
        return !timeline_.is_empty() && session.tick() < timeline_.last_tick();
    }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] bool is_recording() const { return recorder_.has_value(); }
    /// Where in the recording the session is. There must be one.
    [[nodiscard]] std::int64_t recorded_ticks(const Session& session) const {
        return recorder_->mark().ticks - (is_in_past(session) ? timeline_.last_tick() - session.tick() : 0);
    }

private:
    void drop_future(std::int64_t tick);
    void go_on_from(const Session& session);
    void note(const Change& change, const Session& session);
    void write(const std::function<void()>& action);

    Timeline timeline_{0};
    std::optional<OutputLock> lock_;
    std::string cut_note_;  ///< Where the recording was left, until that has been told.
    std::optional<SessionRecorder> recorder_;
    Failure on_failure_;
    bool has_gone_back_ = false;
    Change step_;  ///< Kept, so that it need not allocate.
};

}  // namespace sunaba
