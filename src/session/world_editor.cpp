#include "session/world_editor.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/typed_things.hpp"
#include "session/datum_text.hpp"
#include "session/present_pose.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// How a file of that scene would give the value.
std::string spelt(const Datum& value, std::string_view table, std::string_view key, const Scene& scene) {
    return datum_to_toml(value, dimensions_of(scene), [&](Id id) {
        const Roster roster(scene);
        if (key == "rig" && own_id(id).kind() == ThingKind::rig) return index_of(scene, own_id(id));
        const bool wants_body = table == "joint" || key == "on";
        const std::optional<Members> members = roster.members_of(id);
        if (key == "rig" || !members || members->count != 1 || members->are_bodies != wants_body) {
            throw InputError(fmt::format("{} needs the id of one {}, and got that of a {}", key,
                                         key == "rig" ? "rig"
                                         : wants_body ? "rigid body"
                                                      : "ball",
                                         roster.kind_of(id)));
        }
        const std::int64_t nameable =
            key.starts_with("tie_") ? scene.things().listed_balls() : scene.census().starting;
        if (!wants_body && std::cmp_greater_equal(members->first, nameable))
            throw InputError(fmt::format("{} cannot be a part of a {}", key, roster.kind_of(id)));
        return members->first;
    });
}

bool is_loose(const BallDef& ball) {
    return ball.group == 0 && ball.rig == not_given && !ball.on && !ball.trail && ball.liquid == 0 &&
           ball.force == glm::dvec3(0);
}

bool is_among(std::int64_t number, Members members) {
    return std::cmp_greater_equal(number, members.first) &&
           std::cmp_less(number, members.first + members.count);
}

std::vector<ThingId> cords_on(const Scene& scene, Members members) {
    std::vector<ThingId> cords;
    for (const CordDef& cord : scene.things().cords) {
        if (!members.are_bodies &&
            std::ranges::any_of(cord.balls, [members](std::int64_t ball) { return is_among(ball, members); }))
            cords.push_back(id_of(cord));
    }
    return cords;
}

/// Whether a link, a cord, a joint or a carried ball would have to go with them.
bool holds_anything(const Scene& scene, Members members) {
    const auto is_one = [members](auto number) {
        return is_among(static_cast<std::int64_t>(number), members);
    };
    if (!members.are_bodies)
        return has_faces(scene) || !cords_on(scene, members).empty() ||
               std::ranges::any_of(scene.assembly().links,
                                   [&](const LinkDef& link) { return is_one(link.a) || is_one(link.b); });
    const RigidSet& set = rigids_of(scene);
    return std::ranges::any_of(set.joint_ends,
                               [&](const auto& ends) { return std::ranges::any_of(ends, is_one); }) ||
           std::ranges::any_of(set.carried, [&](const auto& carried) { return is_one(carried.second.body); });
}

Scene with_first_draws(const Session& session) {
    Scene scene = session.scene();
    Things things = scene.things();
    const auto fix = [&draws = session.world().first_draws()](Batch& batch) {
        if (const auto found = draws.find(id_of(batch)); found != draws.end())
            batch.first_draw = found->second;
    };
    std::ranges::for_each(things.fills, fix);
    std::ranges::for_each(things.emitters, fix, &EmitterDef::batch);
    if (things != scene.things()) scene.set_things(std::move(things));
    return scene;
}

/// The ends of ropes that are tied to that ball: each rope, and whether it is its first end.
std::vector<std::pair<ThingId, bool>> ties_to(const Scene& scene, std::size_t ball) {
    std::vector<std::pair<ThingId, bool>> ties;
    for (const BodyDef& body : scene.things().bodies) {
        if (std::cmp_equal(body.tie_first, ball)) ties.emplace_back(id_of(body), true);
        if (std::cmp_equal(body.tie_last, ball)) ties.emplace_back(id_of(body), false);
    }
    return ties;
}

/// A free place among the guests. Before it makes more, it takes that of one which a sink or a pointer took
/// out.
std::size_t place_for_guest(const Session& session) {
    const Scene& scene = session.scene();
    const std::vector<BallDef>& guests = scene.things().guests;
    const auto vacant =
        static_cast<std::size_t>(std::ranges::find(guests, false, &BallDef::is_present) - guests.begin());
    if (vacant < guest_places(scene) || guests.empty()) return vacant;
    const std::vector<MemberState> states = read_members(
        session.world().buffers(), {false, static_cast<std::size_t>(first_guest(scene)), guests.size()});
    return static_cast<std::size_t>(std::ranges::find(states, false, &MemberState::is_present) -
                                    states.begin());
}

}  // namespace

Scene WorldEditor::prepared(Session& session, std::span<const Id> named) const {
    const WorldHandle handle(session);
    for (const Id id : named) handle.check(id);
    Scene scene = with_first_draws(session);
    const auto edit = [&scene](const auto& change) {
        Draft draft(scene);
        change(draft);
        scene = draft.finished();
    };
    for (const ThingId id : removed_) edit([id](Draft& draft) { draft.erase(id); });
    for (const Id id : named) {
        if (const std::optional<std::size_t> place = Roster(scene).guest_place(id))
            edit([&place](Draft& draft) { draft.list_guest(*place); });
    }
    return scene;
}

void WorldEditor::commit(Session& session, const Scene& scene) {
    session.amend(scene);
    removed_.clear();
    has_edited_ = true;
}

void WorldEditor::tidy_up(Session& session) {
    if (!has_edited_) return;
    Scene scene = prepared(session, {});
    Things things = scene.things();
    for (ColliderDef& collider : things.colliders) collider.animation.since = 0;
    for (RigidDef& rigid : things.rigids) rigid.animation.since = 0;
    scene.set_things(std::move(things));
    commit(session, scene);
    has_edited_ = false;
}

Id WorldEditor::add(Session& session, const Definition& definition) {
    std::vector<Id> named;
    for (const Setting& setting : definition.keys)
        std::ranges::copy(ids_in(setting.value), std::back_inserter(named));
    const auto read_for = [&](const Scene& scene) {
        std::string keys;
        for (const auto& [key, value] : definition.keys)
            keys += fmt::format("{} = {}\n", quote(key), spelt(value, definition.table, key, scene));
        Thing thing = parse_thing(definition.table, keys, scene);
        std::visit([this](auto& def) { identity_of(def).arrival = arrivals_ + 1; }, thing);
        return thing;
    };

    if (definition.table == "ball" && named.empty()) {
        const WorldHandle handle(session);
        BallDef ball = std::get<BallDef>(read_for(session.scene()));
        if (is_loose(ball)) {
            ball.identity.id = ThingId::fresh(ThingKind::ball);
            session.set_guest(place_for_guest(session), ball);
            ++arrivals_;
            return public_id(id_of(ball));
        }
    }
    const Scene scene = prepared(session, named);
    const Thing given = read_for(scene);
    Draft draft(scene);
    const ThingId id = add_in_present_pose(session, scene, given, draft);
    commit(session, draft.finished());
    ++arrivals_;
    // It is now where its body started.
    if (const auto* const ball = std::get_if<BallDef>(&given); ball != nullptr && ball->on)
        session.change({.first = index_of(session.scene(), id)},
                       std::array{MemberState{.placement = {ball->position}}});
    return public_id(id);
}

void WorldEditor::set(Session& session, std::span<const Id> ids, std::string_view key, const Datum& value) {
    std::vector<Id> named = ids_in(value);
    std::vector<ThingId> things;
    for (const Id id : ids) {
        if (id.part != Id::all_parts || id == Roster::poured || id == Roster::walls)
            throw InputError("only a whole thing of the scene has keys to set");
        things.push_back(own_id(named.emplace_back(id)));
    }
    Scene scene = prepared(session, named);
    if (key == "velocity" || key == "spin" || key == "swing" || key == "period")
        scene = with_animations_from_now(session, scene, things);
    commit(session,
           with_field(scene, things, key, spelt(value, Roster(scene).kind_of(ids.front()), key, scene)));
}

void WorldEditor::remove(Session& session, Id id) {
    WorldHandle handle(session);
    handle.check(id);
    if (id.whole() == Roster::walls) throw InputError("the walls go only with world.bounds");
    if (const std::optional<std::size_t> place = handle.roster().guest_place(id))
        return session.set_guest(*place, vacated(session.scene().things().guests[*place]));

    const std::optional<Members> members = handle.roster().members_of(id);
    const bool is_fixed =
        members && members->are_bodies && rigids_of(session.scene()).bodies[members->first].is_fixed();
    if (id.part != Id::all_parts && is_fixed) throw InputError("a fixed text can only be removed whole");
    if (id.part != Id::all_parts || id == Roster::poured) return handle.take_out(id);
    const bool is_single = own_id(id).kind() == ThingKind::ball || own_id(id).kind() == ThingKind::rigid;
    if (is_single && !is_fixed && !holds_anything(session.scene(), members.value())) {
        handle.take_out(id);
        has_edited_ = true;
        return removed_.push_back(own_id(id));
    }
    const bool is_ball = own_id(id).kind() == ThingKind::ball;
    const auto ties =
        is_ball ? ties_to(session.scene(), members.value().first) : std::vector<std::pair<ThingId, bool>>();
    const std::vector<MemberState> last = ties.empty() ? std::vector<MemberState>() : handle.parts_of(id);
    Draft draft(prepared(session, {}));
    // A draft would keep a cord that has lost a pulley, and measure it anew from the start.
    for (const ThingId cord : cords_on(session.scene(), members.value_or(Members{.count = 0})))
        draft.erase(cord);
    draft.erase(own_id(id));
    commit(session, draft.finished());
    // Each of those ropes has got an end of its own, which goes on from where the ball was.
    for (const auto& [rope, is_first] : ties) {
        const Members points = Roster(session.scene()).members_of(public_id(rope)).value();
        session.change({.first = is_first ? points.first : points.first + points.count - 1}, last);
    }
}

}  // namespace sunaba
