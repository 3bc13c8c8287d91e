#include "core/thing_lookup.hpp"

#include <algorithm>

#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

template <class Def>
std::optional<std::size_t> find_in(const std::vector<Def>& list, ThingId id, std::size_t first_index = 0) {
    const auto found = std::ranges::find(list, id, [](const Def& def) { return id_of(def); });
    if (found == list.end()) return std::nullopt;
    return first_index + static_cast<std::size_t>(found - list.begin());
}

}  // namespace

std::optional<std::size_t> find_index(const Scene& scene, ThingId id) {
    if (id.is_null()) return std::nullopt;
    const Things& things = scene.things();
    switch (id.kind()) {
        case ThingKind::ball:
            if (const std::optional<std::size_t> index = find_in(things.balls, id)) return index;
            return find_in(things.file_balls, id, things.balls.size());
        case ThingKind::fill: return find_in(things.fills, id);
        case ThingKind::emitter: return find_in(things.emitters, id);
        case ThingKind::sink: return find_in(things.sinks, id);
        case ThingKind::collider: return find_in(things.colliders, id);
        case ThingKind::link: return find_in(scene.assembly().links, id);
        case ThingKind::hinge: return find_in(things.hinges, id);
        case ThingKind::face: return find_in(things.faces, id);
        case ThingKind::rig: return find_in(things.rigs, id);
        case ThingKind::rigid: return find_in(things.rigids, id);
        case ThingKind::joint: return find_in(things.joints, id);
        case ThingKind::cord: return find_in(things.cords, id);
        case ThingKind::body: break;
    }
    return find_in(things.bodies, id);
}

std::size_t index_of(const Scene& scene, ThingId id) {
    if (const std::optional<std::size_t> index = find_index(scene, id)) return *index;
    throw InputError("that thing is not in the scene");
}

Thing thing_of(const Scene& scene, ThingId id) {
    const std::size_t index = index_of(scene, id);
    const Things& things = scene.things();
    switch (id.kind()) {
        case ThingKind::ball: return placed_ball(scene, static_cast<std::int64_t>(index));
        case ThingKind::fill: return things.fills_ending_with(given_count(scene))[index];
        case ThingKind::emitter: return things.emitters[index];
        case ThingKind::sink: return things.sinks[index];
        case ThingKind::collider: return things.colliders[index];
        case ThingKind::link: return scene.assembly().links[index];
        case ThingKind::hinge: return things.hinges[index];
        case ThingKind::face: return things.faces[index];
        case ThingKind::rig: return things.rigs[index];
        case ThingKind::rigid: return things.rigids[index];
        case ThingKind::joint: return things.joints[index];
        case ThingKind::cord: return things.cords[index];
        case ThingKind::body: break;
    }
    return things.bodies[index];
}

std::vector<ThingId> things_named(const Scene& scene, std::string_view name) {
    std::vector<ThingId> ids;
    scene.things().visit_identities([&](const Identity& identity) {
        if (!name.empty() && identity.name == name) ids.push_back(identity.id);
    });
    return ids;
}

std::optional<ThingId> maker_of_ball(const Scene& scene, std::int64_t number) {
    const Things& things = scene.things();
    if (number < things.listed_balls()) return id_of(placed_ball(scene, number));
    if (const std::optional<std::size_t> body = scene.assembly().body_of_ball(number))
        return id_of(things.bodies[*body]);
    const std::vector<NumberedBatch> batches = batches_of(scene);
    for (std::size_t at = 0; at + 1 < batches.size(); ++at) {
        if (number < batches[at + 1].first_id) return id_of(batches[at].batch);
    }
    return std::nullopt;
}

ThingId maker_of_link(const Scene& scene, std::size_t link) {
    const std::optional<std::size_t> body = scene.assembly().body_of_link(link);
    return body ? id_of(scene.things().bodies[*body]) : id_of(scene.assembly().links.at(link));
}

}  // namespace sunaba
