#include "app/window/scrubber.hpp"

#include <utility>

namespace sunaba {

void Scrubber::seek(std::int64_t tick) {
    if (player_->history().timeline().is_empty()) return;
    const Scene before = player_->scene();
    if (!player_->is_in_past()) {
        latest_ = before;
        has_undo_step_ = false;
    }
    player_->seek(tick);
    if (player_->scene() != before && !std::exchange(has_undo_step_, true)) document_->remember(before);
}

void Scrubber::go_to(std::int64_t tick) {
    const Timeline& timeline = player_->history().timeline();
    if (!timeline.is_empty() && tick >= timeline.first_tick()) seek(tick);
    if (tick != player_->session().tick()) show_latest();
    player_->run_to(tick);
}

void Scrubber::step_forward() {
    if (player_->is_in_past()) return seek(player_->session().tick() + 1);
    player_->request_tick();
}

void Scrubber::show_latest() {
    if (hides_latest()) seek(player_->history().timeline().last_tick());
}

}  // namespace sunaba
