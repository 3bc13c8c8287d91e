#pragma once

#include "files/recording.hpp"
#include "session/session.hpp"

namespace sunaba {

[[nodiscard]] Maker maker_of(const Gpu& gpu);

/// Records a session. Failures throw an Error, after which it is of no more use.
class SessionRecorder {
public:
    /// Each hash waits for the GPU.
    static constexpr std::int64_t ticks_between_hashes = 60;

    /// The session must be at its start.
    SessionRecorder(const std::filesystem::path& path, const Gpu& gpu, const Session& session,
                    RecordWriter::OnCut on_cut = {});

    /// Call after the session has taken the change.
    void note(const Change& change, const Session& session);

    /// A place in the recording.
    struct Mark {
        std::uintmax_t bytes = 0;
        std::int64_t ticks = 0;
    };
    [[nodiscard]] Mark mark() const { return {writer_.size(), ticks_}; }
    /// Drops all that came after it.
    void cut_to(Mark mark);

    void finish(const Session& session);

private:
    void check(const Session& session);

    const Gpu* gpu_;
    RecordingWriter writer_;
    std::int64_t ticks_ = 0;
};

}  // namespace sunaba
