#include "files/pointer_file.hpp"

#include "support/files.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

PointerFile read(std::string_view csv) {
    TempFolder folder;
    return read_pointer_file(folder.write("p.csv", csv));
}

TEST(PointerFile, ReadsAlikeHoweverItWasSaved) {
    for (const char* csv : {
             "tick,x,y\n0,-0.25,0.5\n12,1.5,0\n",
             "\xEF\xBB\xBFtick,x,y\r\n0,-0.25,0.5\r\n12,1.5,0",
             "tick,x,y\r0,-0.25,0.5\r12,1.5,0\r",
             "tick;x;y\n0;-0,25;0,5\n12;1,5;0\n",
             "sep=;\ntick;x;y\n0;-0.25;0.5\n12,0;1.5;0\n",
             "tick\tx\ty\n0\t-0,25\t0.5\n12\t1.5\t0\n",
             "Y,Tick,X\n0.5,0,-0.25\n0,12,1.5\n",
             "My stroke, take 2\n\n,,\ntick,x,y\n\n0,-0.25,0.5\n,,\n12,1.5,0\n\n",
             "\"Best\" stroke; caf\xE9 5\" disc\ntick;x;y\n0;-0,25;0,5\n12;1,5;0\n",
             "\"The unclosed title\ntick,x,y\n0,-0.25,0.5\n12,1.5,0\n",
             "\"tick\",\"x\",\"y\"\n\"0\",\"-0,25\",\"0,5\"\n\"12\",\"1,5\",\"0\"\n",
             " tick , x , y ,\n 0 , \u22120.25 , +.5 ,\n1.2e1,15E-1,0,\n",
             "# tick,x,y\n0.000,-0.25,0.5\n# a comment\n12.000,1.5,0\n",
             ",tick,x,y\n0,0,-0.25,0.5\n1,12,1.5,0\n",
             "tick,x,y,note\n0,-0.25,0.5,\"a, \"\"b\"\"\nc\"\n12,1.5,0\n",
         }) {
        EXPECT_THAT(read(csv).events, ElementsAre(FieldsAre(0, 0, Point{-0.25F, 0.5F}, 0, true, Tool::push),
                                                  FieldsAre(12, 0, Point{1.5F, 0}, 0, true, Tool::push)))
            << csv;
    }
}

TEST(PointerFile, ReadsTheOptionalColumnsAndListsOthers) {
    const PointerFile file = read("tick,x,y,z,id,down,radius,dwon\n1,2,3,4,5,TRUE,0.5\n2,,,,5,0\n");
    EXPECT_THAT(file.events, ElementsAre(FieldsAre(1, 5, Point{2, 3, 4}, 0.5F, true, Tool::push),
                                         FieldsAre(2, 5, Point{}, 0, false, Tool::push)));
    EXPECT_THAT(file.unused_columns, ElementsAre("dwon"));
}

TEST(PointerFile, EachFaultHasItsFileAndLine) {
    std::string crowd = "tick,x,y,id\n";
    for (int id = 0; id < 65; ++id) crowd += "3,0,0," + std::to_string(id) + '\n';
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "p.csv:1: no header was found; the file needs the columns tick, x, y"},
        {"0,1,2\n", "no header was found"},
        {std::string(100, '\n') + "tick,x,y\n", "no header was found in the first 100 lines"},
        {"title\ntick,x\n0,1\n", "p.csv:2: the header has no column \"y\""},
        {"tick,x,y,X\n", "p.csv:1: the header has the column \"x\" twice"},
        {"tick,x,y\n\n0,abc,0\n", "p.csv:3: x must be a number from -1000000 to 1000000, not \"abc\""},
        {"tick,x,y\n0,nan,0\n", "p.csv:2: x must be a number"},
        {"tick,x,y\n0,0,1e99\n", "p.csv:2: y must be a number"},
        {"tick,x,y\n0,1\n", "p.csv:2: y is empty"},
        {"tick,x,y\n#N/A,0,0\n", "p.csv:2: tick must be a number"},
        {"tick,x,y\n-1,0,0\n", "p.csv:2: tick must be a number from 0"},
        {"tick,x,y\n1.5,0,0\n", "p.csv:2: tick must be a whole number"},
        {"tick;x;y\n1.000;0;0\n", "p.csv:2: tick \"1.000\" could have decimals or grouped thousands"},
        {"tick,x,y\n\"2,000\",0,0\n", "grouped thousands"},
        {"tick,x,y\n0,0,25,0,5\n", "p.csv:2: the row has more cells than the header has names"},
        {"tick,x,y,down\n0,0,0,2\n", "p.csv:2: down must be 1 or 0"},
        {"tick,x,y\n0,\"1,2\n", "p.csv:2: a quote is opened and never closed"},
        {crowd, "p.csv:66: 65 pointers are down at tick 3, and the limit is 64"},
    };
    for (const auto& one : cases) EXPECT_THAT([&] { read(one.first); }, is_refused(one.second));
}

}  // namespace
}  // namespace sunaba
