// What becomes of a name that two runs want, or that a run cannot fill.
#include "support/command_line.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(CommandLine, ASecondRunIsRefusedEachNameThatTheFirstIsWriting) {
    Process first(command("run three-balls --realtime --size 32x32 --record take --stats s.csv --video v.mp4 "
                          "--image i.png"),
                  folder.path());
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "take"); }));
    for (const std::string output :
         {"--record take", "--stats ./take", "--state s.csv", "--video v.mp4", "--image i.png"}) {
        const Outcome second = sunaba("run three-balls --ticks 1 " + output);
        EXPECT_EQ(second.status, 1) << output;
        EXPECT_THAT(second.err, HasSubstr("another run of Sunaba is writing it"));
    }
    output_of("run three-balls --ticks 1 --record other");
    const Outcome outcome = first.stop();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(output_of("replay take"), outcome.out);
    EXPECT_THAT(folder.names(), ElementsAre("i.png", "other", "s.csv", "take", "v.mp4"));
}

TEST_F(CommandLine, ARunSaysWhereItLeftAnUnfinishedTake) {
    folder.write("take", "earlier");
    Process run(command("run three-balls --ticks 1000000000 --record take"), folder.path());
    ASSERT_TRUE(eventually(
        [&] { return std::filesystem::exists(folder / "take.old") && folder.read("take").size() > 4000; }));
    EXPECT_THAT(run.stop(SIGINT).err,
                HasSubstr("the unfinished recording is take.cut, and take is as it was"));
    EXPECT_THAT(folder.names(), ElementsAre("take", "take.cut"));
}

}  // namespace
}  // namespace sunaba
