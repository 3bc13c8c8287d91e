#include "support/command_line.hpp"

#include "core/scene.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::StartsWith;

TEST_F(CommandLine, ListsWhatItHas) {
    EXPECT_THAT(output_of("--version"), MatchesRegex("sunaba [0-9.]+\n"));
    EXPECT_THAT(output_of("--help"), HasSubstr("--shader-dir"));
    EXPECT_THAT(output_of("run --help"), HasSubstr("--every"));
    EXPECT_THAT(output_of("info"), HasSubstr("renderer"));
    EXPECT_THAT(lines_of(output_of("scenes")),
                testing::IsSupersetOf(
                    {StartsWith("sand "), StartsWith("sand-inverted "), StartsWith("three-balls ")}));
    EXPECT_EQ(lines_of(output_of("params")).size(), Scene(Kind::sand).keys().size());
    EXPECT_THAT(output_of("params three-balls"), HasSubstr("three_balls.push_step = 0.1 "));
}

TEST_F(CommandLine, WritesJointsAndLinksForEachTick) {
    output_of("run chain --ticks 3 --joints joints.csv --links links.csv --every 1");
    const std::vector<std::string> joints = lines_of(folder.read("joints.csv"));
    ASSERT_EQ(joints.size(), 1 + 4 * 32);
    EXPECT_EQ(joints[0], "tick,joint,tip,parent,x,y,z,qx,qy,qz,qw,world_qx,world_qy,world_qz,world_qw,time");
    EXPECT_THAT(joints[1], MatchesRegex("0,0,1,-1,.*,1.0,0.0"));
    EXPECT_THAT(joints.back(), StartsWith("3,"));
    EXPECT_EQ(lines_of(folder.read("links.csv")).size(), joints.size());
    output_of("run chain --ticks 3 --joints every.csv");
    EXPECT_EQ(folder.read("every.csv"), folder.read("joints.csv"));
}

TEST_F(CommandLine, ASettingOverridesTheSceneWhichOverridesTheDefault) {
    folder.write("a.toml", "kind = 'sand'\nseed = 5\nsand.count = 9");
    const std::string listing = output_of("params --set seed=6 a.toml --set seed=7");
    for (const char* line : {"\nseed = 7 ", "\nsand.count = 9 ", "\nsand.push_rate = 0.1 "}) {
        EXPECT_THAT(listing, HasSubstr(line));
    }
}

TEST_F(CommandLine, RunWritesStateImageAndStatistics) {
    folder.write("筆.csv", "tick,x,y\n2,0,0\n");
    const std::string out = output_of(
        "run sand --ticks 3 --set sand.count=500 --set sand.size=[2,1] --pointer 筆.csv --state 砂.csv "
        "--image a.PNG --stats s.csv");
    EXPECT_THAT(out, MatchesRegex("hash [0-9a-f]{16}\n"));
    const std::vector<std::string> state = lines_of(folder.read("砂.csv"));
    ASSERT_EQ(state.size(), 501);
    EXPECT_EQ(state[0], "id,x,y,rest_x,rest_y,radius");
    EXPECT_THAT(state[500], MatchesRegex("499(,-?[0-9]\\.[-0-9e]+){5}"));
    EXPECT_EQ(read_png(folder / "a.PNG").size, (Extent{1024, 512}));
    EXPECT_THAT(
        lines_of(folder.read("s.csv")),
        ElementsAre("tick,time,displaced,mean_offset,max_offset", "0,0.0,0,0.0,0.0",
                    "1,0.0166666667,0,0.0,0.0", "2,0.0333333333,0,0.0,0.0", MatchesRegex("3,0.05,[1-9].*")));
}

TEST_F(CommandLine, EveryNumbersTheFilesOrStacksTheRows) {
    output_of("run three-balls --ticks 5 --every 2 --state all.csv --image {tick}.png --size 33x20");
    output_of("run three-balls --ticks 4 --state s{tick}.csv");
    EXPECT_THAT(folder.names(),
                ElementsAre("000000.png", "000002.png", "000004.png", "all.csv", "s000004.csv"));
    EXPECT_EQ(read_png(folder / "000004.png").size, (Extent{33, 20}));
    const std::vector<std::string> all = lines_of(folder.read("all.csv"));
    ASSERT_EQ(all.size(), 13);
    EXPECT_THAT(all[0], StartsWith("tick,id,x,y,z,radius"));
    EXPECT_EQ(all[12], "4," + lines_of(folder.read("s000004.csv")).back() + ",0.0666666667");
}

TEST_F(CommandLine, TheHashDependsOnTheInputAndNotOnThreadsOrOutputs) {
    const std::string run = "run sand --ticks 20 --pointer zigzag.csv";
    folder.write("zigzag.csv", read_all(source_path("assets/strokes/zigzag.csv")));
    const std::string hash = output_of(run);
    EXPECT_EQ(output_of(run + " --image a.png --size 9x9 --stats s.csv", {"LP_NUM_THREADS=1"}), hash);
    EXPECT_EQ(output_of(run, {"LP_NUM_THREADS=5"}), hash);
    EXPECT_NE(output_of("run sand --ticks 20"), hash);
}

TEST_F(CommandLine, AWorldRepeatsWhateverTheThreads) {
    folder.write(
        "w.toml",
        "kind = 'world'\nworld = {contacts_per_ball = 24, restitution = 0.3, bounds = [[0, 0], [9, 9]]}\n"
        "fill = [{box = [[0, 0], [9, 5]], count = 4000, radius = [0.03, 0.05], speed = 6}]");
    const std::string hash =
        output_of("run w.toml --ticks 12 --state a.csv --stats s.csv", {"LP_NUM_THREADS=1"});
    EXPECT_EQ(output_of("run w.toml --ticks 12", {"LP_NUM_THREADS=5"}), hash);
    EXPECT_THAT(folder.read("a.csv"), StartsWith("id,x,y,z,vx,vy,vz,wx,wy,wz,radius,mass,asleep"));
    EXPECT_THAT(folder.read("s.csv"),
                StartsWith("tick,time,kinetic,potential,px,py,pz,contacts,max_overlap,awake"));

    // With every tool, emitters, a moving collider, sleep, and each way of solving.
    folder.write("busy.toml", R"(kind = 'world'
        world = {bounds = [[0, 0], [9, 9]], sleep_time = 0.05, sleep_speed = 1}
        fill = [{box = [[0, 0], [9, 2]], count = 1500, radius = [0.03, 0.05]}]
        emitter = [{box = [[0, 3], [9, 4]], count = 99, rate = 300, radius = 0.05, velocity = [0, -9]}]
        sink = [{box = [[8, 0], [9, 1]]}]
        sphere = [{center = [2, 2.5], radius = 0.5, swing = [0, -1]}]
        variant = [{}, {world.response = 'push_out'}, {world.response = 'penalty'},
                   {world.response = 'impulse', world.ccd = 'sweep'}])");
    folder.write("p.csv", "tick,x,y,tool\n0,4,1,push\n8,5,1,grab\n16,5,3,pour\n24,6,1,erase\n30,7,1,erase\n");
    const std::string busy = "run busy.toml --ticks 40 --pointer p.csv";
    const std::string pushed = output_of(busy, {"LP_NUM_THREADS=1"});
    EXPECT_EQ(output_of(busy, {"LP_NUM_THREADS=5"}), pushed);
    EXPECT_NE(output_of("run busy.toml --ticks 40"), pushed);
}

TEST_F(CommandLine, ContactsAreWrittenWithTheirImpulses) {
    output_of("run cradle --ticks 60 --contacts c.csv");
    const std::vector<std::string> rows = lines_of(folder.read("c.csv"));
    EXPECT_THAT(rows.at(0), StartsWith("tick,a,b,nx,ny,nz,overlap,normal_impulse,friction_impulse"));
    // Ball 0 has a mass of 0.04 pi, and gives up all of its 2 m/s.
    EXPECT_THAT(rows, testing::Contains(MatchesRegex("4[23],0,1,-1.0,0.0,0.0,[^,]*,0.25132[0-9]*,0.0,.*")));
}

TEST_F(CommandLine, AWorldThatBlowsUpExitsWithOneAndWritesNoState) {
    const Outcome outcome = sunaba("run responses-pile --ticks 200 --set world.stiffness=1e7 --state s.csv");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("blew up: world.stiffness"));
    EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(CommandLine, OutputDoesNotDependOnTheLocale) {
    const TempFolder locales;
    ASSERT_EQ(
        Process({"localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}, locales.path()).wait().status,
        0);
    const std::vector<std::string> german{"LOCPATH=" + locales.path().string(), "LC_ALL=de_DE.UTF-8"};
    ASSERT_EQ(Process({"locale", "decimal_point"}, locales.path(), german).wait().out, ",\n");

    folder.write("p.csv", "tick,x,y\n0,0.125,0.25\n");
    const std::string run =
        "run sand --ticks 2 --set sand.count=2000 --set sand.push_rate=0.25 --pointer p.csv --state ";
    EXPECT_EQ(output_of(run + "de.csv", german), output_of(run + "c.csv", {"LC_ALL=C"}));
    EXPECT_TRUE(folder.read("de.csv") == folder.read("c.csv"));
    EXPECT_EQ(output_of("params", german), output_of("params", {"LC_ALL=C"}));
}

TEST_F(CommandLine, BadInputGetsOneMessageTheRightStatusAndNoFile) {
    folder.write("bad.toml", "kind = 'sand'\n[sand]\ncuont = 5");
    folder.write("p.csv", "tick,x,y\n0,0,0\n");
    folder.write("shaders/sand/stages.glsl", "\nnonsense nonsense;");
    const std::string run = "run sand --ticks 1 --stats s.csv ";
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"run bad.toml --ticks 1 --state a.csv", 2,
         "bad.toml:3: unknown key \"sand.cuont\"; the nearest is sand.count"},
        {"run gone.toml --ticks 1", 2, "cannot read gone.toml"},
        {"snad", 2, "the nearest is sand"},
        {"run sand", 2, "--ticks is required"},
        {"run sand --ticks -1", 2, "--ticks must be a whole number"},
        {"run sand --ticks 1.5", 2, "--ticks must be a whole number"},
        {"--set seed=2 run sand --ticks 1", 2, "--set must come after the subcommand run"},
        {"--ui-scale nan", 2, "--ui-scale must be a number"},
        {"--size 5", 2, "--size must be WIDTHxHEIGHT"},
        {run + "--wat", 2, "--wat"},
        {run + "--every 0", 2, "--every must be a whole number, 1 or more"},
        {run + "--size 10x0", 2, "--size must be WIDTHxHEIGHT"},
        {run + "--set sand.push_rate=nan", 2, "sand.push_rate must be a number"},
        {run + "--set sand.count=9000000", 2, "from 1 to 8000000"},
        {run + "--pointer gone.csv", 2, "cannot read gone.csv"},
        {run + "--state a.txt", 2, "must end in .csv"},
        {run + "--image a.jpg", 2, "must end in .png"},
        {run + "--state ./s.csv", 2, "both name"},
        {run + "--pointer p.csv --state p.csv", 2, "--pointer and --state both name p.csv"},
        {"run sand --ticks 8 --every 4 --state z{tick}.csv --stats z000004.csv", 2, "both name z000004.csv"},
        {run + "--shader-dir gone", 2, "no such folder"},
        {run + "--shader-dir shaders/sand", 2, "holds none of Sunaba's shaders"},
        {run + "--state a.csv --image gone/a.png", 1, "cannot write gone/a.png"},
        {"sand", 1, "there is no display"},
    };
    for (const auto& [arguments, status, message] : cases) {
        SCOPED_TRACE(arguments);
        const Outcome outcome = sunaba(arguments);
        EXPECT_EQ(outcome.status, status);
        EXPECT_THAT(lines_of(outcome.err), ElementsAre(HasSubstr(message)));
        EXPECT_THAT(outcome.out, IsEmpty());
        EXPECT_THAT(folder.names(), ElementsAre("bad.toml", "p.csv", "shaders"));
    }
    const Outcome broken = sunaba(run + "--shader-dir shaders");
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.err, StartsWith("sunaba: shaders/sand/stages.glsl:2: "));
}

TEST_F(CommandLine, AnOldDriverIsNamed) {
    // With only Mesa in sight, so that another vendor's driver cannot step in.
    folder.write("mesa.json",
                 R"({"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_mesa.so.0"}})");
    const Outcome outcome =
        sunaba("run sand --ticks 1 --state a.csv",
               {"MESA_GL_VERSION_OVERRIDE=4.1", "__EGL_VENDOR_LIBRARY_FILENAMES=mesa.json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("need OpenGL 4.3 or later, and this driver offers 4.1"));
    EXPECT_THAT(folder.names(), ElementsAre("mesa.json"));
}

TEST_F(CommandLine, ALongRunShowsProgressAndStopsWithoutHalfAFile) {
    folder.write("s.csv", "earlier");
    Process run(command("run sand --ticks 1000000000 --stats s.csv"), folder.path());
    ASSERT_TRUE(eventually([&] { return run.err().find(" of 1000000000 (0%)") != std::string::npos; }));
    const Outcome outcome = run.stop(SIGINT);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("stopped at tick"));
    EXPECT_THAT(folder.names(), ElementsAre("s.csv"));
    EXPECT_EQ(folder.read("s.csv"), "earlier");
}

TEST_F(CommandLine, AWriteThatFailsHalfWayLeavesTheEarlierFile) {
    folder.write("a.csv", "earlier");
    std::vector<std::string> limited = command("run sand --ticks 0 --state a.csv");
    limited.insert(limited.begin(), {"prlimit", "--fsize=1500000"});
    const Outcome outcome = Process(limited, folder.path()).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write a.csv: File too large"));
    EXPECT_THAT(folder.names(), ElementsAre("a.csv"));
    EXPECT_EQ(folder.read("a.csv"), "earlier");
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndDrawsAStroke) {
    const Outcome outcome = sunaba("", {"XDG_CACHE_HOME=" + folder.path().string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("there is no display"));
    const Image image = read_png(lines_of(outcome.out).at(0));
    EXPECT_GT(lit_area(image, 100).count, 300'000);
    EXPECT_EQ(pixel_at(image, 600, 700), glm::ivec3(0x0A, 0x0A, 0x0E)) << "the bottom of the furrow";
}

}  // namespace
}  // namespace sunaba
