// How much of a picture is covered: the alpha of edges, and the work of drawing.
#include <algorithm>
#include <set>

#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

class Coverage : public GpuTest {
protected:
    /// How many times over the picture's pixels are shaded.
    double layers_of(const std::vector<std::string>& settings) {
        Session session(gpu, scene_with("sand", settings));
        const GladGLContext& gl = gpu.device.gl;
        GLuint query = 0;
        gl.GenQueries(1, &query);
        gl.BeginQuery(GL_SAMPLES_PASSED, query);
        picture = picture_of(session, {100, 100});
        gl.EndQuery(GL_SAMPLES_PASSED);
        GLuint samples = 0;
        gl.GetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
        gl.DeleteQueries(1, &query);
        return samples / 1e4;
    }

    [[nodiscard]] std::vector<int> alphas() const {
        std::vector<int> all;
        for (std::size_t at = 3; at < picture.rgba.size(); at += 4) all.push_back(picture.rgba[at]);
        return all;
    }

    Image picture;
};

TEST_F(Coverage, HugeGrainsCoverThePictureWithBoundedWork) {
    for (const char* setting : {"sand.grain_radius=0.2", "sand.grain_radius=4", "sand.grain_radius=100",
                                "sand.size_noise.offset=100"}) {
        EXPECT_THAT(layers_of({setting, "view.transparent=true"}),
                    testing::AllOf(testing::Gt(15), testing::Lt(70)))
            << setting;
        EXPECT_EQ(std::ranges::min(alphas()), 255) << setting;
    }
    EXPECT_LT(layers_of({"sand.grain_radius=4", "view.stage=gap"}), 70);
    EXPECT_EQ(layers_of({"sand.grain_radius=100", "sand.size_noise.amplitude=0", "sand.count=50"}), 50)
        << "a few are all drawn";
}

TEST_F(Coverage, EachThingIn3dHasSoftEdgesInATransparentPicture) {
    for (const char* thing :
         {"ball = [{position = [0, 0, 0], radius = 1}]", "box = [{center = [0, 0, 0], size = [1, 1, 1]}]",
          "rope = [{path = [[-1, 0, 0], [1, 1, 0]], points = 2, radius = 0.1}]",
          "cloth = [{corner = [0, 0, 0], across = [1, 0, 0], down = [0, -1, 0], columns = 2, rows = 2}]"}) {
        const std::string scene = std::string("kind = 'world'\nworld.dimensions = 3\n") + thing;
        Session opaque(gpu, parse_scene(scene + "\nview.background = '#FF00FF'", ""));
        const Image hard = picture_of(opaque, {160, 160});
        Session clear(gpu, parse_scene(scene + "\nview.transparent = true", ""));
        picture = picture_of(clear, {160, 160});

        const std::vector<int> soft = alphas();
        EXPECT_GE(std::set(soft.begin(), soft.end()).size(), 8) << thing;
        for (std::size_t pixel = 0; pixel < soft.size(); ++pixel)
            ASSERT_NE(soft[pixel], hard.rgba[4 * pixel + 1] > 0 ? 0 : 255) << "the edge has moved: " << thing;
    }
}

}  // namespace
}  // namespace sunaba
