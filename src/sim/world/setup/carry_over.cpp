#include "sim/world/setup/carry_over.hpp"

#include <map>
#include <set>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {
namespace {

constexpr std::int64_t is_new = -1;

std::array<double, 6> start_of(const BallDef& ball) {
    return {ball.position.x, ball.position.y, ball.position.z,
            ball.velocity.x, ball.velocity.y, ball.velocity.z};
}

/// For each ball of `after`, its id in `before`.
std::vector<std::int64_t> earlier_ids(const Scene& before, const Scene& after, std::size_t ball_total) {
    std::vector<std::int64_t> ids(ball_total, is_new);
    std::multimap<std::array<double, 6>, std::int64_t> unclaimed;
    for (std::int64_t id = 0; id < before.census().placed; ++id)
        unclaimed.emplace(start_of(placed_ball(before, id)), id);
    for (std::int64_t id = 0; id < after.census().placed; ++id) {
        const auto same = unclaimed.equal_range(start_of(placed_ball(after, id)));
        if (same.first != same.second)
            ids[static_cast<std::size_t>(id)] = unclaimed.extract(same.first).mapped();
    }

    const auto pair_off = [&ids](const NumberedBatch& now, const NumberedBatch& old) {
        for (std::int64_t at = 0; at < std::min(now.batch.count, old.batch.count); ++at)
            ids[static_cast<std::size_t>(now.first_id + at)] = old.first_id + at;
    };
    std::vector<NumberedBatch> olds = batches_of(before);
    std::vector<NumberedBatch> news = batches_of(after);
    pair_off(news.back(), olds.back());  // the poured balls
    olds.pop_back();
    news.pop_back();
    for (const NumberedBatch& now : news) {
        // Another colour leaves the grains where they are.
        const auto old = std::ranges::find_if(olds, [&now](NumberedBatch one) {
            one.batch.look = now.batch.look;
            return one.batch == now.batch;
        });
        if (old == olds.end()) continue;
        pair_off(now, *old);
        olds.erase(old);
    }
    return ids;
}

template <class Element>
void write(Buffer& buffer, const std::vector<Element>& elements) {
    buffer.write(std::as_bytes(std::span(elements)));
}

}  // namespace

Moment moment_of(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan) {
    Moment moment{scene,
                  buffers["positions"].read<glm::vec4>(),
                  buffers["motions"].read<glm::vec4>(),
                  buffers["orientations"].read<glm::vec4>(),
                  buffers["statuses"].read<std::uint32_t>(),
                  buffers["sources"].read<glm::uvec4>()};
    const auto loads = buffers["link_loads"].read<glm::vec4>();
    const std::vector<LinkDef>& links = scene.assembly().links;
    for (std::size_t link = 0; link < links.size(); ++link) {
        if (loads[plan.slot_of(link)].w == layout::link_gone)
            moment.broken_links.push_back({links[link].a, links[link].b});
    }
    return moment;
}

void carry_over(const Moment& moment, const Scene& scene, WorldBuffers& buffers, const LinkPlan& plan) {
    Moment now = moment_of(scene, buffers, plan);
    const std::vector<std::int64_t> ids = earlier_ids(moment.scene, scene, buffers.ball_total);
    const std::size_t texels = buffers.twist_texels();
    for (std::size_t id = 0; id < ids.size(); ++id) {
        if (ids[id] == is_new) continue;
        const auto old = static_cast<std::size_t>(ids[id]);
        const float inverse_mass = now.motions[id * texels].w;
        now.positions[id] = {glm::vec3(moment.positions[old]), now.positions[id].w};
        now.orientations[id] = moment.orientations[old];
        now.statuses[id] =
            (now.statuses[id] & layout::status_sleepless) | (moment.statuses[old] & layout::status_present);
        for (std::size_t texel = 0; texel < texels && inverse_mass > 0; ++texel)
            now.motions[id * texels + texel] = moment.motions[old * texels + texel];
        now.motions[id * texels].w = inverse_mass;
    }
    // Pouring goes on with the oldest ball.
    glm::uvec4& pouring = now.sources[scene.things().emitters.size()];
    pouring.z = moment.sources[moment.scene.things().emitters.size()].z % std::max(pouring.y, 1U);
    write(buffers["positions"], now.positions);
    write(buffers["motions"], now.motions);
    buffers["earlier_motions"].copy_from(buffers["motions"]);
    write(buffers["orientations"], now.orientations);
    write(buffers["statuses"], now.statuses);
    write(buffers["sources"], now.sources);

    const std::set<std::array<std::int64_t, 2>> broken(moment.broken_links.begin(),
                                                       moment.broken_links.end());
    const std::vector<LinkDef>& links = scene.assembly().links;
    std::vector<glm::vec4> loads(links.size(), glm::vec4(0));
    for (std::size_t link = 0; link < links.size(); ++link) {
        if (broken.contains(
                {ids[static_cast<std::size_t>(links[link].a)], ids[static_cast<std::size_t>(links[link].b)]}))
            loads[plan.slot_of(link)].w = layout::link_gone;
    }
    write(buffers["link_loads"], loads);
}

}  // namespace sunaba
