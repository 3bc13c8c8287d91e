// Any thing may have a name, by which --set reaches it.
#include <gmock/gmock.h>

#include "core/thing_lookup.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

Scene named_things() {
    return parse_scene(R"(
        kind = "world"
        ball = [{name = "bob", position = [0, 1], radius = 0.1}, {position = [1, 1], radius = 0.1},
                {name = "world", position = [2, 1], radius = 0.1}]
        link = [{name = "the spring", a = 0, b = 1}]
        hinge = [{name = "knee", a = 0, pivot = 1, b = 2}]
        face = [{name = "sail", balls = [0, 1, 2]}]
        fill = [{name = "sand", box = [[0, 2], [4, 4]], count = 9, radius = 0.1}]
        emitter = [{name = "tap", box = [[0, 5], [1, 6]], count = 9, radius = 0.1, rate = 1}]
        sink = [{name = "drain", box = [[0, -5], [1, -4]]}]
        rig = [{name = "arm"}]
        rope = [{name = "line", path = [[5, 5], [6, 5]]}]
        sphere = [{name = "peg", center = [9, 0], radius = 0.1, repeat = 3, step = [1, 0]}]
        rigid = [{name = "door", shape = "box", size = [1, 1], position = [9, 9]}]
        joint = [{name = "pivot", type = "hinge", a = "door", at = [9, 9]}]
        force = [{name = "bob", type = "wind"}])",
                       "test.toml");
}

TEST(NamedThings, EachKindKeepsItsNameInAFile) {
    const Scene again = parse_scene(scene_to_toml(named_things(), {}), "again.toml");
    for (const char* name :
         {"bob", "the spring", "knee", "sail", "sand", "tap", "drain", "arm", "line", "door", "pivot"})
        EXPECT_EQ(things_named(again, name).size(), 1) << name;
    EXPECT_EQ(things_named(again, "peg").size(), 3);
    EXPECT_TRUE(again == named_things());
}

TEST(NamedThings, ASettingReachesEachThingOfThatName) {
    Scene scene = named_things();
    for (const char* setting :
         {"bob.velocity=[3, 4]", "the spring.stiffness=50", "sand.count=20", "tap.rate=7", "line.points=5",
          "peg.friction=0.9", "pivot.motor_speed=2", "world.mass=6"})
        apply_setting(scene, setting);
    const Things& things = scene.things();
    EXPECT_EQ(things.balls[0].velocity, glm::dvec3(3, 4, 0));
    EXPECT_EQ(things.balls[1].velocity, glm::dvec3(0));
    EXPECT_EQ(things.balls[2].mass, 6);
    EXPECT_EQ(things.links[0].law.stiffness, 50);
    EXPECT_EQ(scene.census().starting, 3 + 5 + 20);
    EXPECT_EQ(things.emitters[0].rate, 7);
    for (const ColliderDef& peg : things.colliders) EXPECT_EQ(peg.material.friction, 0.9);
    EXPECT_EQ(things.joints[0].motor_speed, 2);
}

TEST(NamedThings, AParameterOrAForceComesBeforeAThing) {
    Scene scene = named_things();
    apply_setting(scene, "world.friction=0.125");
    apply_setting(scene, "bob.radius=3");
    EXPECT_EQ(scene.value_named("world.friction"), Value(0.125));
    EXPECT_EQ(scene.value_named("bob.radius"), Value(3.0));
    EXPECT_TRUE(scene.things() == named_things().things());
}

TEST(NamedThings, ABadSettingNamesItsCause) {
    for (const auto& fault : {std::pair{"dor.mass=1", "the nearest is door.mass"},
                              {"door.mas=1", "a rigid has no key \"mas\"; the nearest is mass"},
                              {"door.mass=-1", "--set \"door.mass=-1\": mass"},
                              {"the spring.b=99", "names ball 99"}}) {
        Scene scene = named_things();
        EXPECT_THAT([&] { apply_setting(scene, fault.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(fault.second)));
        EXPECT_TRUE(scene == named_things());
    }
}

}  // namespace
}  // namespace sunaba
