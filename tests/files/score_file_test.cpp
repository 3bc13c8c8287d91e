// Forces, keyframes, controls, palettes and a thing's look, in scene files.
#include <fmt/format.h>

#include "core/direction.hpp"
#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

Scene sand_scene(const std::string& toml) {
    return parse_scene("kind = 'sand'\n" + toml, "s.toml");
}

TEST(ScoreFile, KeyframesGoFromValueToValueAsTheirEaseSays) {
    const auto rate_at = [](const std::string& more, double seconds) {
        const Scene scene = sand_scene(
            "[[animate]]\nkey = 'sand.restore_rate'\ntimes = [1, 3, 4]\nvalues = [0, 0.4, 1]\n" + more);
        return directed(scene, 0, seconds).real("sand.restore_rate");
    };
    EXPECT_EQ(rate_at("", 0), 0);
    EXPECT_DOUBLE_EQ(rate_at("", 1.5), 0.1);
    EXPECT_EQ(rate_at("", 9), 1);
    EXPECT_DOUBLE_EQ(rate_at("ease = 'smooth'", 1.5), 0.4 * 5 / 32);
    EXPECT_EQ(rate_at("ease = 'step'", 2.99), 0);
    EXPECT_EQ(rate_at("ease = 'step'", 3), 0.4);
    EXPECT_DOUBLE_EQ(rate_at("loop = true", 9.5), 0.1);
}

TEST(ScoreFile, EachTypeOfValueBlendsInItsOwnWay) {
    const Scene scene = sand_scene(R"(force = [{name = "gust", type = "wind"}]
animate = [{key = "view.background", times = [0, 2], values = ["#000000", "#4080FE"]},
           {key = "gust.center", times = [0, 2], values = [[0, 0], [2, -4]]},
           {key = "sand.palette", times = [0, 2], values = [["#000000"], ["#0000FE", "#FE0000"]]},
           {key = "sand.size_noise.harmonics", times = [0, 2], values = [0, 8]},
           {key = "sand.sweep", times = [0, 1.5], values = [true, false]}])");
    const Scene middle = directed(scene, 0, 1);
    EXPECT_EQ(middle.text("view.background"), "#20407F");
    EXPECT_EQ(middle.value_named("gust.center"), Value(Vector{{1, -2, 0}, 2}));
    EXPECT_EQ(middle.text("sand.palette"), "#00007F #7F0000");
    EXPECT_EQ(middle.integer("sand.size_noise.harmonics"), 4);
    EXPECT_TRUE(middle.flag("sand.sweep"));
    EXPECT_EQ(scene.value_named("gust.center"), Value(Vector{{}, 2})) << "a copy must not change it";
}

TEST(ScoreFile, ASavedSceneIsReadBackTheSame) {
    const Scene sand = sand_scene(R"(sand.palette = ["#0B1F3A", "#FF5A1F"]
shape = [{text = "A", restore_rate = 0.2, palette = ["#FFFFFF"], view.glow = 1, gust.strength = 3}, {}]
force = [{type = "wind"}, {name = "wind", type = "vortex", radius = 2}, {name = "gust", type = "turbulence"}]
animate = [{key = "wind.center", times = [0, 1], values = [[0, 0], [1, 1]], ease = "step", loop = true}]
control = [{source = "MIDI: CC7", key = "gust.strength", range = [0, 4], smoothing = 0.1},
           {source = "osc:/go", key = "next_shape"}, {source = "audio:bass", key = "view.glow"}])");
    EXPECT_EQ(sand.score().forces.front().name, "wind2");
    EXPECT_EQ(sand.score().controls.front().source, "midi:cc 7");
    EXPECT_THAT(scene_to_toml(sand), testing::HasSubstr(R"(palette = ["#0B1F3A", "#FF5A1F"])"));
    const Scene world = parse_scene(R"(kind = "world"
ball = [{position = [0, 0], radius = 1, colour = "#102030", visible = false}]
box = [{center = [9, 9], size = [1, 1], colour = "#000000"}]
fill = [{box = [[2, 0], [6, 4]], file = "built-in:logo.png", radius = 0.05, trim = true}])",
                                    "w.toml");
    for (const Scene& scene : {sand, world})
        EXPECT_EQ(parse_scene(scene_to_toml(scene), "again.toml"), scene);
}

TEST(ScoreFile, AFaultIsToldWithItsFileAndLine) {
    const std::string animate = "[[animate]]\nkey = 'view.glow'\n";
    for (const auto& [toml, message] : std::vector<std::pair<std::string, std::string>>{
             {"sand.palette = ['#123456', 'red']", "s.toml:2: sand.palette must be one of sand"},
             {"[[force]]\nname = 'a'", "s.toml:2: [[force]] needs the key type"},
             {"[[force]]\ntype = 'gale'", "s.toml:3: type must be one of wind, attract"},
             {"[[force]]\ntype = 'wind'\nname = 'view'", "s.toml:4: the name view is taken"},
             {"[[force]]\ntype = 'wind'\nname = 'a.b'", "s.toml:4: a name must be"},
             {"[[force]]\ntype = 'wind'\ncenter = [0, 0, 0]", "s.toml:4: center has 3 numbers"},
             {"[[force]]\ntype = 'wind'\nstrenght = 1",
              "s.toml:4: unknown key \"strenght\" in [[force]]; the nearest is strength"},
             {animate + "times = [1, 0]\nvalues = [0, 1]", "s.toml:4: times must go from the earliest"},
             {animate + "times = [0, nan]\nvalues = [0, 1]", "s.toml:4: each entry of times must be"},
             {animate + "times = [0, 1]\nvalues = [0]", "s.toml:5: there are 2 times and 1 values"},
             {animate + "times = [0]\nvalues = [-1]", "s.toml:5: view.glow must be a number from 0 to 10"},
             {animate + "times = []\nvalues = []", "s.toml:2: a value may have 1 to 1024 keyframes"},
             {fmt::format("{0}times = [0]\nvalues = [1]\n{0}times = [0]\nvalues = [1]", animate),
              "s.toml:6: view.glow has keyframes already"},
             {"[[animate]]\nkey = 'sand.count'\ntimes = [0]\nvalues = [5]",
              "s.toml:3: sand.count cannot change by itself"},
             {"[[animate]]\nkey = 'gust.strength'\ntimes = [0]\nvalues = [5]",
              "s.toml:3: unknown key \"gust.strength\""},
             {"[[control]]\nsource = 'midi:cc 128'\nkey = 'reset'", "s.toml:3: source must be osc:/ADDRESS"},
             {"[[control]]\nsource = 'osc:/a'\nkey = 'sand.image'",
              "s.toml:2: sand.image cannot change by itself"},
             {"[[control]]\nsource = 'osc:/a'\nkey = 'view.glow'\nrange = [1]",
              "s.toml:2: range must be two values"},
             {"[[shape]]\ncount = 5", "s.toml:3: sand.count is the same for all shapes"}})
        EXPECT_THAT([text = toml] { static_cast<void>(sand_scene(text)); }, is_refused(message));
    EXPECT_THAT([] { static_cast<void>(parse_scene("kind = 'world'\n[[ball]]\ncolour = 'blue'", "w.toml")); },
                is_refused("w.toml:3: colour must be a colour written"));
}

TEST(ScoreFile, AValueFromTheCommandLineHoldsAtAllTimesAndInAllShapes) {
    Scene scene = sand_scene(R"(shape = [{gust.strength = 3}]
force = [{name = "gust", type = "wind"}]
animate = [{key = "gust.strength", times = [0], values = [2]}])");
    apply_setting(scene, "gust.strength=7");
    EXPECT_EQ(directed(scene, 0, 0).value_named("gust.strength"), Value(7.0));
}

TEST(ScoreFile, AllThatNamesAForceFollowsItsNameOrGoesWithIt) {
    const std::string toml = R"(shape = [{gust.radius = 3}]
force = [{name = "gust", type = "wind"}]
animate = [{key = "gust.strength", times = [0], values = [2]}]
control = [{source = "osc:/a", key = "gust.churn"}])";
    std::string renamed = toml;
    for (int place = 0; place < 4; ++place) renamed = replaced(renamed, "gust", "gale");
    EXPECT_EQ(with_force_renamed(sand_scene(toml), "gust", "gale"), sand_scene(renamed));
    EXPECT_EQ(with_force_renamed(sand_scene(toml), "gust", std::nullopt), sand_scene("shape = [{}]"));
}

TEST(ScoreFile, AWorldThatWasAimedBeforeThereWereFramesKeepsItsView) {
    EXPECT_EQ(parse_scene("kind = 'world'\nview.zoom = 2", "w.toml").text("view.frame"), "bounds");
    EXPECT_EQ(parse_scene("kind = 'world'\nview.zoom = 1", "w.toml").text("view.frame"), "things");
    EXPECT_EQ(parse_scene("kind = 'world'\nview = {zoom = 2, frame = 'things'}", "w.toml").text("view.frame"),
              "things");
}

}  // namespace
}  // namespace sunaba
