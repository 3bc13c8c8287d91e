#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "app/window/autosave.hpp"
#include "app/window/questions.hpp"
#include "app/window/scrubber.hpp"

namespace sunaba {

/// Sees to it that no work is lost: it asks before an action that would drop some, and autosaves.
class UnsavedWork {
public:
    UnsavedWork(const Document& document, Scrubber& scrubber, Questions& questions, Notices& notices)
        : document_(&document), scrubber_(&scrubber), questions_(&questions), notices_(&notices) {}

    [[nodiscard]] bool exists() const { return document_->has_unsaved_work(scrubber_->latest_scene()); }
    /// Runs the action at once, or, if there is unsaved work, when the user has saved or discarded it.
    void confirm_loss(std::function<void()> action);
    /// Call when the scene that is showing has been written to its file.
    void mark_saved();

    /// Asks first, if work would be lost.
    void quit();
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    /// Until this is called, nothing is autosaved.
    void keep_autosaves_in(const std::filesystem::path& folder) { autosave_.emplace(folder); }
    /// Returns false, with a notice, if the autosave could not be written.
    bool autosave();
    /// Call a few times a second.
    void autosave_if_due();

private:
    const Document* document_;
    Scrubber* scrubber_;
    Questions* questions_;
    Notices* notices_;
    std::optional<Autosave> autosave_;
    std::chrono::steady_clock::time_point last_autosave_;
    bool has_quit_ = false;
};

}  // namespace sunaba
