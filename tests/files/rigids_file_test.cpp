// Rigid bodies and joints in a scene file: their shapes and masses, their faults, and saving.
#include <numbers>

#include <fmt/format.h>

#include "core/world_scene.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "support/meshes.hpp"

namespace sunaba {
namespace {

class RigidsFile : public testing::Test {
protected:
    Scene scene_of(int dimensions, const std::string& toml) {
        return read_scene_file(folder.write(
            "a.toml", fmt::format("kind = 'world'\nworld.dimensions = {}\n{}", dimensions, toml)));
    }

    RigidBody body_of(int dimensions, const std::string& keys) {
        return rigids_of(scene_of(dimensions, "[[rigid]]\ndensity = 1\n" + keys)).bodies.at(0);
    }

    static void expect_within(std::string_view what, double measured, double expected) {
        fmt::print("| Mass of {} | {:.6g} | {:.6g} | {:.2g}% |\n", what, expected, measured,
                   100 * std::abs(measured / expected - 1));
        EXPECT_NEAR(measured, expected, 0.01 * std::abs(expected)) << what;
    }

    void write_svg(std::string_view name, std::string_view shapes) const {
        folder.write(
            name,
            fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>{}</svg>", shapes));
    }

    MeshFolder folder;
};

TEST_F(RigidsFile, AConcaveOutlineWithAHoleHasTheMassOfItsRectangles) {
    // An L of 4 x 2 and 1 x 3, less 1 x 1.
    double area = 0;
    glm::dvec2 moment(0);
    double about_origin = 0;
    for (const auto& [middle, size, sign] : {std::tuple{glm::dvec2(2, 1), glm::dvec2(4, 2), 1.0},
                                             {{0.5, 3.5}, {1, 3}, 1.0},
                                             {{2.5, 1}, {1, 1}, -1.0}}) {
        area += sign * size.x * size.y;
        moment += sign * size.x * size.y * middle;
        about_origin += sign * size.x * size.y * (glm::dot(size, size) / 12 + glm::dot(middle, middle));
    }
    const RigidBody body = body_of(2,
                                   "shape = 'polygon'\npoints = [[0, 0], [0, 5], [1, 5], [1, 2], [4, 2], [4, "
                                   "0]]\nholes = [[[2, 0.5], [3, 0.5], [3, 1.5], [2, 1.5]]]");
    expect_within("an L with a hole: its area", body.mass, area);
    expect_within("an L with a hole: its centre's x", body.start.centre.x, moment.x / area);
    expect_within("an L with a hole: its centre's y", body.start.centre.y, moment.y / area);
    expect_within("an L with a hole: its inertia", body.mass * body.geometry->inertia.moments.z,
                  about_origin - glm::dot(moment, moment) / area);
    EXPECT_NEAR(body.geometry->distance_to(body.start.to_own({2.5, 1, 0}), 9), 0.5, 1e-9);
}

TEST_F(RigidsFile, AMeshOfATorusHasTheMassOfOneAndKeepsItsHole) {
    const RigidBody body =
        body_of(3, fmt::format("file = '{}'\nposition = [0, 2, 0]", folder.torus(1, 0.3, 64)));
    const glm::dvec3 moments = body.geometry->inertia.moments;
    expect_within("a torus: its volume", body.mass, 2 * std::numbers::pi * std::numbers::pi * 0.09);
    expect_within("a torus: its centre", body.start.centre.y, 2);
    expect_within("a torus: its inertia about its axis", std::max({moments.x, moments.y, moments.z}),
                  1 + 0.75 * 0.09);
    expect_within("a torus: its inertia across it", std::min({moments.x, moments.y, moments.z}),
                  0.5 + 0.625 * 0.09);
    EXPECT_NEAR(body.geometry->distance_to({}, 9), 0.7, 0.04);
}

TEST_F(RigidsFile, AMeshIsWeighedRightWhicheverWayItsFacesLook) {
    const auto cube = [](double x, double half, std::size_t flips) {
        std::string obj;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 place = Region{{x - half, -half, -half}, {x + half, half, half}}.corner(corner);
            obj += fmt::format("v {} {} {}\n", place.x, place.y, place.z);
        }
        constexpr std::array<std::array<int, 4>, 6> faces{
            {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
        for (std::size_t at = 0; std::array<int, 4> face : faces) {
            if (at++ < flips) std::ranges::reverse(face);
            obj += fmt::format("f {} {} {} {}\n", face[0] - 8, face[1] - 8, face[2] - 8, face[3] - 8);
        }
        return obj;
    };
    for (const auto& [obj, volume] : {std::pair{cube(0, 1, 1), 8.0},
                                      {cube(0, 1, 6), 8},
                                      {cube(0, 1, 0) + cube(3, 0.5, 6), 9},
                                      {cube(0, 1, 0) + cube(3, 1, 6), 16},
                                      {cube(0, 1, 0) + cube(0, 0.5, 6), 7},
                                      {cube(0, 1, 6) + cube(0, 0.5, 0), 7}}) {
        folder.write("a.obj", obj);
        EXPECT_NEAR(body_of(3, "file = 'a.obj'").mass, volume, 1e-9) << obj;
    }
}

TEST_F(RigidsFile, APictureOfARingIsARingAndIsExtrudedInSpace) {
    write_svg("ring.svg", "<circle cx='50' cy='50' r='30' fill='none' stroke='black' stroke-width='20'/>");
    const RigidBody flat = body_of(2, "file = 'ring.svg'\nsize = 8");
    expect_within("a picture of a ring: its area", flat.mass, 12 * std::numbers::pi);
    expect_within("a picture of a ring: its inertia", flat.geometry->inertia.moments.z, 10);
    EXPECT_NEAR(body_of(3, "file = 'ring.svg'\nsize = 8\ndepth = 3").mass, 3 * flat.mass, 1e-6);
    EXPECT_NEAR(body_of(2, "file = 'ring.svg'\nsize = 8\nhull = true").mass, 16 * std::numbers::pi, 0.5);
}

TEST_F(RigidsFile, EachLetterIsABodyWithItsDotAndItsHoles) {
    const Scene scene = scene_of(
        2, "rigid = [{text = 'B i', size = 3}, {shape = 'ball', radius = 1, repeat = 2, step = [3, 0]}]");
    const std::vector<RigidBody>& bodies = rigids_of(scene).bodies;
    ASSERT_EQ(bodies.size(), 4);
    EXPECT_EQ(bodies[0].geometry->outline.size(), 3);
    EXPECT_EQ(bodies[1].geometry->outline.size(), 2);
    EXPECT_NEAR(bodies[0].bounds().joined(bodies[1].bounds()).size().x, 3, 1e-6);
    EXPECT_EQ(bodies[3].start.centre.x, 3);
}

TEST_F(RigidsFile, EachFaultHasItsFileAndLine) {
    write_svg("blank.svg", "");
    folder.write("open.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4");
    std::string many_corners;
    for (int corner = 0; corner < 5000; ++corner)
        many_corners += fmt::format("[{}, {}],", corner, corner * corner / 100);
    const std::string ball = "[[rigid]]\nname = 'wheel'\nshape = 'ball'\nradius = 1\n";
    const std::string joint = ball + "[[joint]]\nat = [0, 0]\n";
    const std::vector<std::tuple<int, std::string, int, std::string>> cases{
        {2, "[[rigid]]\nshape = 'polygon'\npoints = [[0, 0], [2, 2], [2, 0], [0, 2]]", 3,
         "crosses itself at [1, 1]"},
        {2, "[[rigid]]\nshape = 'polygon'\npoints = [[0, 0], [1, 1], [2, 2]]", 3, "no area"},
        {2, "[[rigid]]\nshape = 'polygon'\npoints = [" + many_corners + "]", 3,
         "5000 points, and the limit is 4096"},
        {3, "[[rigid]]\nshape = 'hull'\npoints = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]", 3,
         "the hull is flat"},
        {2,
         "[[rigid]]\nshape = 'polygon'\npoints = [[0, 0], [1, 0], [0, 1]]\nholes = [[[2, 0], [3, 0], [2, "
         "1]]]",
         3, "within the outline"},
        {2, joint + "type = 'weld'\na = 0\nstiffness = 1", 7, "no spring"},
        {2, ball + "[[ball]]\nposition = [0, 0]\nradius = 1\non = 0\npinned = true", 10, "cannot be pinned"},
        {2, "[[rigid]]\nfile = 'blank.svg'", 3, "blank.svg"},
        {2, "[[rigid]]\nfile = 'none.png'", 3, "none.png"},
        {2, "[[rigid]]\ntext = ' '", 3, "nothing in it"},
        {3, "[[rigid]]\nfile = 'open.obj'", 3, "add hull = true"},
        {2, "[[rigid]]\nfile = 'open.obj'", 3, "only in 3D"},
        {2, "[[rigid]]\nshape = 'bocks'", 4, "box"},
        {2, "[[rigid]]\nshape = 'box'\nsize = [1, 0]", 5, "size must be"},
        {2, ball + "mass = 1\ndensity = 1", 3, "a mass or a density"},
        {2, ball + "repeat = 300000\nstep = [1, 0]", 7, "250000"},
        {2, joint + "type = 'hinge'\na = 'weel'", 10, "the nearest is wheel"},
        {2, joint + "type = 'hinge'\na = 1", 10, "there is no rigid body 1"},
        {2, joint + "type = 'hinge'\na = 0\nb = 'wheel'", 7, "to itself"},
        {2, joint + "type = 'ball'\na = 0", 7, "needs a 3D world"},
        {2, joint + "type = 'hinge'\na = 0\nlimits = [1, 0]", 7, "lower value first"},
        {2, ball + "[[ball]]\nposition = [0, 0]\nradius = 1\non = 'car'", 10, "no rigid body is named"},
        {2, "world.solver = 'pbd'\n" + ball, 4, "work only with"},
    };
    for (const auto& one : cases) {
        const auto read = [&] { return scene_of(std::get<0>(one), std::get<1>(one)); };
        EXPECT_THAT(read, is_refused(fmt::format("a.toml:{}: ", std::get<2>(one))));
        EXPECT_THAT(read, is_refused(std::get<3>(one)));
    }
    EXPECT_NEAR(body_of(3, "file = 'open.obj'\nhull = true").mass, 1.0 / 6, 1e-9);
}

TEST_F(RigidsFile, EveryKeyIsSavedWhole) {
    write_svg("my \"dot\".svg", "<circle cx='50' cy='50' r='30'/>");
    const Scene scene = scene_of(3, R"(rigid = [
        {name = "a \"b\"\n", shape = 'box', size = [1, 2, 3], position = [1, 1, 1], turn = [0.1, 0.2, 0.3], velocity = [1, 0, 0], spin = [0, 1, 0], mass = 2, friction = 0.1, restitution = 0.2, sleep = false},
        {shape = 'capsule', size = 1, radius = 0.5, density = 3, repeat = 2, step = [0, 0, 4]},
        {shape = 'hull', points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], fixed = true, pivot = [1, 0, 0], swing = [0, 1, 0], period = 2},
        {file = 'my "dot".svg', size = 2, depth = 0.5, hull = true}, {text = 'Hi', letter = 1}]
        joint = [{type = 'wheel', a = "a \"b\"\n", b = 1, at = [0, 1, 0], axis = [0, 1, 0], axle = [1, 0, 0], limits = [-1, 2], motor_speed = 3, motor_force = 4, arrows = 'up_down', stiffness = 5, damping = 6, strength = 7, rest = 0.1, collide = true, visible = false}]
        ball = [{position = [1, 1, 1], radius = 0.1, on = 2}])");
    write_scene_file(folder / "b.toml", scene);
    EXPECT_EQ(read_scene_file(folder / "b.toml"), scene);
}

}  // namespace
}  // namespace sunaba
