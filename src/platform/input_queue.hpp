#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

namespace sunaba {

struct KeyChange {
    int code = 0;  ///< GLFW's, as is the next.
    int scancode = 0;
    std::string name;  ///< What the key shows in the user's layout, such as "r"; or "space", "f1", "escape".
    bool down = false;
    bool repeat = false;
    bool control = false;  ///< Held after this change, as is the next.
    bool shift = false;
};

struct Letter {
    std::uint32_t code_point = 0;
};

struct ButtonChange {
    std::size_t button = 0;  ///< Left, right, middle.
    bool down = false;
};

struct CursorMove {
    glm::vec2 pixel{};
    bool is_travel = true;  ///< Not so where the window has only opened under a still mouse.
};

struct CursorExit {};

/// No move follows if the cursor is back at the very place where it was last seen.
struct CursorEntry {};

struct WheelTurn {
    glm::vec2 turns{};
};

using InputEvent =
    std::variant<KeyChange, Letter, ButtonChange, CursorMove, CursorExit, CursorEntry, WheelTurn>;

/// What the keyboard and the mouse do in one frame, and how they stand at its end.
struct FrameInput {
    std::vector<KeyChange> keys;
    std::vector<Letter> letters;
    std::vector<glm::vec2> cursor_path;  ///< Pixels from the top left; negative where it left the window.
    glm::vec2 wheel{};

    std::optional<glm::vec2> cursor;  ///< None outside the window, except in a drag.
    std::array<bool, 3> buttons{};
    bool control = false;
    bool shift = false;
};

/// Deals input out to frames in the order that it came. Widgets and controllers look once a frame, so all
/// that came during one slow frame, or in one tap of a pen, must be spread over several or be lost.
class InputQueue {
public:
    /// A text box takes this long to get the keyboard, or to give it back.
    static constexpr int frames_to_move_focus = 4;

    void add(InputEvent event);
    [[nodiscard]] bool is_empty() const { return waiting_.empty(); }

    /// Takes as much as one frame can tell apart. `is_typing` says that a text box has the keyboard.
    const FrameInput& next_frame(bool is_typing);
    /// Holds presses back for a text box that this frame calls up. A click, Enter, Escape and Tab always do.
    void wait_for_focus() { frames_until_keys_ = frames_to_move_focus; }

private:
    [[nodiscard]] bool fits_frame(const KeyChange& key, bool is_typing) const;
    void let_go_of_focus_key();
    void take(const KeyChange& key);
    void take(Letter letter);
    void take(ButtonChange change);
    void take(CursorMove move);
    void take(CursorExit exit);
    void take(CursorEntry entry);
    void take(WheelTurn wheel);

    std::vector<InputEvent> waiting_;
    FrameInput frame_;
    std::vector<KeyChange> held_keys_;
    std::optional<glm::vec2> last_cursor_;
    int frames_until_keys_ = 0;
};

}  // namespace sunaba
