// Choosing a GPU, and what is told when there is none.
#include <string>

#include "support/command_line.hpp"

namespace sunaba {
namespace {

using testing::HasSubstr;
using Devices = CommandLine;

TEST_F(Devices, InfoListsThemAndEachCommandTakesOneByNumberOrName) {
    const std::string run = "run sand --set sand.count=9 --ticks 1 ";
    const std::vector<std::string> info = lines_of(output_of("info"));
    const auto listed = std::ranges::find_if(info, [](const std::string& line) {
        return line.starts_with("device ") && line.find(" llvmpipe") != std::string::npos;
    });
    if (listed == info.end()) GTEST_SKIP() << "Mesa's software driver is not installed";
    const std::string number = std::to_string(std::stoi(listed->substr(7)));

    EXPECT_THAT(lines_of(output_of("info --device " + number)),
                testing::Contains(testing::MatchesRegex("renderer +llvmpipe.*")));
    const std::string hash = output_of(run + "--record take --device " + number);
    EXPECT_EQ(hash, output_of("replay take --device LLVMpipe"));
    for (const std::string command : {"info ", "bench ", "replay take ", run.c_str()}) {
        for (const char* wrong : {"--device 99", "--device 0", "--device voodoo"}) {
            const Outcome outcome = sunaba(command + wrong);
            EXPECT_EQ(outcome.status, 2) << command << wrong;
            EXPECT_THAT(outcome.err,
                        testing::AllOf(HasSubstr("there is no device"), HasSubstr(number + " is llvmpipe")));
        }
    }
}

TEST_F(Devices, ABadArgumentIsToldBeforeAMissingDriverOrDisplay) {
    output_of("run sand --set sand.count=9 --ticks 2 --record take");
    const std::vector<std::string> no_driver{"__EGL_VENDOR_LIBRARY_FILENAMES=none.json"};
    const std::string run = "run sand --ticks 7 ";
    ASSERT_THAT(sunaba(run, no_driver).err, HasSubstr("found no OpenGL driver"));
    const std::vector<std::pair<std::string, std::string>> cases{
        {run + "--pointer gone.csv", "cannot read gone.csv"},
        {run + "--image a.jpg", "must end in .png"},
        {run + "--state a.csv --stats a.csv", "both name"},
        {run + "--contacts a.csv", "needs a world"},
        {run + "--video a.avi", "must end in .mp4"},
        {run + "--video a.gif --fps 60", "at most 50"},
        {run + "--loop --fps 24 --video a.mp4", "no whole number of frames"},
        {run + "--shader-dir gone", "no such folder"},
        {run + "--set sand.image=gone.png", "gone.png"},
        {run + "--osc example:9", "not a numeric address"},
        {"run cradle --ticks 1 --set world.ccd=sweep --set world.response=penalty", "works only with"},
        {"replay gone", "gone"},
        {"replay take --from 3", "ends at tick 2"},
        {"replay take --state a.txt", "must end in .csv"},
        {"replay take --set seed=-1", "seed must be"},
        {"replay take --set sede=1", "the nearest is seed"},
        {"bench nothing", "there is no benchmark"},
        {"sand --video a.avi", "must end in .mp4"},
        {"sand --shader-dir gone", "no such folder"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = sunaba(arguments, no_driver);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
    }
}

}  // namespace
}  // namespace sunaba
