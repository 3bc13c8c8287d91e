// What a program learns of a world: contact events, rays, and pictures from its own camera.
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "support/host_test.hpp"

namespace sunaba {
namespace {

class Sensing : public HostTest {
protected:
    static std::vector<ContactEvent> events_in(Sandbox& box, int ticks) {
        std::vector<ContactEvent> events;
        for (; ticks > 0; --ticks) {
            box.step();
            std::ranges::copy(box.contact_events(), std::back_inserter(events));
        }
        return events;
    }

    static HostCamera camera_of(const glm::mat4& view, const glm::mat4& projection) {
        HostCamera camera;
        std::copy_n(glm::value_ptr(view), 16, camera.view.begin());
        std::copy_n(glm::value_ptr(projection), 16, camera.projection.begin());
        return camera;
    }
};

TEST_P(Sensing, ARestingThingBeginsOneContactAndEndsItWhenItLeaves) {
    Sandbox box = sandbox_of(floor);
    box.add(ball_at({-3, 1}));
    for (const Definition& definition : {ball_at({0, 1}), box_at({3, 1})}) {
        const Id id = box.add(definition);
        box.watch(id);
        const std::vector<ContactEvent> landing = events_in(box, 150);
        ASSERT_EQ(landing.size(), 1);
        EXPECT_TRUE(landing[0].began && landing[0].a == id && landing[0].b == box.find("floor"));
        expect_at(landing[0].normal, {0, 1}, 1e-4);
        EXPECT_NEAR(landing[0].point.x, box.state_of(id).position.x, 0.1);
        definition.table == "ball" ? box.set_velocity(id, {0, 30}) : box.remove(id);
        const std::vector<ContactEvent> leaving = events_in(box, 5);
        ASSERT_EQ(leaving.size(), 1);
        EXPECT_TRUE(!leaving[0].began && leaving[0].a == id);
    }
}

TEST_P(Sensing, ABounceWithinATickIsAnEventWithItsImpulse) {
    for (const auto& [mover, target] : {std::pair{false, false}, {false, true}, {true, true}}) {
        for (const double restitution : {0.0, 0.8}) {
            Sandbox box = sandbox_of(fmt::format("{}restitution = {}", weightless, restitution));
            const std::vector<Setting> thrown{{"velocity", Vec3{5, 0}}};
            const Id a = box.add(mover ? box_at({-0.27, 0}, thrown) : ball_at({-0.02, 0}, thrown));
            const Id b = box.add(target ? box_at({2.25, 0}) : ball_at({2, 0}));
            box.watch(b);
            const std::vector<ContactEvent> events = events_in(box, 40);
            ASSERT_EQ(events.size(), restitution > 0 ? 2 : 1);
            EXPECT_TRUE(events[0].began && events[0].a == b && events[0].b == a);
            expect_at(events[0].normal, {1, 0}, 1e-3);
            const double reduced_mass = 1 / (1 / box.state_of(a).mass + 1 / box.state_of(b).mass);
            EXPECT_NEAR(events[0].impulse / (reduced_mass * 5), 1 + restitution, 0.03);
        }
    }
}

TEST_P(Sensing, ARayMeetsEachKindOfSurface) {
    Sandbox box = sandbox_of("bounds = [[-9, -9<], [9, 9>]]");
    const double root = std::sqrt(0.5);
    const Datum quarter = in_3d() ? Datum(Vec3{0, 0, std::atan(1.0)}) : Datum(std::atan(1.0));
    struct Case {
        Definition thing;
        double x;
        Vec3 normal;
    };
    // The ray runs along y = 0.15.
    const std::vector<Case> cases{
        {ball_at({3, 0}), 2.8, {-0.8, 0.6}},
        {box_at({3, 0}, {{"turn", quarter}}), 3.15 - root, {-root, root}},
        {{"rigid", {{"shape", "ball"}, {"radius", 0.25}, {"position", Vec3{3, 0}}}}, 2.8, {-0.8, 0.6}},
        {{"sphere", {{"center", Vec3{3, 0}}, {"radius", 0.25}}}, 2.8, {-0.8, 0.6}},
        {{"sphere", {{"center", Vec3{0, 0}}, {"radius", 0.25}, {"hollow", true}}}, 0.2, {-0.8, -0.6}},
        {{"box", {{"center", Vec3{3, 0}}, {"size", Vec3{1, 1, 1}}}}, 2.5, {-1, 0}},
        {{"plane", {{"point", Vec3{0, 0}}, {"normal", Vec3{-0.03, 1}}}}, 5, {-0.03, 1}},
        {{"rope", {{"path", {Vec3{3, -2}, Vec3{3, 2}}}, {"points", 2}, {"radius", 0.1}}}, 2.9, {-1, 0}}};
    for (const auto& [thing, x, normal] : cases) {
        const Id id = box.add(thing);
        const RayHit hit = box.cast_ray({0, 0.15}, {2, 0}).value();
        EXPECT_EQ(hit.id, id) << thing.table;
        EXPECT_NEAR(hit.distance, x, 1e-4) << thing.table;
        expect_at(hit.point, {x, 0.15}, 1e-4);
        expect_at(hit.normal, normal, 3e-3);
        EXPECT_FALSE(box.cast_ray({0, 0.15}, {1, 0}, x - 0.01));
        box.remove(id);
    }
    box.add(box_at({0, 0}));
    box.add(ball_at({0, 0}));
    const RayHit wall = box.cast_ray({0, 0.15}, {1, 0}).value();
    EXPECT_EQ(box.kind_of(wall.id), "bounds");
    EXPECT_NEAR(wall.distance, 9, 1e-4);
    EXPECT_THAT([&] { return box.cast_ray({}, {}); }, is_refused("must not be zero"));
}

TEST_P(Sensing, ItDrawsFromTheHostsCameraAgainstTheHostsDepth) {
    Sandbox box = sandbox_of("[[ball]]\nposition = [3, 1~]\nradius = 0.5\ncolour = '#FF0000'");
    constexpr Extent canvas{120, 80};
    const glm::vec3 eye = in_3d() ? glm::vec3(6, 3, 3) : glm::vec3(2, 0, 5);
    const glm::mat4 view = glm::lookAt(eye, {2, 0, 0}, {0, 1, 0});
    std::vector projections{glm::perspective(0.9F, 1.5F, 1.0F, 20.0F)};
    if (!in_3d()) projections.push_back(glm::ortho(-2.0F, 4.0F, -1.0F, 3.0F, 1.0F, 20.0F));
    RenderTarget target(gpu.device, "host");
    target.resize(canvas);
    const GladGLContext& gl = gpu.device.gl;
    for (const glm::mat4& projection : projections) {
        const glm::vec3 centre(3, 1, 0);
        const glm::vec3 front = in_3d() ? centre + 0.5F * glm::normalize(eye - centre) : centre;
        const glm::vec3 seen =
            glm::project(front, view, projection, glm::vec4(0, 0, canvas.width, canvas.height));
        const auto drawn_over = [&](double depth) {
            target.clear({0, 0, 1, 1});
            gl.ClearDepth(depth);
            gl.Clear(GL_DEPTH_BUFFER_BIT);
            GLint framebuffer = 0;
            gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
            box.draw(static_cast<GLuint>(framebuffer), canvas, camera_of(view, projection));
            const std::vector<std::uint8_t> rgba = target.read().rgba;
            EXPECT_EQ(rgba[2], 255);
            return rgba[4 * static_cast<std::size_t>((canvas.height - 1 - static_cast<int>(seen.y)) *
                                                         canvas.width +
                                                     static_cast<int>(seen.x)) +
                        2] < 128;
        };
        EXPECT_FALSE(drawn_over(seen.z - 0.002));
        EXPECT_TRUE(drawn_over(1));
        float written = 0;
        gl.ReadPixels(static_cast<int>(seen.x), static_cast<int>(seen.y), 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                      &written);
        EXPECT_NEAR(written, seen.z, 0.001);
    }
    EXPECT_THAT(
        [&] {
            box.draw(0, {80, 80}, camera_of(view, projections[0]));
        },
        is_refused("1.5 times as wide"));
    EXPECT_THAT([&] { box.draw(0, canvas, HostCamera{}); }, is_refused("may only turn and move"));
}

INSTANTIATE_TEST_SUITE_P(, Sensing, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
