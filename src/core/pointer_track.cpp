#include "core/pointer_track.hpp"

#include <algorithm>

namespace sunaba {

PointerTrack::PointerTrack(std::vector<PointerEvent> events) : events_(std::move(events)) {
    std::ranges::stable_sort(events_, {}, [](const PointerEvent& event) {
        return std::pair{event.tick, event.id};
    });
}

const std::vector<Pointer>& PointerTrack::pointers_at(std::int64_t tick) {
    for (Pointer& pointer : pointers_) pointer.last = pointer.position;
    for (; played_ < events_.size() && events_[played_].tick <= tick; ++played_) {
        const PointerEvent& event = events_[played_];
        const bool superseded = played_ + 1 < events_.size() && events_[played_ + 1].tick == event.tick &&
                                events_[played_ + 1].id == event.id;
        // A lift always counts: the pointer that comes down again has not travelled.
        if (!superseded || !event.down) play(event);
    }
    return pointers_;
}

void PointerTrack::play(const PointerEvent& event) {
    const auto place = std::ranges::lower_bound(pointers_, event.id, {}, &Pointer::id);
    const bool was_down = place != pointers_.end() && place->id == event.id;
    if (event.down && was_down) {
        place->position = event.position;
        place->radius = event.radius;
        place->tool = event.tool;
    } else if (event.down) {
        pointers_.insert(place, {event.id, event.position, event.position, event.radius, event.tool});
    } else if (was_down) {
        pointers_.erase(place);
    }
}

}  // namespace sunaba
