// Each kind of fault that a software driver forgives is planted, and must be caught.
#include "gpu/hazards.hpp"

#include <fmt/format.h>

#include "support/command_line.hpp"
#include "support/files.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class PlantedFault : public GpuTest {
protected:
    void plant(const std::string& file, const std::string& from, const std::string& to) {
        ShaderFiles files = built_in_shaders();
        files.at(file).text = replaced(files.at(file).text, from, to);
        gpu.use_shaders(files);
    }

    /// Runs, draws and reads a scene of each kind.
    void play() {
        const Scene world = parse_scene(
            "kind = 'world'\nball = [{position = [0, 0], radius = 1}, {position = [1.9, 0], radius = 1}]",
            "world");
        for (const Scene& scene : {world, scene_with("three-balls"),
                                   scene_with("sand", {"sand.count=300", "view.grains=quads"})}) {
            Session session(gpu, scene);
            run(session, 5, still_pointer({0, 0}));
            picture_of(session, {16, 16});
        }
    }

    void expect_hazard(const testing::Matcher<std::string>& message) {
        EXPECT_THAT([this] { play(); }, ThrowsMessage<Hazard>(message));
    }

    Hazards hazards{gpu.device};
};

TEST_F(PlantedFault, WithNoneNothingIsFound) {
    EXPECT_NO_THROW(play());
}

TEST_F(PlantedFault, AMissingBarrierOfEachKind) {
    static GLbitfield dropped = 0;
    static PFNGLMEMORYBARRIERPROC real_barrier = nullptr;
    real_barrier =
        std::exchange(gpu.device.gl.MemoryBarrier, [](GLbitfield kinds) { real_barrier(kinds & ~dropped); });
    for (const auto& [kind, name] :
         std::map<GLbitfield, std::string>{{GL_TEXTURE_FETCH_BARRIER_BIT, "texture fetch"},
                                           {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, "image access"},
                                           {GL_SHADER_STORAGE_BARRIER_BIT, "shader storage"},
                                           {GL_UNIFORM_BARRIER_BIT, "uniform"},
                                           {GL_COMMAND_BARRIER_BIT, "command"},
                                           {GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT, "vertex attribute"},
                                           {GL_BUFFER_UPDATE_BARRIER_BIT, "buffer update"}}) {
        dropped = kind;
        expect_hazard(HasSubstr(fmt::format("with no {} barrier since", name)));
        real_barrier(GL_ALL_BARRIER_BITS);
    }
}

TEST_F(PlantedFault, AWriteThatDoesNotWaitForADraw) {
    Session sand(gpu, scene_with("sand", {"sand.count=10", "view.grains=quads"}));
    gpu.device.gl.MemoryBarrier(GL_ALL_BARRIER_BITS);
    picture_of(sand, {8, 8});
    gpu.device.gl.MemoryBarrier = [](GLbitfield /*kinds*/) {};
    EXPECT_THAT([&] { sand.step({}); }, ThrowsMessage<Hazard>(AllOf(HasSubstr("writes offsets"),
                                                                    HasSubstr("render/grain.frag read it"))));
}

TEST_F(PlantedFault, AnUndeclaredRead) {
    plant("world/solve/move.comp", "float seconds = substep;",
          "float seconds = substep * texelFetch(materials, 0).x;");
    expect_hazard(HasSubstr("move.comp: it reads materials, and does not declare that"));
}

TEST_F(PlantedFault, AnUndeclaredWrite) {
    plant("sand/step.comp", "restrict readonly buffer Grains", "restrict buffer Grains");
    expect_hazard(HasSubstr("step.comp: it writes grains, and does not declare that"));
}

TEST_F(PlantedFault, ATextureOfWhatTheLaunchWrites) {
    plant("world/solve/move.comp", "imageLoad(moves_rw, int(id))", "texelFetch(moves, int(id))");
    expect_hazard(HasSubstr("move.comp writes moves, and in the same launch reads it by texture fetch"));
}

TEST_F(PlantedFault, AnIndexPastATexture) {
    plant("world/solve/move.comp", "texelFetch(travel_limits, int(id))",
          "texelFetch(travel_limits, int(id) - 1)");
    const std::string text = built_in_shaders().at("world/solve/move.comp").text;
    const auto line = 1 + std::ranges::count(text.substr(0, text.find("texelFetch(travel_limits")), '\n');
    expect_hazard(AllOf(HasSubstr("world/solve/move.comp uses index -1 of travel_limits"),
                        testing::EndsWith(fmt::format("at shaders/world/solve/move.comp:{}", line))));
}

TEST_F(PlantedFault, AnIndexPastAnImage) {
    plant("world/colouring/tally.comp", "zone_of(ids.x, group)", "int(group_total) * zone_total");
    expect_hazard(AllOf(HasSubstr("tally.comp uses index"), HasSubstr("of zones")));
}

TEST_F(PlantedFault, AnIndexPastABlock) {
    plant("sand/step.comp", "id >= uint(sand.count)", "id > uint(sand.count)");
    expect_hazard(HasSubstr("sand/step.comp ONE_PUSH uses index 300 of grains, which has 300 elements"));
}

TEST_F(PlantedFault, AnIndexPastABufferInADraw) {
    plant("render/ball.vert", "texelFetch(grips, int(id))", "texelFetch(grips, int(id) + 1)");
    expect_hazard(AllOf(HasSubstr("render/ball.vert"), HasSubstr("of grips")));
}

TEST_F(PlantedFault, ContactsOfOneColourThatShareABall) {
    plant("world/colouring/colour.comp", "~used & ", "");
    Session pile(gpu, scene_with("pile", {"world.count=200", "world.gravity=[0, -200]"}));
    EXPECT_THAT([&] { run(pile, 60); },
                ThrowsMessage<Hazard>(HasSubstr("depends on the order of the invocations of world/")));
}

// They run in lockstep, so a run backwards alone would not show it.
TEST_F(PlantedFault, ARaceBetweenNeighbours) {
    plant("sand/step.comp", "offsets[id] = offset;", "offsets[id] = offsets[id ^ 1U] + rest;");
    expect_hazard(HasSubstr("depends on the order of the invocations of sand/step.comp"));
}

TEST_F(PlantedFault, ARaceThatNoHashShows) {
    plant("world/solve/finish.comp", "travels_rw, int(id), vec4(travel, 0)",
          "travels_rw, 0, vec4(centre, 0)");
    expect_hazard(AllOf(HasSubstr("depends on the order"), testing::EndsWith("of world/solve/finish.comp")));
}

TEST_F(PlantedFault, ARaceBetweenNeighbouringLinks) {
    plant("world/links/pull.comp", "imageLoad(link_loads_rw, int(index))",
          "imageLoad(link_loads_rw, int(index ^ 1U))");
    // Both colours are whole rows of lanes, in either direction.
    Session rope(
        gpu, parse_scene("kind = 'world'\nrope = [{path = [[0, 0], [0, -9]], points = 129, pinned = [0]}]",
                         "rope"));
    EXPECT_THAT([&] { run(rope, 4); },
                ThrowsMessage<Hazard>(HasSubstr("invocations of world/links/pull.comp")));
}

TEST_F(PlantedFault, AnIndexPastABlockOfSeveralLines) {
    ShaderFiles files = built_in_shaders();
    files.at("sand/step.comp").text =
        "layout(local_size_x = 1) in;  // offsets[0] is the first\nbuffer Offsets {\n    vec2 "
        "offsets[];\n};\n"
        "void main() { offsets[0] = offsets[300]; }";
    gpu.use_shaders(files);
    expect_hazard(AllOf(HasSubstr("index 300 of offsets"), testing::EndsWith("step.comp:5")));
}

TEST_F(PlantedFault, ARaceInAPicture) {
    plant("render/splat.comp", "atomicAdd(sums[first + i], units[i])", "sums[first + i] = units[i]");
    Session sand(gpu, scene_with("sand", {"sand.count=2000", "view.grains=splats"}));
    EXPECT_THAT(
        [&] {
            picture_of(sand, {16, 16});
        },
        ThrowsMessage<Hazard>(HasSubstr("invocations of render/splat.comp")));
}

using HazardsFlag = CommandLine;

TEST_F(HazardsFlag, ItKeepsTheHashOrExitsWith1) {
    const std::string sand = "run sand --ticks 3 --set sand.count=100 --set live.idle_seconds=0";
    const std::string hash = output_of(sand + " --record r.sunaba");
    EXPECT_EQ(output_of(sand + " --hazards"), hash);
    EXPECT_EQ(output_of("replay r.sunaba --hazards"), hash);

    folder.write("shaders/sand/step.comp",
                 replaced(built_in_shaders().at("sand/step.comp").text, "id >= uint", "id > uint"));
    for (const std::string& command : {sand, std::string("replay r.sunaba")}) {
        const Outcome outcome = sunaba(command + " --hazards --shader-dir shaders");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("uses index 100 of grains"));
    }
}

}  // namespace
}  // namespace sunaba
