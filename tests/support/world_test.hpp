#pragma once

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "support/gpu_test.hpp"

namespace sunaba {

struct BallState {
    glm::dvec3 position{};
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    double radius = 0;
};

inline std::vector<BallState> balls_of(const Session& session) {
    const Table table = session.read_state();
    std::vector<BallState> balls(table.front().size());
    for (std::size_t id = 0; id < balls.size(); ++id) {
        const auto vector = [&](const std::string& prefix) {
            return glm::dvec3(values_of(table, prefix + "x")[id], values_of(table, prefix + "y")[id],
                              values_of(table, prefix + "z")[id]);
        };
        balls[id] = {vector(""), vector("v"), vector("w"), values_of(table, "radius")[id]};
    }
    return balls;
}

/// Of one variant, whether the column holds reals or counts.
inline double statistic(const Session& session, std::string_view name, std::size_t variant = 0) {
    const Table table = session.read_statistics();
    const Column& column =
        table.at(static_cast<std::size_t>(std::ranges::find(table, name, &Column::name) - table.begin()));
    return column.number_at(variant);
}

inline Input tool_at(Tool tool, Point from, Point to, float radius) {
    return {.pointers = {{.last = from, .position = to, .radius = radius, .tool = tool}}};
}

/// A test that runs for discs and for spheres.
class WorldTest : public GpuTest, public testing::WithParamInterface<int> {
protected:
    static bool in_3d() { return GetParam() == 3; }

    /// `toml` goes on from inside [world]. Each ~ ends a point: it is a z of 0 in 3D, and nothing in 2D.
    /// A < or > does the same with a z of minus or plus `depth`.
    static Scene world(std::string_view toml, double depth = 1) {
        return parse_scene(text_of_world(toml, depth), "test.toml");
    }

    static std::string text_of_world(std::string_view toml, double depth) {
        std::string text = fmt::format("kind = 'world'\n[world]\ndimensions = {}\n", GetParam());
        for (const char letter : toml) {
            if (letter != '~' && letter != '<' && letter != '>') {
                text += letter;
            } else if (in_3d()) {
                text += fmt::format(", {}", letter == '~' ? 0 : letter == '<' ? -depth : depth);
            }
        }
        return text;
    }

    static Scene with_balls(std::string_view toml, const std::vector<BallDef>& balls) {
        Scene scene = world(toml);
        Things things = scene.things();
        things.balls = balls;
        scene.set_things(things);
        return scene;
    }

    /// Prints the row for docs/validation.md too.
    static void expect_within(std::string_view what, double measured, double expected, double share) {
        fmt::print("| {} | {}D | {:.6g} | {:.6g} | {:.2g}% |\n", what, GetParam(), expected, measured,
                   100 * std::abs(measured / expected - 1));
        EXPECT_NEAR(measured, expected, share * std::abs(expected)) << what;
    }
};

inline std::string dimensions_name(const testing::TestParamInfo<int>& info) {
    return info.param == 2 ? "Discs" : "Spheres";
}

}  // namespace sunaba
