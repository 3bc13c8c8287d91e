#include "core/seams.hpp"

#include <random>

#include "files/obj_reader.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/files.hpp"

namespace sunaba {
namespace {

/// Each triangle has vertices of its own, which are up to `jitter` out of place along each axis.
Mesh torn(const Mesh& mesh, double jitter) {
    std::mt19937 chance;
    std::uniform_real_distribution<double> slip(-jitter, jitter);
    Mesh pieces;
    for (const Triangle& corners : mesh.triangles) {
        const auto first = static_cast<std::uint32_t>(pieces.vertices.size());
        for (const std::uint32_t corner : corners)
            pieces.vertices.push_back(mesh.vertices[corner] +
                                      glm::dvec3{slip(chance), slip(chance), slip(chance)});
        pieces.triangles.push_back({first, first + 1, first + 2});
    }
    return pieces;
}

constexpr const char* cracked =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0.999 0 0\nv 1 1 0\nv 0 0.999999 0\nf 1 2 3\nf 4 5 6";

TEST(Seams, ATornBodyClosesHoweverFineItsTrianglesAre) {
    Mesh body = parse_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3", "");
    for (int round = 0; round < 3; ++round) body = subdivided(body);
    // The second is wider than any edge.
    for (const double gap : {0.002, 10.0}) {
        const Mesh closed = with_seams_closed(torn(body, 0.0005), gap);
        EXPECT_EQ(closed.vertices.size(), body.vertices.size());
        EXPECT_EQ(closed.triangles.size(), body.triangles.size());
        EXPECT_THAT(rim_of(closed), testing::IsEmpty());
    }
    EXPECT_EQ(with_seams_closed(torn(body, 0.0005), 1e-6), torn(body, 0.0005));
}

TEST(Seams, AShortEdgeAndAThinBodyStay) {
    const Mesh sliver = parse_obj("v 0 0 0\nv 1 0 0\nv 1 0.0001 0\nv 1 0.0002 0\nf 1 2 3\nf 1 3 4", "");
    EXPECT_EQ(with_seams_closed(sliver, 0.01), sliver);
    const Mesh wafer = parse_obj(
        "v 0 0 0\nv 2 0 0\nv 0 2 0\nv .5 .5 .001\nv .5 .5 -.001\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 2 1 5\nf 3 2 "
        "5\nf 1 3 5",
        "");
    EXPECT_EQ(with_seams_closed(wafer, 0.01), wafer);
}

class SeamsInAScene : public testing::Test {
protected:
    SeamsInAScene() { folder.write("a.obj", cracked); }
    [[nodiscard]] Scene scene_with(const std::string& top, const std::string& keys = "") const {
        return read_scene_file(
            folder.write("a.toml", "kind = 'world'\n" + top + "\n[[mesh]]\nfile = 'a.obj'\n" + keys));
    }
    static std::size_t points_of(const Scene& scene) { return scene.assembly().points.size(); }

    TempFolder folder;
};

TEST_F(SeamsInAScene, TheKeySetsTheWidestThatIsClosed) {
    EXPECT_EQ(points_of(read_scene_file(folder / "a.obj")), 4);
    EXPECT_EQ(points_of(scene_with("")), 4);
    EXPECT_EQ(points_of(scene_with("format = 1")), 4);
    EXPECT_EQ(points_of(scene_with("", "size = 1000\nweld = 0.0001")), 5);
    EXPECT_EQ(points_of(scene_with("", "weld = 0")), 6);
}

TEST_F(SeamsInAScene, StoredNumbersKeepTheirPoints) {
    const Scene pinned = scene_with("", "pinned = [5]");
    EXPECT_TRUE(pinned.assembly().points.at(5).pinned);
    EXPECT_EQ(points_of(scene_with("link = [{a = 0, b = 4}]")), 6);
    const PackedFiles files{{"a.obj", cracked}};
    EXPECT_EQ(points_of(parse_scene("kind = 'world'\nmesh = [{file = 'a.obj'}]", "", &files)), 6);

    for (const Scene& scene : {pinned, scene_with("", "pinned = [3]\nweld = 0.002")}) {
        const PackedFiles packed = pack_files(scene.things());
        EXPECT_EQ(parse_scene(scene_to_toml(scene), ""), scene);
        EXPECT_EQ(parse_scene(scene_to_toml(scene), "", &packed).assembly().points, scene.assembly().points);
    }
}

}  // namespace
}  // namespace sunaba
