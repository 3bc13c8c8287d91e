#include "app/window/history.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/format.h>

namespace sunaba {
namespace {

bool changes_only_the_view(const Input& input) {
    return input.actions.empty() &&
           std::ranges::all_of(input.edits, [](const Edit& edit) { return is_of_view(edit.key); });
}

Input view_of(const Scene& scene) {
    Input input;
    for (const Key key : scene.keys()) {
        if (is_of_view(key->key)) input.edits.push_back({std::string(key->key), scene.given(key)});
    }
    return input;
}

}  // namespace

History::~History() {
    recorder_.reset();
    if (!cut_note_.empty()) static_cast<void>(std::fprintf(stderr, "sunaba: %s\n", cut_note_.c_str()));
}

void History::record(const std::filesystem::path& path, const Gpu& gpu, const Session& session,
                     Failure on_failure) {
    lock_.emplace(path);
    recorder_.emplace(path, gpu, session, [this](const std::string& words) { cut_note_ = words; });
    on_failure_ = std::move(on_failure);
}

void History::finish(Session& session) {
    if (!recorder_) return;
    if (is_in_past(session)) timeline_.seek(session, timeline_.last_tick());
    write([&] { recorder_->finish(session); });
    recorder_.reset();
    lock_.reset();
}

void History::write(const std::function<void()>& action) {
    try {
        if (recorder_) action();
    } catch (const Error& error) {
        recorder_.reset();
        on_failure_(cut_note_.empty()
                        ? error
                        : Error(fmt::format("{}; {}", error.what(), std::exchange(cut_note_, {}))));
    }
}

void History::note(const Change& change, const Session& session) {
    if (change.type == Change::Type::step || change.type == Change::Type::apply) {
        timeline_.note(change, session);
    } else {
        timeline_.clear();
    }
    if (recorder_) write([&] { recorder_->note(change, session); });
}

void History::drop_future(std::int64_t tick) {
    if (!std::exchange(has_gone_back_, false) || timeline_.is_empty() || tick == timeline_.last_tick())
        return;
    const SessionRecorder::Mark mark = timeline_.cut(tick);
    write([&] { recorder_->cut_to(mark); });
}

void History::go_on_from(const Session& session) {
    if (!has_gone_back_) return;
    drop_future(session.tick());
    // The view was carried here, and is not what it was at this tick.
    note({Change::Type::apply, view_of(session.scene())}, session);
}

void History::step(Session& session, const Input& input) {
    go_on_from(session);
    timeline_.before_step(session, recorder_ ? recorder_->mark() : SessionRecorder::Mark{});
    session.step(input);
    step_.input = input;
    note(step_, session);
}

void History::apply(Session& session, const Input& input) {
    if (input.edits.empty() && input.actions.empty()) return session.apply(input);
    if (has_gone_back_ && changes_only_the_view(input)) return session.apply(input);
    Change change{Change::Type::apply, input};
    if (has_gone_back_) {
        const std::vector<Edit> view = view_of(session.scene()).edits;
        change.input.edits.insert(change.input.edits.begin(), view.begin(), view.end());
    }
    // The session comes first, here and below, so that what it refuses does not cost the future.
    const std::int64_t tick = session.tick();
    session.apply(input);
    drop_future(tick);
    note(change, session);
}

void History::revise(Session& session, const Scene& scene) {
    const std::int64_t tick = session.tick();
    session.revise(scene);
    drop_future(tick);
    note({.type = Change::Type::revise, .scene = std::make_shared<Scene>(scene)}, session);
}

void History::open(const Session& session) {
    has_gone_back_ = false;
    note({.type = Change::Type::open, .scene = std::make_shared<Scene>(session.scene())}, session);
}

void History::refresh(Session& session) {
    go_on_from(session);
    session.refresh();
    note({Change::Type::refresh}, session);
}

void History::seek(Session& session, std::int64_t tick) {
    if (timeline_.is_empty()) return;
    const Input view = view_of(session.scene());
    const ScenePictures pictures = session.pictures();
    has_gone_back_ = true;
    timeline_.seek(session, std::clamp(tick, timeline_.first_tick(), timeline_.last_tick()));
    session.take({Change::Type::apply, view}, pictures);
}

}  // namespace sunaba
