#include <fmt/format.h>

#include "sunaba/sandbox.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

constexpr Extent size{96, 64};

/// The fixture's own device stands for the host. It has a loader and a debug callback of its own.
class Library : public GpuTest {
protected:
    Library() { target.resize(size); }

    [[nodiscard]] GLuint framebuffer_of_target() const {
        target.clear({0, 0, 0, 0});
        GLint name = 0;
        gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
        return static_cast<GLuint>(name);
    }

    /// As far from the defaults as a host could leave it.
    void disturb() {
        for (const GLenum name :
             std::initializer_list<GLenum>{GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST,
                                           GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_CLIP_DISTANCE1})
            gl.Enable(name);
        gl.CullFace(GL_FRONT_AND_BACK);
        gl.Scissor(1, 1, 2, 2);
        gl.Viewport(3, 4, 5, 6);
        gl.ColorMask(0, 1, 0, 1);
        gl.DepthMask(0);
        gl.DepthFunc(GL_GREATER);
        gl.DepthRange(1, 0);
        gl.ClearDepth(0);
        gl.LogicOp(GL_CLEAR);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl.FrontFace(GL_CW);
        gl.BlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
        gl.BlendEquation(GL_MIN);
        gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
        for (const GLenum binding :
             std::initializer_list<GLenum>{GL_PIXEL_UNPACK_BUFFER, GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
                                           GL_DISPATCH_INDIRECT_BUFFER})
            gl.BindBuffer(binding, buffer.name());
        gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, buffer.name(), 256, 64);
        gl.BindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
        gl.BindImageTexture(1, buffer.texture(), 0, GL_FALSE, 0, GL_READ_ONLY, GL_R32UI);
        GLuint sampler = 0;
        gl.GenSamplers(1, &sampler);
        gl.BindSampler(0, sampler);
        gl.ActiveTexture(GL_TEXTURE20);
        gl.BindTexture(GL_TEXTURE_BUFFER, buffer.texture());
    }

    /// Every value that the driver will give, found by asking for all numbers and not from a list.
    std::map<std::pair<GLenum, int>, std::array<GLdouble, 16>> all_state() {
        std::map<std::pair<GLenum, int>, std::array<GLdouble, 16>> state;
        const auto keep = [&](GLenum name, int index, const auto& ask) {
            std::array<GLdouble, 1024> values{};
            ask(values.data());
            if (gl.GetError() != GL_NO_ERROR) return false;
            std::copy_n(values.begin(), 16, state[{name, index}].begin());
            return true;
        };
        gl.Disable(GL_DEBUG_OUTPUT);
        for (GLenum name = 0x0B00; name < 0x9400; name = name == 0x0E00 ? 0x8000 : name + 1) {
            if (name == GL_TIMESTAMP || (name >= 0x9047 && name <= 0x904B) ||
                (name >= 0x87FB && name <= 0x87FD))
                continue;  // clock, free memory
            keep(name, -1, [&](GLdouble* values) { gl.GetDoublev(name, values); });
            for (GLuint index = 0; index < 32 && keep(name, static_cast<int>(index), [&](GLdouble* values) {
                                       gl.GetDoublei_v(name, index, values);
                                   });)
                ++index;
        }
        const auto active = static_cast<GLenum>(state[{GL_ACTIVE_TEXTURE, -1}][0]);
        for (GLuint unit = 0; unit < 32; ++unit) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            for (const GLenum name : std::initializer_list<GLenum>{
                     GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING})
                keep(name, static_cast<int>(100 + unit),
                     [&](GLdouble* values) { gl.GetDoublev(name, values); });
        }
        gl.ActiveTexture(active);
        gl.Enable(GL_DEBUG_OUTPUT);
        return state;
    }

    const GladGLContext& gl = gpu.device.gl;
    RenderTarget target{gpu.device, "host's picture"};
    Buffer buffer{gpu.device, "host's buffer", 1024, GL_R32UI};
};

TEST_F(Library, InAnyStateItDrawsWhatTheProgramDoesAndLeavesThatState) {
    const std::array<Scene, 4> scenes{
        scene_with("sand", {"view.trails=1", "view.background_image=built-in:logo.png"}),
        scene_with("three-balls"), scene_with("pudding"), scene_with("bridge")};
    const std::array<const char*, 4> names{"sand", "three-balls", "pudding", "bridge"};
    const Input input = stroke({-0.3F, 0}, {0.3F, 0.2F});
    std::vector<std::pair<std::uint64_t, Image>> expected;
    for (const Scene& scene : scenes) {
        Session session(gpu, scene);
        run(session, 3, input);
        expected.emplace_back(session.hash(), picture_of(session, size));
    }
    Session hosts_own(gpu, scenes[0]);  // it leaves a program, a vertex array and buffers bound
    picture_of(hosts_own, size);
    const GLuint framebuffer = framebuffer_of_target();
    disturb();
    const auto before = all_state();
    ASSERT_GT(before.size(), 500);
    const auto changes = [&] {
        std::string changed;
        for (const auto& [name, values] : all_state()) {
            if (values != before.at(name))
                changed += fmt::format(" {:#x}[{}] = {}, was {};", name.first, name.second, values[0],
                                       before.at(name)[0]);
        }
        return changed;
    };
    for (std::size_t at = 0; at < scenes.size(); ++at) {
        {
            Sandbox sandbox(HeadlessContext::get_proc_address, names.at(at),
                            edits_between(load_scene(names.at(at)), scenes.at(at)));
            while (sandbox.tick() < 3) sandbox.step(input);
            sandbox.draw(framebuffer, size);
            EXPECT_EQ(sandbox.hash(), expected[at].first) << names.at(at);
            EXPECT_THAT([&] { sandbox.step({.edits = {{"sede", 1}}}); }, is_refused("the nearest is seed"));
            EXPECT_EQ(changes(), "") << names.at(at);
        }
        EXPECT_EQ(changes(), "") << names.at(at);
        EXPECT_TRUE(target.read().rgba == expected[at].second.rgba) << names.at(at);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    }
    gl.Enable(0);
    EXPECT_EQ(gpu.device.take_errors().size(), 1) << "the host's debug callback still hears";
}

TEST_F(Library, ItDrawsOverAPartOfTheFramebuffer) {
    Sandbox sandbox =
        Sandbox::from_toml(HeadlessContext::get_proc_address, "kind = 'sand'\nview.transparent = true");
    const GLuint framebuffer = framebuffer_of_target();
    target.clear({0, 0, 1, 1});
    sandbox.draw(framebuffer, {40, 20}, 50, 10);
    sandbox.draw(framebuffer, {0, 0});
    const Image image = target.read();
    EXPECT_GT(pixel_at(image, 70, 44).r, 40);
    EXPECT_EQ(pixel_at(image, 53, 44), glm::ivec3(0, 0, 255)) << "beside the field";
    EXPECT_EQ(pixel_at(image, 70, 20), glm::ivec3(0, 0, 255)) << "above the picture";
    EXPECT_EQ(sandbox.to_scene(30, 0, {40, 20}), (Point{0.5F, 0.5F}));
}

TEST_F(Library, ItLendsItsBuffers) {
    Sandbox sandbox =
        Sandbox::from_toml(HeadlessContext::get_proc_address,
                           "kind = 'world'\nworld.gravity = [0, 0]\nball = [{position = [1, 2], radius = "
                           "0.5}, {position = [5, 2], velocity = [6, 0], radius = 0.25}]");
    sandbox.step();
    const BorrowedBuffer balls = sandbox.borrow(Data::balls);

    std::array<float, 4> second{};
    gl.BindBuffer(GL_ARRAY_BUFFER, balls.name);
    gl.GetBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(balls.stride), sizeof second, second.data());
    EXPECT_THAT(second, testing::Pointwise(testing::FloatNear(1e-5F), {5.1F, 2.0F, 0.0F, 0.25F}));
    std::vector<std::uint32_t> statuses(balls.count);
    gl.BindBuffer(GL_ARRAY_BUFFER, sandbox.borrow(Data::statuses).name);
    gl.GetBufferSubData(GL_ARRAY_BUFFER, 0, 4 * std::ssize(statuses), statuses.data());
    EXPECT_EQ(std::ranges::count_if(statuses, [](std::uint32_t status) { return (status & 1U) != 0; }), 2);
    EXPECT_THAT([&] { return sandbox.borrow(Data::grains); }, is_refused("of sand scenes"));

    sandbox = Sandbox(HeadlessContext::get_proc_address, "sand", {{"sand.count", 100}});
    EXPECT_EQ(sandbox.value("sand.count"), Value(100));
    EXPECT_EQ(sandbox.borrow(Data::grains).count, 100);
    EXPECT_EQ(sandbox.borrow(Data::offsets).count, 100);
}

TEST_F(Library, ItLendsThePosesOfRigidBodies) {
    Sandbox sandbox = Sandbox::from_toml(
        HeadlessContext::get_proc_address,
        "kind = 'world'\nworld.gravity = [0, 0]\nrigid = [{shape = 'ball', radius = 1}, "
        "{shape = 'box', size = [1, 1], position = [5, 2], velocity = [6, 0], spin = 12}]");
    sandbox.step();
    const BorrowedBuffer poses = sandbox.borrow(Data::rigid_poses);
    EXPECT_EQ(poses.count, 2);
    std::array<float, 8> second{};
    gl.BindBuffer(GL_ARRAY_BUFFER, poses.name);
    gl.GetBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(poses.stride), sizeof second, second.data());
    EXPECT_THAT(second, testing::Pointwise(testing::FloatNear(1e-4F),
                                           {5.1F, 2.0F, 0.0F, 0.2F, 0.0F, 0.0F, 0.09983F, 0.995F}));
    EXPECT_EQ(sandbox.borrow(Data::rigid_statuses).count, 2);
}

TEST_F(Library, AStepWaitsForTheHostsDrawsFromABorrowedBuffer) {
    static GLbitfield barriers = 0;
    const auto watching = [](const char* name) {
        const PFNGLMEMORYBARRIERPROC note = [](GLbitfield kinds) { barriers |= kinds; };
        return std::string_view(name) == "glMemoryBarrier" ? reinterpret_cast<GLADapiproc>(note)
                                                           : HeadlessContext::get_proc_address(name);
    };
    Sandbox sandbox(watching, "sand", {{"sand.count", 100}});
    sandbox.step();
    barriers = 0;
    static_cast<void>(sandbox.borrow(Data::offsets));
    EXPECT_TRUE(std::exchange(barriers, 0) & GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    sandbox.step();
    EXPECT_TRUE(barriers & GL_SHADER_STORAGE_BARRIER_BIT);
}

TEST(LibraryWithNoContext, ItSaysSo) {
    EXPECT_THAT([] { Sandbox(HeadlessContext::get_proc_address, "sand"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("no OpenGL context")));
}

}  // namespace
}  // namespace sunaba
