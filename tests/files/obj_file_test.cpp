#include <glm/geometric.hpp>

#include "files/obj_reader.hpp"
#include "files/scene_reader.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

constexpr const char* square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

std::vector<double> weights_of(const std::string& obj) {
    const TempFolder folder;
    const Scene scene = read_scene_file(folder.write("a.OBJ", obj));
    std::vector<double> weights(scene.assembly().points.size());
    std::ranges::transform(scene.assembly().points, weights.begin(), &BallDef::weight);
    return weights;
}

TEST(ObjFile, EachWayToWriteASquareGivesTheSameMesh) {
    const std::string corners = square;
    const Mesh plain = parse_obj(corners + "f 1 2 3 4", "");
    ASSERT_EQ(plain.vertices.size(), 4);
    ASSERT_EQ(edges_of(plain).size(), 5);
    const TempFolder folder;
    for (const std::string& text :
         {corners + "f -4 -3 -2 -1\nv 5 5 5", corners + "vt 0 0\nvn 0 0 1\ns off\nf 1/1/1 2//1 3/1 4 # top",
          "f 1 2 3 4\n" + corners, corners + "f 1 2 \\\n 3 4\nf 4 3 2 1 \nf 1 1 2",
          std::string(
              "\xEF\xBB\xBF"
              "mtllib a b.mtl\r\nv\t0 0 0 1\r\nv +1.0e0 0 0\r\n v 1 1 0\r\nv 0 1 -0\r\nf 1 2 3 4\r\n")}) {
        const Mesh mesh = read_obj_file(folder.write("a.obj", text));
        EXPECT_EQ(mesh.vertices, plain.vertices) << text;
        EXPECT_EQ(edges_of(mesh), edges_of(plain)) << text;
    }
}

TEST(ObjFile, DuplicateVerticesAreWeldedSoThatTheFacesHoldTogether) {
    const Mesh mesh =
        parse_obj("v 0 0 0\nv 1 0 0\nv 1 1 0\nf -3 -2 -1\nv 0 0 0\nv 1 1 0\nv 0 1 0\nf -3 -2 -1", "");
    EXPECT_EQ(mesh.vertices.size(), 4);
    EXPECT_EQ(edges_of(mesh).size(), 5);
}

TEST(ObjFile, AConcaveFaceIsCutWithinItsOutline) {
    const Mesh mesh = parse_obj("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4", "");
    double area = 0;
    for (const Triangle& corners : mesh.triangles) {
        const glm::dvec3 first = mesh.vertices[corners[0]];
        area +=
            glm::length(glm::cross(mesh.vertices[corners[1]] - first, mesh.vertices[corners[2]] - first)) / 2;
    }
    EXPECT_DOUBLE_EQ(area, 4);
}

TEST(ObjFile, WeightsComeFromRedOrElseFromHeight) {
    using testing::ElementsAre;
    EXPECT_THAT(weights_of("v 0 0 0 1 0 0\nv 1 0 0 0.2 1 1\nv 0 1 0 0 0 1\nf 1 2 3"), ElementsAre(1, 0.2, 0));
    EXPECT_THAT(weights_of("v 0 0 0 255 0 0\nv 1 0 0 51 9 9\nv 0 1 0 0 0 9\nf 1 2 3"),
                ElementsAre(1, 0.2, 0));
    EXPECT_THAT(weights_of("v 0 4 0\nv 1 5 0\nv 0 6 0\nf 1 2 3"),
                ElementsAre(0, testing::DoubleNear(10.5 / 11, 1e-9), 1));
}

TEST(ObjFile, ABrokenOneIsRefusedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"f 1 2 5\n#", "a.obj:5: this face names vertex 5, and the file has 4"},
        {"f 1 2 -5", "a.obj:5: this face names vertex -5"},
        {"f 0 1 2", "a.obj:5: \"0\" is not a vertex's number"},
        {"\nf 1 2", "a.obj:6: a face needs 3 to"},
        {"v 1 2", "a.obj:5: a vertex has x y z"},
        {"v 1 nan 2", "a.obj:5: \"nan\" is not a number"},
        {"v 1,5 2 3", "decimal points"},
        {"solid cube", "a.obj:5: \"solid\" is no statement"},
        {"l 1 2", "a.obj:5: the file has no faces"},
    };
    for (const auto& one : cases)
        EXPECT_THAT([&] { return parse_obj(square + one.first, "a.obj"); }, is_refused(one.second));
}

}  // namespace
}  // namespace sunaba
