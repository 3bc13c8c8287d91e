#include "app/window/editor.hpp"

#include <algorithm>

#include "core/world_scene.hpp"
#include "files/scene_reader.hpp"

namespace sunaba {

Parameter Editor::slider_for(Key key) const {
    Parameter parameter = *key;
    // Not the running scene, or a slider's ends would run away from the knob.
    if (key->reach != nullptr) parameter.slider = key->reach(document_->baseline());
    return parameter;
}

void Editor::edit(Key key, const Value& value) {
    notices_->attempt([&] {
        const Scene before = scene();
        const Input input{.edits = {{std::string(key->key), value}}};
        if (before_edits) before_edits(input.edits);
        player_->apply(input);
        if (scene().given(key) != before.given(key)) document_->remember(before, key);
    });
}

void Editor::edit_as_text(Key key, std::string_view text) {
    std::string typed(text);
    if (key->type == Type::real) std::ranges::replace(typed, ',', '.');
    notices_->attempt([&] { edit(key, parse_value(key, typed)); });
}

void Editor::revert() {
    notices_->attempt([&] {
        const Scene before = scene();
        player_->apply({.edits = edits_between(before, document_->baseline())});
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
