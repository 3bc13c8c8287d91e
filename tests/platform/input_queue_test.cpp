#include "platform/input_queue.hpp"

#include <gmock/gmock.h>

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class InputQueueTest : public testing::Test {
protected:
    static KeyChange change(char key, bool down) { return {.code = key, .name = {key}, .down = down}; }

    void tap(char key) {
        queue.add(change(key, true));
        queue.add(change(key, false));
    }

    /// The keys of each frame until the queue is empty: "a+a-" is a press and a release.
    std::vector<std::string> keys_by_frame(bool is_typing) {
        std::vector<std::string> frames;
        while (!queue.is_empty()) {
            std::string& keys = frames.emplace_back();
            for (const KeyChange& key : queue.next_frame(is_typing).keys)
                keys += key.name + (key.down ? "+" : "-");
        }
        return frames;
    }

    const FrameInput& next() { return queue.next_frame(false); }

    InputQueue queue;
};

TEST_F(InputQueueTest, ADragStartsAndEndsWhereItsButtonChanged) {
    for (const InputEvent& event :
         std::vector<InputEvent>{CursorMove{{1, 1}}, ButtonChange{0, true}, CursorMove{{2, 2}},
                                 CursorMove{{3, 3}}, ButtonChange{0, false}, CursorMove{{4, 4}}})
        queue.add(event);
    using Seen = std::tuple<float, bool, std::size_t>;
    std::vector<Seen> frames;
    while (!queue.is_empty()) {
        const FrameInput& frame = next();
        frames.emplace_back(frame.cursor.value().x, frame.buttons[0], frame.cursor_path.size());
    }
    EXPECT_THAT(frames, ElementsAre(Seen{1, false, 1}, Seen{1, true, 0}, Seen{3, true, 2}, Seen{3, false, 0},
                                    Seen{4, false, 1}));
}

TEST_F(InputQueueTest, OnlyADragKeepsTheCursorOutsideTheWindow) {
    queue.add(CursorMove{{5, 5}, false});
    EXPECT_THAT(next().cursor_path, IsEmpty()) << "the window opened under it";
    queue.add(ButtonChange{1, true});
    queue.add(CursorExit{});
    queue.add(ButtonChange{1, false});
    queue.add(CursorExit{});
    for (int frame = 0; frame < 3; ++frame) EXPECT_EQ(next().cursor, glm::vec2(5, 5));
    EXPECT_EQ(next().cursor, std::nullopt);
}

TEST_F(InputQueueTest, ACursorThatEntersWithoutAMoveIsWhereItWasLastSeen) {
    queue.add(CursorMove{{5, 5}});
    queue.add(CursorExit{});
    EXPECT_EQ(next().cursor, std::nullopt);
    queue.add(CursorEntry{});
    EXPECT_EQ(next().cursor, glm::vec2(5, 5));
}

TEST_F(InputQueueTest, AMousesExtraButtonsDoNothing) {
    queue.add(ButtonChange{7, true});
    EXPECT_THAT(next().buttons, testing::Each(false));
}

TEST_F(InputQueueTest, ATextBoxSeesEachPressAndAGapBetweenTwoOfOneKey) {
    for (const char key : {'a', 'b', 'b'}) tap(key);
    EXPECT_THAT(keys_by_frame(true), ElementsAre("a+", "a-b+", "b-", "b+", "b-"));
}

TEST_F(InputQueueTest, OneShortcutIsTakenAsOftenAsItCameAndAnotherAFrameLater) {
    for (const char key : {'a', 'a', 'b'}) tap(key);
    EXPECT_THAT(keys_by_frame(false), ElementsAre("a+a-a+a-", "b+b-"));
}

TEST_F(InputQueueTest, AHeldKeyLeavesNoBacklog) {
    KeyChange undo = change('z', true);
    undo.control = true;
    queue.add(undo);
    undo.repeat = true;
    for (int repeat = 0; repeat < 2; ++repeat) queue.add(undo);
    EXPECT_THAT(keys_by_frame(true), ElementsAre("z+z+z+"));
}

TEST_F(InputQueueTest, KeysWaitForTheTextBoxThatAClickOrADialogCallsUp) {
    queue.add(ButtonChange{0, false});
    tap('a');
    EXPECT_THAT(keys_by_frame(false), ElementsAre("", "", "", "", "a+a-"));
    queue.wait_for_focus();
    tap('a');
    EXPECT_THAT(keys_by_frame(false), ElementsAre("", "", "", "a+a-"));
}

TEST_F(InputQueueTest, UndoAndRedoWaitForNoTextBox) {
    for (const char key : {'z', 'y', 'z'}) {
        for (const bool down : {true, false})
            queue.add(KeyChange{.code = key, .name = {key}, .down = down, .control = true});
    }
    EXPECT_THAT(keys_by_frame(false), ElementsAre("z+z-", "y+y-", "z+z-"));
}

TEST_F(InputQueueTest, EnterDoesNotLookHeldWhileTheNextKeyWaits) {
    queue.add(KeyChange{.name = "enter", .down = true});
    queue.add(change('a', true));
    queue.add(KeyChange{.name = "enter"});
    EXPECT_THAT(keys_by_frame(true), ElementsAre("enter+", "enter-", "", "", "a+", "enter-"));
}

TEST_F(InputQueueTest, CapsLockServesAsCtrlUntilItIsLetGo) {
    // X11 tells which modifiers were held before each change.
    queue.add(KeyChange{.code = 1, .name = "", .down = true});
    queue.add(KeyChange{.code = 'a', .name = "a", .down = true, .control = true});
    queue.add(KeyChange{.code = 'a', .name = "a", .control = true});
    queue.add(KeyChange{.code = 1, .name = "", .control = true});
    std::vector<bool> control;
    while (!queue.is_empty()) control.push_back(queue.next_frame(true).control);
    EXPECT_THAT(control, ElementsAre(false, true, false));
}

TEST_F(InputQueueTest, AShiftFromBeforeTheWindowHadTheFocusDoesNotStick) {
    for (const bool down : {true, false})
        queue.add(KeyChange{.code = 'a', .name = "a", .down = down, .shift = true});
    EXPECT_FALSE(next().shift);
}

TEST_F(InputQueueTest, TheWheelKeepsTheShiftThatItWasTurnedWith) {
    queue.add(KeyChange{.name = "", .down = true, .shift = true});
    queue.add(WheelTurn{{0, 1}});
    queue.add(WheelTurn{{0, 2}});
    queue.add(KeyChange{});
    const FrameInput turned = next();
    EXPECT_EQ(turned.wheel.y, 3);
    EXPECT_TRUE(turned.shift);
    EXPECT_FALSE(next().shift);
}

}  // namespace
}  // namespace sunaba
