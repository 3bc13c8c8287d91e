// Making rigid bodies and joints by hand.
#include "app/window/throttle_keys.hpp"
#include "files/scene_writer.hpp"
#include "support/build_test.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;

class RigidBuilding : public BuildTest {
protected:
    void click_polygon(const std::vector<glm::vec2>& corners) {
        for (const glm::vec2 corner : corners) draw(BuildTool::polygon, {corner});
        draw(BuildTool::polygon, {corners.front()});
    }

    /// The floor is at y = 0.
    void build_car() {
        draw(BuildTool::box, {{2, 0.6F}, {5, 1.2F}});
        for (const float x : {2.4F, 4.6F}) {
            draw(BuildTool::wheel, {{x, 0.7F}, {x + 0.6F, 0.7F}});
            draw(BuildTool::motor, {{x + 0.05F, 0.75F}});
        }
    }

    [[nodiscard]] const RigidSet& set() const { return rigids_of(bench->player.scene()); }
    [[nodiscard]] const Session& session() const { return bench->player.session(); }
};

TEST_F(RigidBuilding, EachToolEditsTheSceneAndIsUndone) {
    std::vector<Scene> history{bench->player.scene()};
    const std::vector<std::pair<BuildTool, std::vector<glm::vec2>>> strokes{
        {BuildTool::box, {{1, 5}, {4, 6}}},
        {BuildTool::wheel, {{4, 5.5F}, {4.8F, 5.5F}}},
        {BuildTool::hinge, {{3.9F, 5.5F}}},
        {BuildTool::weld, {{1.2F, 5.5F}}},
        // It runs on past its start, as a hand does.
        {BuildTool::outline,
         {{6.5F, 1.9F}, {7, 2}, {9, 2}, {9, 4}, {8, 3}, {7, 4}, {6.8F, 3}, {6.8F, 2.5F}, {6.8F, 1.5F}}},
        {BuildTool::slider, {{8, 2.4F}, {8, 5}}},
        {BuildTool::text, {{6, 7}, {10, 7}}},
        {BuildTool::spring, {{2, 5.5F}, {2, 8}}},
        {BuildTool::rope, {{3, 5.5F}, {3, 4}, {3, 3}}},
        {BuildTool::pin, {{8.7F, 3}}},
    };
    for (const auto& [tool, places] : strokes) {
        draw(tool, places);
        ASSERT_FALSE(bench->player.scene() == history.back()) << history.size();
        history.push_back(bench->player.scene());
    }
    ASSERT_EQ(set().bodies.size(), 8);
    EXPECT_EQ(things().rigids[0].form.size, glm::dvec3(3, 1, 0));
    EXPECT_THAT(set().joint_ends, testing::ElementsAre(std::array<std::int64_t, 2>{1, 0},
                                                       std::array<std::int64_t, 2>{0, not_given},
                                                       std::array<std::int64_t, 2>{2, not_given}));
    EXPECT_EQ(things().joints[0].at, glm::dvec3(4, 5.5, 0));
    EXPECT_EQ(set().carried.size(), 2);
    EXPECT_TRUE(set().bodies[2].is_fixed());
    EXPECT_EQ(parse_scene(scene_to_toml(bench->player.scene()), ""), bench->player.scene());

    draw(BuildTool::remove, {{2.5F, 5.2F}});
    EXPECT_THAT(set().joint_ends, testing::ElementsAre(std::array<std::int64_t, 2>{1, not_given}));
    EXPECT_TRUE(set().carried.empty());
    for (; !history.empty(); history.pop_back()) {
        bench->editor.undo();
        EXPECT_EQ(bench->player.scene(), history.back());
    }
}

TEST_F(RigidBuilding, APolygonThatCrossesItselfIsRefusedAndCanBeMended) {
    click_polygon({{2, 2}, {6, 2}, {6, 6}, {8, 4}});
    EXPECT_THAT(bench->notices.current().value().text, HasSubstr("crosses itself"));
    EXPECT_TRUE(things().rigids.empty());
    draw(BuildTool::polygon, {{2, 6}});
    draw(BuildTool::polygon, {{2, 2}});
    EXPECT_NEAR(set().bodies.at(0).geometry->volume, 16, 0.1);
}

TEST_F(RigidBuilding, HandlesResizeAndTurnABodyAndADragMovesItWithItsJoint) {
    bench->player.paused = true;
    draw(BuildTool::box, {{2, 4}, {4, 5}});
    const auto drag = [&](const std::vector<glm::vec2>& places) {
        draw(BuildTool::select, {glm::vec2(things().rigids[0].position) + 0.2F});
        hover();
        draw(BuildTool::select, places);
    };
    drag({{4, 5}, {6, 6}});
    EXPECT_EQ(things().rigids[0].form.size, glm::dvec3(4, 2, 0));
    EXPECT_EQ(things().rigids[0].position, glm::dvec3(4, 5, 0));
    drag({{4, 6.3F}, {2, 5}});
    EXPECT_NEAR(things().rigids[0].animation.turn.z, 1.5708, 1e-4);
    draw(BuildTool::hinge, {{4, 6.5F}});
    drag({{4, 4}, {7, 4}});
    EXPECT_EQ(things().joints.at(0).at, glm::dvec3(7, 6.5, 0));
}

TEST_F(RigidBuilding, AJointStaysOnItsSpotOfAResizedBodyAndDoesNotHideIt) {
    draw(BuildTool::box, {{2, 4}, {4, 5}});
    draw(BuildTool::hinge, {{2.2F, 4.5F}});
    draw(BuildTool::select, {{3.5F, 4.5F}});
    bench->builder.edit_selection("size", "4, 1");
    EXPECT_LT(glm::distance(things().joints.at(0).at, {1.4, 4.5, 0}), 1e-6);
    draw(BuildTool::pin, {{1.4F, 4.5F}});
    EXPECT_TRUE(set().bodies[0].is_fixed());
    draw(BuildTool::remove, {{1.4F, 4.5F}});
    EXPECT_TRUE(things().joints.empty());
}

TEST_F(RigidBuilding, AWheelWhoseHubIsBesideABodyIsHingedToIt) {
    draw(BuildTool::box, {{2, 4}, {5, 5}});
    draw(BuildTool::wheel, {{3, 3.7F}, {3.6F, 3.7F}});
    draw(BuildTool::hinge, {{3, 3.6F}});
    EXPECT_EQ(set().joint_ends.at(0)[1], 0);
}

TEST_F(RigidBuilding, ADroppedLogoOnWhiteIsItsDarkPart) {
    bench->builder.drop(folder.write("a.svg",
                                     "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path "
                                     "d='M0 0H9V9H0z' fill='white'/><path d='M2 2H7V7z'/></svg>"));
    const Geometry& geometry = *set().bodies.at(0).geometry;
    EXPECT_NEAR(geometry.volume / std::pow(geometry.box.size().x, 2), 0.5, 0.02);
}

TEST_F(RigidBuilding, TheArrowKeysDriveACarAndARewindTakesItBack) {
    bench->player.keep_timeline(std::size_t{1} << 26U);
    build_car();
    bench->player.paused = false;
    play(20);
    const std::uint64_t parked = session().hash();
    play(10);
    ThrottleKeys keys;
    EXPECT_TRUE(keys.take(*bench, {.name = "right", .down = true}, true));
    play(60);
    EXPECT_GT(centre_of(session()).x, 4.5);
    keys.take(*bench, {.name = "right", .down = false}, true);
    play(90);
    EXPECT_NEAR(bodies_of(session())[0].velocity.x, 0, 0.05);
    const std::uint64_t driven = session().hash();
    bench->player.seek(20);
    EXPECT_EQ(session().hash(), parked);
    bench->player.seek(180);
    EXPECT_EQ(session().hash(), driven);
}

TEST_F(RigidBuilding, AnEditLeavesMovingBodiesWhereTheyAreAndACaptureStartsThemThere) {
    draw(BuildTool::box, {{4, 7}, {7, 7.4F}});
    draw(BuildTool::hinge, {{4.1F, 7.2F}});
    draw(BuildTool::text, {{7, 3}, {11, 3}});
    play(25);
    const std::vector<RigidState> before = bodies_of(session());
    draw(BuildTool::box, {{1, 1}, {2, 2}});
    EXPECT_EQ(centre_of(session()), before[0].placement.centre);
    bench->builder.capture_pose();
    EXPECT_EQ(session().tick(), 0);
    for (const RigidState& was : before) {
        const RigidState now = bodies_of(session()).at(was.id);
        EXPECT_LT(glm::distance(now.placement.centre, was.placement.centre) +
                      glm::distance(now.velocity, was.velocity) + std::abs(now.angle - was.angle),
                  1e-3);
    }
    EXPECT_LT(glm::distance(things().joints.at(0).at, {4.1, 7.2, 0}), 0.01);
}

TEST_F(RigidBuilding, ADroppedPictureBecomesABodyAndABadOneChangesNothing) {
    bench->builder.drop(folder.write(
        "a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M1 1H8V8H5V4H1z'/></svg>"));
    ASSERT_EQ(set().bodies.size(), 1);
    const Scene before = bench->player.scene();
    bench->builder.drop(folder.write("b.png", "no picture"));
    EXPECT_THAT(bench->notices.current().value().text, HasSubstr("b.png"));
    EXPECT_EQ(bench->player.scene(), before);
}

}  // namespace
}  // namespace sunaba
