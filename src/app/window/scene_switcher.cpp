#include "app/window/scene_switcher.hpp"

#include <algorithm>

#include "app/live/live_input.hpp"
#include "core/parameter_table.hpp"

namespace sunaba {
namespace {

/// The built-in sand scenes of the switcher are views of one sand. Any other scene stands alone.
std::string family_of(const Scene& scene, std::string_view name) {
    return std::string(scene.kind() == Kind::sand && scene.text("category").empty() ? name_of(Kind::sand)
                                                                                    : name);
}

}  // namespace

const BuiltInScene& SceneSwitcher::built_in(std::string_view name) const {
    const auto index = std::ranges::find(built_ins_, name, &BuiltInScene::name) - built_ins_.begin();
    return built_ins_.at(static_cast<std::size_t>(index));
}

void SceneSwitcher::switch_to(std::string_view name) {
    unsaved_work_->confirm_loss([this, chosen = &built_in(name)] { switch_now(*chosen); });
}

void SceneSwitcher::switch_remotely(std::string_view name) {
    if (unsaved_work_->exists()) throw InputError("the window has unsaved work");
    switch_now(built_in(name));
}

void SceneSwitcher::remember_tuning() {
    if (current().empty()) return;
    const Scene& scene = player_->scene();
    std::vector<Edit>& tuning = tunings_[family_of(scene, current())] =
        edits_between(document_->baseline(), scene);
    // That is the count of a fill which the built-in scene may not have.
    if (!scene.has_things_of(built_in(current()).scene))
        std::erase_if(tuning, [](const Edit& edit) { return edit.key == Key("world.count")->key; });
}

void SceneSwitcher::switch_now(const BuiltInScene& built_in) {
    const std::string family = family_of(built_in.scene, built_in.name);
    const bool keeps_running = !current().empty() && family == family_of(player_->scene(), current()) &&
                               player_->scene().has_things_of(built_in.scene);
    remember_tuning();
    Scene wanted = built_in.scene;
    if (const auto tuning = tunings_.find(family); tuning != tunings_.end()) {
        // The view is what the switcher is for, so it alone is not carried over.
        for (const Edit& edit : tuning->second) {
            if (edit.key != Key("view.mode")->key) wanted.set(wanted.key_named(edit.key), edit.value);
        }
    }
    keep_room(player_->scene(), wanted);
    notices_->attempt([&] {
        if (keeps_running) {
            player_->apply({.edits = edits_between(player_->scene(), wanted)});
            *document_ = Document(player_->scene());
        } else {
            editor_->open(wanted);
        }
        document_->mark_built_in(built_in.name, built_in.scene);
    });
}

}  // namespace sunaba
