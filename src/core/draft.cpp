#include "core/draft.hpp"

#include <algorithm>
#include <set>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

using Sort = Selection::Sort;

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

}  // namespace

std::optional<Selection> maker_of_ball(const Scene& scene, std::int64_t id) {
    if (id < scene.things().listed_balls()) return Selection{Sort::ball, static_cast<std::size_t>(id)};
    if (const std::optional<std::size_t> body = scene.assembly().body_of_ball(id))
        return Selection{Sort::body, *body};
    const std::vector<NumberedBatch> batches = batches_of(scene);
    const std::size_t fills = scene.things().fills.size();
    for (std::size_t at = 0; at + 1 < batches.size(); ++at) {
        if (id < batches[at + 1].first_id)
            return at < fills ? Selection{Sort::fill, at} : Selection{Sort::emitter, at - fills};
    }
    return std::nullopt;
}

Selection maker_of_link(const Scene& scene, std::size_t link) {
    const std::optional<std::size_t> body = scene.assembly().body_of_link(link);
    return body ? Selection{Sort::body, *body} : Selection{Sort::link, link};
}

Thing thing_at(const Scene& scene, Selection selection) {
    switch (selection.sort) {
        case Sort::ball: return placed_ball(scene, static_cast<std::int64_t>(selection.index));
        case Sort::link: return scene.assembly().links.at(selection.index);
        case Sort::body: return scene.things().bodies.at(selection.index);
        case Sort::collider: return scene.things().colliders.at(selection.index);
        case Sort::fill: return scene.things().fills_ending_with(given_count(scene)).at(selection.index);
        case Sort::emitter: break;
    }
    return scene.things().emitters.at(selection.index);
}

void renumber(Things& things, const std::function<std::int64_t(std::int64_t)>& new_id) {
    const auto move = [&](std::int64_t& id) { id = id == not_given ? id : new_id(id); };
    const auto holds_none = [](const std::vector<std::int64_t>& ids) {
        return std::ranges::count(ids, not_given) > 0;
    };
    for (LinkDef& link : things.links) {
        for (std::int64_t* id : {&link.a, &link.b}) move(*id);
    }
    for (HingeDef& hinge : things.hinges) {
        for (std::int64_t* id : {&hinge.a, &hinge.pivot, &hinge.b}) move(*id);
        std::ranges::for_each(hinge.axis_balls, move);
    }
    for (FaceDef& face : things.faces) std::ranges::for_each(face.balls, move);
    for (BodyDef& body : things.bodies) {
        for (std::int64_t* id : {&body.tie_first, &body.tie_last}) move(*id);
    }
    std::erase_if(things.links, [](const LinkDef& link) { return std::min(link.a, link.b) == not_given; });
    std::erase_if(things.hinges, [&](const HingeDef& hinge) {
        return holds_none({hinge.a, hinge.pivot, hinge.b}) || holds_none(hinge.axis_balls);
    });
    std::erase_if(things.faces, [&](const FaceDef& face) { return holds_none(face.balls); });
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
        const std::vector<std::int64_t>& ids = face.balls;
        return is_cut({ids[0], ids[1]}) || is_cut({ids[1], ids[2]}) || is_cut({ids[2], ids[0]});
    });
}

Scene Draft::finished() const {
    Scene scene = scene_;
    scene.set_things(things_);
    check_references(scene.things(), scene.assembly(), scene.census().starting);
    return scene;
}

std::int64_t Draft::id_now(std::int64_t id) const {
    for (const auto& move : moves_) id = id == not_given ? id : move(id);
    return id;
}

void Draft::move_ids(const std::function<std::int64_t(std::int64_t)>& new_id) {
    renumber(things_, new_id);
    moves_.push_back(new_id);
}

void Draft::splice(std::int64_t first, std::int64_t removed, std::int64_t added) {
    move_ids([=](std::int64_t id) -> std::int64_t {
        if (id < first) return id;
        return id < first + removed ? not_given : id - removed + added;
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
    move_ids([=](std::int64_t id) {
        if (id < end || id >= share.first_id + share.points) return id;
        return id < share.first_id ? id + share.points : id - share.first_id + end;
    });
}

std::int64_t Draft::listed(std::int64_t id) {
    if (const std::optional<std::size_t> body = assembly().body_of_ball(id_now(id))) unpack(*body);
    return id_now(id);
}

Selection Draft::add(const BallDef& ball) {
    splice(std::ssize(things_.balls), 0, 1);
    things_.balls.push_back(ball);
    return {Sort::ball, things_.balls.size() - 1};
}

Selection Draft::add(const LinkDef& link) {
    things_.links.push_back(link);
    return {Sort::link, things_.links.size() - 1};
}

Selection Draft::add(const BodyDef& body) {
    const std::size_t index = insert_by(things_.bodies, body, &BodyDef::form);
    const Share share = assembly().bodies[index];
    splice(share.first_id, 0, share.points);
    return {Sort::body, index};
}

Selection Draft::add(const ColliderDef& collider) {
    return {Sort::collider, insert_by(things_.colliders, collider, &ColliderDef::shape)};
}

Selection Draft::add(const Batch& fill) {
    if (!things_.fills.empty()) resize_fill(0, things_.fills_ending_with(given_count(scene_)).front().count);
    things_.fills.push_back(fill);
    return {Sort::fill, things_.fills.size() - 1};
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
    move_ids([=](std::int64_t id) -> std::int64_t {
        const std::int64_t at = id - before.first_id;
        if (at < 0) return id;
        if (at >= before.points) return id - before.points + points;
        return at + gained_in_front >= 0 && at + gained_in_front < points ? id + gained_in_front : not_given;
    });
}

void Draft::toggle_pin(std::int64_t id) {
    const bool pins = !placed_ball(scene_, id).pinned;
    if (const std::optional<std::size_t> index = scene_.assembly().body_of_ball(id)) {
        const Share share = scene_.assembly().bodies[*index];
        std::vector<std::int64_t>& pinned = things_.bodies[*index].pinned;
        std::erase_if(pinned, [&](std::int64_t at) {
            return (at + share.points) % share.points == id - share.first_id;
        });
        if (pins) pinned.push_back(id + 1 == share.first_id + share.points ? -1 : id - share.first_id);
        if (assembly().ball(things_, id).pinned == pins) return;
    }
    const auto at = static_cast<std::size_t>(listed(id));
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
    std::ranges::transform(links, pairs.begin(), [this](std::size_t id) {
        const LinkDef& link = scene_.assembly().links.at(id);
        return std::array{id_now(link.a), id_now(link.b)};
    });
    sever(things_, pairs);
}

void Draft::erase_ball(std::size_t id) {
    if (id >= things_.balls.size()) list_file_balls();
    list_hinge_arms();
    // A rope that was tied to it gets an end of its own there.
    for (std::size_t index = 0; index < things_.bodies.size(); ++index) {
        BodyDef body = things_.bodies[index];
        for (const bool first : {true, false}) {
            std::int64_t& tie = first ? body.tie_first : body.tie_last;
            if (tie != static_cast<std::int64_t>(id)) continue;
            tie = not_given;
            (first ? body.path.front() : body.path.back()) = things_.balls[id].position;
            for (std::int64_t& point : body.pinned) {
                if (first == (point >= 0)) point += first ? 1 : -1;
            }
            replace_body(index, body);
        }
    }
    erase_at(things_.balls, id);
    splice(static_cast<std::int64_t>(id), 1, 0);
}

void Draft::erase(Selection selection) {
    const std::size_t index = selection.index;
    switch (selection.sort) {
        case Sort::ball: return erase_ball(index);
        case Sort::link: return cut({index});
        case Sort::body:
            erase_at(things_.bodies, index);
            return splice(scene_.assembly().bodies[index].first_id, scene_.assembly().bodies[index].points,
                          0);
        case Sort::collider: return erase_at(things_.colliders, index);
        case Sort::fill: resize_fill(index, 0); return erase_at(things_.fills, index);
        case Sort::emitter: return erase_at(things_.emitters, index);
    }
}

Selection Draft::replace(Selection selection, const Thing& thing) {
    const std::size_t index = selection.index;
    switch (selection.sort) {
        case Sort::ball:
            if (index >= things_.balls.size()) list_file_balls();
            things_.balls.at(index) = std::get<BallDef>(thing);
            break;
        case Sort::link:
            if (index >= things_.links.size()) return add(std::get<LinkDef>(thing));  // it was a hinge's arm
            things_.links[index] = std::get<LinkDef>(thing);
            break;
        case Sort::body: replace_body(index, std::get<BodyDef>(thing)); break;
        case Sort::collider: things_.colliders.at(index) = std::get<ColliderDef>(thing); break;
        case Sort::fill:
            resize_fill(index, std::get<Batch>(thing).count);
            things_.fills.at(index) = std::get<Batch>(thing);
            break;
        case Sort::emitter: things_.emitters.at(index) = std::get<EmitterDef>(thing); break;
    }
    return selection;
}

}  // namespace sunaba
