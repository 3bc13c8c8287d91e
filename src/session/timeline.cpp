#include "session/timeline.hpp"

#include <algorithm>

namespace sunaba {
namespace {

/// Of those that `before` does not share.
std::size_t bytes_of(const ScenePictures& pictures, const ScenePictures& before) {
    std::size_t bytes = 0;
    for (const auto& [name, picture] : pictures.all())
        bytes += before.find(name) == picture ? 0 : picture->bytes();
    return bytes;
}

}  // namespace

void Timeline::before_step(const Session& session, SessionRecorder::Mark mark) {
    if (budget_ == 0) return;
    mark_ = mark;
    if (!is_empty() && session.tick() - chapters_.back().start.tick < std::int64_t{ticks_between_snapshots})
        return;
    const std::size_t bytes = session.state_bytes();
    is_too_small_ = 2 * bytes > budget_;
    if (is_too_small_) return clear();
    make_room_for(bytes);
    chapters_.push_back({session.snapshot()});
    chapters_.back().entries.reserve(ticks_between_snapshots);
    bytes_ += chapters_.back().start.bytes();
    last_tick_ = session.tick();
}

void Timeline::note(const Change& change, const Session& session) {
    if (is_empty()) return;
    // After a start from tick 0, there is no past.
    if (session.tick() != last_tick_ + (change.type == Change::Type::step ? 1 : 0) || session.tick() == 0)
        return clear();
    Chapter& chapter = chapters_.back();
    const Entry* const previous = chapter.entries.empty() ? nullptr : &chapter.entries.back();
    const Input& input = change.input;
    std::size_t bytes =
        sizeof(Entry) + input.pointers.size() * sizeof(Pointer) + input.edits.size() * sizeof(Edit);
    if (input.silhouette && (previous == nullptr || previous->change.input.silhouette != input.silhouette))
        bytes += input.silhouette->inside.size();
    std::shared_ptr<const ScenePictures> pictures =
        previous != nullptr ? previous->pictures : chapter.start.pictures;
    if (pictures->all() != session.pictures().all()) {
        // Those that have gone out of use now live on for this alone.
        bytes += bytes_of(*pictures, session.pictures());
        pictures = std::make_shared<ScenePictures>(session.pictures());
    }
    chapter.entries.push_back({change, last_tick_, mark_, std::move(pictures), bytes});
    last_tick_ = session.tick();
    bytes_ += bytes;
    make_room_for(0);
}

void Timeline::make_room_for(std::size_t bytes) {
    for (; !is_empty() && bytes_ + bytes > budget_; chapters_.pop_front()) {
        bytes_ -= chapters_.front().start.bytes();
        for (const Entry& entry : chapters_.front().entries) bytes_ -= entry.bytes;
    }
}

void Timeline::clear() {
    chapters_.clear();
    bytes_ = 0;
}

void Timeline::seek(Session& session, std::int64_t tick) const {
    const auto after =
        std::ranges::upper_bound(chapters_, tick, {}, [](const Chapter& one) { return one.start.tick; });
    const Chapter& chapter = *std::prev(after);
    session.restore(chapter.start);
    for (const Entry& entry : chapter.entries) {
        if (entry.tick == tick && entry.change.type == Change::Type::step) return;
        session.take(entry.change, *entry.pictures);
    }
}

SessionRecorder::Mark Timeline::cut(std::int64_t tick) {
    last_tick_ = tick;
    for (;;) {
        Chapter& chapter = chapters_.back();
        if (chapter.entries.empty()) {
            bytes_ -= chapter.start.bytes();
            chapters_.pop_back();
            continue;
        }
        const Entry last = std::move(chapter.entries.back());
        chapter.entries.pop_back();
        bytes_ -= last.bytes;
        if (last.tick == last_tick_ && last.change.type == Change::Type::step) return last.mark;
    }
}

}  // namespace sunaba
