#include "app/window/balls_controller.hpp"
#include "app/window/sand_controller.hpp"
#include "render/camera.hpp"
#include "support/allocations.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

constexpr Extent canvas{512, 256};

class Controllers : public GpuTest {
protected:
    /// One frame in which the mouse goes through `path`.
    void move(const std::vector<glm::vec2>& path, int ticks, Extent size = canvas) {
        controller.update(workbench, {.canvas = size, .pixel = path.back(), .path = path}, ticks);
    }

    /// Takes over from the demo stroke at `pixel`, and smooths the sand.
    void touch(glm::vec2 pixel) {
        move({pixel}, 1);
        workbench.player.act(Action::reset);
    }

    std::uint64_t hash_after(const std::vector<Input>& inputs) {
        Session session(gpu, workbench.player.scene());
        for (const Input& input : inputs) session.step(input);
        return session.hash();
    }

    Workbench workbench{gpu, scene_with("sand-inverted", {"sand.count=3000"}), "sand-inverted"};
    SandController controller{workbench};
};

TEST_F(Controllers, AStrokePlaysByItselfUntilTheFirstTouch) {
    EXPECT_GT(lit_area(workbench.canvas.picture(canvas).read()).count, 1000)
        << "the first frame is not black";
    controller.update(workbench, {.canvas = canvas, .pixel = glm::vec2(9, 9)}, 1);
    EXPECT_NE(controller.hint(workbench.player.scene()), nullptr)
        << "a cursor that happens to lie there is no touch";
    touch({9, 9});
    controller.update(workbench, {.canvas = canvas}, 100);
    EXPECT_EQ(controller.hint(workbench.player.scene()), nullptr);
    EXPECT_EQ(displaced_grains(workbench.player.session()), 0);
}

TEST_F(Controllers, AStrokeIsTheSameAtThirtySixtyAnd240Hertz) {
    const std::uint64_t expected =
        hash_after({stroke({-0.25F, 0}, {0, 0.25F}), stroke({0, 0.25F}, {0.25F, 0})});
    touch({192, 128});
    move({{256, 64}, {320, 128}}, 2);
    EXPECT_EQ(workbench.player.session().hash(), expected);

    touch({192, 128});
    move({{256, 64}}, 1);
    move({{320, 128}}, 1);
    EXPECT_EQ(workbench.player.session().hash(), expected);

    touch({192, 128});
    for (int frame = 1; frame <= 8; ++frame) {
        move({{192 + 16 * frame, 64 + 16 * std::abs(frame - 4)}}, frame % 4 == 0 ? 1 : 0);
    }
    EXPECT_EQ(workbench.player.session().hash(), expected);
}

TEST_F(Controllers, NeitherALiftNorAResizeNorAPauseMakesAStroke) {
    const std::uint64_t placed = hash_after({still_pointer({0.25F, 0})});
    touch({192, 128});
    move({{600, 128}, {320, 128}}, 1);
    EXPECT_EQ(workbench.player.session().hash(), placed);

    touch({192, 128});
    move({{192, 128}}, 1, {256, 256});
    EXPECT_EQ(workbench.player.session().hash(), placed);

    touch({192, 128});
    workbench.player.paused = true;
    move({{320, 128}}, 1);
    EXPECT_EQ(workbench.player.session().hash(), placed);
}

TEST_F(Controllers, AFlickOffTheCanvasPloughsAsFarAsItWentAndThenLifts) {
    const std::uint64_t expected = hash_after({stroke({-0.25F, 0}, {0.75F, 0}), {}});
    touch({192, 128});
    move({{448, 128}, {600, 128}}, 1);
    controller.update(workbench, {.canvas = canvas}, 1);
    EXPECT_EQ(workbench.player.session().hash(), expected);
}

TEST_F(Controllers, AfterATouchTheStrokeReturnsOnlyWhereTheViewWouldBeBlack) {
    touch({9, 9});
    EXPECT_NE(SandController(workbench).hint(workbench.player.scene()), nullptr);
    workbench.editor.edit("view.mode", std::string("normal"));
    workbench.player.act(Action::reset);
    EXPECT_EQ(SandController(workbench).hint(workbench.player.scene()), nullptr);
    EXPECT_EQ(workbench.player.session().tick(), 0);
}

TEST_F(Controllers, TheWheelSetsThePointerRadius) {
    controller.update(workbench, {.canvas = canvas, .wheel = 2}, 0);
    EXPECT_EQ(workbench.player.scene().real("sand.pointer_radius"), 0.1);
    controller.update(workbench, {.canvas = canvas, .wheel = -1000}, 0);
    EXPECT_EQ(workbench.player.scene().real("sand.pointer_radius"), 0.005);
}

TEST_F(Controllers, ASteadyFrameNeitherAllocatesNorReadsBack) {
    const std::array<glm::vec2, 2> path{{{100, 100}, {200, 150}}};
    const auto frames = [&](int count) {
        for (int frame = 0; frame < count; ++frame) {
            controller.update(workbench, {.canvas = canvas, .pixel = path.back(), .path = path}, 2);
            workbench.canvas.picture(canvas);
            gpu.timers.collect(true);
        }
    };
    frames(3);
    const DeviceCounters before = gpu.device.counters;
    const std::int64_t heap_before = heap_allocations();
    ASSERT_GT(heap_before, 0);
    frames(20);
    EXPECT_EQ(heap_allocations(), heap_before);
    EXPECT_EQ(gpu.device.counters.allocations, before.allocations);
    EXPECT_EQ(gpu.device.counters.read_backs, before.read_backs);
}

TEST_F(Controllers, ADragTakesTheWhiteBallOrElseOrbits) {
    Workbench balls(gpu, scene_with("three-balls"), "three-balls");
    BallsController dragger;
    const auto drag = [&](glm::vec2 from, glm::vec2 to) {
        dragger.update(balls, {.canvas = canvas, .pixel = from, .pressed = true, .held = true}, 1);
        dragger.update(balls, {.canvas = canvas, .pixel = to, .held = true}, 1);
    };
    const Camera camera = opposite_cameras(balls.player.scene(), canvas)[1];
    const glm::vec3 start = camera.point_under({400, 100}, glm::vec3(0));
    balls.player.step(still_pointer({start.x, start.y, start.z}));
    drag({400, 100}, {300, 60});
    const Table state = balls.player.session().read_state();
    const glm::vec3 end(values_of(state, "x")[0], values_of(state, "y")[0], values_of(state, "z")[0]);
    EXPECT_TRUE(camera.sees_sphere({300, 60}, end, 0.001F));
    EXPECT_EQ(balls.player.scene().real("view.yaw"), 25);

    dragger.update(balls, {.canvas = canvas}, 1);
    drag({500, 250}, {244, 266});
    EXPECT_EQ(balls.player.scene().real("view.yaw"), 25 + 240 - 360);
    EXPECT_EQ(balls.player.scene().real("view.pitch"), 22 + 15);
}

}  // namespace
}  // namespace sunaba
