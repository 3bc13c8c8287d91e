#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

auto parsing(const std::string& toml) {
    return [toml] { static_cast<void>(parse_scene(toml, "a.toml")); };
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
}

TEST(SceneFile, OnlyTheKindIsNeeded) {
    EXPECT_EQ(parse_scene("kind = 'three_balls'", ""), Scene(Kind::three_balls));
    EXPECT_EQ(parse_scene("kind = 'sand'\n[sand]\n[sand.size_noise]\n[view]", ""), Scene(Kind::sand));
}

TEST(SceneFile, EachFaultHasItsFileAndLine) {
    const std::string top = "kind = 'sand'\n[sand]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {top + "restore_rat = 0.1",
         "a.toml:3: unknown key \"sand.restore_rat\"; the nearest is sand.restore_rate"},
        {"kind = 'sand'\n\n[snad]\ncount = 5",
         "a.toml:4: unknown key \"snad.count\"; the nearest is sand.count"},
        {"kind = 'sand'\n[nothing]", "a.toml:2: unknown key \"nothing\""},
        {top + "sweep = 'yes'\ncount = 0", "a.toml:3: sand.sweep must be true or false"},
        {top + "push_rate = nan", "a.toml:3: sand.push_rate must be a number from 0 to 2, not nan"},
        {top + "size = [1, 2, 3]",
         "a.toml:3: sand.size must be two numbers [x, y] from 0.001 to 1000, not a list of 3"},
        {top + "size = [true, 'a']", "not a list of other things"},
        {top + "count = {a = 1}", "not a table"},
        {top + "count = 2024-01-01", "not a date or a time"},
        {top + "count = 1\ncount = 2", "a.toml:4: not valid TOML"},
        {top + "push_rate = 0,5", "a.toml:3: not valid TOML"},
        {top + "# caf\xE9", "a.toml:3: this line is not UTF-8"},
        {"", "a.toml:1: a scene needs a line such as kind = \"sand\""},
        {"\nkind = 'gravel'", "a.toml:2: kind must be one of sand, three_balls, world, not \"gravel\""},
        {"format = 2\nkind = 'lava'", "a.toml:1: format 2 needs a newer Sunaba"},
        {"format = 'one'\nkind = 'sand'", "a.toml:1: format must be a whole number"},
    };
    for (const auto& [toml, message] : cases) EXPECT_THAT(parsing(toml), is_refused(message));
}

TEST(SceneFile, DeepNestingOfAnyKindIsRefused) {
    for (const std::string& deep :
         {"a = " + repeated("[", 100'000), "a = " + repeated("{b = ", 100'000),
          repeated("a.", 100'000) + "b = 1", "[" + repeated("'a'.", 100'000) + "b]"}) {
        EXPECT_THAT(parsing("kind = 'sand'\n" + deep),
                    is_refused("a.toml:2: nested deeper than the limit of 16"));
    }
}

TEST(SceneFile, BracketsAndDotsInTextAreNotNesting) {
    const std::string noise = repeated("[.{", 30);
    const Scene scene = parse_scene(
        "kind = 'sand' # " + noise + "\ntitle = \"\\\"" + noise + "\"\ndescription = '''\n'" + noise + "''''",
        "");
    EXPECT_EQ(scene.text("title"), '"' + noise);
    EXPECT_EQ(scene.text("description"), '\'' + noise + '\'');
}

TEST(SceneFile, ReadsAlikeHoweverItWasSaved) {
    TempFolder folder;
    const std::string clean = "kind = 'sand'\ndescription = '''a\nb'''\n[sand]\ncount = 7\n";
    const std::string windows = "kind = 'sand'\r\ndescription = '''a\r\nb'''\r\n[sand]\r\ncount = 7";
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : windows) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    for (const std::string& bytes : {windows, "\xEF\xBB\xBF" + windows, little, big}) {
        EXPECT_EQ(read_scene_file(folder.write("砂場 é.toml", bytes)), parse_scene(clean, ""));
    }
}

TEST(SceneFile, WhatIsNoSceneFileIsRefusedByName) {
    TempFolder folder;
    const auto loading = [](const std::string& name) {
        return [name] { static_cast<void>(load_scene(name)); };
    };
    EXPECT_THAT(loading(folder / "gone.toml"), is_refused("gone.toml: No such file"));
    EXPECT_THAT(loading(folder.path()), is_refused("it is a folder"));
    EXPECT_THAT(loading(folder.write("a.zip", std::string("PK\3\4\0", 5))), is_refused("not a text file"));
    EXPECT_THAT(loading(folder.write("big.toml", std::string((64 << 20) + 1, '\n'))),
                is_refused("limit of 64 MiB"));
    EXPECT_THAT(loading("three_balls"), is_refused("the nearest is three-balls"));
}

TEST(SceneFile, ASavedSceneOpensEqual) {
    for (const BuiltInScene& built_in : built_in_scenes()) {
        EXPECT_EQ(parse_scene(scene_to_toml(built_in.scene), ""), built_in.scene) << built_in.name;
    }
    Scene tuned(Kind::sand);
    tuned.set("title", std::string("\"\nseed = 9\n[x] \\ # \x7F\t砂 {}"));
    tuned.set("sand.restore_rate", 0.1 + 0.2);
    tuned.set("sand.push_rate", 1e-7);
    tuned.set("sand.size", Pair{16.0 / 9, 1});
    tuned.set("sand.colour_noise.type", std::string("smooth"));
    tuned.set("seed", 4'294'967'295);
    EXPECT_EQ(parse_scene(scene_to_toml(tuned), ""), tuned);
}

TEST(Setting, IsTomlOrElseABareString) {
    Scene scene(Kind::sand);
    for (const char* setting :
         {"view.mode=inverted", "sand.palette=\"moss\"", "sand.size = [2, 1.5]", "sand.sweep=false",
          "view.background=#102030", "title=2024", "description=a=b # c"}) {
        apply_setting(scene, setting);
    }
    EXPECT_EQ(scene.text("view.mode"), "inverted");
    EXPECT_EQ(scene.text("sand.palette"), "moss");
    EXPECT_EQ(scene.pair("sand.size"), (Pair{2, 1.5}));
    EXPECT_FALSE(scene.flag("sand.sweep"));
    EXPECT_EQ(scene.text("view.background"), "#102030");
    EXPECT_EQ(scene.text("title"), "2024");
    EXPECT_EQ(scene.text("description"), "a=b # c");

    EXPECT_THAT([&] { apply_setting(scene, "sand.count"); }, is_refused("KEY=VALUE"));
    EXPECT_THAT([&] { apply_setting(scene, "sand.count=5\nseed=2"); }, is_refused("must be a whole number"));
    EXPECT_THAT([&] { apply_setting(scene, "kind=three_balls"); }, is_refused("top of a scene file"));
}

}  // namespace
}  // namespace sunaba
