#pragma once

#include <filesystem>

#include "app/window/scene_switcher.hpp"

namespace sunaba {

/// Opens, saves and reloads the document's file. What fails becomes a notice.
class SceneFiles {
public:
    SceneFiles(Player& player, Editor& editor, Document& document, SceneSwitcher& switcher,
               UnsavedWork& unsaved_work, Questions& questions, Notices& notices)
        : player_(&player),
          editor_(&editor),
          document_(&document),
          switcher_(&switcher),
          unsaved_work_(&unsaved_work),
          questions_(&questions),
          notices_(&notices) {}

    /// Says where the first scene came from: a built-in scene's name, or a path.
    void set_first_source(std::string_view source);
    /// Asks first, if work would be lost.
    void open(const std::filesystem::path& path);
    /// Returns whether the file was written.
    bool save(const std::filesystem::path& path);
    /// Call a few times a second. Returns whether another program had saved the scene's file.
    bool reload_if_changed();

private:
    /// Gives it to the sand, or to a fill that has a shape. Returns false if the scene has neither.
    bool take_picture(const std::filesystem::path& path);
    void warn_of_overrides(const Scene& in_file);
    void warn_of_scale();

    Player* player_;
    Editor* editor_;
    Document* document_;
    SceneSwitcher* switcher_;
    UnsavedWork* unsaved_work_;
    Questions* questions_;
    Notices* notices_;
};

}  // namespace sunaba
