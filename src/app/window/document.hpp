#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "core/scene.hpp"
#include "files/file_watch.hpp"

namespace sunaba {

/// A scene's file, as it was when it was last read or written here.
struct SceneSource {
    std::filesystem::path file{};  ///< Empty if it has none.
    FileStamp stamp{};

    bool operator==(const SceneSource&) const = default;
};

/// The scene as a piece of work: what it was before each edit, and what of it is safe in a file.
/// How it is looked at, the keys of [view], is no part of that.
class Document {
public:
    /// For a scene that is in no file, and holds no work of the user's yet.
    explicit Document(const Scene& scene) : baseline_(scene), saved_(scene) {}

    /// The scene as it was opened. Its values are what a revert goes back to, and what tunings are measured
    /// from.
    [[nodiscard]] const Scene& baseline() const { return baseline_; }
    /// Gives the baseline the things of a revised scene, since the sliders' reach follows those.
    void fit_baseline_to(const Scene& scene);

    /// It began as that built-in scene.
    void mark_built_in(const std::string& name, const Scene& built_in);
    /// Empty unless it did.
    [[nodiscard]] const std::string& built_in_name() const { return built_in_name_; }
    /// The path that it was opened from or saved to, if any. Unlike `file`, this may be a pipe.
    [[nodiscard]] const std::filesystem::path& location() const { return location_; }
    void set_location(const std::filesystem::path& path) { location_ = path; }

    /// `scene` is now safe in the file. It may differ from `in_file` by what the command line set.
    void mark_saved(const Scene& scene, const std::filesystem::path& file, const Scene& in_file);
    /// These values will not count as unsaved work.
    void exempt(const std::vector<Edit>& edits);
    /// `scene` is unsaved work that began with that file.
    void mark_recovered(const Scene& scene, const SceneSource& source);
    void mark_unsaved() { saved_.reset(); }
    /// Things that were built, a calibration, or values that were changed in a scene that has a file.
    [[nodiscard]] bool has_unsaved_work(const Scene& scene) const;
    [[nodiscard]] bool has_unsaved_things(const Scene& scene) const;

    /// Whether its file, or one that it names, was saved by another program since the last call.
    bool changed_outside() { return watch_.changed(); }
    [[nodiscard]] const std::filesystem::path& file() const { return source_.file; }
    [[nodiscard]] const SceneSource& source() const { return source_; }
    /// Whether `path` is its file, and holds changes that were never read.
    [[nodiscard]] bool has_unread_changes(const std::filesystem::path& path) const;
    /// `fresh` from the file, with those values of `scene` that were changed here and not there.
    [[nodiscard]] Scene merged(const Scene& scene, const Scene& fresh) const;
    void mark_reloaded(const Scene& fresh);

    /// Call with the scene as it was before an edit. Edits of one key in a row are one step.
    void remember(const Scene& before, std::string_view key = {});

    enum class Direction : std::uint8_t { back, forward };
    [[nodiscard]] bool can_go(Direction direction) const {
        return !(direction == Direction::back ? past_ : future_).empty();
    }
    /// Where an undo or a redo would lead from `scene`.
    [[nodiscard]] Scene destination(Direction direction, const Scene& scene) const;
    void go(Direction direction, const Scene& from);

private:
    Scene baseline_;
    std::string built_in_name_;
    std::filesystem::path location_;
    std::optional<Scene> saved_;
    std::optional<Scene> in_file_;
    SceneSource source_;
    FileWatch watch_;
    std::deque<Scene> past_, future_;
    std::string last_key_;
};

}  // namespace sunaba
