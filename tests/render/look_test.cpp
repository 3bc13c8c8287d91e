// Palettes, a thing's own colour, solid shapes, blends, glow, streaks, shadows and occlusion.
#include <set>

#include <glm/trigonometric.hpp>

#include "gpu/hazards.hpp"
#include "session/canvas_map.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

class Looks : public GpuTest {
protected:
    /// A square of one colour that takes the middle 80% of the field.
    Scene square(const std::string& colour, const std::vector<std::string>& settings) {
        Scene scene = scene_with("sand", settings);
        scene.set("sand.image", folder
                                    .write(colour + ".svg",
                                           "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"
                                           "<rect x='1' y='1' width='8' height='8' fill='" +
                                               colour + "'/></svg>")
                                    .string());
        scene.set("sand.margin", 0.0);
        scene.set("sand.image_colours", true);
        return scene;
    }
    glm::ivec3 colour_at(Session& session, Point place) {
        const Extent size{400, 300};
        const glm::ivec2 pixel(CanvasMap(session, size).pixel_of(place));
        return pixel_at(picture_of(session, size), pixel.x, pixel.y);
    }

    TempFolder folder;
};

TEST_F(Looks, APaletteOfOnesOwnGivesTheColoursBetweenItsOwn) {
    Session session(
        gpu, scene_with("sand", {"sand.count=500", R"(sand.palette=["#000000", "#0000FF", "#00FFFF"])"}));
    int greens = 0;
    for (const auto& [red, green, blue] : session.read_cloud().colours) {
        ASSERT_TRUE(red == 0 && (green == 0 || blue == 255));
        greens += green > 0 ? 1 : 0;
    }
    EXPECT_NEAR(greens, 250, 50);
    session.apply(
        {.edits = {{"sand.palette", std::string("#00FF00")}, {"view.background", std::string("#000000")}}});
    const Image picture = picture_of(session, {100, 100});
    for (int at = 0; at < 10000; ++at)
        ASSERT_EQ(pixel_at(picture, at % 100, at / 100) * glm::ivec3(1, 0, 1), glm::ivec3(0));
    EXPECT_GT(lit_area(picture, 100).count, 500);
}

TEST_F(Looks, AHeldShapeIsSolidAtAnyCountAndOpensWhereItIsPushed) {
    for (const std::string count : {"300", "20000", "600000"}) {
        Session session(gpu, square("orange", {"sand.count=" + count, "view.transparent=true",
                                               "sand.pointer_radius=0.25"}));
        const auto least_alpha = [&](int reach) {
            const Image picture = picture_of(session, {600, 600});
            std::uint8_t least = 255;
            for (std::size_t y = 300 - reach; y < 300U + reach; ++y) {
                for (std::size_t x = 300 - reach; x < 300U + reach; ++x)
                    least = std::min(least, picture.rgba[4 * (600 * y + x) + 3]);
            }
            return least;
        };
        EXPECT_EQ(least_alpha(236), 255) << count;
        session.apply({.edits = {{"sand.solid", false}}});
        EXPECT_LT(least_alpha(236), 240) << count;
        session.apply({.edits = {{"sand.solid", true}}});
        run(session, 30, still_pointer({0, 0}));
        EXPECT_EQ(least_alpha(2), 0) << count;
    }
}

TEST_F(Looks, AtAChangeOfShapeTheColoursBlendAsFastAsTheGrainsFlow) {
    Session session(gpu, square("red", {"sand.count=3000", "sand.restore_rate=0.1", "sand.grain_radius=0.05",
                                        "sand.solid=false"}));
    session.apply({.edits = {{"sand.image", square("blue", {}).text("sand.image")}}});
    EXPECT_EQ(colour_at(session, {}), glm::ivec3(255, 0, 0));
    run(session, 5);
    EXPECT_NEAR(colour_at(session, {}).r, 255 * std::pow(0.9, 5), 2);
    run(session, 65);
    EXPECT_EQ(colour_at(session, {}), glm::ivec3(0, 0, 255));
}

TEST_F(Looks, ShadingVariesAPicturesColoursAndGlowReachesPastThem) {
    Session session(gpu, square("gray", {"sand.count=2000", "view.background=#000000"}));
    const Image plain = picture_of(session, {200, 200});
    session.apply({.edits = {{"sand.shading", 1.0}}});
    const Image shaded = picture_of(session, {200, 200});
    std::set<int> plain_greys;
    std::set<int> shaded_greys;
    for (int x = 40; x < 160; ++x) {
        plain_greys.insert(pixel_at(plain, x, 100).r);
        shaded_greys.insert(pixel_at(shaded, x, 100).r);
    }
    EXPECT_LE(plain_greys.size(), 3);
    EXPECT_GT(shaded_greys.size(), 20);

    EXPECT_EQ(pixel_at(plain, 12, 100).r, 0);
    session.apply({.edits = {{"view.glow", 2.0}}});
    const int halo = pixel_at(picture_of(session, {400, 400}), 24, 200).r;
    EXPECT_GT(halo, 8);
    EXPECT_NEAR(pixel_at(picture_of(session, {1000, 1000}), 60, 500).r, halo, 4)
        << "it is as wide at any size";
}

TEST_F(Looks, AFastGrainsTrailIsUnbroken) {
    const std::string view = "view = {trails = 1, background = '#000000'}\n";
    for (const std::string& toml :
         {"kind = 'sand'\nforce = [{type = 'wind', strength = 3}]\nsand = {count = 1, restore_rate = 0, "
          "grain_radius = 0.008, "
          "position_noise.amplitude = 0, size_noise.amplitude = 0}\n" +
              view,
          "kind = 'world'\nworld = {gravity = [0, 0], bounds = [[-0.5, -0.5], [0.5, 0.5]]}\n"
          "ball = [{position = [0, 0], velocity = [3, 0], radius = 0.004}]\n" +
              view}) {
        Session session(gpu, parse_scene(toml, "test.toml"));
        Image picture = picture_of(session, {400, 400});
        for (int tick = 0; tick < 6; ++tick) {
            run(session, 1);
            picture = picture_of(session, {400, 400});
        }
        for (int x = 200; x < 310; ++x) ASSERT_GT(pixel_at(picture, x, 200).r, 70) << x << " in " << toml;
    }
}

TEST_F(Looks, EachThingTakesItsOwnColourOrIsHiddenAndStillCollides) {
    const auto things = [](const std::string& look) {
        return parse_scene(
            "kind = 'world'\nview.background = '#000000'\n[[ball]]\nposition = [0, 2]\nradius = 0.5\n" +
                look + "\n[[box]]\ncenter = [0, 0]\nsize = [2, 1]\n" + look +
                "\n[[rope]]\npath = [[3, 0], [3, 2]]\npoints = 2\nradius = 0.2\npinned = [0, 1]\n" + look +
                "\n[[cloth]]\ncorner = [5, 2]\nacross = [2, 0]\ndown = [0, -2]\ncolumns = 2\nrows = "
                "2\nradius = 0.1\n" +
                look + "\n[[fill]]\nbox = [[8, 0], [9, 1]]\ncount = 1\nradius = 0.5\n" + look,
            "test.toml");
    };
    Session green(gpu, things("colour = '#00FF00'"));
    for (const Point place : {Point{0, 2}, {0, 0}, {3, 1}, {6.2F, 1.3F}, {8.5F, 0.5F}}) {
        const glm::ivec3 colour = colour_at(green, place);
        EXPECT_TRUE(colour.r == 0 && colour.g > 100 && colour.b == 0) << place.x << " " << place.y;
    }
    Session hidden(gpu, things("visible = false"));
    EXPECT_EQ(lit_area(picture_of(hidden, {400, 300})).count, 0);
    for (Session* session : {&green, &hidden}) run(*session, 40);
    EXPECT_EQ(hidden.hash(), green.hash());
}

TEST_F(Looks, ABallShadesTheFloorAwayFromTheLightAndDarkensItWhereItLies) {
    const Hazards hazards(gpu.device);
    Session session(gpu, parse_scene(R"(kind = "world"
world = {dimensions = 3, bounds = [[-2, 0, -2], [2, 3, 2]]}
view = {yaw = 55, pitch = 40, frame = "bounds"}
ball = [{position = [0, 1.5, 1], radius = 0.4}]
box = [{center = [1.2, 0.25, 1.2], size = [0.5, 0.5, 0.5]}])",
                                     "test.toml"));
    const auto share_left_by = [&](const char* key, Point place) {
        const double with = colour_at(session, place).b;
        session.apply({.edits = {{key, false}}});
        const double without = colour_at(session, place).b;
        session.apply({.edits = {{key, true}}});
        return with / without;
    };
    // At this yaw the light comes along -z, 50 degrees down.
    EXPECT_LT(share_left_by("view.shadows", {0, 0, 1 - 1.5F / std::tan(glm::radians(50.0F))}), 0.6);
    EXPECT_LT(share_left_by("view.occlusion", {1.47F, 0, 1.2F}), 0.92);
    for (const char* key : {"view.shadows", "view.occlusion"})
        EXPECT_EQ(share_left_by(key, {1.3F, 0, -1.3F}), 1) << key << " on the open floor";
}

TEST_F(Looks, TheCameraFramesTheThingsAndNotTheEmptyRoom) {
    const auto width_in = [&](const char* frame) {
        Session session(gpu, parse_scene(std::string(R"(kind = "world"
world = {dimensions = 3, bounds = [[-20, 0, -20], [20, 30, 20]]}
ball = [{position = [5, 1, 5], radius = 1}]
view = {transparent = true, frame = ")") + frame +
                                             "\"}",
                                         "test.toml"));
        return lit_area(picture_of(session, {320, 180})).size.x;
    };
    EXPECT_LT(width_in("bounds"), 10);
    EXPECT_GT(width_in("things"), 60);
}

}  // namespace
}  // namespace sunaba
