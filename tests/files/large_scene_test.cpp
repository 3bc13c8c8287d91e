// What a scene takes to load is bounded, and what is past a limit is refused before it is built.
#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/shrink.hpp"
#include "files/lettering.hpp"
#include "files/png_file.hpp"
#include "files/scene_pictures.hpp"
#include "files/scene_reader.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

Scene world_of(const std::string& toml) {
    return parse_scene("kind = 'world'\n" + toml, "a.toml");
}

TEST(LargeScene, TooManyLinksAreRefusedBeforeAnyIsBuilt) {
    const std::string cloth =
        "[[cloth]]\ncorner = [0, 0]\nacross = [1, 0]\ndown = [0, 1]\nrows = 1000\ncolumns = 1000\n";
    const std::int64_t before = heap_allocations();
    EXPECT_THAT([&] { return world_of(cloth + cloth); },
                is_refused("a.toml:8: with this body the scene has 5992002 links, and the limit is 4000000"));
    EXPECT_LT(heap_allocations() - before, 10'000) << "each of 2000000 faces takes one";
}

TEST(LargeScene, TheCountOfLinksIsThatOfTheBodyAsBuilt) {
    const Scene scene = world_of(R"(
        ball = [{position = [0, 0], radius = 1}]
        rope = [{path = [[0, 0], [3, 0]], radius = 0.05, tie_first = 0}, {path = [[0, 0], [3, 0]]}]
        chain = [{path = [[0, 0], [1, 0], [1, 1]]}]
        cloth = [{corner = [0, 0], across = [1, 0], down = [0, 1], rows = 7, columns = 4}]
        mesh = [{file = 'built-in:pudding.obj', subdivide = 2, cloth = true}, {file = 'built-in:pudding.obj', subdivide = 2}])");
    for (std::size_t at = 0; at < scene.things().bodies.size(); ++at) {
        const BodyDef& body = scene.things().bodies[at];
        const std::int64_t excess =
            count_links(body, scene.things()) - static_cast<std::int64_t>(scene.assembly().bodies[at].links);
        const bool has_struts = body.form == Form::mesh && !body.is_cloth;
        EXPECT_THAT(excess, testing::AllOf(testing::Ge(0), testing::Le(has_struts ? 30 : 0))) << at;
    }
}

TEST(LargeScene, TheVariantsShareOneLimitOfBalls) {
    const std::string fill = "fill = [{box = [[0, 0], [999, 999]], count = 4000000, radius = 0.1}]\n";
    EXPECT_THAT([&] { return world_of(fill + "variant = [{}, {}, {}, {}, {}, {}, {}, {}, {}]"); },
                is_refused("the 9 variants have 36000000 balls in all, and the limit is 10000000"));
    EXPECT_EQ(world_of(fill + "variant = [{}, {}, {world.count = 2000000}]").runs().size(), 3);
}

TEST(LargeScene, ATextTakesLittleRoomAndLosesNoPixel) {
    const Image image = set_in_type("Sand", "Sans Bold", "centre");
    const Stencil stencil(image);
    EXPECT_LT(stencil.bytes(), image.rgba.size() / 20);
    EXPECT_TRUE(stencil.image().rgba == image.rgba);
}

TEST(LargeScene, ThePicturesOfAListShareOneBudgetAndTellTheirProgress) {
    const TempFolder folder;
    const auto grey = [](Extent size) {
        return encode_png(
            {size, std::vector<std::uint8_t>(
                       std::size_t{4} * static_cast<std::size_t>(size.width * size.height), 200)});
    };
    folder.write("0.png", grey({2048, 1025}));
    folder.write("1.png", grey({2048, 1024}));
    std::string toml = "kind = 'sand'\n";
    for (int shape = 0; shape < 64; ++shape) {
        if (shape > 1) folder.write(fmt::format("{}.png", shape), grey({1, 1}));
        toml += fmt::format("[[shape]]\nimage = '{}.png'\n", shape);
    }
    Scene scene = read_scene_file(folder.write("a.toml", toml));
    std::size_t told = 0;
    const ScenePictures list({scene}, {}, [&told](std::size_t ready) { EXPECT_EQ(ready, ++told); });
    EXPECT_EQ(told, 64);
    const std::string large = (folder / "0.png").string();
    EXPECT_EQ(list.find({large})->size(), (Extent{1024, 513}));
    EXPECT_EQ(list.find({(folder / "1.png").string()})->size(), (Extent{2048, 1024}));
    scene.set("sand.image", large);
    EXPECT_EQ(ScenePictures({scene}, {}).find({large})->size(), (Extent{2048, 1025}));
}

TEST(LargeScene, AClearPixelLendsNoColourToAPictureThatIsScaledDown) {
    const Image row{{3, 1}, {200, 100, 0, 255, 0, 0, 255, 0, 1, 2, 3, 4}};
    EXPECT_THAT(shrunk_to(row, 2).rgba, testing::ElementsAre(200, 100, 0, 128, 1, 2, 3, 4));
}

}  // namespace
}  // namespace sunaba
