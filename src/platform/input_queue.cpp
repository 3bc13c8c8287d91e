#include "platform/input_queue.hpp"

#include <algorithm>
#include <utility>

namespace sunaba {
namespace {

bool may_move_focus(const KeyChange& key) {
    return key.name == "enter" || key.name == "escape" || key.name == "tab";
}

}  // namespace

void InputQueue::add(InputEvent event) {
    waiting_.push_back(std::move(event));
}

const FrameInput& InputQueue::next_frame(bool is_typing) {
    frame_.keys.clear();
    frame_.letters.clear();
    frame_.cursor_path.clear();
    frame_.wheel = {};
    frames_until_keys_ = std::max(frames_until_keys_ - 1, 0);

    auto next = waiting_.begin();
    while (next != waiting_.end()) {
        // A button has a frame to itself, so that a drag starts and ends just where the mouse was.
        const bool is_button = std::holds_alternative<ButtonChange>(*next);
        if (is_button && next != waiting_.begin()) break;
        const auto* const key = std::get_if<KeyChange>(&*next);
        if (key != nullptr && !fits_frame(*key, is_typing)) {
            if (frames_until_keys_ > 0 && frame_.keys.empty()) let_go_of_focus_key();
            break;
        }
        std::visit([this](const auto& event) { take(event); }, *next++);
        if (is_button) break;
    }
    waiting_.erase(waiting_.begin(), next);
    return frame_;
}

bool InputQueue::fits_frame(const KeyChange& key, bool is_typing) const {
    // A held key may repeat faster than frames come, and must not leave a backlog.
    if (key.repeat) return true;
    if (key.down && frames_until_keys_ > 0) return false;
    // Shift changes what the wheel does.
    if (frame_.wheel != glm::vec2(0)) return false;
    return std::ranges::none_of(frame_.keys, [&](const KeyChange& earlier) {
        const bool is_same_key = earlier.code == key.code;
        // A text box sees only which keys are down, and not in what order they went.
        if (is_typing) return earlier.down || is_same_key;
        // A shortcut may need the frame's ticks before the next one comes.
        return earlier.down && key.down && !is_same_key;
    });
}

// A text box repeats a key that looks held, and this one's release may be behind a press that waits.
void InputQueue::let_go_of_focus_key() {
    const auto held = std::ranges::find_if(held_keys_, may_move_focus);
    if (held == held_keys_.end()) return;
    KeyChange release = *held;
    release.down = release.repeat = false;
    take(release);
}

void InputQueue::take(const KeyChange& key) {
    frame_.keys.push_back(key);
    std::erase_if(held_keys_, [&](const KeyChange& held) { return held.code == key.code; });
    if (key.down) held_keys_.push_back(key);
    // No word comes of a modifier's end if it is a remapped key, or was down before the window had the focus.
    frame_.control = key.control && !held_keys_.empty();
    frame_.shift = key.shift && !held_keys_.empty();
    if (key.down && !key.repeat && may_move_focus(key)) wait_for_focus();
}

void InputQueue::take(Letter letter) {
    frame_.letters.push_back(letter);
}

void InputQueue::take(ButtonChange change) {
    if (change.button < frame_.buttons.size()) frame_.buttons.at(change.button) = change.down;
    if (!change.down) wait_for_focus();
}

void InputQueue::take(CursorMove move) {
    frame_.cursor = last_cursor_ = move.pixel;
    if (move.is_travel) frame_.cursor_path.push_back(move.pixel);
}

void InputQueue::take(CursorExit /*exit*/) {
    // The window system tells of the exit again when the drag ends.
    if (frame_.buttons == decltype(frame_.buttons){}) frame_.cursor.reset();
    frame_.cursor_path.emplace_back(-1, -1);
}

void InputQueue::take(CursorEntry /*entry*/) {
    frame_.cursor = last_cursor_;
}

void InputQueue::take(WheelTurn wheel) {
    frame_.wheel += wheel.turns;
}

}  // namespace sunaba
