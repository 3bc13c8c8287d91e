// The engine as it stands has no hazard. Under the checks, new memory is full of rubbish, so an equal hash
// also shows that nothing reads what was never written.
#include "gpu/hazards.hpp"
#include "support/world_test.hpp"

namespace sunaba {
namespace {

void expect_no_hazard(Gpu& gpu, const Scene& scene, const std::function<void(Session&)>& play) {
    const auto hash_of_a_run = [&] {
        Session session(gpu, scene);
        play(session);
        return session.hash();
    };
    const std::uint64_t unchecked = hash_of_a_run();
    const Hazards hazards(gpu.device);
    EXPECT_EQ(hash_of_a_run(), unchecked);
}

/// Each tool for two ticks, on the first thing of the scene.
void use_each_tool(Session& session) {
    const Table state =
        session.scene().things().rigids.empty() ? session.read_state() : session.read_rigids();
    Point place{0, 1};
    if (state.front().size() > 0)
        place = {static_cast<float>(values_of(state, "x")[0]), static_cast<float>(values_of(state, "y")[0])};
    run(session, 2);
    for (const Tool tool : {Tool::push, Tool::grab, Tool::drag, Tool::pour, Tool::erase})
        run(session, 2, tool_at(tool, place, {place.x + 0.01F, place.y + 0.01F}, 0));
}

class SceneUnderHazards : public GpuTest, public testing::WithParamInterface<std::string> {};

TEST_P(SceneUnderHazards, ItRunsAndDraws) {
    Scene scene = load_scene(GetParam());
    if (GetParam().starts_with("pile")) scene.set("world.count", 1000);
    expect_no_hazard(gpu, scene, [this](Session& session) {
        use_each_tool(session);
        picture_of(session, {96, 64});
    });
}

std::vector<std::string> names_of_built_in_scenes() {
    std::vector<std::string> names;
    for (const BuiltInScene& built_in : built_in_scenes()) names.push_back(built_in.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(, SceneUnderHazards, testing::ValuesIn(names_of_built_in_scenes()),
                         [](const auto& scene) {
                             std::string name = scene.param;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

using WorldUnderHazards = WorldTest;

TEST_P(WorldUnderHazards, APileSleepsIsShotAtAndShowsEveryOverlay) {
    Scene scene = world(
        "bounds = [[0, 0<], [2, 3>]]\nsleep_time = 0.1\nsleep_speed = 1\nrolling_resistance = 0.1\n"
        "[[fill]]\ncount = 30\nradius = 0.15\nbox = [[0, 0<], [2, 2>]]",
        0.4);
    for (const Key key : {Key("view.pairs"), Key("view.forces"), Key("view.contacts"), Key("view.grid"),
                          Key("view.boxes"), Key("view.velocities")})
        scene.set(key, true);
    scene.set("view.colour_by", std::string("pressure"));
    expect_no_hazard(gpu, scene, [this](Session& session) {
        while (statistic(session, "awake") > 0 && session.tick() < 300) run(session, 1);
        EXPECT_EQ(statistic(session, "awake"), 0);
        picture_of(session, {64, 64});
        run(session, 3, tool_at(Tool::push, {0, 0.2F}, {2, 0.2F}, 0.4F));
        EXPECT_GT(statistic(session, "awake"), 0);
        picture_of(session, {64, 64});
    });
}

/// So many that each colour has its own launch, and so tight that the list of pairs is outrun.
TEST_P(WorldUnderHazards, ACrowdOfBodiesPartsAmongGrainsAndARope) {
    const Scene scene = world(
        "bounds = [[-9, 0<], [9, 9>]]\nrestitution = 0.3\n"
        "[[rigid]]\nshape = 'box'\nsize = [1, 1>]\nposition = [-8, 1~]\nrepeat = 210\nstep = [0.05, 0.001~]\n"
        "[[rigid]]\nshape = 'capsule'\nsize = 2\nradius = 0.3\nposition = [5, 0.4~]\n"
        "[[rope]]\npath = [[3, 0.8~], [7, 0.8~]]\nradius = 0.1\n"
        "[[fill]]\ncount = 40\nradius = 0.15\nbox = [[-8, 1<], [8, 3>]]");
    expect_no_hazard(gpu, scene, use_each_tool);
}

TEST_P(WorldUnderHazards, TwoLiquidsWetGrainsABallARopeAndABody) {
    const Scene scene = world(
        "bounds = [[0, 0<], [2, 2>]]\nwetting = true\ncohesion = 0.001\n"
        "[[ball]]\nposition = [1.6, 0.3~]\nradius = 0.15\n"
        "[[rope]]\npath = [[0.2, 0.6~], [1, 0.6~]]\nradius = 0.03\n"
        "[[rigid]]\nshape = 'ball'\nradius = 0.15\nposition = [1, 0.3~]\n"
        "[[box]]\ncenter = [0.4, 0~]\nsize = [0.2, 0.2>]\n"
        "[[fill]]\ncount = 20\nradius = 0.03\nbox = [[0, 0.2<], [0.7, 0.5>]]\n"
        "[[liquid]]\nbox = [[0, 0<], [2, 0.5>]]\nspacing = 0.1\nsurface_tension = 0.01\n"
        "[[liquid]]\nbox = [[0, 0.5<], [2, 0.8>]]\nspacing = 0.1\nviscosity = 0.05",
        0.2);
    expect_no_hazard(gpu, scene, [this](Session& session) {
        use_each_tool(session);
        picture_of(session, {64, 64});
    });
}

INSTANTIATE_TEST_SUITE_P(, WorldUnderHazards, testing::Values(2, 3), dimensions_name);

using SandUnderHazards = GpuTest;

TEST_F(SandUnderHazards, ManyPointersASilhouetteAndTheInspector) {
    Input input{.silhouette = std::make_shared<Silhouette>(
                    Silhouette{{2, 2}, {1, 0, 0, 1}, {-0.4F, 0.4F}, {0.4F, -0.4F}})};
    for (std::int64_t id = 0; id < std::int64_t{max_pointers}; ++id) {
        const float x = static_cast<float>(id) / 50 - 0.6F;
        input.pointers.push_back({.id = id, .last = {x, -0.7F}, .position = {x, 0.7F}});
    }
    expect_no_hazard(gpu, scene_with("sand", {"sand.count=1000", "view.stage=gap"}), [&](Session& session) {
        run(session, 2, input);
        picture_of(session, {32, 32});
    });
}

}  // namespace
}  // namespace sunaba
