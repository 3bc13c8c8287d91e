#pragma once

#include <functional>

#include "session/session.hpp"

namespace sunaba {

/// Makes a run of some ticks, under periodic input, end as it began.
///
/// A few grains of sand never settle into the period: they cross the pointer's path one by one, for hours.
/// Each of them is shown drifting back, evenly over the loop, to where it began.
class Loop {
public:
    /// `step` takes the tick within the loop, and `draw` is called before it where trails need that.
    struct Player {
        std::function<void(std::int64_t)> step;
        std::function<void()> draw;
        std::function<Image()> picture;
    };

    /// Runs the session in, and leaves it at the loop's start. Throws an Error if the ends never meet.
    Loop(Session& session, std::int64_t ticks, const Player& player);

    /// Calls `show` with the session as it is to be seen at that tick of the loop.
    void at(std::int64_t tick, const std::function<void()>& show) const;

private:
    /// Each goes once round, and returns whether the ends meet.
    bool try_sand(const Player& player);
    bool try_world(const Player& player) const;
    void go_round(const Player& player, bool draws) const;

    Session* session_;
    std::int64_t ticks_;
    std::vector<glm::vec2> drifts_;
};

}  // namespace sunaba
