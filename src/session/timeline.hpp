#pragma once

#include <deque>

#include "session/session_recorder.hpp"

namespace sunaba {

/// The recent past of a run, to go back into: a snapshot now and then, and the inputs between them. The
/// snapshots stay on the GPU, so keeping them never waits for it. A tick stands for the moment before the
/// step that left it.
class Timeline {
public:
    static constexpr std::size_t ticks_between_snapshots = 30;

    /// The oldest past is dropped to stay within `budget` bytes. A state of more than half that has none.
    explicit Timeline(std::size_t budget) : budget_(budget) {}

    /// Call both at the last tick. `mark` is kept for `cut`.
    void before_step(const Session& session, SessionRecorder::Mark mark);
    /// For a step or an input that the session has taken.
    void note(const Change& change, const Session& session);
    void clear();

    [[nodiscard]] bool is_empty() const { return chapters_.empty(); }
    // These need it not to be empty.
    [[nodiscard]] std::int64_t first_tick() const { return chapters_.front().start.tick; }
    [[nodiscard]] std::int64_t last_tick() const { return last_tick_; }
    /// Puts the session as it was at one of those ticks.
    void seek(Session& session, std::int64_t tick) const;
    /// Forgets all after a tick that is not the last. Returns that tick's mark.
    SessionRecorder::Mark cut(std::int64_t tick);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }
    /// Whether the state was too large at the last step.
    [[nodiscard]] bool is_too_small() const { return is_too_small_; }

private:
    struct Entry {
        Change change;
        std::int64_t tick;  ///< Before it.
        SessionRecorder::Mark mark;
        std::shared_ptr<const ScenePictures> pictures;  ///< Those in use after it.
        std::size_t bytes;
    };
    struct Chapter {
        Snapshot start;
        std::vector<Entry> entries{};
    };

    void make_room_for(std::size_t bytes);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::deque<Chapter> chapters_;
    std::int64_t last_tick_ = 0;
    SessionRecorder::Mark mark_;
    bool is_too_small_ = false;
};

}  // namespace sunaba
