#include "core/draft.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/rigid/refit.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

template <class Element>
void erase_at(std::vector<Element>& list, std::size_t index) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

template <class Element>
void append(std::vector<Element>& list, const std::vector<Element>& from, std::size_t first,
            std::size_t count) {
    const std::span<const Element> part = std::span(from).subspan(first, count);
    list.insert(list.end(), part.begin(), part.end());
}

/// After the others of its kind, as a scene file gives them. Returns its place.
template <class Def, class Kind>
std::size_t insert_by(std::vector<Def>& list, const Def& def, Kind Def::*kind) {
    const auto place = list.insert(std::ranges::upper_bound(list, def.*kind, {}, kind), def);
    return static_cast<std::size_t>(place - list.begin());
}

template <class Def>
Def with_id(Def def, ThingId id) {
    identity_of(def).id = id;
    return def;
}

}  // namespace

void untie(BodyDef& body, bool first, glm::dvec3 place) {
    (first ? body.tie_first : body.tie_last) = not_given;
    if (!body.ends_on_path) (first ? body.path.front() : body.path.back()) = place;
    for (std::int64_t& point : body.pinned) {
        if (first == (point >= 0)) point += first ? 1 : -1;
    }
}

void renumber(Things& things, const std::function<std::int64_t(std::int64_t)>& new_number) {
    const auto move = [&](std::int64_t& number) {
        number = number == not_given ? number : new_number(number);
    };
    const auto holds_none = [](const std::vector<std::int64_t>& numbers) {
        return std::ranges::count(numbers, not_given) > 0;
    };
    for (LinkDef& link : things.links) {
        for (std::int64_t* number : {&link.a, &link.b}) move(*number);
    }
    for (HingeDef& hinge : things.hinges) {
        for (std::int64_t* number : {&hinge.a, &hinge.pivot, &hinge.b}) move(*number);
        std::ranges::for_each(hinge.axis_balls, move);
    }
    for (FaceDef& face : things.faces) std::ranges::for_each(face.balls, move);
    for (CordDef& cord : things.cords) {
        std::ranges::for_each(cord.balls, move);
        // It does without a pulley, but not without an end.
        if (!cord.balls.empty() && holds_none({cord.balls.front(), cord.balls.back()})) cord.balls.clear();
        std::erase(cord.balls, not_given);
    }
    std::erase_if(things.cords, [](const CordDef& cord) { return cord.balls.empty(); });
    for (BodyDef& body : things.bodies) {
        for (std::int64_t* number : {&body.tie_first, &body.tie_last}) move(*number);
    }
    std::erase_if(things.links, [](const LinkDef& link) { return std::min(link.a, link.b) == not_given; });
    std::erase_if(things.hinges, [&](const HingeDef& hinge) {
        return holds_none({hinge.a, hinge.pivot, hinge.b}) || holds_none(hinge.axis_balls);
    });
    std::erase_if(things.faces, [&](const FaceDef& face) { return holds_none(face.balls); });
}

void renumber_rigids(Things& things, const RigidSet& named,
                     const std::function<std::int64_t(std::int64_t)>& new_id) {
    if (things.joints.empty() && named.carried.empty()) return;
    std::vector<std::string_view> names;
    std::map<std::string_view, std::int64_t> counts;
    for (const RigidDef& rigid : things.rigids) {
        names.insert(names.end(), static_cast<std::size_t>(rigid.body_count()), rigid.identity.name);
        counts[rigid.identity.name] += rigid.body_count();
    }
    // One that was known by its name still is, if that name is its own.
    const auto moved = [&](const RigidRef& old, std::int64_t old_id) {
        const std::int64_t id = old ? new_id(old_id) : not_given;
        if (id == not_given) return RigidRef();
        const std::string_view name = names.at(static_cast<std::size_t>(id));
        const bool is_named = !old->name.empty() && !name.empty() && counts[name] == 1;
        return RigidRef(is_named ? RigidName{std::string(name)} : RigidName{.id = id});
    };
    for (const auto& [ball, carriage] : named.carried) {
        RigidRef& on = things.balls.at(static_cast<std::size_t>(ball)).on;
        on = moved(on, static_cast<std::int64_t>(carriage.body));
    }
    for (auto ends = named.joint_ends.begin(); JointDef & joint : things.joints) {
        const auto [a, b] = *ends++;
        joint.b = moved(joint.b, b);
        joint.a = joint.b || b == not_given ? moved(joint.a, a) : RigidRef();
    }
    std::erase_if(things.joints, [](const JointDef& joint) { return !joint.a; });
}

void sever(Things& things, const std::vector<std::array<std::int64_t, 2>>& pairs) {
    const std::set<std::array<std::int64_t, 2>> cuts(pairs.begin(), pairs.end());
    const auto is_cut = [&cuts](std::array<std::int64_t, 2> ends) {
        return cuts.contains(ends) || cuts.contains({ends[1], ends[0]});
    };
    std::erase_if(things.links, [&](const LinkDef& link) { return is_cut({link.a, link.b}); });
    std::erase_if(things.hinges,
                  [&](const HingeDef& hinge) { return std::ranges::any_of(hinge.arms(), is_cut); });
    std::erase_if(things.faces, [&](const FaceDef& face) {
        const std::vector<std::int64_t>& numbers = face.balls;
        return is_cut({numbers[0], numbers[1]}) || is_cut({numbers[1], numbers[2]}) ||
               is_cut({numbers[2], numbers[0]});
    });
}

Scene Draft::finished() const {
    Scene scene = scene_;
    scene.set_things(things_);
    if (scene.kind() == Kind::world && !poured_in(scene)) scene.set("world.pour", std::string());
    check_references(scene.things(), scene.assembly(), scene.census().starting);
    return scene;
}

std::int64_t Draft::number_of(ThingId ball) const {
    const auto found = std::ranges::find(things_.balls, ball, id_of<BallDef>);
    if (found == things_.balls.end()) throw InputError("that ball is not in the scene");
    return found - things_.balls.begin();
}

std::int64_t Draft::number_now(std::int64_t number) const {
    for (const auto& move : moves_) number = number == not_given ? number : move(number);
    return number;
}

void Draft::move_numbers(const std::function<std::int64_t(std::int64_t)>& new_number) {
    renumber(things_, new_number);
    moves_.push_back(new_number);
}

void Draft::splice(std::int64_t first, std::int64_t removed, std::int64_t added) {
    move_numbers([=](std::int64_t number) -> std::int64_t {
        if (number < first) return number;
        return number < first + removed ? not_given : number - removed + added;
    });
}

void Draft::list_file_balls() {
    append(things_.balls, things_.file_balls, 0, things_.file_balls.size());
    things_.file_balls.clear();
    things_.balls_file.clear();
}

// The rods that a hinge was given would go with it.
void Draft::list_hinge_arms() {
    if (things_.hinges.empty()) return;
    const Assembly whole = assembly();
    const std::size_t first = whole.bodies.empty()
                                  ? things_.links.size()
                                  : whole.bodies.back().first_link + whole.bodies.back().links;
    append(things_.links, whole.links, first, whole.links.size() - first);
}

void Draft::unpack(std::size_t body) {
    list_file_balls();
    const Assembly whole = assembly();
    const Share share = whole.bodies.at(body);
    const std::int64_t end = things_.listed_balls();
    append(things_.balls, whole.points, static_cast<std::size_t>(share.first_id - end),
           static_cast<std::size_t>(share.points));
    append(things_.links, whole.links, share.first_link, share.links);
    append(things_.faces, whole.faces, share.first_face, share.faces);
    erase_at(things_.bodies, body);
    move_numbers([=](std::int64_t number) {
        if (number < end || number >= share.first_id + share.points) return number;
        return number < share.first_id ? number + share.points : number - share.first_id + end;
    });
}

std::int64_t Draft::listed(std::int64_t number) {
    if (const std::optional<std::size_t> body = assembly().body_of_ball(number_now(number))) unpack(*body);
    return number_now(number);
}

void Draft::list_guest(std::size_t place) {
    BallDef& guest = things_.guests.at(place);
    splice(std::ssize(things_.balls), 0, 1);
    things_.balls.push_back(guest);
    guest = vacated(guest);
}

void Draft::replace_ball(std::size_t number, const BallDef& ball) {
    if (number >= things_.balls.size()) list_file_balls();
    things_.balls.at(number) = ball;
}

ThingId Draft::add(const BallDef& ball) {
    splice(std::ssize(things_.balls), 0, 1);
    return id_of(things_.balls.emplace_back(with_id(ball, ThingId::fresh(ThingKind::ball))));
}

ThingId Draft::add(const BodyDef& body) {
    const ThingId id = ThingId::fresh(ThingKind::body);
    const std::size_t index = insert_by(things_.bodies, with_id(body, id), &BodyDef::form);
    const Share share = assembly().bodies[index];
    splice(share.first_id, 0, share.points);
    return id;
}

ThingId Draft::add(const ColliderDef& collider) {
    if (things_.colliders.size() >= max_colliders)
        throw InputError(fmt::format("this collider is past the limit of {}", max_colliders));
    const ThingId id = ThingId::fresh(ThingKind::collider);
    insert_by(things_.colliders, with_id(collider, id), &ColliderDef::shape);
    return id;
}

ThingId Draft::add(const Batch& fill) {
    if (!things_.fills.empty()) resize_fill(0, things_.fills_ending_with(given_count(scene_)).front().count);
    const auto place = things_.fills.end() - (fill.is_liquid() ? 0 : std::ssize(liquids_of(things_)));
    return id_of(*things_.fills.insert(place, with_id(fill, ThingId::fresh(ThingKind::fill))));
}

ThingId Draft::add(const Thing& thing) {
    const auto append_to = [&]<class Def>(std::vector<Def>& list, ThingKind kind, std::size_t limit) {
        if (list.size() >= limit)
            throw InputError(fmt::format("this [[{}]] is past the limit of {}", list_of(thing), limit));
        return id_of(list.emplace_back(with_id(std::get<Def>(thing), ThingId::fresh(kind))));
    };
    switch (const auto kind = static_cast<ThingKind>(thing.index())) {
        case ThingKind::ball: return add(std::get<BallDef>(thing));
        case ThingKind::fill: return add(std::get<Batch>(thing));
        case ThingKind::emitter: return append_to(things_.emitters, kind, max_emitters);
        case ThingKind::sink: return append_to(things_.sinks, kind, max_sinks);
        case ThingKind::collider: return add(std::get<ColliderDef>(thing));
        case ThingKind::link: return append_to(things_.links, kind, max_links);
        case ThingKind::hinge: return append_to(things_.hinges, kind, max_links);
        case ThingKind::face: return append_to(things_.faces, kind, max_links);
        case ThingKind::rig: return append_to(things_.rigs, kind, max_rigs);
        case ThingKind::rigid: return append_to(things_.rigids, kind, max_rigids);
        case ThingKind::joint: return append_to(things_.joints, kind, max_joints);
        case ThingKind::cord: return append_to(things_.cords, kind, max_cords);
        case ThingKind::body: break;
    }
    return add(std::get<BodyDef>(thing));
}

// world.count belongs to whichever fill is last, so it is first written into that one.
void Draft::resize_fill(std::size_t index, std::int64_t count) {
    const NumberedBatch old = batches_of(scene_).at(index);
    things_.fills = things_.fills_ending_with(given_count(scene_));
    scene_.set("world.count", std::string(automatic));
    const std::int64_t kept = std::min(old.batch.count, count);
    splice(old.first_id + kept, old.batch.count - kept, count - kept);
}

void Draft::replace_body(std::size_t index, const BodyDef& body) {
    const Share before = assembly().bodies.at(index);
    const bool was_tied = things_.bodies[index].tie_first != not_given;
    things_.bodies[index] = body;
    const std::int64_t points = assembly().bodies[index].points;
    const std::int64_t gained_in_front = (was_tied ? 1 : 0) - (body.tie_first != not_given ? 1 : 0);
    move_numbers([=](std::int64_t number) -> std::int64_t {
        const std::int64_t at = number - before.first_id;
        if (at < 0) return number;
        if (at >= before.points) return number - before.points + points;
        return at + gained_in_front >= 0 && at + gained_in_front < points ? number + gained_in_front
                                                                          : not_given;
    });
}

void Draft::toggle_pin(std::int64_t number) {
    const bool pins = !placed_ball(scene_, number).pinned;
    if (const std::optional<std::size_t> index = scene_.assembly().body_of_ball(number)) {
        const Share share = scene_.assembly().bodies[*index];
        std::vector<std::int64_t>& pinned = things_.bodies[*index].pinned;
        std::erase_if(pinned, [&](std::int64_t at) {
            return (at + share.points) % share.points == number - share.first_id;
        });
        if (pins)
            pinned.push_back(number + 1 == share.first_id + share.points ? -1 : number - share.first_id);
        if (assembly().ball(things_, number).pinned == pins) return;
    }
    const auto at = static_cast<std::size_t>(listed(number));
    if (at >= things_.balls.size()) list_file_balls();
    things_.balls[at].pinned = pins;
}

void Draft::cut(const std::vector<std::size_t>& links) {
    std::set<std::size_t, std::greater<>> bodies;
    for (const std::size_t link : links) {
        if (const std::optional<std::size_t> body = scene_.assembly().body_of_link(link))
            bodies.insert(*body);
    }
    list_hinge_arms();
    for (const std::size_t body : bodies) unpack(body);
    std::vector<std::array<std::int64_t, 2>> pairs(links.size());
    std::ranges::transform(links, pairs.begin(), [this](std::size_t index) {
        const LinkDef& link = scene_.assembly().links.at(index);
        return std::array{number_now(link.a), number_now(link.b)};
    });
    sever(things_, pairs);
}

void Draft::erase_ball(std::size_t number) {
    if (number >= things_.balls.size()) list_file_balls();
    list_hinge_arms();
    // A rope that was tied to it gets an end of its own there.
    for (std::size_t index = 0; index < things_.bodies.size(); ++index) {
        BodyDef body = things_.bodies[index];
        for (const bool first : {true, false}) {
            if ((first ? body.tie_first : body.tie_last) != static_cast<std::int64_t>(number)) continue;
            untie(body, first, things_.balls[number].position);
            replace_body(index, body);
        }
    }
    erase_at(things_.balls, number);
    splice(static_cast<std::int64_t>(number), 1, 0);
}

void Draft::erase_fill(std::size_t index) {
    resize_fill(index, 0);
    const Batch gone = things_.fills[index];
    const std::int64_t number = liquid_number(things_, gone);
    erase_at(things_.fills, index);
    if (number == 0) return;
    // A liquid takes its emitters and its single particles along.
    std::erase_if(things_.emitters, [this](const EmitterDef& emitter) {
        return !emitter.batch.liquid.empty() && liquid_named(things_, emitter.batch.liquid) == nullptr;
    });
    if (std::ranges::any_of(things_.file_balls,
                            [number](const BallDef& ball) { return ball.liquid >= number; }))
        list_file_balls();
    std::vector<std::int64_t> new_numbers;
    new_numbers.reserve(things_.balls.size());
    for (std::int64_t kept = 0; const BallDef& ball : things_.balls)
        new_numbers.push_back(ball.liquid == number ? not_given : kept++);
    const auto erased = static_cast<std::int64_t>(
        std::erase_if(things_.balls, [number](const BallDef& ball) { return ball.liquid == number; }));
    for (BallDef& ball : things_.balls) ball.liquid -= ball.liquid > number ? 1 : 0;
    move_numbers([=](std::int64_t old) {
        return old < std::ssize(new_numbers) ? new_numbers[static_cast<std::size_t>(old)] : old - erased;
    });
}

void Draft::replace_fill(std::size_t index, const Batch& fill) {
    resize_fill(index, fill.count);
    const std::string old_name = std::exchange(things_.fills[index], fill).identity.name;
    if (old_name.empty() ||
        std::ranges::count(things_.fills, old_name, [](const Batch& one) { return one.identity.name; }) > 0)
        return;
    // What named it follows its new name.
    for (EmitterDef& emitter : things_.emitters) {
        if (emitter.batch.liquid == old_name && !fill.identity.name.empty())
            emitter.batch.liquid = fill.identity.name;
    }
    if (scene_.text("world.pour") == old_name) scene_.set("world.pour", fill.identity.name);
}

void Draft::erase_rig(std::size_t index) {
    const auto gone = static_cast<std::int64_t>(index);
    const auto follow = [gone](BallDef& ball) {
        if (ball.rig >= gone) ball.rig = ball.rig == gone ? not_given : ball.rig - 1;
    };
    std::ranges::for_each(things_.balls, follow);
    std::ranges::for_each(things_.bodies, follow, &BodyDef::point);
    erase_at(things_.rigs, index);
}

void Draft::replace_rigid(std::size_t index, const RigidDef* rigid) {
    const RigidSet& before = scene_.assembly().rigids;
    const RigidDef& old = scene_.things().rigids.at(index);
    const auto first = static_cast<std::int64_t>(before.first_of(index));
    const std::int64_t count = rigid != nullptr ? rigid->body_count() : 0;
    if (rigid == nullptr) {
        erase_at(things_.rigids, index);
    } else {
        things_.rigids[index] = *rigid;
        // What it carries goes where it goes, and so do the joints whose a it is.
        const Refit refit(old, *rigid, *before.bodies[before.first_of(index)].geometry, is_3d(scene_));
        for (const auto& [ball, carriage] : before.carried) {
            if (before.bodies[carriage.body].def == index)
                refit.move(things_.balls.at(static_cast<std::size_t>(ball)).position);
        }
        for (auto ends = before.joint_ends.begin(); JointDef & joint : things_.joints) {
            if (before.bodies[static_cast<std::size_t>((*ends++)[0])].def == index) refit.move(joint);
        }
    }
    renumber_rigids(things_, before, [&](std::int64_t id) -> std::int64_t {
        if (id >= first + old.body_count()) return id - old.body_count() + count;
        return id < first + count ? id : not_given;
    });
}

void Draft::erase(ThingId id) {
    const std::size_t index = index_of(scene_, id);
    switch (id.kind()) {
        case ThingKind::ball: return erase_ball(index);
        case ThingKind::fill: return erase_fill(index);
        case ThingKind::emitter: return erase_at(things_.emitters, index);
        case ThingKind::sink: return erase_at(things_.sinks, index);
        case ThingKind::collider: return erase_at(things_.colliders, index);
        case ThingKind::link: return cut({index});
        case ThingKind::hinge: list_hinge_arms(); return erase_at(things_.hinges, index);
        case ThingKind::face: return erase_at(things_.faces, index);
        case ThingKind::rig: return erase_rig(index);
        case ThingKind::rigid: return replace_rigid(index, nullptr);
        case ThingKind::joint: return erase_at(things_.joints, index);
        case ThingKind::cord: return erase_at(things_.cords, index);
        case ThingKind::body:
            erase_at(things_.bodies, index);
            return splice(scene_.assembly().bodies[index].first_id, scene_.assembly().bodies[index].points,
                          0);
    }
}

void Draft::replace(ThingId id, const Thing& thing) {
    const std::size_t index = index_of(scene_, id);
    const auto put_in = [&]<class Def>(std::vector<Def>& list) {
        list.at(index) = with_id(std::get<Def>(thing), id);
    };
    switch (id.kind()) {
        case ThingKind::ball: return replace_ball(index, with_id(std::get<BallDef>(thing), id));
        case ThingKind::fill: return replace_fill(index, with_id(std::get<Batch>(thing), id));
        case ThingKind::emitter: return put_in(things_.emitters);
        case ThingKind::sink: return put_in(things_.sinks);
        case ThingKind::collider: return put_in(things_.colliders);
        case ThingKind::link:
            if (index < things_.links.size()) return put_in(things_.links);
            return things_.links.push_back(with_id(std::get<LinkDef>(thing), id));  // it was a hinge's arm
        case ThingKind::hinge: return put_in(things_.hinges);
        case ThingKind::face: return put_in(things_.faces);
        case ThingKind::rig: return put_in(things_.rigs);
        case ThingKind::rigid: {
            const RigidDef rigid = with_id(std::get<RigidDef>(thing), id);
            return replace_rigid(index, &rigid);
        }
        case ThingKind::joint: return put_in(things_.joints);
        case ThingKind::cord: return put_in(things_.cords);
        case ThingKind::body: return replace_body(index, with_id(std::get<BodyDef>(thing), id));
    }
}

Scene with_each_changed(const Scene& scene, std::span<const ThingId> ids,
                        const std::function<void(Thing&)>& change) {
    Scene changed = scene;
    Draft draft(changed);
    for (const ThingId id : ids) {
        if (!find_index(changed, id) && find_index(scene, id)) continue;  // it went with another
        Thing thing = thing_of(changed, id);
        change(thing);
        draft.replace(id, thing);
        // These may renumber the rest. A long row of others is changed in one draft, which is far quicker.
        const auto* const rigid = std::get_if<RigidDef>(&thing);
        if (id.kind() == ThingKind::fill || id.kind() == ThingKind::body ||
            (rigid != nullptr && rigid->form.shape == RigidShape::text)) {
            changed = draft.finished();
            draft = Draft(changed);
        }
    }
    return draft.finished();
}

Scene without(const Scene& scene, std::span<const ThingId> ids) {
    std::vector<std::tuple<ThingKind, std::size_t, ThingId>> order;
    for (const ThingId id : ids) order.emplace_back(id.kind(), index_of(scene, id), id);
    // From the back, so that a run of one kind keeps its numbers and can share a draft.
    std::ranges::sort(order, std::greater());
    Scene rest = scene;
    Draft draft(rest);
    for (std::size_t at = 0; at < order.size(); ++at) {
        const auto [kind, index, id] = order[at];
        if (find_index(rest, id)) draft.erase(id);
        const bool names_bodies = !rest.things().joints.empty() || !rigids_of(rest).carried.empty();
        const bool shares = kind == ThingKind::ball || kind == ThingKind::collider ||
                            kind == ThingKind::joint || (kind == ThingKind::rigid && !names_bodies);
        if (shares && at + 1 < order.size() && std::get<ThingKind>(order[at + 1]) == kind) continue;
        rest = draft.finished();
        draft = Draft(rest);
    }
    return rest;
}

}  // namespace sunaba
