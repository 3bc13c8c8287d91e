#include "app/window/editor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/direction.hpp"
#include "core/shapes.hpp"
#include "core/world_scene.hpp"
#include "files/sand_as_world.hpp"
#include "files/scene_reader.hpp"

namespace sunaba {

const Scene& Editor::shown() const {
    return scene().things().variants.empty() ? player_->session().scene_of(0) : scene();
}

Parameter Editor::slider_named(std::string_view name) const {
    Parameter parameter = scene().parameter_named(name);
    // Not the running scene, or a slider's ends would run away from the knob.
    if (!Key::find(name)) return force_slider(document_->baseline(), parameter);
    if (parameter.reach != nullptr) parameter.slider = parameter.reach(document_->baseline());
    return parameter;
}

bool Editor::is_given_by_entry(std::string_view name) const {
    const std::vector<Variant>& shapes = scene().things().shapes;
    return !shapes.empty() && !names_shape(scene()) && !is_shape_key(name) && !scene().score().drives(name) &&
           std::ranges::count(shapes.at(player_->session().entry()), name, &Edit::key) > 0;
}

void Editor::edit_named(std::string_view name, const Value& value) {
    const Edit edit{std::string(name), value};
    const Session& session = player_->session();
    if (scene().score().track_of(name) != nullptr) {
        // Or a drag would strew keyframes along the way.
        player_->paused = true;
        return redirect(
            [&](Scene now) {
                return with_keyframe(std::move(now), edit.key, {session.seconds(), value});
            },
            fmt::format("keyframe {} {}", name, session.tick()));
    }
    if (is_given_by_entry(name))
        return redirect([&](Scene now) { return with_entry_value(std::move(now), session.entry(), edit); },
                        "entry " + edit.key);
    notices_->attempt([&] {
        const Scene before = scene();
        const Input input{.edits = {edit}};
        if (before_edits) before_edits(input.edits);
        player_->apply(input);
        if (scene() != before) document_->remember(before, edit.key);
    });
}

void Editor::toggle_keyframe(std::string_view name) {
    const Keyframe keyframe{player_->session().seconds(), shown().value_named(name)};
    const Track* const track = scene().score().track_of(name);
    const std::optional<std::size_t> index = keyframe_at(scene(), name, keyframe.seconds);
    redirect([&](Scene now) {
        if (!index) return with_keyframe(std::move(now), name, keyframe);
        Track fewer = *track;
        fewer.keyframes.erase(fewer.keyframes.begin() + static_cast<std::ptrdiff_t>(*index));
        return with_track(std::move(now), std::move(fewer));
    });
}

void Editor::redirect(const std::function<Scene(Scene)>& change, std::string_view gesture) {
    notices_->attempt([&] {
        const Scene before = scene();
        const Scene after = change(before);
        if (after == before) return;
        replace_scene(after);
        document_->remember(before, gesture);
    });
}

void Editor::make_grains_collide() {
    notices_->attempt([this] {
        const Scene sand = scene();
        revise(sand_as_world(sand, player_->session().entry()));
        const auto parts = [](const Scene& one) {
            return one.score().tracks.size() + one.score().controls.size();
        };
        notices_->info(parts(scene()) < parts(sand) || plays_list(sand)
                           ? "The grains now collide. A world has no list of shapes, and lacks some of the "
                             "sand's values. Ctrl Z goes back"
                           : "The grains now collide. Ctrl Z goes back");
    });
}

Value typed_value(const Parameter& parameter, std::string typed) {
    if (parameter.type == Type::real) std::ranges::replace(typed, ',', '.');
    return parse_value(parameter, typed);
}

void Editor::edit_as_text(Key key, std::string_view text) {
    notices_->attempt([&] { edit(key, typed_value(*key, std::string(text))); });
}

void Editor::revert() {
    notices_->attempt([&] {
        const Scene before = scene();
        std::vector<Edit> edits = edits_between(before, document_->baseline());
        for (const Force& force : document_->baseline().score().forces) {
            if (before.score().force_named(force.name) == nullptr) continue;
            for (const Parameter& row : force_parameters())
                edits.push_back({fmt::format("{}.{}", force.name, row.key), force.value(row.key)});
        }
        player_->apply({.edits = std::move(edits)});
        document_->remember(before);
    });
}

void Editor::reset_faulty_setting() {
    const std::optional<Breakdown>& breakdown = player_->breakdown();
    if (const std::optional<Key> key = breakdown ? Key::find(breakdown->setting) : std::nullopt)
        edit(*key, default_value(**key));
    player_->act(Action::reset);
}

void Editor::go(Document::Direction direction) {
    if (!document_->can_go(direction)) return;
    notices_->attempt([&] {
        const Scene from = scene();
        const Scene there = document_->destination(direction, from);
        if (there.kind() == from.kind() && is_3d(there) == is_3d(from) && there.has_things_of(from)) {
            player_->apply({.edits = edits_between(from, there)});
        } else {
            replace_scene(there);
        }
        document_->go(direction, from);
    });
}

void Editor::open(const Scene& scene) {
    player_->open(scene);
    *document_ = Document(scene);
}

void Editor::replace_scene(const Scene& scene) {
    player_->revise(scene);
    document_->fit_baseline_to(scene);
}

void Editor::revise(const Scene& scene) {
    const Scene before = this->scene();
    replace_scene(scene);
    document_->remember(before);
}

void Editor::apply_remote(const Input& input) {
    if (before_edits) before_edits(input.edits);
    player_->apply(input);
    document_->exempt(input.edits);
}

}  // namespace sunaba
