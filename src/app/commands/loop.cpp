#include "app/commands/loop.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

std::vector<glm::vec2> places_in(const Session& session) {
    const Table state = session.read_state();
    std::vector<glm::vec2> places(state.front().size());
    std::ranges::transform(values_of(state, "x"), values_of(state, "y"), places.begin(),
                           [](double x, double y) { return glm::vec2(x, y); });
    return places;
}

}  // namespace

Loop::Loop(Session& session, std::int64_t ticks, const Player& player) : session_(&session), ticks_(ticks) {
    constexpr int most_rounds = 200;
    // In the first round, the pointer has not yet come from the loop's end.
    go_round(player, true);
    for (int round = 2; round <= most_rounds; ++round) {
        if (round % 10 == 0)
            fmt::print(stderr, "sunaba: running in, round {} of at most {}\n", round, most_rounds);
        if (!(session.scene().kind() == Kind::sand ? try_sand(player) : try_world(player))) continue;
        fmt::print(stderr, "sunaba: the loop closed after {} rounds\n", round);
        return;
    }
    throw Error(fmt::format(
        "the loop does not close: after {} rounds its ends still differ. It needs a scene that comes back to "
        "itself, and a length in which any list of shapes goes round",
        most_rounds));
}

void Loop::go_round(const Player& player, bool draws) const {
    for (std::int64_t tick = 0; tick < ticks_; ++tick) {
        if (stop_requested()) throw Error("stopped before the loop had closed");
        if (draws && session_->leaves_trails()) at(tick, player.draw);
        player.step(tick);
    }
}

bool Loop::try_world(const Player& player) const {
    constexpr int unseen_step = 3;  // of 255
    const Image start = player.picture();
    go_round(player, true);
    return std::ranges::equal(start.rgba, player.picture().rgba,
                              [](int a, int b) { return std::abs(a - b) <= unseen_step; });
}

bool Loop::try_sand(const Player& player) {
    constexpr double most_strays = 0.01;
    Snapshot start = session_->snapshot();
    std::vector<glm::vec2> drifts = places_in(*session_);
    go_round(player, false);
    std::ranges::transform(drifts, places_in(*session_), drifts.begin(), std::minus());
    const double unseen = 1e-3 * std::ranges::min(session_->scene().pair("sand.size"));
    const auto strays =
        std::ranges::count_if(drifts, [unseen](glm::vec2 drift) { return glm::length(drift) > unseen; });
    if (static_cast<double>(strays) > most_strays * static_cast<double>(drifts.size())) return false;

    drifts_ = std::move(drifts);
    // Trails go by the tick, so that runs on. They are drawn until they hold nothing from before the loop.
    const auto start_again = [&] {
        start.tick = session_->tick();
        session_->restore(start);
    };
    const double trail_ticks = session_->scene().real("view.trails") * ticks_per_second;
    start_again();
    for (std::int64_t drawn = 0; static_cast<double>(drawn) < 2 * trail_ticks; drawn += ticks_) {
        go_round(player, true);
        start_again();
    }
    return true;
}

void Loop::at(std::int64_t tick, const std::function<void()>& show) const {
    if (drifts_.empty()) return show();
    const Snapshot truth = session_->snapshot();
    session_->shift_sand(drifts_, static_cast<float>(tick) / static_cast<float>(ticks_));
    show();
    session_->restore(truth);
}

}  // namespace sunaba
