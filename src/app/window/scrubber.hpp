#pragma once

#include <optional>

#include "app/window/document.hpp"
#include "app/window/player.hpp"

namespace sunaba {

/// The user's way along the timeline. In the past the scene has its earlier values, so this keeps the latest
/// ones, and makes a whole visit one step to undo.
class Scrubber {
public:
    Scrubber(Player& player, Document& document) : player_(&player), document_(&document) {}

    /// Pauses, and goes to the nearest tick that the timeline has.
    void seek(std::int64_t tick);
    /// Pauses, and goes to any tick: along the timeline if that has it, and else by running there.
    void go_to(std::int64_t tick);
    void step_back() { seek(player_->session().tick() - 1); }
    /// Pauses, and goes on by one tick. In the past, that is the next one of the timeline.
    void step_forward();

    /// The scene with the user's latest values, also while the timeline shows earlier ones.
    [[nodiscard]] const Scene& latest_scene() const { return hides_latest() ? *latest_ : player_->scene(); }
    /// Goes to where that scene is showing.
    void show_latest();
    /// The values that are showing count as the latest from now on.
    void forget_latest() { latest_.reset(); }

private:
    [[nodiscard]] bool hides_latest() const { return latest_ && player_->is_in_past(); }

    Player* player_;
    Document* document_;
    std::optional<Scene> latest_;  ///< As it was when the timeline left the present.
    bool has_undo_step_ = false;   ///< For this visit to the past.
};

}  // namespace sunaba
