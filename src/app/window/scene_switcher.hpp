#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "app/window/editor.hpp"
#include "app/window/unsaved_work.hpp"
#include "files/scene_reader.hpp"

namespace sunaba {

/// The scenes on the switcher and on the keys 1 to 4.
inline constexpr std::array<std::string_view, 4> first_scenes{"sand", "sand-inverted", "three-balls",
                                                              "logo-grains"};

/// The built-in scenes, and what the user has tuned in each.
class SceneSwitcher {
public:
    SceneSwitcher(Player& player, Editor& editor, Document& document, UnsavedWork& unsaved_work,
                  Notices& notices)
        : player_(&player),
          editor_(&editor),
          document_(&document),
          unsaved_work_(&unsaved_work),
          notices_(&notices) {}

    [[nodiscard]] const std::vector<BuiltInScene>& built_ins() const { return built_ins_; }
    /// There must be one of that name.
    [[nodiscard]] const BuiltInScene& built_in(std::string_view name) const;
    /// The name of the one that is showing; empty for a scene from a file.
    [[nodiscard]] const std::string& current() const { return document_->built_in_name(); }

    /// Keeps what was tuned and, between two views of the sand, the sand itself. It first asks, if work would
    /// be lost.
    void switch_to(std::string_view name);
    /// For what comes over the network. It cannot ask, and throws an Error if work would be lost.
    void switch_remotely(std::string_view name);
    /// Call before another scene opens.
    void remember_tuning();

private:
    void switch_now(const BuiltInScene& built_in);

    Player* player_;
    Editor* editor_;
    Document* document_;
    UnsavedWork* unsaved_work_;
    Notices* notices_;
    std::vector<BuiltInScene> built_ins_ = built_in_scenes();
    std::map<std::string, std::vector<Edit>> tunings_;  ///< For each family of scenes.
};

}  // namespace sunaba
