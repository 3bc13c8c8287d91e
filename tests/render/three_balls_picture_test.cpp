#include <glm/geometric.hpp>

#include "render/camera.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using ThreeBallsPicture = GpuTest;

constexpr Extent size{640, 400};

TEST(Cameras, StandOppositeEachOther) {
    const auto [left, right] = opposite_cameras(scene_with("three-balls", {"view.yaw=70"}), {101, 50});
    EXPECT_NEAR(glm::dot(left.right, right.right), -1, 1e-6);
    EXPECT_NEAR(left.eye.y, right.eye.y, 1e-6);
    EXPECT_EQ(left.size.width + right.size.width, 101);
    EXPECT_EQ(right.left, left.size.width);
}

TEST_F(ThreeBallsPicture, TheWhiteBallIsDrawnWhereEachCameraWouldPickIt) {
    // High above the others, with the top of the picture to itself.
    Session session(gpu, scene_with("three-balls", {"view.zoom=0.6", "three_balls.push_step=0"}));
    const glm::vec3 centre(0.5F, 2.3F, 0);
    run(session, 30, still_pointer({centre.x, centre.y, centre.z}));
    const Image image = picture_of(session, size);
    for (const Camera& camera : opposite_cameras(session.scene(), size)) {
        int inside = 0;
        for (int y = 0; y < size.height / 4; ++y) {
            for (int x = camera.left; x < camera.left + camera.size.width; ++x) {
                const glm::vec2 pixel = glm::vec2(x, y) + 0.5F;
                const bool lit = pixel_at(image, x, y).x > 25;
                inside += lit ? 1 : 0;
                ASSERT_TRUE(lit ? camera.sees_sphere(pixel, centre, 0.44F)
                                : !camera.sees_sphere(pixel, centre, 0.4F))
                    << x << ", " << y;
            }
        }
        EXPECT_GT(inside, 1000);
    }
}

TEST_F(ThreeBallsPicture, AContactFlashesAndFades) {
    // With no step and a hand that goes back to the same place, only the flash can differ.
    Session session(gpu, scene_with("three-balls", {"three_balls.push_step=0"}));
    const Input away = still_pointer({0, 50, 0});
    run(session, 60, away);
    const Image calm = picture_of(session, size);
    run(session, 1, still_pointer({0, 0, 0}));
    session.step({.pointers = away.pointers, .edits = {{"three_balls.white_radius", 5.0}}});
    session.apply({.edits = {{"three_balls.white_radius", 0.42}}});
    EXPECT_GT(mean_brightness(picture_of(session, size)), 1.1 * mean_brightness(calm));
    run(session, 60, away);
    EXPECT_TRUE(picture_of(session, size).rgba == calm.rgba);
}

}  // namespace
}  // namespace sunaba
