// Files of every format that there has been. They must always open whole, so they are never written anew.
#include <fmt/format.h>

#include "session/replay.hpp"
#include "support/places.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

std::filesystem::path fixture(std::int64_t format, std::string_view extension) {
    return source_path(fmt::format("tests/fixtures/format-{}{}", format, extension));
}

TEST(Fixtures, EachFormatHasOneThatOpens) {
    for (std::int64_t format = 1; format <= scene_format; ++format)
        EXPECT_NO_THROW(static_cast<void>(read_scene_file(fixture(format, ".toml"))));
    for (std::int64_t format = 1; format <= recording_format; ++format)
        EXPECT_TRUE(RecordingReader(fixture(format, ".sunaba")).is_whole());
}

TEST(Fixtures, TheSceneOfFormat1HasAllItsThings) {
    const Scene scene = read_scene_file(fixture(1, ".toml"));
    const Things& things = scene.things();
    EXPECT_EQ(scene.integer("seed"), 7);
    EXPECT_EQ(scene.real("world.friction"), 0.4);
    EXPECT_EQ(scene.census().balls, 3 + 1 + (4 + 3 + 9 + 4) + 5 + 3);
    EXPECT_EQ(things.links.at(1).law.stiffness, 200);
    EXPECT_EQ(things.colliders.size(), 4);
    for (const std::size_t count :
         {things.rigs.size(), things.hinges.size(), things.faces.size(), things.sinks.size()})
        EXPECT_EQ(count, 1);
}

// 20 ticks of sand, under a pointer and a silhouette, and with a text from tick 10. Then 12 of the scene
// above, which is edited at the sixth. Its hashes hold only for the version that wrote it.
TEST_F(GpuTest, TheRecordingOfFormat1Plays) {
    Replay replay(gpu, fixture(1, ".sunaba"), {}, [](const std::string&) {});
    ASSERT_EQ(replay.last_tick(), 32);
    while (replay.tick() < 9) replay.advance();
    EXPECT_EQ(displaced_grains(replay.session()), 158);
    while (replay.tick() < 19) replay.advance();
    EXPECT_EQ(replay.session().scene().text("sand.text"), "1");
    while (replay.tick() < 32) replay.advance();
    EXPECT_EQ(replay.session().scene().real("world.friction"), 0.1);
    // The ball of the table has flown freely for a fifth of a second.
    const glm::dvec3 thrown = balls_of(replay.session()).at(3).position;
    EXPECT_LT(glm::distance(thrown, glm::dvec3(0.2, 3 - 9.81 * 0.02, 0)), 0.005);
}

}  // namespace
}  // namespace sunaba
