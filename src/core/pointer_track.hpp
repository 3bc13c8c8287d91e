#pragma once

#include <cstdint>
#include <vector>

#include "sunaba/input.hpp"

namespace sunaba {

/// From the step that leaves `tick`, pointer `id` is here, or is lifted.
struct PointerEvent {
    std::int64_t tick = 0;
    std::int64_t id = 0;
    Point position{};
    float radius = 0;  ///< 0 takes the scene's.
    bool down = true;
    Tool tool = Tool::push;
};

/// Plays timed events as the pointers of each tick.
class PointerTrack {
public:
    PointerTrack() = default;
    /// Events may come in any order. Of two for one pointer and tick, the later wins.
    explicit PointerTrack(std::vector<PointerEvent> events);

    /// The pointers, in id order, of the step that leaves `tick`. Ask for each tick in turn.
    const std::vector<Pointer>& pointers_at(std::int64_t tick);

    /// Starts again at tick 0, with the pointers where they are.
    void rewind() { played_ = 0; }

private:
    void play(const PointerEvent& event);

    std::vector<PointerEvent> events_;
    std::size_t played_ = 0;
    std::vector<Pointer> pointers_;
};

}  // namespace sunaba
