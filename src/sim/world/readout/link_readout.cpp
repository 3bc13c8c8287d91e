#include "sim/world/readout/link_readout.hpp"

#include <cmath>
#include <functional>

#include <glm/geometric.hpp>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

std::vector<LinkState> read_links(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan,
                                  std::span<const glm::vec4> balls) {
    const std::vector<LinkDef>& links = scene.assembly().links;
    if (links.empty()) return {};
    const auto loads = buffers["link_loads"].read<glm::vec4>();
    const double seconds = static_cast<double>(*buffers.tick) * tick_seconds(scene);
    std::vector<LinkState> states(links.size());
    for (std::size_t id = 0; id < links.size(); ++id) {
        const LinkDef& link = links[id];
        LinkState& state =
            states[id] = {id, static_cast<std::uint32_t>(link.a), static_cast<std::uint32_t>(link.b)};
        const double wave = std::sin(2 * std::numbers::pi * (seconds / link.period + link.phase));
        state.length = glm::distance(glm::dvec3(balls[state.a]), glm::dvec3(balls[state.b]));
        state.rest_length = plan.length_of(id) * (1 + link.amplitude * wave);
        state.is_broken = loads[plan.slot_of(id)].w == layout::link_gone;
        if (state.is_broken) continue;
        const double stretch = state.length - state.rest_length;
        state.strain =
            stretch / (state.rest_length > 0 ? state.rest_length : balls[state.a].w + balls[state.b].w);
        state.tension = loads[plan.slot_of(id)].w;
        state.energy = std::max(link.law.stiffness, 0.0) * stretch * stretch / 2;
    }
    return states;
}

Table read_joints(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan,
                  std::span<const glm::vec4> balls) {
    const auto turns = buffers["bone_turns"].read<glm::vec4>();
    const std::vector<glm::uvec2> bones(plan.bones().begin(), plan.bones().end());
    const auto link_of = [&](const glm::uvec2& bone) -> const LinkDef& {
        return scene.assembly().links[plan.link_in(bone.x)];
    };
    Columns<glm::uvec2> columns{bones};
    columns.add("joint", [&](const glm::uvec2& bone) { return link_of(bone).a; });
    columns.add("tip", [&](const glm::uvec2& bone) { return link_of(bone).b; });
    columns.add("parent",
                [&](const glm::uvec2& bone) { return bone.y > 0 ? link_of(bones[bone.y - 1]).a : -1; });
    columns.add_vector({"x", "y", "z"}, [&](const glm::uvec2& bone) {
        return balls[static_cast<std::size_t>(link_of(bone).a)];
    });
    constexpr std::array<std::string_view, 8> names{"qx",       "qy",       "qz",       "qw",
                                                    "world_qx", "world_qy", "world_qz", "world_qw"};
    for (std::size_t at = 0; at < names.size(); ++at) {
        columns.table.push_back(make_column(names.at(at), bones.size(), [&](std::size_t bone) {
            return turns[2 * bone + at / 4][static_cast<int>(at % 4)] + 0.0;
        }));
    }
    return std::move(columns.table);
}

Table table_of(const std::vector<LinkState>& links) {
    Columns<LinkState> columns{links};
    columns.add("link", std::mem_fn(&LinkState::id));
    columns.add("a", std::mem_fn(&LinkState::a));
    columns.add("b", std::mem_fn(&LinkState::b));
    columns.add("length", std::mem_fn(&LinkState::length));
    columns.add("rest_length", std::mem_fn(&LinkState::rest_length));
    columns.add("strain", std::mem_fn(&LinkState::strain));
    columns.add("tension", std::mem_fn(&LinkState::tension));
    columns.add("broken", std::mem_fn(&LinkState::is_broken));
    return std::move(columns.table);
}

}  // namespace sunaba
