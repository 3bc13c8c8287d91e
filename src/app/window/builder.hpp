#pragma once

#include <filesystem>
#include <optional>

#include "app/window/build_tools.hpp"
#include "app/window/editor.hpp"

namespace sunaba {

/// Adds, changes and deletes a world's things, and holds the selection. What it refuses becomes a notice.
class Builder final : private PlayerObserver {
public:
    Builder(Player& player, Editor& editor, Notices& notices)
        : PlayerObserver(player), player_(&player), editor_(&editor), notices_(&notices) {}

    /// None while the selected thing is not in the scene. An undo or a redo may bring it back.
    [[nodiscard]] std::optional<ThingId> selection() const { return is_in_scene_ ? selected_ : std::nullopt; }
    void select(std::optional<ThingId> thing);

    /// False if it was refused.
    bool build(BuildTool tool, const Gesture& gesture);
    /// Adds a picture or a mesh as a rigid body.
    void drop(const std::filesystem::path& path);
    void edit_selection(std::string_view key, std::string_view text);
    void delete_selection();
    /// Makes the world as it is now the scene's starting pose.
    void capture_pose();

private:
    void after_open() override { select(std::nullopt); }
    void after_revision() override { select(selected_); }
    void commit(const Revision& revision);
    /// A fill that no longer fits gives way.
    void commit_among_grains(Revision revision);

    Player* player_;
    Editor* editor_;
    Notices* notices_;
    std::optional<ThingId> selected_;
    bool is_in_scene_ = false;  ///< Kept, since finding out may search a million balls.
};

}  // namespace sunaba
