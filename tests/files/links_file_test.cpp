#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

Scene with_three_balls(const std::string& toml) {
    return parse_scene(
        "kind = 'world'\nball = [{position = [0, 0], radius = 1}, {position = [3, 0], radius = 1}, "
        "{position = [3, 4], radius = 1}]\n" +
            toml,
        "a.toml");
}

TEST(LinksFile, EachFaultHasItsFileAndLine) {
    const std::string rope = "[[rope]]\npath = [[0, 0], [1, 0]]\n";
    const std::string hinge = "[[hinge]]\na = 0\npivot = 1\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[[link]]\na = 0\nb = 3",
         "a.toml:3: this link names ball 3, and the scene starts with balls 0 to 2"},
        {"link = [\n{a = 0, b = 1},\n{a = 2, b = 2}]", "a.toml:5: this link joins ball 2 to itself"},
        {"[[link]]\na = -1\nb = 1", "a.toml:4: a must be"},
        {"[[link]]\na = 0", "a.toml:3: [[link]] needs the key b"},
        {"[[link]]\na = 0\nb = 1\nstiffness = -5", "a.toml:6: stiffness must be"},
        {"[[link]]\na = 0\nb = 1\nstifness = 5", "the nearest is stiffness"},
        {"link = [{a = 0, b = 2, bone = true},\n{a = 1, b = 2, bone = true}]",
         "a.toml:4: ball 2 is at the tip of two"},
        {"link = [{a = 0, b = 1, bone = true},\n{a = 1, b = 0, bone = true}]",
         "a.toml:4: this bone closes a loop"},
        {hinge + "b = 7", "a.toml:3: this hinge names ball 7"},
        {hinge + "b = 2\nlimits = [1, 0]", "a.toml:3: limits must have the lower angle first"},
        {hinge + "b = 2\nlimits = [0, 90]", "a.toml:7: limits must be"},
        {"[[face]]\nballs = [0, 1]", "a.toml:3: a face needs three balls"},
        {rope + "tie_last = 3", "a.toml:3: there is no ball 3 to tie to"},
        {rope + "points = 4\npinned = [4]", "a.toml:3: pinned names point 4, and this body has 4"},
        {rope + "rig = 0", "a.toml:3: there is no rig 0"},
        {rope + "pin_box = [[5, 5], [6, 6]]", "a.toml:3: pin_box holds none"},
        {"[[rope]]\npath = [[1, 1], [1, 1]]", "a.toml:3: the path has no length"},
        {"[[cloth]]\ncorner = [0, 0]\nacross = [1, 0]\ndown = [2, 0]", "a.toml:3: a cloth's across and down"},
        {"[[cloth]]\ncorner = [0, 0]\nacross = [1, 0]\ndown = [0, 1]\nrows = 9999\ncolumns = 9999",
         "a.toml:3: this body has"},
        {"[[mesh]]\nfile = 'none.obj'", "none.obj"},
    };
    for (const auto& one : cases)
        EXPECT_THAT([&] { return with_three_balls(one.first); }, is_refused(one.second));
}

TEST(LinksFile, ARopeThatIsTooLongForItsSpanSagsInEqualLinks) {
    const Scene scene = with_three_balls(
        "rope = [{path = [[0, 0], [1, 1]], tie_first = 0, tie_last = 1, length = 5, points = 11}]");
    const Assembly& whole = scene.assembly();
    ASSERT_EQ(whole.points.size(), 9);
    ASSERT_EQ(whole.links.size(), 10);
    for (const LinkDef& link : whole.links) {
        const glm::dvec3 span =
            whole.ball(scene.things(), link.a).position - whole.ball(scene.things(), link.b).position;
        EXPECT_NEAR(std::hypot(span.x, span.y), 0.5, 1e-9);
    }
    EXPECT_LT(whole.points[4].position.y, -1.5);
}

TEST(LinksFile, AClothHasALinkForEachEdge) {
    const Scene scene = with_three_balls(
        "cloth = [{corner = [0, 9], across = [3, 0], down = [0, -2], columns = 4, rows = 3, pin_box = [[-1, "
        "8.9], [9, 9]]}]");
    EXPECT_EQ(scene.assembly().links.size(), 3 * 3 + 4 * 2 + 3 * 2);
    EXPECT_EQ(scene.assembly().faces.size(), 12);
    EXPECT_EQ(std::ranges::count(scene.assembly().points, true, &BallDef::pinned), 4);
    EXPECT_EQ(scene.assembly().points.back().position, glm::dvec3(3, 7, 0));
}

TEST(LinksFile, EveryKeyIsSavedWholeAndAMeshIsFoundAfterItsFolderMoves) {
    const TempFolder folder;
    folder.write("in/my \"tri\".obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    const auto path = folder.write("in/a.toml", R"(kind = "world"
        world.dimensions = 3
        ball = [{position = [1, 2, 3], radius = 1, wheel = true, trail = true, group = 4, rig = 0, weight = 0.3}]
        link = [{a = 0, b = 1, length = 0, stiffness = 1, damping = 2, strength = 3, amplitude = 0.4, period = 5, phase = 6, radius = 7, bone = true, friction = 0.8}]
        hinge = [{a = 0, pivot = 1, b = 2, limits = [-1, 0.1], axis = [0, 1, 0]}, {a = 1, pivot = 2, b = 3, axis_balls = [2, 5]}]
        face = [{balls = [0, 1, 2], shade = 0.2}]
        rig = [{pivot = [1, 1, 1], rock = [1, 0, 0], spin = [0, 1, 0], velocity = [0, 0, 1], swing = [1, 2, 3], period = 0.1}]
        rope = [{path = [[0, 0, 0], [1, 0, 0], [1, 1, 0]], points = 5, length = 3, tie_first = 0, solid = false, pinned = [-1]}]
        chain = [{path = [[0, 0, 0], [1, 0, 0]], radius = 0.1, mass = 2, rig = 0, velocity = [1, 0, 0], group = 2}]
        cloth = [{corner = [0, 0, 0], across = [1, 0, 0], down = [0, 0, 1], columns = 3, rows = 4, self_collision = true, pin_box = [[0, 0, 0], [1, 1, 0.1]]}]
        mesh = [{file = 'my "tri".obj', cloth = true, center = [0, 0, 0], size = 2, turn = [1, 0, 0], subdivide = 1, struts = 1, stiffness = 9}])");
    const Scene scene = read_scene_file(path);
    write_scene_file(folder / "in/b.toml", scene);
    EXPECT_EQ(read_scene_file(folder / "in/b.toml"), scene);
    std::filesystem::rename(folder / "in", folder / "moved");
    EXPECT_EQ(read_scene_file(folder / "moved/b.toml").assembly().points, scene.assembly().points);
}

}  // namespace
}  // namespace sunaba
