// Rigid bodies through the command line.
#include "support/command_line.hpp"

namespace sunaba {
namespace {

using RigidsCommand = CommandLine;

TEST_F(RigidsCommand, TheTableHasARowForEachBodyAndKeepsANameAsText) {
    folder.write("a.toml", R"(kind = 'world'
        world.gravity = [0, 0]
        rigid = [{name = 'a, "b"', shape = 'box', size = [2, 1], mass = 3, spin = 8, velocity = [1, 0]},
                 {name = '=1+1', shape = 'ball', radius = 1, position = [9, 0]}])");
    output_of("run a.toml --ticks 60 --every 60 --rigids r.csv");
    EXPECT_EQ(lines_of(folder.read("r.csv")).at(0),
              "tick,id,name,x,y,z,qw,qx,qy,qz,angle,vx,vy,vz,wx,wy,wz,mass,asleep,time");
    EXPECT_EQ(
        python(
            "import csv\nfor r in list(csv.DictReader(open('r.csv')))[-2:]: "
            "print(r['tick'], r['name'], round(float(r['x']), 3), round(float(r['angle']), 3), r['asleep'])"),
        "60 a, \"b\" 1.0 8.0 0\n60 '=1+1 9.0 0.0 1\n");
}

TEST_F(RigidsCommand, AStateWithACarriedBallStartsAnotherRun) {
    output_of("run newtons-cradle --ticks 0 --state s.csv");
    folder.write("a.toml", "kind = 'world'\nworld.balls = 's.csv'");
    output_of("run a.toml --ticks 0 --state t.csv");
    EXPECT_EQ(folder.read("t.csv"), folder.read("s.csv"));
}

TEST_F(RigidsCommand, ARecordingHoldsItsShapesAndReplaysWithoutTheirFiles) {
    folder.write(
        "dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M1 1H8V8H5V4H1z'/></svg>");
    folder.write("tip.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4");
    folder.write("a.toml", R"(kind = 'world'
        world = {dimensions = 3, bounds = [[-4, 0, -4], [4, 9, 4]]}
        rigid = [{file = 'dot.svg', position = [0, 1, 0]}, {file = 'tip.obj', position = [0, 2, 0]}, {text = 'ok', position = [0, 4, 0]}])");
    const std::string hash = output_of("run a.toml --ticks 70 --record take --rigids first.csv");
    for (const char* name : {"dot.svg", "tip.obj", "a.toml"}) std::filesystem::remove(folder / name);
    EXPECT_EQ(output_of("replay take --rigids again.csv"), hash);
    EXPECT_EQ(folder.read("again.csv"), folder.read("first.csv"));
}

}  // namespace
}  // namespace sunaba
