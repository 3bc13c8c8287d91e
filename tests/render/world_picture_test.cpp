#include "render/camera.hpp"
#include "support/pictures.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

using WorldPicture = WorldTest;
INSTANTIATE_TEST_SUITE_P(, WorldPicture, testing::Values(2, 3), dimensions_name);

constexpr Extent picture_size{240, 200};

TEST_P(WorldPicture, BallsAndCollidersAreDrawnWhereTheCameraSeesThem) {
    Session session(
        gpu,
        world("[[ball]]\nposition = [-1, 0.5~]\nradius = 0.6\n[[sphere]]\ncenter = [1, 0~]\nradius = 0.4"));
    const Image image = picture_of(session, picture_size);
    // A flat picture is what the camera would see from very far away.
    Camera camera = world_camera(session.scene(), picture_size);
    if (!in_3d()) {
        camera.eye.z *= 100;
        camera.focal_pixels *= 100;
    }
    for (int y = 0; y < picture_size.height; ++y) {
        for (int x = 0; x < picture_size.width; ++x) {
            const auto covered = [&](float margin) {
                const glm::vec2 pixel = glm::vec2(x, y) + 0.5F;
                return camera.sees_sphere(pixel, {-1, 0.5F, 0}, 0.6F + margin) ||
                       camera.sees_sphere(pixel, {1, 0, 0}, 0.4F + margin);
            };
            ASSERT_TRUE(pixel_at(image, x, y).x > 12 ? covered(0.05F) : !covered(-0.05F)) << x << ", " << y;
        }
    }
}

TEST_P(WorldPicture, SpinShows) {
    Session session(
        gpu, world(fmt::format("gravity = [0, 0~]\n[[ball]]\nposition = [0, 0~]\nradius = 1\nspin = {}",
                               in_3d() ? "[0, 0, 3]" : "3")));
    const Image before = picture_of(session, picture_size);
    run(session, 20);
    const Image after = picture_of(session, picture_size);
    EXPECT_EQ(lit_area(after, 12).middle, lit_area(before, 12).middle);
    EXPECT_FALSE(after.rgba == before.rgba);
}

TEST_P(WorldPicture, AStretchedLinkIsRedAndASqueezedOneBlue) {
    const auto colour_with = [this](double length) {
        Session session(
            gpu, world(fmt::format(
                     "[[rope]]\npath = [[-1, 0~], [1, 0~]]\npoints = 2\nradius = 0.2\nlength = {}", length)));
        return pixel_at(picture_of(session, picture_size), 120, 100);
    };
    const glm::ivec3 stretched = colour_with(1.7);
    const glm::ivec3 squeezed = colour_with(2.3);
    const glm::ivec3 slack = colour_with(2);
    EXPECT_GT(stretched.x, 2 * stretched.z);
    EXPECT_GT(squeezed.z, 2 * squeezed.x);
    EXPECT_NEAR(slack.x, slack.z, 30);
    EXPECT_GT(slack.x, 100);
}

TEST_P(WorldPicture, ATrailShowsBeforeTheWallsWhichATransparentPictureLeavesOut) {
    const auto picture_with = [this](std::string_view view) {
        Session session(
            gpu, world(fmt::format(
                     "bounds = [[-2, -2<], [2, 2>]]\n[view]\n{}\n[[ball]]\nposition = [0, 1~]\nradius = 0.3",
                     view)));
        for (; session.tick() < 30; run(session, 1)) picture_of(session, picture_size);
        return picture_of(session, picture_size);
    };
    EXPECT_GT(lit_area(picture_with("trails = 3"), 140).count, 1.5 * lit_area(picture_with(""), 140).count);
    EXPECT_LT(lit_area(picture_with("transparent = true")).size.x, 40);
}

TEST_F(GpuTest, AClothIsOneSurfaceThatIsLitByItsSlope) {
    const auto picture_with = [this](double depth, std::string_view view = "") {
        Session session(
            gpu,
            parse_scene(fmt::format("kind = 'world'\nworld.dimensions = 3\nview = {{yaw = 0, pitch = 0{}}}\n"
                                    "cloth = [{{corner = [-1, 1, 0], across = [2, 0, 0], down = [0, -2, {}], "
                                    "columns = 2, rows = 2}}]",
                                    view, depth),
                        ""));
        return picture_of(session, picture_size);
    };
    const LitArea flat = lit_area(picture_with(0), 20);
    EXPECT_GT(flat.count, 0.97 * flat.size.x * flat.size.y);
    EXPECT_LT(lit_area(picture_with(0, ", wireframe = true"), 20).count, flat.count / 3);
    EXPECT_GT(pixel_at(picture_with(1), 120, 100).y, pixel_at(picture_with(-1), 120, 100).y + 15);
}

TEST_F(GpuTest, TheNearerSphereHidesTheFurtherWhateverTheirOrder) {
    const auto middle_pixel = [this](double pinned_z) {
        Session session(
            gpu,
            parse_scene(fmt::format("kind = 'world'\nworld.dimensions = 3\nview = {{yaw = 0, pitch = 0}}\n"
                                    "ball = [{{position = [0, 0, {}], radius = 1, pinned = true}},"
                                    "{{position = [0, 0, {}], radius = 1}}]",
                                    pinned_z, -pinned_z),
                        ""));
        return pixel_at(picture_of(session, picture_size), 120, 100);
    };
    const glm::ivec3 slate = middle_pixel(0.2);
    const glm::ivec3 sand = middle_pixel(-0.2);
    EXPECT_GT(slate.z, slate.x);
    EXPECT_GT(sand.x, sand.z);
}

}  // namespace
}  // namespace sunaba
