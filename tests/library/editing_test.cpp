// A program adds, pushes and removes the things of a running world.
#include "gpu/hazards.hpp"
#include "session/world_editor.hpp"
#include "support/files.hpp"
#include "support/host_test.hpp"

namespace sunaba {
namespace {

using Editing = HostTest;

constexpr const char* some_grains =
    "bounds = [[-2, 0<], [2, 6>]]\n[[fill]]\nname = 'sand'\ncount = 60\nradius = 0.2\nbox = [[-2, 0<], [2, "
    "3>]]\n";

TEST_P(Editing, AddedThingsFallAsTheScenesOwnDo) {
    Sandbox box =
        sandbox_of(floor + std::string("[[ball]]\nname = 'own'\nposition = [0, 5~]\nradius = 0.25"));
    const std::array ids{box.add(ball_at({2, 5})), box.add(ball_at({4, 5})), box.add(box_at({6, 5}))};
    step(box, 30);
    for (const Id id : ids)
        EXPECT_NEAR(box.state_of(id).position.y, box.state_of(box.find("own")).position.y, 1e-4);
    step(box, 120);
    expect_at(box.state_of(ids[1]).position, {4, 0.25}, 0.003);
    EXPECT_NEAR(box.state_of(ids[2]).position.y, 0.5, 0.003);
    EXPECT_EQ(box.state_of(ids[1]).mass, 2);
}

TEST_P(Editing, LiquidIsAddedChangedAndRemovedAsItRuns) {
    Sandbox box = sandbox_of(some_grains);
    step(box, 60);
    const double depth = in_3d() ? 1 : 0;
    const Id water =
        box.add({"liquid", {{"box", {Vec3{-2, 3, -depth}, Vec3{0, 5, depth}}}, {"spacing", 0.25}}});
    const auto drops = [&] {
        return std::ranges::count(values_of<Column::Integers>(box.read(Report::state), "liquid"), 1);
    };
    EXPECT_EQ(drops(), in_3d() ? 512 : 64);
    step(box, 60);
    const Vec3 place = box.state_of(water).position;
    EXPECT_LT(place.y, 3);
    box.set(water, "viscosity", 0.5);
    box.add(ball_at({0, 5}, {{"cohesion", 1.0}}));
    expect_at(box.state_of(water).position, place, 1e-6);
    step(box, 5);
    box.remove(water);
    step(box, 5);
    EXPECT_EQ(drops(), 0);
}

TEST_P(Editing, ACordAndAForceStartFromWhereTheBallsAreNow) {
    Sandbox box =
        sandbox_of(std::string("[[ball]]\nname = 'hook'\nposition = [0, 9~]\nradius = 0.1\npinned = true"));
    const Id ball = box.add(ball_at({0, 7}));
    step(box, 30);
    box.set_velocity(ball, {});
    const Vec3 place = box.state_of(ball).position;
    box.add({"cord", {{"balls", {box.find("hook"), ball}}}});
    box.set(ball, "force", Vec3{0, -10});
    step(box, 30);
    expect_at(box.state_of(ball).position, place, 1e-3);
    EXPECT_NEAR(values_of(box.read(Report::links), "tension").at(0), 2 * 9.81 + 10, 0.01);
}

TEST_P(Editing, ACordIsLaidRoundItsPulleyAsTheBallsAreNowAndGoesWithIt) {
    Sandbox box = sandbox_of(std::string(floor));
    const std::array balls{box.add(ball_at({-2, 9})), box.add(ball_at({0, 4}, {{"pinned", true}})),
                           box.add(ball_at({2, 9}))};
    step(box, 120);
    const Id cord = box.add({"cord", {{"balls", {balls[0], balls[1], balls[2]}}}});
    step(box, 5);
    expect_at(box.state_of(balls[0]).position, {-2, 0.25}, 0.005);
    box.remove(balls[1]);
    EXPECT_FALSE(box.contains(cord));
}

TEST_P(Editing, LinksAndJointsKeepTheirLoadsAndEachItsOwnBreak) {
    Sandbox box = sandbox_of(std::string("sleep = false"));
    const Id pin = box.add(ball_at({0, 9}, {{"pinned", true}}));
    const Id bob = box.add(ball_at({0, 8}));
    const Id body = box.add(box_at({5, 8}));
    const auto hold = [&](double strength) {
        box.add({"link", {{"a", pin}, {"b", bob}, {"strength", strength}}});
        box.add({"joint", {{"type", "hinge"}, {"a", body}, {"at", Vec3{5, 9}}, {"strength", strength}}});
        step(box, 20);
    };
    hold(1);
    hold(1e6);
    const std::vector<double> tensions = values_of(box.read(Report::links), "tension");
    EXPECT_THAT(tensions, testing::ElementsAre(0, testing::DoubleNear(2 * 9.81, 0.1)));
    EXPECT_NEAR(box.state_of(body).velocity.y, 0, 0.01);
    const double height = box.state_of(body).position.y;
    box.add({"sink", {{"box", {Vec3{20, 0, -1}, Vec3{21, 1, 1}}}}});
    EXPECT_EQ(values_of(box.read(Report::links), "tension"), tensions);
    box.step({});
    EXPECT_NEAR(box.state_of(body).position.y, height, 2e-6);
}

TEST_P(Editing, ABodysBounceIsInTheContactsThoughNothingIsWatched) {
    Sandbox box = sandbox_of("restitution = 1\n" + std::string(floor));
    const Id body = box.add(box_at({0, 1}));
    while (box.state_of(body).velocity.y <= 0) box.step({});
    EXPECT_GT(std::ranges::max(values_of(box.read(Report::contacts), "normal_impulse")),
              5 * box.state_of(body).mass);
}

TEST_P(Editing, ANewStartingVelocityStartsAThingAgain) {
    Sandbox box = sandbox_of(std::string(floor));
    for (const Id thing : {box.add(ball_at({0, 7})), box.add(box_at({3, 7}))}) {
        step(box, 20);
        box.set(thing, "velocity", Vec3{1, 0});
        EXPECT_NEAR(box.state_of(thing).position.y, 7, 1e-6);
        expect_at(box.state_of(thing).velocity, {1, 0}, 1e-6);
    }
}

TEST_P(Editing, ARefusedResetChangesNothing) {
    Sandbox box = sandbox_of(some_grains);
    box.remove(box.add(box_at({0, 5})));
    step(box, 5);
    const std::uint64_t hash = box.hash();
    EXPECT_THROW(box.apply({.edits = {{"world.friction", -1.0}}, .actions = {Action::reset}}), InputError);
    EXPECT_EQ(box.hash(), hash);
}

TEST_P(Editing, BodiesComeAndGoWithoutDisturbingTheGrainsOrAStack) {
    const std::string stack =
        "[[rigid]]\nname = 'top'\nshape = 'box'\nsize = [1, 0.5>]\nposition = [6, 0.25~]\nrepeat = 12\nstep "
        "= [0, 0.5~]\n";
    const std::string scene =
        "sleep = false\nsubsteps = 12\n" + replaced(some_grains, "[2, 6>]", "[12, 9>]") + stack;
    Sandbox edited = sandbox_of(scene);
    Sandbox left_alone = sandbox_of(scene);
    for (Sandbox* box : {&edited, &left_alone}) step(*box, 120);
    Id last = edited.add(box_at({10, 7}));
    for (int round = 0; round < 5; ++round) {
        edited.remove(std::exchange(last, edited.add(box_at({10, 7}))));
        edited.add({"joint", {{"type", "hinge"}, {"a", last}, {"at", Vec3{10, 7.5}}}});
        for (Sandbox* box : {&edited, &left_alone}) box->step({});
        EXPECT_NEAR(edited.state_of(edited.find_all("top").back()).position.y,
                    left_alone.state_of(left_alone.find_all("top").back()).position.y, 2e-5);
    }
    expect_at(edited.state_of(edited.find("sand")).position,
              left_alone.state_of(left_alone.find("sand")).position, 1e-4);
    expect_at(edited.state_of(last).position, {10, 7}, 1e-3);

    edited.add(box_at({0, 7}));
    const Sandbox::Saved saved = edited.save();
    step(edited, 80);
    const std::uint64_t hash = edited.hash();
    edited.restore(saved);
    step(edited, 80);
    EXPECT_EQ(edited.hash(), hash);
}

/// Far over the grains. A world that has the first of them has the kernels for all.
std::vector<Definition> things_in_the_sky() {
    return {
        {"rope", {{"path", {Vec3{0, 8}, Vec3{2, 8}}}}},
        {"sphere", {{"center", Vec3{4, 8}}, {"radius", 0.3}, {"friction", 0.1}}},
        {"ball", {{"position", Vec3{6, 8}}, {"radius", 0.2}, {"pinned", true}, {"group", 7}}},
        {"sink", {{"box", {Vec3{7, 8, -1}, Vec3{8, 9, 1}}}}},
        {"fill", {{"box", {Vec3{9, 7, -1}, Vec3{11, 9, 1}}}, {"count", 3}, {"radius", 0.2}}},
        {"emitter",
         {{"box", {Vec3{9, 5, -1}, Vec3{11, 6, 1}}}, {"count", 3}, {"radius", {0.1, 0.2}}, {"rate", 30}}}};
}

TEST_P(Editing, OtherThingsComeAndGoWithoutDisturbingAStack) {
    std::string scene =
        "sleep = false\nsubsteps = 16\nslices = 1\nbounds = [[-2, 0<], [12, 9>]]\n"
        "[[rigid]]\nname = 'box'\nshape = 'box'\n"
        "size = [1, 0.5>]\nposition = [6, 0.25~]\nrepeat = 6\nstep = [0, 0.5~]\n";
    for (int ball = 0; ball < 12; ++ball)
        scene +=
            fmt::format("[[ball]]\nname = 'ball'\nradius = 0.25\nposition = [0, {}~]\n", 0.25 + 0.5 * ball);
    Sandbox edited = sandbox_of(scene);
    Sandbox left_alone = sandbox_of(scene);
    for (Sandbox* box : {&edited, &left_alone}) {
        box->add({"rope", {{"path", {Vec3{9, 0.2}, Vec3{11, 0.2}}}}});
        step(*box, 120);
    }
    const auto expect_alike_after_a_step = [&] {
        for (Sandbox* box : {&edited, &left_alone}) box->step({});
        for (const char* name : {"ball", "box"}) {
            EXPECT_NEAR(edited.state_of(edited.find_all(name).back()).position.y,
                        left_alone.state_of(left_alone.find_all(name).back()).position.y, 2e-5)
                << name;
        }
    };
    for (const Definition& definition : things_in_the_sky()) {
        SCOPED_TRACE(definition.table);
        const Id added = edited.add(definition);
        expect_alike_after_a_step();
        edited.remove(added);
        expect_alike_after_a_step();
    }
}

TEST_P(Editing, AnEditedWorldRunsAndResetsAsOneThatIsLaidOutAnew) {
    Sandbox box = sandbox_of(replaced(some_grains, "[2, 6>]", "[12, 9>]") +
                             "[[emitter]]\nbox = [[4, 3<], [5, 4>]]\ncount = 9\nradius = 0.1\nrate = 6");
    box.set("world.pour_radius", 0.2);
    box.add(things_in_the_sky().front());
    const auto run_and_reset = [&box] {
        step(box, 10);
        const std::uint64_t later = box.hash();
        box.apply({.actions = {Action::reset}});
        step(box, 10);
        return std::pair(later, box.hash());
    };
    for (const Definition& definition : things_in_the_sky()) {
        box.add(definition);
        const Sandbox::Saved saved = box.save();
        const auto hashes = run_and_reset();
        box.restore(saved);
        EXPECT_EQ(run_and_reset(), hashes) << definition.table;
    }
}

TEST_P(Editing, ABallThatIsRemovedMakesWayForItsTwin) {
    Sandbox box = sandbox_of(std::string(floor));
    box.add(box_at({4, 1}));
    const Definition twin{"ball", {{"position", Vec3{0, 7}}, {"radius", 0.2}, {"force", Vec3{1, 0}}}};
    const Id first = box.add(twin);
    step(box, 10);
    box.remove(first);
    expect_at(box.state_of(box.add(twin)).position, {0, 7}, 1e-6);
}

TEST_P(Editing, EveryKindOfThingComesAndGoesAndTheRestGoOn) {
    Sandbox box = sandbox_of(
        weightless +
        std::string("[[ball]]\nname = 'own'\nposition = [0, -9~]\nradius = 0.1\nvelocity = [1, 0~]"));
    const std::array balls{box.add(ball_at({0, 20})), box.add(ball_at({1, 20})), box.add(ball_at({1, 21}))};
    const Id body = box.add(box_at({0, 30}));
    const Datum region{Vec3{40, 0, -1}, Vec3{42, 2, 1}};
    const std::vector<Definition> all{
        {"fill", {{"box", region}, {"count", 4}, {"radius", 0.2}}},
        {"emitter", {{"box", region}, {"count", 4}, {"radius", 0.2}, {"rate", 60}}},
        {"sink", {{"box", region}}},
        {"plane", {{"point", Vec3{0, -20}}, {"normal", Vec3{0, 1}}}},
        {"sphere", {{"center", Vec3{9, 9}}, {"radius", 1}}},
        {"capsule", {{"a", Vec3{9, 9}}, {"b", Vec3{9, 12}}, {"radius", 1}}},
        {"box", {{"center", Vec3{9, 9}}, {"size", Vec3{1, 1, 1}}}},
        {"rig", {{"period", 2}}},
        {"link", {{"a", balls[0]}, {"b", balls[1]}}},
        {"hinge", {{"a", balls[0]}, {"pivot", balls[1]}, {"b", balls[2]}}},
        {"cord", {{"balls", {balls[0], balls[1], balls[2]}}}},
        {"face", {{"balls", {balls[0], balls[1], balls[2]}}}},
        {"rope", {{"path", {Vec3{9, 9}, Vec3{9, 12}}}}},
        {"chain", {{"path", {Vec3{9, 9}, Vec3{9, 12}}}}},
        {"cloth",
         {{"corner", Vec3{9, 9}},
          {"across", Vec3{1, 0}},
          {"down", Vec3{0, -1}},
          {"columns", 3},
          {"rows", 3}}},
        {"rigid", {{"text", "AB"}, {"position", Vec3{9, 9}}}},
        {"joint", {{"type", "weld"}, {"a", body}, {"at", Vec3{0, 30}}}}};
    for (const Definition& definition : all) {
        const Id id = box.add(definition);
        box.step();
        EXPECT_EQ(box.kind_of(id), definition.table);
        box.remove(id);
        box.step();
        EXPECT_FALSE(box.contains(id)) << definition.table;
    }
    EXPECT_EQ(box.read(Report::state).front().size(), 4);
    expect_at(box.state_of(box.find("own")).position, {2.0 * static_cast<double>(all.size()) / 60, -9}, 1e-4);
    expect_at(box.state_of(balls[2]).position, {1, 21}, 1e-3);
}

TEST_P(Editing, APushGivesItsMomentumAndItsTurn) {
    Sandbox box = sandbox_of(weightless);
    const Id ball = box.add(ball_at({0, 0}));
    const Id body = box.add(box_at({5, 0}));
    const Id rope = box.add({"rope", {{"path", {Vec3{0, 5}, Vec3{3, 5}}}, {"points", 4}, {"mass", 0.5}}});
    step(box, 90);
    ASSERT_TRUE(box.state_of(body).is_asleep);
    box.push(ball, {0, 1}, Vec3{0.25, 0});
    box.push(body, {0, 1.5}, Vec3{5.5, 0});
    box.push(rope, {4, 0});
    step(box, 30);
    expect_at(box.state_of(ball).position, {0, 0.25}, 1e-4);
    expect_at(box.state_of(ball).spin, {0, 0, 0.25 / ((in_3d() ? 0.4 : 0.5) * 2 * 0.25 * 0.25)}, 1e-3);
    expect_at(box.state_of(body).position, {5, 0.25}, 1e-4);
    expect_at(box.state_of(body).spin, {0, 0, 0.75 / (3.0 / 6)}, 1e-3);
    EXPECT_NEAR(2 * std::acos(box.state_of(body).turn[0]), 0.75, 1e-3);
    expect_at(box.state_of(rope).velocity, {2, 0}, 1e-3);
    expect_at(box.state_of(rope.part_at(3)).position, {4, 5}, 1e-3);

    box.set_velocity(body, {-2, 0});
    box.set_spin(body, {});
    box.set_position(body, {2, 0.5});
    box.set_velocity(ball, {});
    box.set_position(ball, {0, 0.5});
    step(box, 90);
    EXPECT_NEAR(3 * box.state_of(body).velocity.x + 2 * box.state_of(ball).velocity.x, -6, 0.01);
    EXPECT_LT(box.state_of(ball).velocity.x, -0.5);
}

TEST_P(Editing, WhatSleepsOnARemovedThingFalls) {
    Sandbox box = sandbox_of(floor);
    const std::array lower{box.add(box_at({0, 0.5})), box.add(ball_at({3, 0.25}))};
    const std::array upper{box.add(box_at({0, 1.5})), box.add(ball_at({3, 0.75}))};
    for (std::size_t at = 0; at < 2; ++at) {
        step(box, 120);
        ASSERT_TRUE(box.state_of(upper.at(at)).is_asleep);
        const Vec3 place = box.state_of(lower.at(at)).position;
        box.remove(lower.at(at));
        step(box, 60);
        expect_at(box.state_of(upper.at(at)).position, place, 0.01);
    }
}

TEST_P(Editing, ThingsThatStartAlikeKeepTheirOwnStates) {
    Sandbox box = sandbox_of(weightless);
    std::vector<Id> ids;
    for (int at = 0; at < 6; ++at) {
        ids.push_back(box.add(at % 2 == 0 ? box_at({0, 0}) : ball_at({0, 0}, {{"trail", true}})));
        box.set_position(ids.back(), {3.0 * (at + 1), 0});
    }
    box.remove(ids[0]);
    box.remove(ids[1]);
    expect_at(box.state_of(box.add(box_at({0, 0}))).position, {0, 0}, 1e-6);
    for (std::size_t at = 2; at < 6; ++at)
        expect_at(box.state_of(ids[at]).position, {3.0 * static_cast<double>(at + 1), 0}, 1e-6);
}

TEST_P(Editing, JointsLinksAndRopesTieThingsWhereTheyAreNow) {
    Sandbox box = sandbox_of("");
    const Id body = box.add(box_at({0, 0}));
    const Id pin = box.add(ball_at({20, 0}, {{"pinned", true}}));
    const std::array balls{box.add(ball_at({30, 0})), box.add(ball_at({40, 0}))};
    box.step();
    box.set_position(body, {7, 7});
    box.set_position(pin, {10, 10});
    box.set_position(balls[0], {10, 8});
    box.set_position(balls[1], {7, 4});
    box.add({"joint", {{"type", "weld"}, {"a", body}, {"at", Vec3{7, 7.5}}}});
    box.add({"link", {{"a", pin}, {"b", balls[0]}}});
    const Id hook = box.add({"ball", {{"on", body}, {"position", Vec3{7, 6.5}}, {"radius", 0.05}}});
    box.add({"rope",
             {{"path", {Vec3{}, Vec3{}}},
              {"points", 5},
              {"mass", 0.2},
              {"radius", 0.05},
              {"tie_first", hook},
              {"tie_last", balls[1]}}});
    step(box, 60);
    expect_at(box.state_of(body).position, {7, 7}, 0.01);
    expect_at(box.state_of(balls[0]).position, {10, 8}, 0.01);
    expect_at(box.state_of(balls[1]).position, {7, 4}, 0.03);
}

TEST_P(Editing, AddingLeavesTheGrainsWhereTheyAre) {
    Sandbox box = sandbox_of(some_grains);
    step(box, 60);
    const Table before = box.read(Report::state);
    // The fill would have no room beside these.
    box.remove(box.add({"box", {{"center", Vec3{0, 1.5}}, {"size", Vec3{4, 3, 2}}}}));
    box.add({"rigid", {{"shape", "box"}, {"position", Vec3{0, 2}}, {"size", Vec3{3.9, 3, 1.9}}}});
    EXPECT_EQ(values_of(box.read(Report::state), "y"), values_of(before, "y"));
    const Id grain = box.find("sand").part_at(59);
    box.remove(grain);
    EXPECT_FALSE(box.contains(grain));
    EXPECT_TRUE(box.contains(grain.whole()));
    EXPECT_EQ(box.read(Report::state).front().size(), 59);
}

TEST_P(Editing, GrainsKeepTheirSizesAndPlacesWhenOtherGrainsComeAndGo) {
    Sandbox box = sandbox_of(
        "[[fill]]\nname = 'first'\ncount = 5\nradius = [0.1, 0.2]\nbox = [[0, 0<], [3, 3>]]\n"
        "[[fill]]\nname = 'second'\ncount = 5\nradius = [0.1, 0.2]\nbox = [[5, 0<], [8, 3>]]\n"
        "[[emitter]]\nname = 'tap'\ncount = 5\nrate = 60\nradius = [0.1, 0.2]\nbox = [[10, 0<], [19, 3>]]");
    const Definition more{"fill",
                          {{"box", {Vec3{20, 0, -1}, Vec3{23, 3, 1}}}, {"count", 5}, {"radius", {0.1, 0.2}}}};
    const Id early = box.add(more);
    step(box, 20);
    box.set_velocity(early, {50, 0});
    const std::array kept{box.find("second"), box.find("tap"), box.add(more)};
    step(box, 20);
    const auto states = [&] {
        std::vector<std::pair<double, double>> all;
        all.reserve(kept.size());
        for (const Id id : kept) all.emplace_back(box.state_of(id).mass, box.state_of(id).position.y);
        return all;
    };
    const auto before = states();
    box.add(more);
    box.remove(early);
    box.remove(box.find("first"));
    for (const Id id : kept) box.set(id, "friction", 0.1);
    EXPECT_EQ(states(), before);
}

TEST_P(Editing, ARopeStaysWhereItIsWhenItsBallGoes) {
    Sandbox box = sandbox_of("");
    const Id ball = box.add(ball_at({0, 9}));
    step(box, 40);
    const Id rope = box.add(
        {"rope", {{"path", {Vec3{}, Vec3{3, 7}}}, {"points", 6}, {"tie_first", ball}, {"pinned", {-1}}}});
    step(box, 30);
    const std::array before{box.state_of(ball).position, box.state_of(rope.part_at(0)).position};
    box.remove(ball);
    expect_at(box.state_of(rope.part_at(0)).position, before[0], 0);
    expect_at(box.state_of(rope.part_at(1)).position, before[1], 0);
}

TEST_P(Editing, AHingeAndACarriedBallFitThingsThatHaveMoved) {
    Sandbox box = sandbox_of(weightless + std::string("bounds = [[0, 0<], [10, 10>]]"));
    const std::array balls{box.add(ball_at({4, 9})), box.add(ball_at({5, 9})), box.add(ball_at({6, 9}))};
    const Id body = box.add(box_at({1, 9.4}));
    box.set_position(balls[2], {5, 5});
    box.set_position(body, {1, 1});
    box.add({"hinge", {{"a", balls[0]}, {"pivot", balls[1]}, {"b", balls[2]}}});
    const Id hook = box.add(ball_at({1, 2}, {{"on", body}}));
    step(box, 5);
    expect_at(box.state_of(balls[2]).position, {5, 5}, 1e-4);
    expect_at(box.state_of(hook).position, {1, 2}, 1e-4);
}

TEST_P(Editing, ALiftMovesFromWhereItIsWhenItIsSetGoing) {
    for (const bool is_body : {false, true}) {
        Sandbox box = sandbox_of("");
        step(box, 60);
        const Id lift = box.add(
            is_body
                ? box_at({0, 0}, {{"fixed", true}, {"velocity", Vec3{0, 1}}})
                : Definition{"box", {{"center", Vec3{}}, {"size", Vec3{1, 1, 1}}, {"velocity", Vec3{0, 1}}}});
        const auto top = [&] { return box.cast_ray({0, 9}, {0, -1}).value().point.y; };
        step(box, 30);
        EXPECT_NEAR(top(), 1, 1e-4);
        box.set(lift, "velocity", Vec3{0, -2});
        step(box, 15);
        EXPECT_NEAR(top(), 0.5, 1e-4);
        box.apply({.actions = {Action::reset}});
        EXPECT_NEAR(top(), 1, 1e-4);
    }
}

TEST_P(Editing, BallsTakeThePlacesOfThoseThatWentAndThenMore) {
    Sandbox box = sandbox_of(weightless + std::string("[[sink]]\nbox = [[-1, -9<], [999, -7>]]"));
    const Id first = box.add(ball_at({0, 0}, {{"velocity", Vec3{0, 1}}}));
    const std::size_t places = box.borrow(Data::balls).count;
    const Id sunk = box.add(ball_at({0, -8}));
    for (int at = 0; at < 300; ++at) {
        box.add(ball_at({1.0 * at, -8}));
        if (at % 50 == 0) box.step();
    }
    EXPECT_EQ(box.borrow(Data::balls).count, places);
    EXPECT_FALSE(box.contains(sunk));
    for (int at = 0; at < 300; ++at) box.add(ball_at({1.0 * at, 8}));
    EXPECT_GT(box.borrow(Data::balls).count, places);
    box.step();
    EXPECT_EQ(box.read(Report::state).front().size(), 301);
    expect_at(box.state_of(first).position, {0, 7.0 / 60}, 1e-5);
}

TEST_P(Editing, ABallKeepsItsOwnMaterial) {
    Sandbox box = sandbox_of(floor);
    const Id dull = box.add(ball_at({0, 1.25}));
    const Id lively = box.add(ball_at({1, 1.25}, {{"restitution", 0.9}}));
    const Id middling = box.add(ball_at({2, 1.25}, {{"restitution", 0.6}}));
    step(box, 43);
    EXPECT_NEAR(box.state_of(dull).position.y, 0.25, 0.01);
    EXPECT_NEAR(box.state_of(middling).position.y, 0.25 + 0.36, 0.02);
    EXPECT_GT(box.state_of(lively).position.y, 0.9);
}

TEST_P(Editing, ARestoredStateGoesOnAsItDidWithItsIds) {
    Sandbox box = sandbox_of(some_grains);
    const Id ball = box.add(ball_at({0, 4}));
    const Id body = box.add(box_at({1, 5}));
    step(box, 20);
    box.add(ball_at({-1, 4}, {{"colour", "#FF0000"}}));
    box.remove(body);
    const Sandbox::Saved saved = box.save();
    Id later;
    const auto play_on = [&] {
        box.push(ball, {0, -9});
        step(box, 10);
        box.remove(ball);
        later = box.add(box_at({0, 5}));
        step(box, 20);
        return std::pair(box.hash(), box.picture({48, 48}).rgba);
    };
    const auto first = play_on();
    box.restore(saved);
    EXPECT_EQ(box.tick(), 20);
    EXPECT_TRUE(box.contains(ball));
    EXPECT_FALSE(box.contains(body) || box.contains(later));
    EXPECT_TRUE(play_on() == first);
    EXPECT_THAT([&] { sandbox_of("").restore(saved); }, is_refused("did not save"));
    EXPECT_THAT([&] { box.restore({}); }, is_refused("did not save"));
}

TEST_P(Editing, AResetStartsWhatWasAddedAgainAndNotWhatWasRemoved) {
    Sandbox box = sandbox_of("");
    const Id ball = box.add(ball_at({0, 4}));
    const Id body = box.add(box_at({3, 5}));
    step(box, 10);
    box.remove(body);
    box.apply({.actions = {Action::reset}});
    expect_at(box.state_of(ball).position, {0, 4}, 0);
    EXPECT_FALSE(box.contains(body));
}

TEST_P(Editing, AKeyIsSetByIdOrByNameAndTheThingGoesOn) {
    Sandbox box = sandbox_of(weightless);
    const Id ball = box.add(ball_at({0, 0}, {{"name", "a.b"}, {"velocity", Vec3{1, 0}}}));
    const Id body = box.add(box_at({0, 5}, {{"name", "a.b"}}));
    step(box, 60);
    box.set("a.b.mass", 9);
    box.set(body, "name", "it's \"mine\"\n");
    box.set("world.friction", 0.25);
    EXPECT_EQ(box.state_of(ball).mass + box.state_of(body).mass, 18);
    expect_at(box.state_of(ball).position, {1, 0}, 1e-4);
    EXPECT_EQ(box.find("it's \"mine\"\n"), body);
    EXPECT_EQ(box.value("world.friction"), Value(0.25));
}

TEST_P(Editing, WhatIsRefusedNamesItsCauseAndChangesNothing) {
    Sandbox box = sandbox_of(some_grains + std::string(floor));
    const Id ball = box.add(ball_at({0, 5}));
    const Id gone = box.add(ball_at({1, 5}));
    const Id fixed = box.add(box_at({-1, 5}, {{"fixed", true}}));
    box.remove(gone);
    box.add(ball_at({1, 5}));
    const Id foreign = sandbox_of("").add(ball_at({0, 5}));
    const std::uint64_t hash = box.hash();
    for (const Id stale :
         {gone, foreign, Id{}, Id{12345678}, ball.part_at(1), box.find("sand").part_at(60)}) {
        EXPECT_THAT([&] { box.push(stale, {1, 0}); }, is_refused("stale"));
        EXPECT_THAT([&] { box.remove(stale); }, is_refused("stale"));
        EXPECT_THAT([&] { box.watch(stale); }, is_refused("stale"));
        EXPECT_THAT([&] { return box.state_of(stale); }, is_refused("stale"));
        EXPECT_THAT([&] { box.add({"link", {{"a", ball}, {"b", stale}}}); }, is_refused("stale"));
    }
    const std::vector<std::pair<Definition, std::string>> faults{
        {{"bal"}, "the nearest is ball"},
        {{"ball", {{"radius", 1}}}, "needs the key position"},
        {ball_at({0, 5}, {{"radios", 1}}), "the nearest is radius"},
        {ball_at({0, 5}, {{"x = 1\n[[ball]]\ny", 1}}), "unknown key"},
        {ball_at({0, 50}), "outside world.bounds"},
        {box_at({0, 50}), "outside world.bounds"},
        {box_at({0, 5}, {{"repeat", 2}}), "repeat"},
        {{"link", {{"a", ball}, {"b", fixed}}}, "b needs the id of one ball"},
        {{"link", {{"a", ball}, {"b", ball}}}, "itself"},
        {{"joint", {{"type", "weld"}, {"a", "nobody"}, {"at", Vec3{}}}}, "no rigid body is named"}};
    for (const auto& fault : faults) EXPECT_THAT([&] { box.add(fault.first); }, is_refused(fault.second));
    EXPECT_THAT([&] { box.push(ball, {std::nan(""), 0}); }, is_refused("the impulse is [nan"));
    EXPECT_THAT([&] { box.push(ball, {1e20, 0}); }, is_refused("the new velocity"));
    EXPECT_THAT([&] { box.push(fixed, {1, 0}); }, is_refused("fixed"));
    EXPECT_THAT([&] { box.push(box.find("floor"), {1, 0}); }, is_refused("of a plane"));
    EXPECT_THAT([&] { box.set_position(ball, {0, 50}); }, is_refused("outside world.bounds"));
    EXPECT_THAT([&] { box.set(ball, "mas", 1); }, is_refused("the nearest is mass"));
    EXPECT_THAT([&] { box.set("flor.friction", 1); }, is_refused("the nearest is floor.friction"));
    EXPECT_THAT([&] { return box.find("nothing"); }, is_refused("no thing is named"));
    EXPECT_EQ(box.hash(), hash);
    EXPECT_THAT([] { Sandbox(HeadlessContext::get_proc_address, "three-balls").add(ball_at({})); },
                is_refused("needs a world"));
}

TEST_P(Editing, EditsHaveNoHazard) {
    const auto hash_of_a_run = [this] {
        Session session(gpu, world(some_grains));
        session.keep_records(true);
        WorldEditor editor;
        const Id body =
            editor.add(session, box_at({1, 3.6}, {{"restitution", 0.5}, {"velocity", Vec3{0, -9}}}));
        for (int tick = 0; tick < 3; ++tick) {
            const Id ball = editor.add(session, ball_at({-1, 3.3 + tick}));
            WorldHandle(session).push(ball, {0, -9}, std::nullopt);
            run(session, 2);
            editor.remove(session, tick == 2 ? body : ball);
        }
        run(session, 1);
        return session.hash();
    };
    const std::uint64_t unchecked = hash_of_a_run();
    const Hazards hazards(gpu.device);
    EXPECT_EQ(hash_of_a_run(), unchecked);
}

INSTANTIATE_TEST_SUITE_P(, Editing, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
