// Snapping, many things at once, and the inspector's fields.
#include "app/window/field_rows.hpp"
#include "core/derived_fields.hpp"
#include "core/field_notes.hpp"
#include "core/world_scene.hpp"
#include "files/scene_writer.hpp"
#include "support/build_test.hpp"
#include "support/process.hpp"

namespace sunaba {
namespace {

class ExactBuilding : public BuildTest {
protected:
    [[nodiscard]] std::vector<std::string_view> keys_shown() const {
        std::vector<std::string_view> keys;
        for (const FieldRow& row : field_rows(bench->player.scene(), bench->builder.selected()))
            keys.push_back(row.key);
        return keys;
    }
    [[nodiscard]] std::string notice() const { return bench->notices.current().value_or(Notice()).text; }

    /// A pin, a spring and a ball, and a box on a hinge with a rope from it to the ball.
    void build_machine() {
        draw(BuildTool::pin, {{1, 8}});
        draw(BuildTool::ball, {{1, 6}});
        bench->builder.edit_selection("name", "bob");
        draw(BuildTool::spring, {{1, 8}, {1, 6}});
        draw(BuildTool::box, {{1.6, 5}, {2.6, 4}});
        bench->builder.edit_selection("name", "door");
        draw(BuildTool::hinge, {{2.5, 4.9}});
        draw(BuildTool::rope, {{1, 6}, {1.7, 4.9}});
    }
};

TEST_F(ExactBuilding, ThingsSnapToTheGridAndLinesToAngles) {
    bench->toolbox.snaps = true;
    draw(BuildTool::ball, {{3.07, 6.9}, {3.6, 7}});
    EXPECT_EQ(things().balls.at(0).position, glm::dvec3(3, 7, 0));
    EXPECT_EQ(things().balls[0].radius, 0.5);
    draw(BuildTool::wall, {{1.05, 0.95}, {6.2, 3.9}});
    EXPECT_LT(glm::distance(things().colliders.at(0).b, glm::dvec3(1 + 6 * std::sqrt(0.75), 4, 0)), 1e-5);
    draw(BuildTool::wall, {{7, 1}, {11.05, 1.45}});
    EXPECT_EQ(things().colliders.at(1).b, glm::dvec3(11, 1.5, 0)) << "far from any round angle";
    draw(BuildTool::select, {{3.2, 7.1}, {5.75, 7.3}});
    EXPECT_EQ(things().balls[0].position, glm::dvec3(5.5, 7.25, 0));
}

TEST_F(ExactBuilding, ThingsSnapToTouching) {
    bench->toolbox.snaps = true;
    draw(BuildTool::wall, {{1, 6}, {7.9, 2}});
    draw(BuildTool::box, {{2, 5.75}, {3, 5.25}});
    const RigidDef& box = things().rigids.at(0);
    const glm::dvec3 normal(0.5, std::sqrt(0.75), 0);
    EXPECT_NEAR(glm::degrees(box.animation.turn.z), -30, 1e-3);
    EXPECT_NEAR(glm::dot(box.position - glm::dvec3(1, 6, 0), normal), 0.25 + things().colliders[0].radius[0],
                1e-4);

    draw(BuildTool::ball, {{10, 5}});
    bench->builder.edit_selection("radius", "0.33");
    draw(BuildTool::select, {{10, 5}, {11.6, 0.4}});
    EXPECT_LT(glm::distance(things().balls.at(0).position, glm::dvec3(11.67, 0.33, 0)), 1e-4)
        << "into the corner";
    draw(BuildTool::ball, {{11, 0.25}});
    EXPECT_NEAR(glm::distance(things().balls.at(1).position, things().balls[0].position), 0.58, 0.005);
    draw(BuildTool::ball, {{9, 0.5}});
    EXPECT_EQ(things().balls.at(2).position.y, 0.5) << "a whole step clear";
}

TEST_F(ExactBuilding, AWallTakesALengthAnAngleAndADragOfItsEnd) {
    draw(BuildTool::wall, {{2, 2}, {5, 3}});
    bench->builder.edit_selection("length", "4");
    bench->builder.edit_selection("angle", "90");
    EXPECT_LT(glm::distance(things().colliders[0].b, glm::dvec3(2, 6, 0)), 1e-6);
    bench->toolbox.build_tool = BuildTool::select;
    hover();
    draw(BuildTool::select, {{2, 2}, {4, 1}});
    EXPECT_EQ(things().colliders[0].a, glm::dvec3(4, 1, 0));
    EXPECT_LT(glm::distance(things().colliders[0].b, glm::dvec3(2, 6, 0)), 1e-6);

    Thing plank =
        ColliderDef{.shape = Shape::box, .a = {1, 0, 0}, .b = {2, 0.1, 3}, .animation = {.turn = {0, 1, 0}}};
    const glm::dvec3 foot = ends_of(std::get<ColliderDef>(plank)).value()[0];
    set_derived_field(plank, "angle", 30, 3);
    const auto [first, last] = ends_of(std::get<ColliderDef>(plank)).value();
    EXPECT_LT(glm::distance(first, foot), 1e-6);
    EXPECT_NEAR(last.y, 1, 1e-6);
}

TEST_F(ExactBuilding, TheWorldTakesASize) {
    draw(BuildTool::ball, {{10, 5}});
    bench->builder.resize_world("20, 10");
    EXPECT_EQ(bounds_of(bench->player.scene()), (Region{{0, 0, 0}, {20, 10, 0}}));
    bench->builder.resize_world("5, 10");
    EXPECT_THAT(notice(), testing::HasSubstr("lies outside"));
    bench->builder.resize_world("0, 10");
    EXPECT_THAT(notice(), testing::HasSubstr("the size"));
    bench->editor.undo();
    EXPECT_EQ(bounds_of(bench->player.scene()).value().high.x, 12);
}

TEST_F(ExactBuilding, AVelocityTypedInMidRunActsWhereTheThingIsAndReplays) {
    draw(BuildTool::ball, {{2, 8}});
    draw(BuildTool::box, {{6, 8}});
    bench->builder.select_all();
    bench->builder.edit_selection("heading", "30");
    EXPECT_THAT(notice(), testing::HasSubstr("give it a speed first"));
    bench->player.record(folder / "take");
    const Session& session = bench->player.session();
    for (const double speed : {0.0, 3.0}) {
        play(30);
        const glm::dvec3 place = balls_of(session)[0].position;
        const double height = values_of(session.read_rigids(), "y")[0];
        bench->builder.edit_selection("speed", std::to_string(speed));
        EXPECT_EQ(balls_of(session)[0].position, place);
        EXPECT_EQ(balls_of(session)[0].velocity, glm::dvec3(speed, 0, 0));
        EXPECT_EQ(values_of(session.read_rigids(), "y")[0], height);
        EXPECT_EQ(values_of(session.read_rigids(), "vy")[0], 0);
    }
    play(10);
    ASSERT_TRUE(bench->player.finish_recording());
    EXPECT_EQ(Process({program_path(), "replay", "take"}, folder.path()).wait().out,
              fmt::format("hash {:016x}\n", session.hash()));
}

TEST_F(ExactBuilding, ManyAreSelectedEditedMovedAndDeletedInOneStep) {
    build_machine();
    draw(BuildTool::ball, {{9, 2}});
    const Scene before = bench->player.scene();
    draw(BuildTool::select, {{0.2, 8.8}, {3.5, 3}});
    EXPECT_EQ(bench->builder.selected().size(), 5) << "two balls, the rope with its knot, and the box";
    draw(BuildTool::select, {{1, 6}, {4, 5}});
    EXPECT_EQ(things().balls[0].position, before.things().balls[0].position + glm::dvec3(3, -1, 0));
    EXPECT_LT(
        glm::distance(things().balls[2].position, before.things().balls[2].position + glm::dvec3(3, -1, 0)),
        1e-6);
    EXPECT_LT(glm::distance(things().joints[0].at, before.things().joints[0].at + glm::dvec3(3, -1, 0)),
              1e-6);
    EXPECT_EQ(things().balls[3].position, before.things().balls[3].position);
    bench->builder.delete_selection();
    EXPECT_EQ(things().balls.size(), 1);
    EXPECT_TRUE(things().links.empty() && things().bodies.empty() && things().joints.empty());
    bench->editor.undo();
    bench->editor.undo();
    EXPECT_TRUE(bench->player.scene() == before);

    draw(BuildTool::select, {{9, 2}});
    draw(BuildTool::select, {{2.2, 4.3}}, true);
    bench->builder.edit_selection("mass", "7");
    EXPECT_EQ(things().balls[3].mass + things().rigids[0].mass, 14);
    EXPECT_THAT(keys_shown(), testing::Not(testing::Contains("radius")));
}

TEST_F(ExactBuilding, ARowOfMachinesRunsAsTheFirstDoes) {
    build_machine();
    bench->builder.select_all();
    bench->builder.make_row(3, {4, 0, 0});
    ASSERT_EQ(things().balls.size(), 9);
    EXPECT_EQ(things().links.size() + things().joints.size() + things().bodies.size(), 9);
    EXPECT_EQ(things().balls[7].identity.name, "bob3");
    EXPECT_TRUE(parse_scene(scene_to_toml(bench->player.scene()), "saved") == bench->player.scene());
    play(30);
    const std::vector<BallState> balls = balls_of(bench->player.session());
    EXPECT_GT(glm::distance(balls[2].position, things().balls[2].position), 0.05);
    for (std::size_t ball = 0; ball < 3; ++ball)
        EXPECT_LT(glm::distance(balls[ball + 6].position, balls[ball].position + glm::dvec3(8, 0, 0)), 0.02);
    const Scene before = bench->player.scene();
    bench->builder.make_row(1000, {0, 1, 0});
    EXPECT_THAT(notice(), testing::HasSubstr("a row of these may have"));
    EXPECT_TRUE(bench->player.scene() == before);
}

TEST_F(ExactBuilding, ACopyIsPastedIntoAnotherSceneAndComesLooseFromWhatStayed) {
    build_machine();
    bench->builder.select({id_of(things().links[0])});
    bench->builder.copy();
    EXPECT_FALSE(bench->builder.can_paste());
    bench->builder.select({id_of(things().rigids[0]), id_of(things().bodies[0])});
    bench->builder.copy();
    bench->editor.open(load_scene("lab-projectile"));
    bench->builder.paste(glm::dvec3(8, 4, 0));
    EXPECT_EQ(things().bodies.at(0).tie_first, not_given);
    EXPECT_EQ(things().bodies[0].tie_last, 1);
    EXPECT_EQ(things().joints.size(), 1);
    EXPECT_NEAR(things().rigids.at(0).position.x, 8.3, 0.2);
    bench->editor.open(load_scene("sandbox-3d"));
    bench->builder.paste(std::nullopt);
    EXPECT_THAT(notice(), testing::HasSubstr("between a 2D world and a 3D one"));
}

TEST_F(ExactBuilding, ACordGetsAPulleyAtItsBendAndIsPickedAndCut) {
    draw(BuildTool::ball, {{3, 3}});
    draw(BuildTool::box, {{8, 3}});
    draw(BuildTool::pulley, {{3, 3}, {5.5, 7}, {8, 3}});
    EXPECT_THAT(things().cords.at(0).balls, testing::ElementsAre(0, 1, 2));
    EXPECT_TRUE(things().balls.at(1).pinned && things().balls.at(2).on);
    draw(BuildTool::select, {{1, 1}});
    draw(BuildTool::select, {{4.14, 5.07}});
    EXPECT_EQ(bench->builder.selection(), id_of(things().cords[0]));
    draw(BuildTool::cut, {{3, 5}, {5, 5}});
    EXPECT_TRUE(things().cords.empty());
}

TEST_F(ExactBuilding, ARopeIsLightAndStillBearsItsLoad) {
    draw(BuildTool::pin, {{6, 8}});
    draw(BuildTool::ball, {{9, 8}});
    draw(BuildTool::rope, {{6, 8}, {9, 8}});
    const BodyDef& rope = things().bodies.at(0);
    EXPECT_LT(rope.point.mass * static_cast<double>(rope.points),
              0.06 * mass_of(bench->player.scene(), things().balls[1].radius));
    double longest = 0;
    for (int look = 0; look < 30; ++look) {
        play(8);
        longest = std::max(longest,
                           glm::distance(balls_of(bench->player.session())[1].position, glm::dvec3(6, 8, 0)));
    }
    // The substeps allow a rod 1% for its load at rest, and the foot of this swing triples that.
    EXPECT_NEAR(longest, 3, 0.04 * 3);
}

TEST_F(ExactBuilding, AFieldShowsOnlyWhereItApplies) {
    draw(BuildTool::ball, {{3, 3}});
    EXPECT_THAT(keys_shown(), testing::IsSupersetOf({"speed", "heading", "force"}));
    EXPECT_THAT(keys_shown(),
                testing::Each(testing::Not(testing::AnyOf("rig", "goal", "weight", "wheel", "on"))));
    bench->builder.edit_selection("force", "1, 0");
    bench->builder.edit_selection("pinned", "true");
    EXPECT_THAT(keys_shown(),
                testing::AllOf(testing::Not(testing::Contains("speed")), testing::Contains("force")));
    draw(BuildTool::rod, {{3, 3}, {5, 3}});
    EXPECT_THAT(keys_shown(), testing::Not(testing::Contains("damping")));
    bench->builder.edit_selection("stiffness", "10");
    EXPECT_THAT(keys_shown(), testing::Contains("damping"));
}

TEST(FieldNotes, EveryKeyOfEveryThingHasATooltip) {
    std::vector<Thing> all{BallDef(),
                           Batch(),
                           EmitterDef(),
                           SinkDef(),
                           LinkDef(),
                           HingeDef(),
                           FaceDef(),
                           RigDef(),
                           JointDef(),
                           CordDef(),
                           Batch{.law = LiquidLaw()}};
    for (int kind = 0; kind < 8; ++kind) {
        all.insert(all.end(), {ColliderDef{.shape = static_cast<Shape>(kind % 4)},
                               BodyDef{.form = static_cast<Form>(kind % 4)},
                               RigidDef{.form = {.shape = static_cast<RigidShape>(kind)}}});
    }
    for (Thing& thing : all) {
        for (const Field& field : fields_of(thing))
            EXPECT_THAT(std::string(note_for(thing, field.key).help), testing::EndsWith("."));
        for (const DerivedField& field : derived_fields_of(thing, 2))
            EXPECT_FALSE(note_for(thing, field.key).help.empty());
    }
}

TEST_F(ExactBuilding, ASavedSceneKeepsItsCommentsAndOpensPaused) {
    bench->files.open(folder.write(
        "a.toml", "# Mine.\r\nkind = 'world'\r\n[[ball]]\r\nposition = [0, 0]\r\nradius = 1 # big\r\n"));
    EXPECT_FALSE(bench->player.paused);
    bench->editor.edit("view.start_paused", true);
    ASSERT_TRUE(bench->files.save(folder / "b.toml"));
    EXPECT_THAT(folder.read("b.toml"), testing::AllOf(testing::StartsWith("# Mine.\n"),
                                                      testing::HasSubstr("radius = 1.0  # big\n")));
    bench->files.open(folder / "b.toml");
    EXPECT_TRUE(bench->player.paused);
}

}  // namespace
}  // namespace sunaba
