#include "platform/input_queue.hpp"

#include <algorithm>
#include <utility>

namespace sunaba {
namespace {

bool may_move_focus(const KeyChange& key) {
    // Ctrl itself has no name.
    const bool is_shortcut = key.control && !key.name.empty();
    return is_shortcut || key.name == "enter" || key.name == "escape" || key.name == "tab";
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
        if (key != nullptr && !fits_frame(*key, is_typing)) break;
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

void InputQueue::take(const KeyChange& key) {
    frame_.keys.push_back(key);
    frame_.control = key.control;
    frame_.shift = key.shift;
    if (key.down && !key.repeat && may_move_focus(key)) frames_until_keys_ = frames_to_move_focus;
}

void InputQueue::take(Letter letter) {
    frame_.letters.push_back(letter);
}

void InputQueue::take(ButtonChange change) {
    if (change.button < frame_.buttons.size()) frame_.buttons.at(change.button) = change.down;
    if (!change.down) frames_until_keys_ = frames_to_move_focus;
}

void InputQueue::take(CursorMove move) {
    frame_.cursor = move.pixel;
    if (move.is_travel) frame_.cursor_path.push_back(move.pixel);
}

void InputQueue::take(CursorExit /*exit*/) {
    // The window system tells of the exit again when the drag ends.
    if (frame_.buttons == decltype(frame_.buttons){}) frame_.cursor.reset();
    frame_.cursor_path.emplace_back(-1, -1);
}

void InputQueue::take(WheelTurn wheel) {
    frame_.wheel += wheel.turns;
}

}  // namespace sunaba
