#include "app/window/builder.hpp"

#include <fmt/format.h>

#include "app/window/rigid_tools.hpp"
#include "files/typed_things.hpp"
#include "sim/world/readout/capture.hpp"
#include "sim/world/setup/fill.hpp"

namespace sunaba {

void Builder::select(std::optional<ThingId> thing) {
    selected_ = thing;
    is_in_scene_ = thing && find_index(player_->scene(), *thing);
}

void Builder::commit(const Revision& revision) {
    if (revision.scene == player_->scene()) return;
    editor_->revise(revision.scene);
    if (revision.selection) select(revision.selection);
}

bool Builder::build(BuildTool tool, const Gesture& gesture) {
    return notices_->attempt([&] {
        if (const std::optional<Revision> revision = apply_tool(tool, gesture, player_->scene()))
            commit_among_grains(*revision);
    });
}

void Builder::commit_among_grains(Revision revision) {
    for (;;) {
        try {
            return commit(revision);
        } catch (const NoRoom& crowded) {
            revision.scene = with_fewer_grains(revision.scene, crowded.box, crowded.count, crowded.room);
            notices_->info(fmt::format("The grains start there, so their box now has {} and not {}",
                                       crowded.room, crowded.count));
        }
    }
}

void Builder::drop(const std::filesystem::path& path) {
    notices_->attempt([&] {
        Draft draft(player_->scene());
        const RigidDef rigid = rigid_of_file(path, player_->scene());
        const ThingId added = draft.add(rigid);
        commit_among_grains({draft.finished(), added});
        if (rigid.form.hull)
            notices_->info(
                "The mesh is open, so it moves as its hull. For a collider, set fixed and then clear hull");
    });
}

void Builder::edit_selection(std::string_view key, std::string_view text) {
    const std::optional<ThingId> id = selection();
    if (!id) return;
    notices_->attempt([&] { commit({with_field(player_->scene(), std::array{*id}, key, text)}); });
}

void Builder::delete_selection() {
    const std::optional<ThingId> id = selection();
    if (!id) return;
    notices_->attempt([&] {
        Draft draft(player_->scene());
        draft.erase(*id);
        commit({draft.finished()});
    });
}

void Builder::capture_pose() {
    const Session& session = player_->session();
    if (player_->breakdown() || session.tick() == 0) return;
    notices_->attempt([&] {
        commit({captured(session.scene(), session.world(), session.tick())});
        player_->act(Action::reset);
        notices_->info("The scene now starts from this pose");
    });
}

}  // namespace sunaba
