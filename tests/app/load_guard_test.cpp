#include "app/window/load_guard.hpp"

#include "app/window/workbench.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

double software_second() {
    return work_of_a_second({.renderer = "llvmpipe", .vendor = "", .version = ""});
}

TEST(WorkOfTick, NoBuiltInSceneIsTooHeavyAndEachKeyOfEffortCounts) {
    for (const BuiltInScene& built_in : built_in_scenes())
        EXPECT_LT(work_of_tick(built_in.scene), software_second() / 2) << built_in.name;
    for (const char* setting :
         {"world.substeps=1024", "world.count=4000000", "world.tick_rate=1", "world.gravity=[0, -1e6]"})
        EXPECT_GT(work_of_tick(scene_with("pile", {setting})), software_second()) << setting;
    EXPECT_GT(work_of_tick(scene_with("bridge", {"world.passes=256", "world.substeps=64"})),
              software_second());
    EXPECT_GT(work_of_tick(scene_with("chain", {"pbd.iterations=1024", "world.substeps=64"})),
              software_second());
}

TEST_F(GpuTest, AHeavyValueStandsButPausesTheWindowUntilItIsLoweredOrPlayed) {
    Workbench workbench(gpu, scene_with("cradle"), "cradle");
    LoadGuard guard(work_of_tick(scene_with("cradle", {"world.substeps=100"})));
    const auto plays_with = [&](std::int64_t substeps) {
        workbench.editor.apply_remote({.edits = {{"world.substeps", substeps}}});
        guard.check(workbench.player, workbench.toolbox, workbench.notices);
        EXPECT_EQ(workbench.player.scene().integer("world.substeps"), substeps);
        return workbench.player.ticks_to_run(1) == 1;
    };
    EXPECT_TRUE(plays_with(100));
    EXPECT_FALSE(plays_with(200));
    EXPECT_THAT(workbench.notices.current().value().text, testing::HasSubstr("world.substeps = 200"));
    EXPECT_TRUE(plays_with(8));
    EXPECT_FALSE(plays_with(200));
    workbench.player.paused = false;
    EXPECT_TRUE(plays_with(200));
    EXPECT_TRUE(plays_with(210));
    EXPECT_FALSE(plays_with(1024));
    EXPECT_TRUE(plays_with(8));
    workbench.player.paused = true;
    EXPECT_FALSE(plays_with(1024));
    EXPECT_FALSE(plays_with(8)) << "the user's own pause stays";
}

TEST_F(GpuTest, AValueThatWouldTakeSecondsToStartWithIsRefusedFromThePanelAndTheNetwork) {
    Workbench workbench(gpu, scene_with("pile", {"world.slices=1"}), "pile");
    const LoadGuard guard(software_second());
    workbench.editor.before_edits = [&](const std::vector<Edit>& edits) {
        guard.check_start(workbench.player.scene(), edits);
    };
    const Scene before = workbench.player.scene();
    workbench.editor.edit("world.contacts_per_ball", std::int64_t{4096});
    EXPECT_THAT(workbench.notices.current().value().text,
                testing::HasSubstr("world.contacts_per_ball is left as it was"));
    EXPECT_THROW(workbench.editor.apply_remote({.edits = {{"world.tick_rate", std::int64_t{1}}}}),
                 InputError);
    EXPECT_TRUE(workbench.player.scene() == before);

    workbench.editor.apply_remote({.edits = {{"world.tick_rate", std::int64_t{30}}}});
    EXPECT_EQ(workbench.player.scene().integer("world.tick_rate"), 30);
    // A file may hold such a value, and its world can still be started again.
    EXPECT_NO_THROW(guard.check_start(scene_with("pile", {"world.slices=1", "world.tick_rate=1"}),
                                      {{"seed", std::int64_t{2}}}));
}

}  // namespace
}  // namespace sunaba
