// How a scene file gives liquid and cohesion, and what it may not give.
#include <gmock/gmock.h>

#include "core/copies.hpp"
#include "core/draft.hpp"
#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "files/typed_things.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Scene wet_scene(std::string_view toml) {
    Scene scene = parse_scene("kind = 'world'\n" + std::string(toml), "wet.toml");
    check_combinations(scene);
    return scene;
}

constexpr const char* tap =
    "liquid = [{name = 'water', box = [[0, 0], [1, 0.5]], spacing = 0.02, density = 1000, viscosity = 0.01, "
    "surface_tension = 0.07}]\n"
    "emitter = [{liquid = 'water', box = [[0, 1], [1, 2]], count = 10, rate = 5}]\n"
    "fill = [{box = [[0, 3], [1, 4]], count = 7, radius = 0.01, cohesion = 2, density = 2600}, {name = "
    "'grit', radius = 0.01, pour_limit = 9}]\n"
    "world.pour = 'water'\n";

TEST(LiquidFile, ItIsSavedWhole) {
    const Scene scene = wet_scene(tap);
    EXPECT_EQ(scene.census().starting, 7 + 50 * 25);
    EXPECT_TRUE(parse_scene(scene_to_toml(scene), "saved") == scene);
    EXPECT_EQ(edited(scene, {{"world.count", std::int64_t{20}}}).census().starting, 20 + 50 * 25);
}

TEST(LiquidFile, BadInputIsRefusedByItsCause) {
    for (const auto& [toml, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"liquid = [{box = [[0, 0], [100, 100]], spacing = 0.001}]",
              "wet.toml:2: a spacing of 0.001 gives 10000000000 particles"},
             {"liquid = [{box = [[0, 0], [1, 0.1]], spacing = 0.2}]",
              "wet.toml:2: a spacing of 0.2 gives no particles"},
             {"liquid = [{box = [[0, 0], [1, 1]], spacing = 0}]", "spacing must be"},
             {"liquid = [{box = [[0, 0], [1, 1]]}]", "[[liquid]] needs the key spacing"},
             {"liquid = [{spacing = 0.1, density = 0}]", "density must be"},
             {"liquid = [{spacing = 0.1, viscosity = -1}]", "viscosity must be"},
             {"liquid = [{spacing = 0.1}]\nworld.solver = 'pbd'", "wet.toml:2: liquid works only with"},
             {"liquid = [{spacing = 0.1}]\nworld.response = 'penalty'", "liquid works only with"},
             {"world = {cohesion = 1, response = 'impulse'}", "cohesion works only with"},
             {"liquid = [{name = 'water', spacing = 0.1}]\nemitter = [{liquid = 'watr', box = [[0, 0], [1, "
              "1]], count = 1, rate = 1}]",
              "the nearest is water"},
             {"ball = [{position = [5, 0], radius = 1}, {position = [0, 0], radius = 1, liquid = 1}]",
              "ball 1 is of liquid 1, and the scene has 0"},
             {"world.solver = 'pbd'\nanimate = [{key = 'world.cohesion', times = [0, 1], values = [0, 1]}]",
              "cohesion works only with"},
             {"world.pour = 'milk'", "world.pour is"},
             {"fill = [{count = 5, radius = 1, pour_limit = 5}]", "a fill needs a box"}})
        EXPECT_THAT([toml = toml] { wet_scene(toml); }, ThrowsMessage<InputError>(HasSubstr(cause))) << toml;
}

TEST(LiquidFile, TooFewSubstepsAreWarnedOf) {
    EXPECT_FALSE(liquid_warning(wet_scene(tap)));
    EXPECT_THAT(
        scale_warning(wet_scene("world.substeps = 2\nliquid = [{box = [[0, 0], [1, 1]], spacing = 0.01}]"))
            .value_or(""),
        HasSubstr("leave world.substeps on auto"));
}

TEST(LiquidFile, DensitiesThatAreFarApartAreWarnedOf) {
    EXPECT_THAT(
        liquid_warning(wet_scene("liquid = [{spacing = 0.1}, {spacing = 0.1, density = 1000}]")).value_or(""),
        HasSubstr("densities are 1 and 1000"));
}

TEST(LiquidFile, ParticlesOfAnotherSpacingAreWarnedOf) {
    const auto warning_at = [](const std::string& spacing) {
        return liquid_warning(
                   wet_scene(
                       "ball = [{position = [0, 0], radius = 0.02, liquid = 1}]\nliquid = [{spacing = " +
                       spacing + "}]"))
            .value_or("");
    };
    EXPECT_EQ(warning_at("0.04"), "");
    EXPECT_THAT(warning_at("0.08"),
                HasSubstr("a spacing of 0.04, and the liquids' is 0.08, so they will grow"));
    EXPECT_THAT(warning_at("0.02"), HasSubstr("shrink"));
}

TEST(LiquidFile, AnErrorHasOnePlace) {
    EXPECT_THAT([] { wet_scene("world.gravity = [0, 0]\nliquid = [{box = [[0, 0], [1, 1]], spacing = 2}]"); },
                ThrowsMessage<InputError>(testing::StartsWith("wet.toml:3: a spacing")));
}

TEST(LiquidFile, TheCountIsNotThatOfAFillThatIsOnlyPoured) {
    const Scene scene = wet_scene(
        "fill = [{box = [[0, 0], [1, 1]], count = 7, radius = 0.01}, {radius = 0.01, pour_limit = 0}]");
    EXPECT_EQ(scene.integer("world.count"), 7);
    EXPECT_TRUE(parse_scene(scene_to_toml(scene), "saved") == scene);
}

TEST(LiquidFile, WhatNamesALiquidFollowsItsNameAndGoesWithIt) {
    const Scene scene = wet_scene(tap);
    const std::array water{id_of(liquids_of(scene.things()).front())};
    const Scene renamed = with_field(scene, water, "name", "milk");
    EXPECT_EQ(renamed.things().emitters.at(0).batch.liquid, "milk");
    EXPECT_EQ(poured_in(renamed).value().name, "milk");
    const Scene dry = without(scene, water);
    EXPECT_TRUE(dry.things().emitters.empty());
    EXPECT_EQ(poured_in(dry).value().name, plain_grains);
}

Things pasted(const Scene& from, ThingId id, const Scene& into) {
    Draft draft(into);
    add_copies(draft, from, std::array{id}, std::array{glm::dvec3(2, 0, 0)});
    const Scene scene = draft.finished();
    check_combinations(scene);
    return scene.things();
}

TEST(LiquidCopies, MoreOfALiquidKeepsItsNameAndItsColour) {
    for (const std::string name : {"", "water"}) {
        const Scene scene = wet_scene("[[liquid]]\nbox = [[0, 0], [1, 1]]\nspacing = 0.1\n" +
                                      (name.empty() ? "" : "name = '" + name + "'"));
        const Things things = pasted(scene, id_of(scene.things().fills.at(0)), scene);
        EXPECT_EQ(things.fills.at(1).identity.name, name);
        EXPECT_EQ(colour_of(things, things.fills.at(1)), colour_of(things, things.fills.at(0)));
    }
}

TEST(LiquidCopies, AParticleAndAnEmitterBringTheirLiquidOnlyWhereItIsLacking) {
    const Scene syrup = wet_scene(
        "liquid = [{name = 'water', spacing = 0.02, density = 1400}]\n"
        "ball = [{position = [0, 0], radius = 0.01, liquid = 1}]\n"
        "emitter = [{liquid = 'water', box = [[0, 1], [1, 2]], count = 10, rate = 5}]");
    const ThingId particle = id_of(syrup.things().balls.at(0));
    const ThingId emitter = id_of(syrup.things().emitters.at(0));
    for (const ThingId id : {particle, emitter}) EXPECT_EQ(pasted(syrup, id, syrup).fills.size(), 1);

    for (const ThingId id : {particle, id_of(syrup.things().fills.at(0))}) {
        const Things things = pasted(syrup, id, wet_scene(tap));
        EXPECT_EQ(liquid_numbered(things, things.balls.at(0).liquid).density, 1400);
    }
    const Things things = pasted(syrup, emitter, wet_scene(tap));
    EXPECT_EQ(liquid_numbered(things, liquid_number(things, things.emitters.at(1).batch)).density, 1400);
}

}  // namespace
}  // namespace sunaba
