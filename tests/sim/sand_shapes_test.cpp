#include <map>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "files/png_file.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

class Shapes : public GpuTest {
protected:
    /// The setting that names a new picture.
    std::string picture(Extent size, const std::function<Rgba(int, int)>& colour_at) {
        Image image{size, {}};
        for (int at = 0; at < size.width * size.height; ++at) {
            const Rgba colour = colour_at(at % size.width, at / size.width);
            image.rgba.insert(image.rgba.end(), colour.begin(), colour.end());
        }
        const std::filesystem::path path = folder / fmt::format("{}.png", folder.names().size());
        write_png(path, image);
        return "sand.image=" + path.string();
    }
    std::string plain(Extent size, Rgba colour) {
        return picture(size, [colour](int, int) { return colour; });
    }

    /// Left, bottom, right and top.
    std::vector<double> bounds_with(const std::vector<std::string>& settings) {
        const Table state = Session(gpu, scene_with("sand", settings)).read_state();
        const auto [left, right] = std::ranges::minmax(values_of(state, "x"));
        const auto [bottom, top] = std::ranges::minmax(values_of(state, "y"));
        return {left, bottom, right, top};
    }
    static auto are(const std::vector<double>& sides) {
        return testing::Pointwise(testing::DoubleNear(0.005), sides);
    }

    TempFolder folder;
};

TEST_F(Shapes, APictureKeepsItsAspectWithinTheMarginAndIsPlaced) {
    const std::string wide = plain({40, 10}, {255, 255, 255, 255});
    EXPECT_THAT(bounds_with({wide}), are({-0.4, -0.1, 0.4, 0.1}));
    EXPECT_THAT(bounds_with({wide, "sand.margin=0.25", "sand.placement=[-1, 0.5]"}),
                are({-0.5, 0.15625, 0, 0.28125}));
    EXPECT_THAT(bounds_with({plain({1, 1}, {0, 0, 255, 255}), "sand.size=[3, 1]", "sand.margin=0"}),
                are({-0.5, -0.5, 0.5, 0.5}));
}

TEST_F(Shapes, AlphaIsTheMaskWhereItVariesAndElseBrightness) {
    const auto corner = [this](Rgba top_left, Rgba rest) {
        return picture({10, 10}, [=](int x, int y) { return x < 5 && y < 5 ? top_left : rest; });
    };
    const auto top_left = are({-0.4, 0, 0, 0.4});
    EXPECT_THAT(bounds_with({corner({0, 0, 0, 255}, {255, 255, 255, 0})}), top_left);
    EXPECT_THAT(bounds_with({corner({0, 0, 200, 255}, {6, 6, 6, 255})}), top_left);
    EXPECT_THAT(bounds_with({corner({255, 0, 0, 255}, {250, 250, 250, 255}), "sand.invert=true"}), top_left);
    EXPECT_THAT(bounds_with({corner({0, 0, 0, 0}, {9, 9, 9, 255}), "sand.invert=true"}), top_left);
    EXPECT_THAT(bounds_with({corner({0, 0, 0, 255}, {255, 255, 255, 252}), "sand.invert=true"}), top_left);
}

TEST_F(Shapes, TheCoverIsEvenAndFollowsTheAlpha) {
    const std::string halves = picture({301, 301}, [](int, int y) {
        return Rgba{9, 9, 9, static_cast<std::uint8_t>(y < 150 ? 255 : 85)};
    });
    const Table state =
        Session(gpu, scene_with("sand", {halves, "sand.margin=0", "sand.count=26667"})).read_state();
    std::map<std::pair<int, int>, int> counts;
    for (std::size_t id = 0; id < state.front().size(); ++id)
        ++counts[{static_cast<int>((values_of(state, "x")[id] + 0.5) * 20),
                  static_cast<int>((values_of(state, "y")[id] + 0.5) * 20)}];
    ASSERT_EQ(counts.size(), 400);
    double squares = 0;
    for (const auto& [cell, count] : counts)
        squares += std::pow(count - (cell.second < 10 ? 33.3 : 100), 2) / (cell.second < 10 ? 33.3 : 100);
    EXPECT_LT(squares / 400, 0.15) << "white noise gives 1";
}

TEST_F(Shapes, ColoursStayTrueAndTheBackgroundCanBeLeftOut) {
    const std::string flag = picture({20, 20}, [](int x, int) {
        return x < 10 ? Rgba{0, 40, 120, 255} : Rgba{230, 20, 60, 255};
    });
    Session session(gpu, scene_with("sand", {flag, "sand.image_colours=true", "view.transparent=true"}));
    const Image image = picture_of(session, {400, 400});
    double alpha = 0;
    for (int y = 60; y < 340; ++y) {
        ASSERT_LE(glm::distance(glm::vec3(pixel_at(image, 100, y)), {0, 40, 120}), 4) << y;
        ASSERT_LE(glm::distance(glm::vec3(pixel_at(image, 300, y)), {230, 20, 60}), 4) << y;
        alpha += image.rgba.at(4 * static_cast<std::size_t>(400 * y + 100) + 3) / 255.0 / 280;
    }
    EXPECT_GT(alpha, 0.88);
    EXPECT_EQ(image.rgba[3], 0);
}

TEST_F(Shapes, ANewShapeLeavesTheGrainsWhereTheyAreAndTheyFlowToIt) {
    Session session(gpu, scene_with("sand", {"sand.count=3000", "sand.restore_rate=0.2"}));
    for (const char* text : {"A", "砂\nbox", ""}) {
        const std::vector<double> before = values_of(session.read_state(), "x");
        session.apply({.edits = {{"sand.text", std::string(text)}}});
        EXPECT_THAT(values_of(session.read_state(), "x"),
                    testing::Pointwise(testing::DoubleNear(1e-6), before));
        EXPECT_GT(displaced_grains(session), 2990);
        run(session, 70);
        EXPECT_EQ(session.read_state()[1].values, Session(gpu, session.scene()).read_state()[1].values)
            << text;
    }
}

TEST_F(Shapes, TextTakesItsLinesItsAlignmentAndItsFont) {
    const auto aspect = [this](const std::vector<std::string>& settings) {
        const std::vector<double> box = bounds_with(settings);
        return (box[2] - box[0]) / (box[3] - box[1]);
    };
    EXPECT_GT(aspect({"sand.text=HHH"}), 2.5 * aspect({R"(sand.text="HHH\nHHH")"}));
    EXPECT_GT(aspect({"sand.text=I", "sand.font=Inter Bold"}),
              1.3 * aspect({"sand.text=I", "sand.font=inter Light"}));
    EXPECT_GT(aspect({"sand.text=一"}), 5) << "one stroke, and no box for a missing letter";
    EXPECT_GT(aspect({"sand.text=<b>&"}), 2) << "it is no markup";
    const Table state =
        Session(gpu, scene_with("sand", {R"(sand.text="HHHHH\nH")", "sand.align=right"})).read_state();
    for (std::size_t id = 0; id < state.front().size(); ++id)
        ASSERT_TRUE(values_of(state, "y")[id] > 0 || values_of(state, "x")[id] > 0.2);
}

TEST_F(Shapes, AListGoesRoundByTicksAndByTheAction) {
    const Scene scene = parse_scene(
        "kind = 'sand'\nsand = {count = 500, seconds = 0.5}\n"
        "shape = [{text = 'A'}, {text = 'B', seconds = 0}, {seconds = 0.1}]",
        "");
    EXPECT_EQ(parse_scene(scene_to_toml(scene), ""), scene);
    Session session(gpu, scene);
    const auto shows = [&](const std::string& text) {
        const Session alone(gpu, scene_with("sand", {"sand.count=500", "sand.text=" + text}));
        return values_of(session.read_state(), "rest_x") == values_of(alone.read_state(), "rest_x");
    };
    run(session, 29);
    EXPECT_TRUE(shows("A"));
    const Snapshot early = session.snapshot();
    run(session, 1);
    EXPECT_TRUE(shows("B"));
    const std::uint64_t hash = session.hash();
    run(session, 100);
    EXPECT_TRUE(shows("B"));
    session.apply({.actions = {Action::next_shape}});
    EXPECT_TRUE(shows(""));
    run(session, 6);
    EXPECT_TRUE(shows("A"));
    session.restore(early);
    run(session, 1);
    EXPECT_EQ(session.hash(), hash);
}

TEST_F(Shapes, WhatCannotBeShownIsRefusedByItsCauseAndChangesNothing) {
    Session session(gpu, scene_with("words"));
    const std::uint64_t hash = session.hash();
    const std::string png = encode_png({{64, 64}, std::vector<std::uint8_t>(std::size_t{4} * 64 * 64, 200)});
    const std::vector<std::pair<std::string, std::string>> cases{
        {plain({4, 4}, {255, 255, 255, 0}), "leaves no place for sand: it is all transparent"},
        {plain({4, 4}, {3, 3, 3, 255}), "it is all black"},
        {plain({16385, 1}, {9, 9, 9, 9}), "it is 16385 x 1 pixels, and the limit is"},
        {"sand.image=" + folder.write("cut.png", png.substr(0, png.size() / 2)).string(),
         "cut.png: this PNG is damaged"},
        {"sand.image=" + folder.write("bad.jpg", "\xFF\xD8\xFF").string(), "bad.jpg: this JPEG is damaged"},
        {"sand.image=" + folder.write("a.gif", "GIF89a").string(), "neither a PNG nor a JPEG"},
        {"sand.image=/no/such.png", "No such file"},
        {R"(sand.text="a\U0010FFFD")", "(U+10FFFD)"},
        {R"(sand.text=" \n")", "nothing in it that shows"},
        {"sand.font=Intre Bold", "no font \"Intre\" is installed"},
    };
    for (const auto& one : cases) {
        const Input change{.edits = edits_between(session.scene(), scene_with("words", {one.first}))};
        EXPECT_THAT([&] { session.apply(change); }, is_refused(one.second));
    }
    EXPECT_EQ(session.hash(), hash);
    EXPECT_THAT([] { return parse_scene("kind = 'sand'\n[[shape]]\ntxt = 'a'", "a.toml"); },
                is_refused("a.toml:3: unknown key \"txt\""));
    EXPECT_THAT([] { return parse_scene("kind = 'sand'\n[sand]\ntext = 'a'\nimage = 'b.png'", "a.toml"); },
                is_refused("a.toml:4: a shape is an image or a text"));
}

TEST_F(Shapes, ASceneFindsItsPicturesBesideItAfterItsFolderMoves) {
    const std::string png = encode_png({{1, 1}, {9, 200, 9, 255}});
    folder.write("in/art/a.png", png);
    const Scene scene = read_scene_file(folder.write(
        "in/a.toml", "kind = 'sand'\nview.background_image = 'art/a.png'\nshape = [{image = 'art/a.png'}]"));
    write_scene_file(folder / "in/b.toml", scene);
    std::filesystem::rename(folder / "in", folder / "moved");
    Session session(gpu, read_scene_file(folder / "moved/b.toml"));
    EXPECT_EQ(pixel_at(picture_of(session, {50, 30}), 1, 1), glm::ivec3(9, 200, 9));
}

TEST_F(Shapes, ABackgroundPictureCoversTheCanvasUprightAtItsOwnAspect) {
    const std::string rows = picture({40, 40}, [](int, int y) {
        return Rgba{static_cast<std::uint8_t>(6 * y), 0, 0, 255};
    });
    Session session(
        gpu, scene_with("sand", {replaced(rows, "sand.image", "view.background_image"), "sand.count=1"}));
    const Image image = picture_of(session, {40, 20});
    EXPECT_NEAR(pixel_at(image, 0, 0).x, 60, 1);
    EXPECT_NEAR(pixel_at(image, 39, 19).x, 174, 1);
}

TEST_F(Shapes, ATrailFadesToNothingAndLeavesWhatStandsStillAlone) {
    Session plain(gpu, scene_with("sand", {"sand.count=2000", "sand.push_rate=1", "sand.restore_rate=0"}));
    Scene scene = plain.scene();
    scene.set("view.trails", 0.25);
    Session trailed(gpu, scene);
    const auto brighter_by = [&](int ticks, const Input& input) {
        for (int tick = 0; tick < ticks; ++tick) {
            picture_of(trailed, {200, 200});
            for (Session* session : {&plain, &trailed}) session->step(input);
        }
        return mean_brightness(picture_of(trailed, {200, 200})) /
                   mean_brightness(picture_of(plain, {200, 200})) -
               1;
    };
    EXPECT_NEAR(brighter_by(5, {}), 0, 0.01);
    EXPECT_GT(brighter_by(1, {.pointers = {{.radius = 0.4F}}}), 0.15);
    EXPECT_NEAR(brighter_by(30, {}), 0, 0.01);
}

}  // namespace
}  // namespace sunaba
