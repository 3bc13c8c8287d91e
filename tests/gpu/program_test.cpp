#include "gpu/program.hpp"

#include <numeric>

#include "gpu/layouts.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using testing::ElementsAre;

class ProgramTest : public GpuTest {
protected:
    /// A kernel whose block Out is `out`.
    Program kernel(const std::string& declarations, const std::string& body) {
        ShaderFiles files = built_in_shaders();
        files["test.comp"] = {
            "#pragma writes out\nlayout(local_size_x = 4) in;\n#include \"parameters\"\n#include "
            "\"shared/layouts.glsl\"\n"
            "#include \"shared/invocation.glsl\"\nlayout(std430) buffer Out { " +
                declarations + " };\nvoid main() { " + body + " }",
            "test.comp"};
        gpu.use_shaders(files);
        return {gpu, {.name = "test", .files = {"test.comp"}, .buffers = {&out}}};
    }

    Scene scene{Kind::sand};
    Buffer out{gpu.device, "out", 1024};
};

TEST_F(ProgramTest, TheDebugContextDoesReportMisuse) {
    gpu.device.gl.BindBuffer(GL_TEXTURE_2D, 0);
    EXPECT_EQ(gpu.device.take_errors().size(), 1);
}

TEST_F(ProgramTest, LayoutsAreTheSameInGlslAndCpp) {
    struct All {
        std::array<layout::Grain, 2> grains;
        std::array<layout::Stroke, 2> strokes;
        std::array<layout::Ball, 2> balls;
    };
    kernel("Grain grains[2]; Stroke strokes[2]; Ball balls[2];",
           "grains[1] = Grain(vec2(1, 2), 3, 4U);"
           "strokes[1] = Stroke(vec2(5, 6), vec2(7, 8), 9, 10, 11U, 0U);"
           "balls[1] = Ball(vec4(12), vec4(13), vec4(14), 15, 16U, vec2(0));")
        .dispatch(scene, 1);
    const All all = out.read<All>().front();
    using glm::vec2;
    using glm::vec4;
    using testing::FieldsAre;
    EXPECT_THAT(all.grains[1], FieldsAre(vec2(1, 2), 3, 4));
    EXPECT_THAT(all.strokes[1], FieldsAre(vec2(5, 6), vec2(7, 8), 9, 10, 11, 0));
    EXPECT_THAT(all.balls[1], FieldsAre(vec4(12), vec4(13), vec4(14), 15, 16, vec2(0)));
}

TEST_F(ProgramTest, AParameterOfEachTypeArrivesUnderItsOwnName) {
    scene = scene_with("sand",
                       {"sand.push_rate=0.5", "sand.precision=16", "sand.size=[2, 3]", "view.mode=difference",
                        "view.background=#00FF00", "sand.size_noise.gain=0.25", "seed=4294967295"});
    kernel(
        "float v[8];",
        "v = float[](sand.push_rate, sand.precision_, sand.size.y, view.mode == view_mode_difference ? 1 : 0,"
        "view.background.g, sand.size_noise.gain, sand.sweep ? 1 : 0, uint(seed) >> 24);")
        .dispatch(scene, 1);
    EXPECT_THAT((out.read<std::array<float, 8>>().front()), ElementsAre(0.5F, 16, 3, 1, 1, 0.25F, 1, 255));
}

TEST_F(ProgramTest, ADispatchPastTheGroupLimitReachesEachIndexOnce) {
    gpu.device.limits.groups_per_axis = 5;
    out.fill_with_zeros();
    kernel("uint v[];", "uint i = invocation_index(); if (i < 201U) atomicAdd(v[i], i + 1U);")
        .dispatch(scene, 201);
    std::vector<std::uint32_t> expected(256);
    std::iota(expected.begin(), expected.begin() + 201, 1);
    EXPECT_EQ(out.read<std::uint32_t>(), expected);
}

TEST_F(ProgramTest, AWrongNameOrTypeOfAUniformIsAnError) {
    const Program program = kernel(
        "float v; }; \nuniform float used;\nuniform float unused;\nstruct Nothing { int n;", "v = used;");
    program.set("used", 2.0F);
    program.set("unused", 3.0F);
    program.dispatch(scene, 1);
    EXPECT_EQ(out.read<float>().front(), 2);
    EXPECT_THAT([&] { program.set("usde", 1.0F); },
                testing::ThrowsMessage<Error>("test.comp has no uniform float usde"));
    EXPECT_THAT([&] { program.set("used", 1U); },
                testing::ThrowsMessage<Error>("test.comp has no uniform uint used"));
}

TEST_F(ProgramTest, AShaderThatDisagreesWithTheTableOfBuffersIsRefused) {
    const Session session(gpu, scene_with("pile", {"world.count=10"}));
    const auto with = [this](const std::string& from, const std::string& to) {
        return [=, this] {
            ShaderFiles files = built_in_shaders();
            std::string& text = files.at("world/solve/move.comp").text;
            text = replaced(text, from, to);
            gpu.use_shaders(files);
        };
    };
    EXPECT_THAT(with("#pragma writes", "#pragma writes movs"),
                is_refused("it declares movs, and there is no such buffer"));
    EXPECT_THAT(with("(rgba32f) uniform imageBuffer moves_rw", "(r32f) uniform imageBuffer moves_rw"),
                is_refused("the type of moves_rw does not match"));
    EXPECT_THAT(with("= substep;", "= texelFetch(materials, 0).x;"),
                is_refused("it reads materials, and does not declare"));
}

TEST_F(ProgramTest, AUsersCopyNeedsNoDeclarationsOfItsOwn) {
    ShaderFiles files = built_in_shaders();
    files.at("sand/step.comp").text =
        "layout(local_size_x = 1) in;\nbuffer Offsets { vec2 offsets[]; };\nvoid main() { offsets[0].x = 1; "
        "}";
    gpu.use_shaders(files);
    Session sand(gpu, scene_with("sand", {"sand.count=1"}));
    run(sand, 1);
    EXPECT_EQ(displaced_grains(sand), 1);
}

TEST_F(ProgramTest, OnlyALaunchThatDependsOnAnotherGetsABarrier) {
    static int barriers = 0;
    gpu.device.gl.MemoryBarrier = [](GLbitfield /*kinds*/) { ++barriers; };
    const Program first = kernel("uint v;", "v = 1U;");
    const Buffer other(gpu.device, "out", 4);
    const Program second(gpu, {.name = "test", .files = {"test.comp"}, .buffers = {&other}});
    barriers = 0;
    first.dispatch(scene, 1);
    second.dispatch(scene, 1);
    EXPECT_EQ(barriers, 0);
    first.dispatch(scene, 1);
    second.dispatch(scene, 1);
    EXPECT_EQ(barriers, 1);
}

// A software driver forgives a missing barrier, so the calls themselves are watched.
TEST_F(ProgramTest, EachKindOfReaderGetsItsBarrier) {
    static std::vector<GLbitfield> barriers;
    static PFNGLMEMORYBARRIERPROC real_barrier = nullptr;
    real_barrier = std::exchange(gpu.device.gl.MemoryBarrier, [](GLbitfield bits) {
        barriers.push_back(bits);
        real_barrier(bits);
    });
    const auto barriers_of = [](const auto& action) {
        barriers.clear();
        action();
        return std::accumulate(barriers.begin(), barriers.end(), GLbitfield{0}, std::bit_or());
    };
    Session sand(gpu, scene_with("sand", {"sand.count=10", "view.grains=quads"}));
    EXPECT_TRUE(barriers_of([&] { run(sand, 1); }) & GL_SHADER_STORAGE_BARRIER_BIT);
    EXPECT_TRUE(barriers_of([&] { picture_of(sand, {8, 8}); }) & GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    EXPECT_TRUE(barriers_of([&] { static_cast<void>(sand.hash()); }) & GL_BUFFER_UPDATE_BARRIER_BIT);
    Session balls(gpu, scene_with("three-balls"));
    EXPECT_TRUE(barriers_of([&] { picture_of(balls, {8, 8}); }) & GL_UNIFORM_BARRIER_BIT);
    Session world(gpu, scene_with("pile", {"world.count=10"}));
    EXPECT_EQ(barriers_of([&] { run(world, 1); }),
              GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                  GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
}

TEST_F(ProgramTest, EitherMethodTimesEachPassByName) {
    for (const PassTimers::Method method : {PassTimers::Method::queries, PassTimers::Method::clock}) {
        Session session(gpu, scene_with("sand", {"sand.count=100"}));
        gpu.timers.start(method);
        run(session, 20);  // more launches than there are queries
        picture_of(session, {8, 8});
        gpu.timers.collect(true);
        std::vector<std::string_view> timed;
        for (const PassTimers::Pass& pass : gpu.timers.passes()) {
            if (pass.is_recent()) timed.push_back(pass.name);
        }
        EXPECT_THAT(timed, ElementsAre("sand step", "splat grains", "draw splats"));
    }
}

}  // namespace
}  // namespace sunaba
