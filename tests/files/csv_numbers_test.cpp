// Numbers and headings in the tables of balls and of pointers.
#include "files/balls_file.hpp"
#include "files/pointer_file.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;

BallDef first_ball(const std::string& csv) {
    return parse_balls(csv, "b.csv", 2).at(0);
}

PointerFile pointers(std::string_view csv) {
    const TempFolder folder;
    return read_pointer_file(folder.write("p.csv", csv));
}

TEST(CsvNumbers, TheFilesOtherNumbersShowWhatAMarkMeans) {
    const std::vector<std::pair<std::string, double>> cases{
        {"x,y,radius\n\"1,200\",2.5,0.25", 1200},
        {"x,y,radius\n\"1,200\",\"2,5\",1", 1.2},
        {"x,y,radius\n1.200,2,1", 1.2},
        {"x,y,radius\n1.200,\"2,5\",1", 1200},
        {"x;y;radius\n-1.200;2;1\n0;0;0,25", -1200},
        {"x;y;radius\n1.200;2;0.250", 1.2},
        {"x;y;radius\n1,200;1.000,5;1", 1.2},
        {"x\ty\tradius\n+12,345\t1,000.5\t1", 12345},
        {"x;y;radius;version\n1,200;2;0,5;1.5", 1.2},
    };
    for (const auto& [csv, x] : cases) EXPECT_EQ(first_ball(csv).position.x, x) << csv;
    EXPECT_EQ(first_ball("x;y;radius;mass\n1,5;2,5;0,25;3.000").mass, 3000);
    const PointerEvent event = pointers("tick;x;y\n1.000;2.000;0,5").events.at(0);
    EXPECT_EQ(event.tick, 1000);
    EXPECT_EQ(event.position.x, 2000);
}

TEST(CsvNumbers, ANumberWithOneMeaningNeedsNoOthers) {
    const std::vector<std::pair<std::string, double>> cases{
        {"1,234.5", 1234.5},  {"1.234,5", 1234.5},    {"1 234,5", 1234.5},
        {"1\u202F234", 1234}, {"1'234.5", 1234.5},    {"1.000.000", 1e6},
        {"0,125", 0.125},     {"1234.567", 1234.567}, {"1,250E+2", 125},
    };
    for (const auto& [cell, x] : cases)
        EXPECT_EQ(first_ball("x;y;radius\n" + cell + ";0;1").position.x, x) << cell;
    for (const std::string cell :
         {"1,23,4", "1.2.3", "12 34", "1,234 567", "0,123.4", "1.5,000", "--1", "+-1"})
        EXPECT_THAT([&] { first_ball("x;y;radius\n" + cell + ";0;1"); }, is_refused("x must be a number"))
            << cell;
}

TEST(CsvNumbers, ACellThatStaysInDoubtIsNamed) {
    EXPECT_THAT(
        [] { first_ball("x;y;radius\n1;2;1\n1;3.000;1"); },
        is_refused("b.csv:3: y \"3.000\" could have decimals or grouped thousands, and no other number "
                   "shows which; write 3.0000 or 3000"));
    EXPECT_THAT([] { first_ball("x,y,radius\n\"1,200\",2,1"); },
                is_refused("b.csv:2: x \"1,200\" could have"));
    EXPECT_THAT([] { first_ball("x;y;radius\n1,200;2.5;1\n0;0;0,5"); },
                is_refused("the file has both \"2.5\" on line 2 and \"0,5\" on line 3"));
}

TEST(CsvHeadings, TheRadiusMayHaveAnotherNameThatMeansNothingElse) {
    for (const char* csv :
         {"x,y,R\n0,0,0.5", "x,y,rad\n0,0,0.5", "x,y,Diameter\n0,0,1", "x,y,radius,diameter\n0,0,0.5,9",
          "x,y,r,g,b,diameter\n0,0,9,9,9,1", "x,y,r,g,b,radius\n0,0,9,9,9,0.5"})
        EXPECT_EQ(first_ball(csv).radius, 0.5) << csv;
    for (const std::string names : {"r,g,b", "r,theta", "r,diameter"})
        EXPECT_THAT([&] { first_ball("x,y," + names + "\n0,0,1,1"); },
                    is_refused("has no column \"radius\""));
    EXPECT_THAT([] { first_ball("x,y,diameter\n0,0,-1"); }, is_refused("b.csv:2: diameter must be a number"));

    EXPECT_EQ(pointers("tick,x,y,diameter\n0,0,0,1").events.at(0).radius, 0.5F);
    EXPECT_THAT(pointers("tick,x,y,r,g,b\n0,0,0,1,1,1").unused_columns, ElementsAre("r", "g", "b"));
}

}  // namespace
}  // namespace sunaba
