#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

TEST(WorldFile, EachFaultHasItsFileAndLine) {
    const std::string ball = "[[ball]]\nposition = [0, 0]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {ball + "radius = -1", "a.toml:4: radius must be a number from"},
        {ball + "radius = 1\nmass = 0", "a.toml:5: mass must be a number from"},
        {ball + "raduis = 1", "a.toml:4: unknown key \"raduis\" in [[ball]]; the nearest is radius"},
        {ball, "a.toml:2: [[ball]] needs the key radius"},
        {ball + "radius = 1\nvelocity = [1, 2, 3]",
         "a.toml:5: velocity has 3 numbers for a point, and world.dimensions is 2"},
        {"[world]\ngravity = [0, -1]\ndimensions = 3", "a.toml:3: world.gravity has 2 numbers"},
        {"[world]\nbounds = [[0, 5], [1, 1]]", "a.toml:3: world.bounds must be two corners, the lower first"},
        {"[ball]\nradius = 1", "a.toml:2: write each ball as a table headed [[ball]]"},
        {"[[balls]]\nradius = 1", "the nearest is ball"},
        {"[[plane]]\npoint = [0, 0]\nnormal = [0, 0]", "a.toml:2: a plane's normal must not be zero"},
        {"[[fill]]\nbox = []\ncount = 1\nradius = nan", "a.toml:5: radius must be"},
        {"[[sphere]]\ncenter = [0, 0]\nradius = 1\nrepeat = 3", "a.toml:2: a repeat needs a step"},
        {"[[sink]]\nbox = [[0, 0], [1, 1, 1]]", "a.toml:3: box must be"},
        {"[[variant]]\nworld.respnse = 'impulse'", "a.toml:3: unknown key"},
    };
    for (const auto& one : cases) {
        EXPECT_THAT([&] { return parse_scene("kind = 'world'\n" + one.first, "a.toml"); },
                    is_refused(one.second));
    }
}

TEST(WorldFile, OneThingTooManyIsNamed) {
    std::string text = "kind = 'world'\n";
    for (int sink = 0; sink < 65; ++sink) text += "[[sink]]\nbox = [[0, 0], [1, 1]]\n";
    EXPECT_THAT([&] { return parse_scene(text, "a.toml"); },
                is_refused("a.toml:130: this [[sink]] is past the limit of 64"));
}

TEST(WorldFile, BallsComeFromACsvBesideTheScene) {
    const TempFolder folder;
    const auto path = folder.write("in/a.toml", "kind = 'world'\nworld.balls = 'b.csv'");
    folder.write("in/b.csv", "Radius;X;Y;wz;Remarks\n0,5;1;2;3;the cue ball\n");
    const Scene scene = read_scene_file(path);
    EXPECT_THAT(scene.things().file_balls,
                testing::ElementsAre(BallDef{.position = {1, 2, 0}, .spin = {0, 0, 3}, .radius = 0.5}));
    EXPECT_EQ(parse_scene(scene_to_toml(scene), "elsewhere/a.toml"), scene);

    folder.write("in/b.csv", "x,y,radius\n1,2,0.5\n1,2,-3\n");
    EXPECT_THAT([&] { return read_scene_file(path); }, is_refused("b.csv:3: radius must be"));
    folder.write("in/b.csv", "x,y,radius,mas\n");
    EXPECT_THAT([&] { return read_scene_file(path); },
                is_refused("b.csv:1: unknown column \"mas\"; the nearest is mass"));
}

TEST(WorldFile, APathThatCouldNotBeSavedIsRefusedAtOnce) {
    const TempFolder folder;
    const char* const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";
    folder.write("caf\xE9/a.obj", triangle);
    folder.write("caf\xE9/a.csv", "x,y,radius\n0,0,1");
    for (const std::filesystem::path& path :
         {folder.write("caf\xE9.obj", triangle), folder / "caf\xE9/a.obj", folder / "caf\xE9/a.png",
          folder.write("caf\xE9/mesh.toml", "kind = 'world'\nmesh = [{file = 'a.obj'}]"),
          folder.write("caf\xE9/balls.toml", "kind = 'world'\nworld.balls = 'a.csv'")})
        EXPECT_THAT([&] { return read_scene_file(path); },
                    is_refused("is not UTF-8, so a scene cannot hold it"));

    const Scene alone = read_scene_file(
        folder.write("caf\xE9/\xE9.toml", "kind = 'world'\nmesh = [{file = 'built-in:pudding.obj'}]"));
    write_scene_file(folder / "caf\xE9/b.toml", alone);
    EXPECT_EQ(read_scene_file(folder / "caf\xE9/b.toml"), alone);
}

TEST(WorldFile, ARepeatMakesARowOfColliders) {
    const std::string head = "kind = 'world'\ncapsule = [{a = [0, 0], b = [0, 1], radius = 0.1";
    EXPECT_EQ(parse_scene(head + ", repeat = 2, step = [3, 0]}]", ""),
              parse_scene(head + "}, {a = [3, 0], b = [3, 1], radius = 0.1}]", ""));
}

TEST(WorldFile, EveryKindOfThingIsSavedWhole) {
    const Scene scene = parse_scene(R"(kind = "world"
        world.dimensions = 3
        ball = [{position = [1, 2, 3], velocity = [4, 5, 6], spin = [7, 8, 9], radius = 1, mass = 2, pinned = true}]
        fill = [{box = [[0, 0, 0], [1, 1, 1]], count = 3, radius = 0.1, speed = 2, restitution = 0}]
        plane = [{point = [0, 1, 0], normal = [0, 2, 0], friction = 0.1, static_friction = 0.2}]
        sphere = [{center = [1, 1, 1], radius = 2, rolling_resistance = 0.3}]
        capsule = [{a = [0, 0, 0], b = [1, 0, 0], radius = [1, 2]}]
        box = [{center = [3, 3, 3], size = [1, 2, 3], turn = [0, 0, 1], spin = [0, 1, 0], pivot = [1, 1, 1], swing = [1, 0, 0], period = 3}]
        emitter = [{box = [[0, 0, 0], [1, 1, 1]], count = 3, radius = [0.1, 0.2], rate = 5, sleep = false}]
        sink = [{box = [[0, 0, 0], [1, 1, 1]]}]
        variant = [{title = 'A "b"', world.friction = 0.2}, {}])",
                                    "");
    EXPECT_EQ(scene.things().colliders.size(), 4);
    EXPECT_EQ(parse_scene(scene_to_toml(scene), ""), scene);
}

}  // namespace
}  // namespace sunaba
