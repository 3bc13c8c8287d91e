#pragma once

#include <filesystem>
#include <optional>

#include "app/window/build_tools.hpp"
#include "app/window/editor.hpp"

namespace sunaba {

/// Adds, changes and deletes a world's things, and holds the selection. What it refuses becomes a notice.
class Builder final : private PlayerObserver {
public:
    /// Also of the things that one row makes.
    static constexpr std::size_t max_selected = 2000;

    Builder(Player& player, Editor& editor, Notices& notices)
        : PlayerObserver(player), player_(&player), editor_(&editor), notices_(&notices) {}

    /// Without those that are not in the scene. An undo or a redo may bring them back.
    [[nodiscard]] const std::vector<ThingId>& selected() const { return in_scene_; }
    /// None unless just one thing is selected.
    [[nodiscard]] std::optional<ThingId> selection() const {
        return in_scene_.size() == 1 ? std::optional(in_scene_.front()) : std::nullopt;
    }
    void select(std::vector<ThingId> things);
    /// Adds it to the selection, or takes it out.
    void toggle(ThingId thing);
    /// All that has a place of its own.
    void select_all();

    /// False if it was refused.
    bool build(BuildTool tool, const Gesture& gesture);
    /// Adds a picture or a mesh as a rigid body.
    void drop(const std::filesystem::path& path);
    void edit_selection(std::string_view key, std::string_view text);
    /// Those things of the selection that can be made of it.
    void make_selection_of(const Substance& substance);
    /// Has pointers pour it from now on.
    void pour(const Substance& substance);
    void delete_selection();
    /// The bounds keep their lowest corner. With no text, the walls go.
    void resize_world(std::string_view text);
    /// Makes the world as it is now the scene's starting pose.
    void capture_pose();

    /// What is copied lasts through a change of scene.
    void copy();
    [[nodiscard]] bool can_paste() const { return clipboard_.has_value(); }
    /// With its middle there, or else beside where it was. `snap` is the step that it is moved by, or 0.
    void paste(std::optional<glm::dvec3> place, double snap = 0);
    /// From the selection to a copy that would stand clear beside it.
    [[nodiscard]] glm::dvec3 step_aside() const;
    /// Repeats the selection, so that there are `count` in all, and selects the copies.
    void make_row(std::int64_t count, glm::dvec3 step);

private:
    struct Clipping {
        Scene scene;
        std::vector<ThingId> things;
    };

    void after_open() override { select({}); }
    void after_revision() override { select(selected_); }
    void commit(const Revision& revision);
    /// A fill that no longer fits gives way.
    void commit_among_grains(Revision revision);
    void add_row(const Clipping& clipping, std::span<const glm::dvec3> shifts);
    void renew_motion(std::string_view key);

    Player* player_;
    Editor* editor_;
    Notices* notices_;
    std::vector<ThingId> selected_;
    std::vector<ThingId> in_scene_;  ///< Kept, since finding out may search a million balls.
    std::optional<Clipping> clipboard_;
};

}  // namespace sunaba
