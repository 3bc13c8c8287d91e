// The sandbox's materials.
#include <gmock/gmock.h>

#include "core/liquids.hpp"
#include "core/sources.hpp"
#include "files/scene_writer.hpp"
#include "support/build_test.hpp"
#include "support/liquid_test.hpp"

namespace sunaba {
namespace {

using Substances = BuildTest;

const Substance& substance(std::string_view name) {
    return *std::ranges::find(substances, name, &Substance::name);
}

TEST_F(Substances, WoodAndIceFloatInDrawnWaterAndSteelSinks) {
    bench->toolbox.substance = &substance("water");
    draw(BuildTool::grains, {{-1, -1}, {13, 2.4F}});
    for (float x = 2; const char* const name : {"wood", "ice", "steel"}) {
        bench->toolbox.substance = &substance(name);
        draw(BuildTool::box, {{x, 2.5F}, {x + 1.5F, 3.3F}});
        x += 3;
    }
    play(180);
    const Session& session = bench->player.session();
    EXPECT_GT(centre_of(session, 0).y, 2.2);
    EXPECT_GT(centre_of(session, 1).y, 1.6);
    EXPECT_LT(centre_of(session, 2).y, 0.8);
    for (int step = 0; step < 4; ++step) bench->editor.undo();
    EXPECT_TRUE(things() == Things());
}

TEST_F(Substances, EachIsPouredAndStaysWhenTheNextIsChosen) {
    double balls = 0;
    for (float x = 1; const Substance& each : substances) {
        bench->builder.pour(each);
        for (int tick = 0; tick < 3; ++tick) bench->player.step(tool_at(Tool::pour, {x, 7}, {x, 7}, 0.3F));
        const double before = std::exchange(balls, statistic(bench->player.session(), "balls"));
        EXPECT_GT(balls, before) << each.name;
        x += 1.2F;
    }
    for (const std::int64_t liquid : {1, 2, 3})
        EXPECT_FALSE(drops_of(bench->player.session(), liquid).empty());
    bench->builder.pour(substance("water"));
    EXPECT_EQ(things().fills.size(), substances.size());
    EXPECT_TRUE(parse_scene(scene_to_toml(bench->player.scene()), "saved") == bench->player.scene());
}

TEST_F(Substances, ASelectionIsMadeOfOneThatSuitsIt) {
    draw(BuildTool::ball, {{3, 3}});
    bench->builder.make_selection_of(substance("rubber"));
    EXPECT_EQ(things().balls.at(0).material.restitution, 0.8);
    const Scene before = bench->player.scene();
    bench->builder.make_selection_of(substance("honey"));
    EXPECT_TRUE(bench->player.scene() == before);
}

TEST_F(Substances, WaterThatIsMadeOfHoneyIsNoLongerPouredAsWater) {
    bench->toolbox.substance = &substance("water");
    draw(BuildTool::grains, {{2, 0}, {4, 1}});
    bench->builder.make_selection_of(substance("honey"));
    EXPECT_EQ(things().fills.at(0).identity.name, "honey");
    bench->builder.pour(substance("water"));
    EXPECT_EQ(sources_of(things()).at(poured_in(bench->player.scene()).value().source).density, 1000);
}

TEST_F(Substances, WhatWasLetInOrPouredOutlastsBeingMadeOfAnother) {
    bench.emplace(gpu,
                  parse_scene(R"(kind = "world"
        world = {bounds = [[0, 0], [2, 1]], density = 1000, pour = "water"}
        liquid = [{name = "water", spacing = 0.04}, {name = "honey", spacing = 0.04}]
        emitter = [{liquid = "water", box = [[0.2, 0.5], [0.6, 0.7]], count = 50, rate = 100}])",
                              "taps"),
                  "taps");
    for (float x = 1; const char* const name : {"water", "honey"}) {
        bench->builder.pour(substance(name));
        for (int tick = 0; tick < 6; ++tick)
            bench->player.step(tool_at(Tool::pour, {x, 0.7F}, {x, 0.7F}, 0.1F));
        x += 0.5F;
    }
    const auto counts = [&] {
        return std::pair(drops_of(bench->player.session(), 1).size(),
                         drops_of(bench->player.session(), 2).size());
    };
    const auto before = counts();
    ASSERT_GT(before.second, 0);
    bench->builder.select({id_of(things().fills.at(0))});
    bench->builder.make_selection_of(substance("honey"));
    EXPECT_EQ(things().emitters.at(0).batch.liquid, "honey2");
    EXPECT_EQ(counts(), before);
}

TEST_F(Substances, CapturedWaterIsMovedCopiedAndDeletedAsAWhole) {
    bench->toolbox.substance = &substance("water");
    draw(BuildTool::grains, {{2, 0}, {4, 1}});
    play(1);
    bench->builder.capture_pose();
    const std::vector<BallDef> before = things().balls;
    const glm::vec2 middle = before.at(before.size() / 2).position;
    draw(BuildTool::select, {middle, middle + glm::vec2(0, 3)});
    for (const std::size_t number : {std::size_t{0}, before.size() - 1})
        EXPECT_NEAR(things().balls.at(number).position.y, before[number].position.y + 3, 0.05);
    bench->builder.copy();
    bench->builder.paste(glm::dvec3(8, 5, 0), 0);
    EXPECT_EQ(things().balls.size(), 2 * before.size());
    bench->builder.delete_selection();
    EXPECT_EQ(things().balls.size(), before.size());
}

TEST_F(Substances, APlotFollowsALiquidThatIsMadeOfAnother) {
    bench.emplace(gpu, load_scene("dam-break"), "dam-break");
    bench->builder.select({id_of(things().fills.at(0))});
    bench->builder.make_selection_of(substance("oil"));
    EXPECT_THAT(bench->player.scene().score().plots.at(0).y, testing::ElementsAre("oil.right"));
}

TEST_F(Substances, PouringIntoAFarLighterWorldIsRemarkedOn) {
    bench->builder.pour(substance("steel"));
    EXPECT_FALSE(bench->notices.current());
    bench.emplace(gpu, load_scene("dominoes"), "dominoes");
    bench->builder.pour(substance("water"));
    EXPECT_THAT(bench->notices.current().value().text, testing::HasSubstr("1000 times as dense"));
}

TEST_F(Substances, TheToolsTakeCapturedWaterForALiquidAndNotForBalls) {
    bench->toolbox.substance = &substance("water");
    draw(BuildTool::grains, {{-1, -1}, {13, 1}});
    bench->toolbox.substance = nullptr;
    play(2);
    bench->builder.capture_pose();
    const std::size_t particles = things().balls.size();
    const auto on_particle = [&](std::size_t number) {
        return glm::vec2(things().balls.at(number).position);
    };
    draw(BuildTool::select, {on_particle(particles / 2)});
    EXPECT_EQ(bench->builder.selection(), id_of(things().fills.at(0)));
    draw(BuildTool::pin, {on_particle(particles / 2)});
    draw(BuildTool::rod, {on_particle(particles / 3), {6, 5}});
    EXPECT_EQ(things().balls.size(), particles + 3);
    EXPECT_EQ(things().links.size(), 1);
    EXPECT_TRUE(parse_scene(scene_to_toml(bench->player.scene()), "saved") == bench->player.scene());
}

}  // namespace
}  // namespace sunaba
