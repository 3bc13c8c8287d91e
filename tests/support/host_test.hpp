#pragma once

#include "sunaba/sandbox.hpp"
#include "support/rigid_test.hpp"

namespace sunaba {

/// A test of the library as a program uses it, in 2D and in 3D.
class HostTest : public RigidTest {
protected:
    /// See `world`.
    static Sandbox sandbox_of(std::string_view toml) {
        return Sandbox::from_toml(HeadlessContext::get_proc_address, text_of_world(toml, 1));
    }

    static void step(Sandbox& sandbox, int ticks) {
        for (; ticks > 0; --ticks) sandbox.step();
    }

    static Definition ball_at(Vec3 position, std::vector<Setting> more = {}) {
        more.insert(more.end(), {{"position", position}, {"radius", 0.25}, {"mass", 2}});
        return {"ball", more};
    }

    /// A unit box.
    static Definition box_at(Vec3 position, std::vector<Setting> more = {}) {
        more.insert(more.end(),
                    {{"position", position}, {"shape", "box"}, {"size", Vec3{1, 1, 1}}, {"mass", 3}});
        return {"rigid", more};
    }

    static glm::dvec3 glm_of(Vec3 v) { return {v.x, v.y, v.z}; }

    static void expect_at(Vec3 actual, Vec3 expected, double tolerance) {
        EXPECT_LE(glm::distance(glm_of(actual), glm_of(expected)), tolerance)
            << fmt::format("[{}, {}, {}] and not [{}, {}, {}]", actual.x, actual.y, actual.z, expected.x,
                           expected.y, expected.z);
    }

    static auto is_refused(const std::string& words) {
        return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
    }

    static constexpr const char* floor = "[[plane]]\nname = 'floor'\npoint = [0, 0~]\nnormal = [0, 1~]\n";
};

}  // namespace sunaba
