#include "app/window/document.hpp"

#include <utility>

#include "app/live/calibration.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "files/scene_inputs.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

constexpr std::size_t most_steps = 200;
/// Each step of a large scene is a copy of it. Past this many balls and links in all, the oldest steps go.
constexpr std::size_t most_parts = 4'000'000;

bool are_alike(const Scene& a, const Scene& b) {
    return a.kind() == b.kind() && is_3d(a) == is_3d(b);
}

std::size_t parts_in(const std::deque<Scene>& scenes) {
    std::size_t parts = 0;
    const Things* counted = nullptr;
    for (const Scene& scene : scenes) {
        if (std::exchange(counted, &scene.things()) != &scene.things())
            parts += static_cast<std::size_t>(scene.census().placed) + scene.assembly().links.size();
    }
    return parts;
}

}  // namespace

void Document::fit_baseline_to(const Scene& scene) {
    if (!are_alike(scene, baseline_)) baseline_ = scene;
    baseline_.set_things(scene.things());
}

void Document::mark_built_in(const std::string& name, const Scene& built_in) {
    built_in_name_ = name;
    baseline_ = built_in;
}

void Document::mark_saved(const Scene& scene, const std::filesystem::path& file, const Scene& in_file) {
    std::vector files{file};
    for (const SceneInput& input : inputs_of(scene)) files.push_back(to_path(input.path));
    watch_ = FileWatch(files);
    saved_ = scene;
    in_file_ = in_file;
    location_ = file;
    source_ = {file, stamp_of(file)};
    last_key_.clear();
}

void Document::mark_recovered(const Scene& scene, const SceneSource& source) {
    if (!source.file.empty()) mark_saved(scene, source.file, scene);
    source_ = source;
    mark_unsaved();
}

bool Document::has_unread_changes(const std::filesystem::path& path) const {
    std::error_code ignored;
    return std::filesystem::equivalent(path, file(), ignored) && stamp_of(path) != source_.stamp;
}

void Document::exempt(const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        const bool is_known = saved_ && (Key::find(edit.key) || saved_->score().force_named(edit.key.substr(
                                                                    0, edit.key.find('.'))) != nullptr);
        if (is_known) saved_->set(edit);
    }
}

bool Document::has_unsaved_things(const Scene& scene) const {
    return !saved_ || !scene.has_things_of(*saved_);
}

bool Document::has_unsaved_work(const Scene& scene) const {
    if (has_unsaved_things(scene)) return true;
    return std::ranges::any_of(Key::all(), [&](Key key) {
        const bool counts = in_file_ ? !is_of_view(key->key) : std::ranges::count(corner_keys, key) > 0;
        return counts && scene.given(key) != saved_->given(key);
    });
}

Scene Document::merged(const Scene& scene, const Scene& fresh) const {
    Scene both = fresh;
    if (!are_alike(scene, fresh) || !are_alike(*in_file_, fresh)) return both;
    for (const Key key : fresh.keys()) {
        if (fresh.given(key) == in_file_->given(key)) both.set(key, scene.given(key));
    }
    if (!has_fill(both) && both.kind() == Kind::world) both.set("world.count", std::string(automatic));
    return both;
}

void Document::mark_reloaded(const Scene& fresh) {
    mark_saved(merged(saved_.value_or(fresh), fresh), file(), fresh);
    baseline_ = fresh;
}

void Document::remember(const Scene& before, std::string_view key) {
    if (!key.empty() && (is_of_view(key) || key == last_key_)) return;
    last_key_ = key;
    future_.clear();
    past_.push_back(before);
    while (past_.size() > most_steps || (past_.size() > 1 && parts_in(past_) > most_parts)) past_.pop_front();
}

Scene Document::destination(Direction direction, const Scene& scene) const {
    Scene there = (direction == Direction::back ? past_ : future_).back();
    for (const Key key : there.keys()) {
        if (is_of_view(key->key) && are_alike(there, scene)) there.set(key, scene.given(key));
    }
    return there;
}

void Document::go(Direction direction, const Scene& from) {
    (direction == Direction::back ? past_ : future_).pop_back();
    (direction == Direction::back ? future_ : past_).push_back(from);
    last_key_.clear();
}

}  // namespace sunaba
