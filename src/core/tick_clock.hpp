#pragma once

namespace sunaba {

/// Turns the time between frames into whole ticks, so that the speed is the same at any frame rate.
class TickClock {
public:
    /// Time beyond this many ticks is dropped: after a stall the scene goes on from where it was.
    static constexpr int max_ticks_per_frame = 8;

    /// The ticks to run in a frame that starts `seconds` after the one before.
    [[nodiscard]] int advance(double seconds);

    /// How long after the last frame's start a tick falls due.
    [[nodiscard]] double seconds_to_next_tick() const;

private:
    double owed_ticks_ = 0;
};

/// As many of the ticks that are due as leave the window lively, if each costs that many seconds.
/// A machine that cannot keep up then plays slowly, and not in jerks.
[[nodiscard]] int affordable_ticks(int due, double seconds_each);

}  // namespace sunaba
