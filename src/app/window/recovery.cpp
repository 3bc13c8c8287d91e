#include "app/window/recovery.hpp"

#include <memory>

#include "app/window/workbench.hpp"

namespace sunaba {
namespace {

void recover(Workbench& workbench, Autosave& orphan) {
    const Scene scene = read_scene_file(orphan.file());
    workbench.editor.open(scene);
    workbench.document.mark_recovered(scene, orphan.source());
    if (scene.kind() == Kind::world) {
        workbench.toolbox.building = workbench.player.paused = true;
        workbench.toolbox.build_tool = BuildTool::select;
    }
    // The old copy goes only when there is a new one.
    if (!workbench.unsaved_work.autosave()) return;
    orphan.remove();
    workbench.notices.info("Recovered the unsaved scene");
}

}  // namespace

void offer_recovery(Workbench& workbench, const std::filesystem::path& folder) {
    const std::shared_ptr<Autosave> orphan = Autosave::find_orphan(folder);
    if (!orphan) return;
    workbench.questions.ask({Question::About::recovery, [&workbench, orphan] { recover(workbench, *orphan); },
                             [orphan] { orphan->remove(); }});
}

}  // namespace sunaba
