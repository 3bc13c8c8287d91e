#include "sim/world/amend/likeness.hpp"

#include <algorithm>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/thing_lookup.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"

namespace sunaba {
namespace {

/// What the fills up to the `last` arrival have made room for. See Walls and add_fills.
struct Heeded {
    Heeded(const Scene& scene, std::uint64_t last) {
        const Things& things = scene.things();
        std::ranges::copy_if(things.colliders, std::back_inserter(colliders),
                             [last](const ColliderDef& one) { return one.identity.arrival <= last; });
        std::ranges::copy_if(things.rigids, std::back_inserter(bodies), [last](const RigidDef& one) {
            return one.identity.arrival <= (one.form.fixed ? last : 0);
        });
        for (std::int64_t id = 0; id < scene.census().placed; ++id) {
            const BallDef& ball = placed_ball(scene, id);
            if (ball.identity.arrival == 0) balls.emplace_back(ball.position, ball.radius);
        }
    }
    bool operator==(const Heeded&) const = default;

    std::vector<ColliderDef> colliders;
    std::vector<RigidDef> bodies;
    std::vector<glm::dvec4> balls;
};

bool holds_a_grain(const Scene& scene) {
    const auto has_grain = [&scene](const auto& ids) {
        return std::ranges::any_of(ids, [&](std::int64_t id) { return id >= scene.census().placed; });
    };
    // The arms of a hinge are among the links.
    return std::ranges::any_of(scene.assembly().links,
                               [&](const LinkDef& link) {
                                   return has_grain(std::array{link.a, link.b});
                               }) ||
           std::ranges::any_of(scene.assembly().faces, has_grain, &FaceDef::balls) ||
           std::ranges::any_of(scene.things().cords, has_grain, &CordDef::balls);
}

std::vector<RigidDef> carriers_of(const Scene& scene) {
    std::vector<RigidDef> carriers;
    for (const auto& [ball, carriage] : rigids_of(scene).carried)
        carriers.push_back(scene.things().rigids[rigids_of(scene).bodies[carriage.body].def]);
    return carriers;
}

}  // namespace

const NumberedBatch* same_batch_among(std::span<const NumberedBatch> all, const Batch& batch) {
    const auto same = std::ranges::find_if(all, [&batch](const NumberedBatch& one) {
        if (id_of(one.batch) != id_of(batch)) return false;
        Batch drawn_alike = one.batch;
        drawn_alike.first_draw = batch.first_draw;
        return drawn_alike == batch;
    });
    return same != all.end() ? &*same : nullptr;
}

bool may_keep_grains(const Scene& before, const Scene& after) {
    // The count is that of the last fill, and the batches tell of that.
    const auto starts_otherwise = [&](Key key) {
        return key->effect == Effect::restart && key != Key("world.count") &&
               before.value(key) != after.value(key);
    };
    if (std::ranges::any_of(Key::all(), starts_otherwise) || after.flag("world.scattered") ||
        !std::ranges::equal(liquids_of(before.things()), liquids_of(after.things())) ||
        holds_a_grain(before) || holds_a_grain(after))
        return false;
    const std::vector<NumberedBatch> olds = batches_of(before);
    const std::vector<NumberedBatch> news = batches_of(after);
    std::optional<std::uint64_t> last_kept_fill;
    for (const NumberedBatch& fill : std::span(news).first(after.things().fills.size())) {
        if (same_batch_among(olds, fill.batch) != nullptr)
            last_kept_fill = std::max(last_kept_fill.value_or(0), fill.batch.identity.arrival);
    }
    const auto has_each_original_of = [](std::span<const NumberedBatch> all,
                                         std::span<const NumberedBatch> others) {
        return std::ranges::all_of(others, [all](const NumberedBatch& one) {
            return one.batch.identity.arrival > 0 || same_batch_among(all, one.batch) != nullptr;
        });
    };
    return has_each_original_of(olds, news) && has_each_original_of(news, olds) &&
           (!last_kept_fill || Heeded(before, *last_kept_fill) == Heeded(after, *last_kept_fill));
}

bool differ_only_in_bodies(const Scene& before, const Scene& after) {
    const auto without_bodies = [](const Scene& scene) {
        Things things = scene.things();
        // They only keep what the seed gave anyway.
        for (Batch& fill : things.fills) fill.first_draw.reset();
        for (EmitterDef& emitter : things.emitters) emitter.batch.first_draw.reset();
        things.rigids.clear();
        things.joints.clear();
        return things;
    };
    // A ball may have made way for its very twin.
    const auto id = [](const BallDef& ball) { return ball.identity.id; };
    return has_rigids(before) && has_rigids(after) && without_bodies(before) == without_bodies(after) &&
           carriers_of(before) == carriers_of(after) &&
           std::ranges::equal(before.things().balls, after.things().balls, {}, id, id);
}

}  // namespace sunaba
