#include "core/scene.hpp"

#include <cmath>
#include <limits>
#include <set>

#include "core/parameter_table.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

TEST(ParameterTable, EveryRowIsCompleteAndAcceptsItsOwnDefault) {
    std::set<std::string_view> keys;
    for (const Parameter& row : table::rows) {
        SCOPED_TRACE(row.key);
        EXPECT_TRUE(keys.insert(row.key).second);
        EXPECT_EQ(checked(row, default_value(row)), default_value(row));
        EXPECT_TRUE(row.help.ends_with('.'));
        EXPECT_EQ(row.group.empty(), row.label.empty());
        if (row.slider.high > row.slider.low) {
            EXPECT_GE(row.slider.low, row.range.low);
            EXPECT_LE(row.slider.high, row.range.high);
        }
    }
}

TEST(Scene, DefaultsAreTheRecipe) {
    const Scene scene(Kind::sand);
    EXPECT_EQ(scene.integer("sand.count"), 32768);
    EXPECT_EQ(scene.real("sand.grain_radius"), 0.004);
    EXPECT_EQ(scene.real("sand.pointer_radius"), 0.08);
    EXPECT_EQ(scene.real("sand.push_rate"), 0.1);
    EXPECT_EQ(scene.real("sand.restore_rate"), 0.01);
    EXPECT_EQ(scene.text("view.background"), "#0A0A0E");
}

TEST(Scene, GrainRadiusFollowsCountAndAreaUntilItIsSet) {
    Scene scene(Kind::sand);
    scene.set("sand.count", 4 * 32768);
    EXPECT_DOUBLE_EQ(scene.real("sand.grain_radius"), 0.002);
    scene.set("sand.size", Pair{9, 1});
    EXPECT_DOUBLE_EQ(scene.real("sand.grain_radius"), 0.006);
    scene.set("sand.position_noise.amplitude", 0.25);
    EXPECT_DOUBLE_EQ(scene.real("sand.grain_radius"), 0.003);

    scene.set("sand.grain_radius", 0.01);
    scene.set("sand.count", 100);
    EXPECT_EQ(scene.real("sand.grain_radius"), 0.01);
    scene.set("sand.grain_radius", std::string("auto"));
    EXPECT_TRUE(scene.is_automatic("sand.grain_radius"));
}

TEST(Scene, NumbersConvertWhenNothingIsLost) {
    Scene scene(Kind::sand);
    scene.set("sand.push_rate", 1);
    scene.set("sand.count", 1e6);
    EXPECT_EQ(scene.real("sand.push_rate"), 1.0);
    EXPECT_EQ(scene.integer("sand.count"), 1'000'000);
}

TEST(Scene, ABadValueIsNamedAndChangesNothing) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::vector<std::tuple<const char*, Value, std::string>> cases{
        {"sand.restore_rate", std::nan(""), "sand.restore_rate must be a number from 0 to 1, not nan"},
        {"sand.restore_rate", infinity, "not inf"},
        {"sand.restore_rate", -0.1, "not -0.1"},
        {"sand.restore_rate", true, "not true"},
        {"sand.restore_rate", std::string("auto"), "not the text \"auto\""},
        {"sand.count", 0, "a whole number from 1 to 8000000, not 0"},
        {"sand.count", 8'000'001, "not 8000001"},
        {"sand.count", 1.5, "not 1.5"},
        {"sand.precision", 24, "one of 16, 32, not 24"},
        {"sand.sweep", 1, "true or false"},
        {"sand.size", Pair{1, 0}, "not [1.0, 0.0]"},
        {"sand.size", Pair{std::nan(""), 1}, "not [nan, 1.0]"},
        {"view.mode", std::string("negative"), "one of normal, inverted, difference"},
        {"view.background", std::string("#12345G"), "#RRGGBB"},
        {"title", std::string(201, 'a'), "at most 200 bytes"},
        {"title", std::string("caf\xE9"), "UTF-8"},
    };
    Scene scene(Kind::sand);
    for (const auto& one : cases) {
        EXPECT_THAT([&] { scene.set(scene.key_named(std::get<0>(one)), std::get<Value>(one)); },
                    is_refused(std::get<std::string>(one)));
    }
    EXPECT_EQ(scene, Scene(Kind::sand));
}

TEST(Scene, AnUnknownKeyGetsTheNearestOne) {
    const auto looking_up = [](const char* name) {
        return [name] { static_cast<void>(Scene(Kind::sand).key_named(name)); };
    };
    EXPECT_THAT(looking_up("sand.restor_rate"), is_refused("the nearest is sand.restore_rate"));
    EXPECT_THAT(looking_up("Sand.Count"), is_refused("the nearest is sand.count"));
    EXPECT_THAT(looking_up("count"), is_refused("the nearest is sand.count"));
    EXPECT_THAT(looking_up("sand.seed"), is_refused("the nearest is seed"));
    EXPECT_THAT(looking_up("sand.mode"), is_refused("the nearest is view.mode"));
    EXPECT_THAT(looking_up("three_balls.push_step"), is_refused("this scene's kind is sand"));
}

}  // namespace
}  // namespace sunaba
