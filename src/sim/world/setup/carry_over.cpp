#include "sim/world/setup/carry_over.hpp"

#include <map>

#include "core/thing_lookup.hpp"
#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {
namespace {

constexpr std::int64_t is_new = -1;

/// A ball that is given one by one, and what it is known by.
struct Single {
    std::int64_t id;
    std::pair<ThingId, std::array<double, 3>> key;
    std::array<glm::dvec3, 2> motion;  ///< Its velocity and its spin at the start.
};

std::vector<Single> singles_of(const Scene& scene, Sameness sameness) {
    std::vector<Single> singles;
    const auto add = [&](std::int64_t id, const BallDef& ball, ThingId maker) {
        singles.push_back({id,
                           {sameness == Sameness::by_id ? maker : ThingId(),
                            {ball.position.x, ball.position.y, ball.position.z}},
                           {ball.velocity, ball.spin}});
    };
    for (std::int64_t id = 0; id < scene.census().placed; ++id)
        add(id, placed_ball(scene, id), maker_of_ball(scene, id).value());
    for (std::int64_t id = first_guest(scene); const BallDef& guest : scene.things().guests) {
        if (guest.is_present) add(id, guest, id_of(guest));
        ++id;
    }
    return singles;
}

/// Another name or colour leaves the grains where they are, and so does another limit of pouring.
bool is_same_batch(Batch old, const Batch& now, Sameness sameness) {
    if (old.is_store && now.is_store) old.count = now.count;
    if (sameness == Sameness::by_id) {
        return id_of(old) == id_of(now) && old.is_store == now.is_store && old.box == now.box &&
               old.shape == now.shape && old.velocity == now.velocity && old.radius == now.radius &&
               old.count == now.count;
    }
    old.identity = now.identity;
    old.look = now.look;
    old.pour_limit = now.pour_limit;
    // A liquid flows on, however thick or heavy it is made.
    if (old.is_liquid() && now.is_liquid()) {
        old.law = now.law;
        old.density = now.density;
        old.liquid = now.liquid;
    }
    return old == now;
}

struct EarlierBalls {
    std::vector<std::int64_t> ids;  ///< For each ball of the edited scene, its id in the moment.
    std::map<std::int64_t, Renewal> renewed{};
};

EarlierBalls earlier_balls(const Moment& moment, const Scene& after, std::size_t ball_total) {
    const Scene& before = moment.scene;
    EarlierBalls kin{std::vector(ball_total, is_new)};
    std::vector<std::int64_t>& ids = kin.ids;
    std::multimap<decltype(Single::key), Single> unclaimed;
    for (const Single& old : singles_of(before, moment.sameness)) unclaimed.emplace(old.key, old);
    std::vector<Single> singles = singles_of(after, moment.sameness);
    // Of two that start in one place, each is first matched by its motion too.
    for (const bool by_motion : {true, false}) {
        std::erase_if(singles, [&](const Single& now) {
            const auto [first, last] = unclaimed.equal_range(now.key);
            const auto same = std::find_if(first, last, [&](const auto& old) {
                if (by_motion) return old.second.motion == now.motion;
                return moment.sameness == Sameness::by_start || old.second.motion[0] == now.motion[0];
            });
            if (same == last) return false;
            ids[static_cast<std::size_t>(now.id)] = same->second.id;
            if (!by_motion)
                kin.renewed[now.id] = {same->second.motion[0] != now.motion[0],
                                       same->second.motion[1] != now.motion[1]};
            unclaimed.erase(same);
            return true;
        });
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
    // Stores may differ in nothing but their names, so those are matched first.
    for (const bool by_name : {true, false}) {
        std::erase_if(news, [&](const NumberedBatch& now) {
            if (by_name && !now.batch.is_store) return false;
            const auto old = std::ranges::find_if(olds, [&](const NumberedBatch& one) {
                return (!by_name || one.batch.identity.name == now.batch.identity.name) &&
                       is_same_batch(one.batch, now.batch, moment.sameness);
            });
            if (old == olds.end()) return false;
            pair_off(now, *old);
            olds.erase(old);
            return true;
        });
    }
    return kin;
}

/// Pouring goes on with the oldest ball.
void carry_stores_over(const Moment& moment, std::span<const std::int64_t> earlier,
                       std::span<glm::uvec4> sources) {
    for (glm::uvec4& store : sources) {
        if (store.w == 0 || store.y == 0) continue;
        const auto same = std::ranges::find_if(
            moment.sources, [&](glm::uvec4 old) { return old.y > 0 && old.x == earlier[store.x]; });
        if (same != moment.sources.end()) store.z = same->z % store.y;
    }
}

/// A broken link stays broken. In a program's edit the others keep their loads too.
void carry_links_over(const Moment& moment, const Scene& scene, std::span<const std::int64_t> earlier,
                      WorldBuffers& buffers, const LinkPlan& plan) {
    const bool by_id = moment.sameness == Sameness::by_id;
    const auto key_of = [by_id](const LinkDef& link, std::int64_t a, std::int64_t b) {
        return std::tuple(a, b, by_id ? id_of(link) : ThingId());
    };
    std::multimap<std::tuple<std::int64_t, std::int64_t, ThingId>, glm::vec4> unclaimed;
    for (auto load = moment.link_loads.begin(); const LinkDef& old : moment.scene.assembly().links)
        unclaimed.emplace(key_of(old, old.a, old.b), *load++);
    std::vector<glm::vec4> loads(scene.assembly().links.size(), glm::vec4(0));
    for (std::size_t id = 0; const LinkDef& link : scene.assembly().links) {
        const auto same = unclaimed.extract(key_of(link, earlier[static_cast<std::size_t>(link.a)],
                                                   earlier[static_cast<std::size_t>(link.b)]));
        glm::vec4& load = loads[plan.slot_of(id++)];
        if (same && same.mapped().w == layout::link_gone) {
            load.w = layout::link_gone;
        } else if (same && by_id) {
            load = same.mapped();
        }
    }
    buffers["link_loads"].write_at(0, loads);
}

/// They keep their loads, and their turns round their pulleys.
void carry_cords_over(const Moment& moment, const Scene& scene, std::span<const std::int64_t> earlier,
                      WorldBuffers& buffers, const CordPlan& plan) {
    const std::vector<CordDef>& olds = moment.scene.things().cords;
    const auto earlier_id = [earlier](std::int64_t ball) { return earlier[static_cast<std::size_t>(ball)]; };
    for (std::size_t id = 0; const CordDef& cord : scene.things().cords) {
        const auto same = std::ranges::find_if(olds, [&](const CordDef& old) {
            return old.made_at == cord.made_at && std::ranges::equal(cord.balls, old.balls, {}, earlier_id);
        });
        if (same != olds.end())
            buffers["cord_loads"].write_at(
                plan.slot_of(id),
                std::vector{moment.cord_loads[static_cast<std::size_t>(same - olds.begin())]});
        ++id;
    }
}

}  // namespace

Moment moment_of(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan) {
    Moment moment{scene,
                  buffers["positions"].read<glm::vec4>(),
                  buffers["motions"].read<glm::vec4>(),
                  buffers["orientations"].read<glm::vec4>(),
                  buffers["statuses"].read<std::uint32_t>(),
                  buffers["sources"].read<glm::uvec4>()};
    if (buffers.with_liquid) moment.films = buffers["films"].read<glm::vec4>();
    const auto loads = buffers["link_loads"].read<glm::vec4>();
    for (std::size_t link = 0; link < scene.assembly().links.size(); ++link)
        moment.link_loads.push_back(loads[plan.slot_of(link)]);
    moment.cord_loads = plan.cords().read_loads(buffers);
    return moment;
}

std::vector<std::int64_t> carry_over(const Moment& moment, const Scene& scene, WorldBuffers& buffers,
                                     const LinkPlan& plan) {
    Moment now = moment_of(scene, buffers, plan);
    auto [ids, renewed] = earlier_balls(moment, scene, buffers.ball_total);
    const std::size_t texels = buffers.twist_texels();
    for (std::size_t id = 0; id < ids.size(); ++id) {
        if (ids[id] == is_new) continue;
        const auto old = static_cast<std::size_t>(ids[id]);
        const float inverse_mass = now.motions[id * texels].w;
        now.positions[id] = {glm::vec3(moment.positions[old]), now.positions[id].w};
        now.orientations[id] = moment.orientations[old];
        now.statuses[id] =
            (now.statuses[id] & layout::status_sleepless) | (moment.statuses[old] & layout::status_present);
        const auto renewal = renewed.find(static_cast<std::int64_t>(id));
        if (inverse_mass > 0)
            carry_motion(std::span(moment.motions).subspan(old * texels, texels),
                         std::span(now.motions).subspan(id * texels, texels),
                         renewal != renewed.end() ? renewal->second : Renewal());
        now.motions[id * texels].w = inverse_mass;
        // Its foam and its pressure, or its wetness and the cohesion of that.
        if (!now.films.empty() && !moment.films.empty() && (now.films[id].w < 0) == (moment.films[old].w < 0))
            now.films[id] = {now.films[id].x, moment.films[old].y, moment.films[old].z, now.films[id].w};
    }
    carry_stores_over(moment, ids, now.sources);
    if (!now.films.empty()) buffers["films"].write_at(0, now.films);
    buffers["positions"].write_at(0, now.positions);
    buffers["motions"].write_at(0, now.motions);
    buffers["earlier_motions"].copy_from(buffers["motions"]);
    buffers["orientations"].write_at(0, now.orientations);
    buffers["statuses"].write_at(0, now.statuses);
    buffers["sources"].write_at(0, now.sources);
    carry_links_over(moment, scene, ids, buffers, plan);
    carry_cords_over(moment, scene, ids, buffers, plan.cords());
    return std::move(ids);
}

}  // namespace sunaba
