#include <set>

#include <gmock/gmock.h>

#include "core/draft.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The hinge's first arm is the listed link, and its second is a rod that it makes.
constexpr std::string_view every_kind = R"(kind = "world"
    rig = [{period = 2}, {period = 3}]
    ball = [{position = [0, 0], radius = 0.1}, {position = [1, 0], radius = 0.1, rig = 0},
            {position = [2, 0], radius = 0.1, rig = 1}, {position = [3, 1], radius = 0.1}]
    link = [{a = 1, b = 2}]
    hinge = [{a = 1, pivot = 2, b = 3}]
    face = [{balls = [1, 2, 3]}]
    rope = [{path = [[0, 1], [0, 3]], points = 3}]
    cloth = [{corner = [5, 5], across = [1, 0], down = [0, -1], columns = 2, rows = 2}]
    fill = [{box = [[6, 0], [8, 2]], count = 4, radius = 0.1}]
    emitter = [{box = [[6, 3], [8, 4]], count = 4, radius = 0.1, rate = 1}]
    sink = [{box = [[9, 0], [10, 1]]}]
    box = [{center = [0, -2], size = [1, 1], repeat = 2, step = [2, 0]}])";

std::vector<ThingId> ids_in(const Scene& scene) {
    const Things& things = scene.things();
    std::vector<ThingId> ids;
    const auto add = [&ids](const auto& list) {
        for (const auto& def : list) ids.push_back(id_of(def));
    };
    const auto add_all = [&add](const auto&... lists) { (add(lists), ...); };
    add_all(things.balls, things.file_balls, things.fills, things.emitters, things.sinks, things.colliders,
            things.links, things.hinges, things.faces, things.rigs, things.bodies);
    return ids;
}

class ThingIds : public testing::Test {
protected:
    [[nodiscard]] Scene without(ThingId id) const {
        Draft draft(scene);
        draft.erase(id);
        return draft.finished();
    }

    Scene scene = parse_scene(every_kind, "");
    std::vector<ThingId> ids = ids_in(scene);
};

TEST_F(ThingIds, EachThingOfAFileHasItsOwnAndIsFoundByIt) {
    ASSERT_EQ(ids.size(), 16);
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), ids.size());
    for (const ThingId id : ids)
        EXPECT_EQ(std::visit([](const auto& def) { return id_of(def); }, thing_of(scene, id)), id);
    EXPECT_FALSE(find_index(scene, ThingId()));
}

TEST_F(ThingIds, TwoReadingsOfAFileAreEqualAndShareNoId) {
    const Scene again = parse_scene(every_kind, "");
    EXPECT_EQ(again, scene);
    EXPECT_EQ(scene_to_toml(again), scene_to_toml(scene));
    for (const ThingId id : ids) EXPECT_FALSE(find_index(again, id));
}

TEST_F(ThingIds, ADeletedThingsIdIsStaleAndIsRefused) {
    for (const ThingId id : ids) {
        const Scene rest = without(id);
        EXPECT_FALSE(find_index(rest, id));
        EXPECT_THROW(static_cast<void>(thing_of(rest, id)), InputError);
        EXPECT_THROW(Draft(rest).erase(id), InputError);
        EXPECT_THROW(Draft(rest).replace(id, thing_of(scene, id)), InputError);
    }
}

TEST_F(ThingIds, TheyFollowTheirThingsWhenAnEarlierOneGoes) {
    const Scene rest = without(ids.front());
    std::vector expected(ids.begin() + 1, ids.end());
    // Deleting a ball lists the hinge's rod, as the last link.
    expected.insert(std::ranges::find(expected, id_of(scene.things().hinges[0])),
                    id_of(scene.assembly().links.back()));
    EXPECT_EQ(ids_in(rest), expected);
    EXPECT_EQ(index_of(rest, ids[3]), 2);
    EXPECT_EQ(std::get<BallDef>(thing_of(rest, ids[3])).position, glm::dvec3(3, 1, 0));

    const Scene one_rig = without(id_of(scene.things().rigs[0]));
    EXPECT_EQ(std::get<BallDef>(thing_of(one_rig, ids[1])).rig, not_given);
    EXPECT_EQ(std::get<BallDef>(thing_of(one_rig, ids[2])).rig, 0);
}

TEST_F(ThingIds, TheyFollowTheirThingsWhenANewOneGoesInFront) {
    Draft draft(scene);
    const ThingId peg = draft.add(ColliderDef{.shape = Shape::sphere, .radius = {1, 1}});
    const Scene more = draft.finished();
    EXPECT_EQ(index_of(more, peg), 0);
    EXPECT_EQ(index_of(more, id_of(scene.things().colliders[0])), 1);
}

TEST_F(ThingIds, AReplacementTakesOverTheId) {
    const Scene other = parse_scene(every_kind, "");
    for (std::size_t at = 0; at < ids.size(); ++at) {
        Draft draft(scene);
        draft.replace(ids[at], thing_of(other, ids_in(other)[at]));
        EXPECT_EQ(ids_in(draft.finished()), ids) << at;
    }
}

TEST_F(ThingIds, ACopyOfAThingGetsAnIdOfItsOwn) {
    const BallDef first = scene.things().balls.front();
    Draft draft(without(id_of(first)));
    EXPECT_NE(draft.add(first), id_of(first));
    EXPECT_FALSE(find_index(draft.finished(), id_of(first)));

    Things things = scene.things();
    things.balls.push_back(first);
    scene.set_things(things);
    EXPECT_EQ(id_of(scene.things().balls.front()), id_of(first));
    EXPECT_EQ(index_of(scene, id_of(scene.things().balls.back())), 4);
}

TEST_F(ThingIds, ABallOfACsvKeepsItsIdWhenAnEditListsIt) {
    Things things = scene.things();
    things.file_balls = {{.position = {4, 4, 0}, .radius = 0.1}, {.position = {4, 6, 0}, .radius = 0.1}};
    scene.set_things(things);
    const ThingId second = maker_of_ball(scene, 5).value();
    EXPECT_EQ(index_of(scene, second), 5);
    const Scene rest = without(maker_of_ball(scene, 4).value());
    EXPECT_EQ(id_of(rest.things().balls.at(4)), second);
}

TEST_F(ThingIds, AHingesRodKeepsItsIdWhenAnEditListsIt) {
    const ThingId rod = maker_of_link(scene, scene.assembly().links.size() - 1);
    EXPECT_TRUE(std::get<LinkDef>(thing_of(without(ids.front()), rod)).joins(1, 2));
    auto link = std::get<LinkDef>(thing_of(scene, rod));
    link.law.stiffness = 5;
    Draft draft(scene);
    draft.replace(rod, link);
    EXPECT_EQ(id_of(draft.finished().things().links.at(1)), rod);
}

TEST_F(ThingIds, ACutBodyGivesWayToThingsWithIdsOfTheirOwn) {
    const ThingId rope = id_of(scene.things().bodies[0]);
    ASSERT_EQ(maker_of_link(scene, 1), rope);
    ASSERT_EQ(maker_of_ball(scene, 4), rope);
    Draft draft(scene);
    draft.cut({1});
    const Scene cut = draft.finished();
    for (const ThingId id : ids) EXPECT_EQ(find_index(cut, id).has_value(), id != rope);
    EXPECT_EQ(index_of(cut, maker_of_ball(cut, 4).value()), 4);
}

}  // namespace
}  // namespace sunaba
