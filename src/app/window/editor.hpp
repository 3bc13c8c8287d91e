#pragma once

#include <functional>
#include <string_view>

#include "app/window/document.hpp"
#include "app/window/player.hpp"

namespace sunaba {

/// Changes the running scene and its document together, so that each edit can be undone.
class Editor {
public:
    Editor(Player& player, Document& document, Notices& notices)
        : player_(&player), document_(&document), notices_(&notices) {}

    [[nodiscard]] const Scene& scene() const { return player_->scene(); }
    /// With the values that its keyframes and its present shape give it now.
    [[nodiscard]] const Scene& shown() const;
    /// The parameter, with its slider's reach fitted to the scene as it was opened.
    [[nodiscard]] Parameter slider_for(Key key) const { return slider_named(key->key); }
    [[nodiscard]] Parameter slider_named(std::string_view name) const;

    /// May throw an Error, to refuse the values that `edit` or `apply_remote` is about to set.
    std::function<void(const std::vector<Edit>&)> before_edits;

    // What these refuse becomes a notice.
    void edit(Key key, const Value& value) { edit_named(key->key, value); }
    /// Also for NAME.KEY of a force. A value that has keyframes gets one at the present time, and one that
    /// the present shape gives is changed there.
    void edit_named(std::string_view name, const Value& value);
    /// Gives the value a keyframe at the present time, or takes that away.
    void toggle_keyframe(std::string_view name);
    /// Changes the score or the list of shapes, while the scene runs on. Changes with one `gesture` in a row
    /// are one step to undo.
    void redirect(const std::function<Scene(Scene)>& change, std::string_view gesture = {});
    /// Turns the sand into a world of grains that collide.
    void make_grains_collide();
    /// Takes a value as the user typed it.
    void edit_as_text(Key key, std::string_view text);
    /// Puts every value back as the scene's file has it.
    void revert();
    /// Puts the setting that is to blame for a breakdown back to its default, and starts again.
    void reset_faulty_setting();
    void undo() { go(Document::Direction::back); }
    void redo() { go(Document::Direction::forward); }

    // These throw an Error to refuse.
    /// Starts a scene, as a new document.
    void open(const Scene& scene);
    /// Takes a scene with other things, as one step to undo. The running world goes on through it.
    void revise(const Scene& scene);
    /// For what comes over the network, which is neither a step to undo nor unsaved work.
    void apply_remote(const Input& input);

private:
    [[nodiscard]] bool is_given_by_entry(std::string_view name) const;
    void go(Document::Direction direction);
    void replace_scene(const Scene& scene);

    Player* player_;
    Document* document_;
    Notices* notices_;
};

/// As typed in the window, where a real may have a decimal comma. Throws an InputError.
[[nodiscard]] Value typed_value(const Parameter& parameter, std::string typed);

}  // namespace sunaba
