#include "app/window/world_controller.hpp"

#include "support/world_test.hpp"

namespace sunaba {
namespace {

constexpr Extent world_canvas{800, 600};

class WorldControllers : public GpuTest {
protected:
    [[nodiscard]] glm::vec2 pixel_of(glm::vec3 point, std::size_t run = 0) const {
        return WorldView(workbench.player.session(), world_canvas, run).pixel_of(point);
    }

    void drag(glm::vec2 from, glm::vec2 to, int ticks) {
        controller.update(workbench, {.canvas = world_canvas, .pixel = from, .pressed = true, .held = true},
                          1);
        controller.update(workbench, {.canvas = world_canvas, .pixel = to, .held = true}, ticks);
    }

    void wait(int ticks) { controller.update(workbench, {.canvas = world_canvas}, ticks); }

    Workbench workbench{gpu, scene_with("cradle"), "cradle"};
    WorldController controller;
};

TEST_F(WorldControllers, OnlyADragPushes) {
    const glm::vec2 under_a_still_ball = pixel_of({3.6, 1.7, 0});
    controller.update(workbench, {.canvas = world_canvas, .pixel = under_a_still_ball}, 3);
    EXPECT_EQ(balls_of(workbench.player.session())[4].velocity.y, 0);
    drag(under_a_still_ball, under_a_still_ball, 2);
    EXPECT_GT(balls_of(workbench.player.session())[4].velocity.y, 0.5);
}

TEST_F(WorldControllers, AGrabTakesOneLargeBallOrAnObstacle) {
    workbench.toolbox.tool = Tool::grab;
    drag(pixel_of({3.6, 2, 0}), pixel_of({4.6, 2.5, 0}), 20);
    EXPECT_LT(glm::distance(balls_of(workbench.player.session())[4].position, glm::dvec3(4.6, 2.5, 0)), 0.02);
    EXPECT_EQ(balls_of(workbench.player.session())[3].position.y, 2);
    wait(1);

    workbench.switcher.switch_to("friction");
    drag(pixel_of({8, 6, 0}), pixel_of({8, 6.5, 0}), 20);
    EXPECT_GT(balls_of(workbench.player.session())[0].position.y, 6.8) << "the shelf lifted it";
}

TEST_F(WorldControllers, In3dAGrabTakesTheBallThatIsSeen) {
    Workbench spheres(gpu,
                      parse_scene("kind = 'world'\nworld = {dimensions = 3, gravity = [0, 0, 0], bounds = "
                                  "[[-3, -3, -3], [3, 3, 3]]}\n"
                                  "ball = [{position = [1, 0, 2], radius = 0.3}]",
                                  "one"),
                      "one");
    spheres.toolbox.tool = Tool::grab;
    const WorldView view(spheres.player.session(), world_canvas, 0);
    controller.update(spheres, {.canvas = world_canvas, .pixel = view.pixel_of({1, 0, 2}), .held = true}, 1);
    controller.update(spheres, {.canvas = world_canvas, .pixel = glm::vec2(400, 250), .held = true}, 30);
    EXPECT_LT(
        glm::distance(view.pixel_of(balls_of(spheres.player.session())[0].position), glm::vec2(400, 250)), 2);
}

TEST_F(WorldControllers, ZoomAndPanKeepThePointUnderTheMouse) {
    const glm::vec3 point(5, 2.5, 0);
    const glm::vec2 pixel = pixel_of(point);
    controller.update(workbench, {.canvas = world_canvas, .pixel = pixel, .wheel = 8}, 0);
    EXPECT_GT(workbench.player.scene().real("view.zoom"), 2);
    EXPECT_LT(glm::distance(pixel_of(point), pixel), 0.1);
    controller.update(workbench, {.canvas = world_canvas, .pixel = glm::vec2(100, 400), .right_held = true},
                      0);
    EXPECT_LT(glm::distance(pixel_of(point), glm::vec2(100, 400)), 0.1);
}

TEST_F(WorldControllers, AToolInOneTileActsOnEveryVariant) {
    workbench.switcher.switch_to("responses");
    workbench.toolbox.tool = Tool::erase;
    drag(pixel_of({1.5, 1, 0}, 3), pixel_of({1.5, 1, 0}, 3), 1);
    for (std::size_t run = 0; run < 4; ++run)
        EXPECT_EQ(statistic(workbench.player.session(), "balls", run), 2);
}

TEST_F(WorldControllers, AClickWhilePausedShowsAnImpulseAndTheVelocitiesRoundIt) {
    while (balls_of(workbench.player.session())[0].velocity.x > 1) wait(1);
    workbench.player.paused = true;
    controller.update(workbench, {.canvas = world_canvas, .pixel = pixel_of({2.15, 2, 0}), .pressed = true},
                      0);
    const PairState contact = workbench.inspector.inspection().value_or(Inspection{}).contact;
    EXPECT_EQ(contact.b, 1);
    EXPECT_NEAR(contact.normal_impulse, 2 * values_of(workbench.player.session().read_state(), "mass")[0],
                1e-4);
    EXPECT_NEAR(contact.before[0].x, 2, 1e-4);
    EXPECT_NEAR(contact.after[0].x, 0, 1e-4);
    workbench.player.act(Action::reset);
    EXPECT_FALSE(workbench.inspector.inspection());
}

TEST_F(WorldControllers, ThePlotsReadWhatTheStatisticsDo) {
    workbench.switcher.switch_to("responses-pile");
    wait(60);
    for (int frame = 0; frame < 5; ++frame) workbench.readings.update();
    for (std::size_t run = 0; run < 4; ++run) {
        const Reading reading = workbench.readings.log()->readings(run).at(0);
        for (const auto& [name, value] : {std::pair{"kinetic", reading.kinetic},
                                          {"potential", reading.potential},
                                          {"py", reading.momentum.y},
                                          {"max_overlap", reading.max_overlap},
                                          {"pairs", reading.pairs},
                                          {"rms_speed", reading.rms_speed}}) {
            EXPECT_NEAR(value, statistic(workbench.player.session(), name, run), 1e-3 * std::abs(value))
                << name;
        }
    }
}

TEST_F(WorldControllers, ABlowUpPausesNamesItsSettingAndIsMended) {
    workbench.switcher.switch_to("responses-pile");
    workbench.editor.edit("world.stiffness", 1e7);
    wait(120);
    EXPECT_EQ(workbench.player.breakdown().value_or(Breakdown("", "")).setting, "world.stiffness");
    EXPECT_TRUE(workbench.player.paused);
    workbench.editor.reset_faulty_setting();
    wait(60);
    EXPECT_FALSE(workbench.player.breakdown() || workbench.player.paused);
    EXPECT_EQ(workbench.player.session().tick(), 60);
}

}  // namespace
}  // namespace sunaba
