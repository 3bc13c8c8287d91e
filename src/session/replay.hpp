#pragma once

#include <functional>
#include <utility>

#include "files/recording.hpp"
#include "session/session.hpp"

namespace sunaba {

/// Throws an InputError for a KEY=VALUE that no scene would take.
void check_setting(std::string_view setting);

/// Runs a recording again, and checks it against its hashes. Its ticks count from the recording's start,
/// through any resets and changes of scene.
class Replay {
public:
    using Warn = std::function<void(const std::string&)>;

    /// Goes to tick 0. Each of `settings` is KEY=VALUE, and holds throughout, in the scenes that have the
    /// key.
    Replay(Gpu& gpu, RecordingReader reader, std::vector<std::string> settings, Warn warn);
    Replay(Gpu& gpu, const std::filesystem::path& path, std::vector<std::string> settings, Warn warn)
        : Replay(gpu, RecordingReader(path), std::move(settings), std::move(warn)) {}

    /// Goes to the next tick, which there must be, with all that was done before the step that left it.
    void advance();

    [[nodiscard]] Session& session() { return *session_; }
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] std::int64_t last_tick() const { return reader_.ticks(); }
    /// Whether a hash differed, with no other device, shaders or settings to explain it.
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    /// Those of the settings that no scene so far had a key for.
    [[nodiscard]] const std::vector<std::string>& unused_settings() const { return unused_; }

private:
    void run_up_to_step();
    void take(const Maker& maker);
    void take(Check check);
    void take(Change change);
    void take_settings(Change& change);

    Gpu* gpu_;
    RecordingReader reader_;
    std::vector<std::string> settings_, unused_;
    Warn warn_;
    std::optional<Session> session_;
    Scene recorded_{Kind::sand};  ///< As it would be without the settings.
    std::optional<Change> next_step_;
    std::int64_t tick_ = 0;
    std::optional<std::int64_t> last_match_;
    bool may_differ_;
    bool has_differed_ = false;
    bool has_failed_ = false;
};

}  // namespace sunaba
