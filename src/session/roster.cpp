#include "session/roster.hpp"

#include "core/thing_lookup.hpp"
#include "sim/world/readout/party.hpp"

namespace sunaba {
namespace {

Members balls_from(std::int64_t first, std::int64_t count) {
    return {false, static_cast<std::size_t>(first), static_cast<std::size_t>(count)};
}

Id part_of(Id whole, std::integral auto index) {
    return whole.part_at(static_cast<std::uint32_t>(index));
}

}  // namespace

bool Roster::lists(Id id) const {
    if (id.whole() == walls) return (id.part == Id::all_parts ? 0 : id.part) < wall_count(*scene_);
    if (id.whole() != poured && !guest_place(id) && !find_index(*scene_, own_id(id))) return false;
    return id.part == Id::all_parts || id.part < all_members_of(id).value_or(Members{.count = 0}).count;
}

std::string_view Roster::kind_of(Id id) const {
    if (id.whole() == walls) return "bounds";
    if (id.whole() == poured) return "poured";
    return guest_place(id) ? "ball" : list_of(thing_of(*scene_, own_id(id)));
}

std::string Roster::name_of(Id id) const {
    std::string name;
    scene_->things().visit_identities([&](const Identity& identity) {
        if (identity.id == own_id(id)) name = identity.name;
    });
    return name;
}

std::optional<std::size_t> Roster::guest_place(Id id) const {
    const std::vector<BallDef>& guests = scene_->things().guests;
    const auto found = std::ranges::find(guests, own_id(id), id_of<BallDef>);
    if (found == guests.end() || !found->is_present) return std::nullopt;
    return static_cast<std::size_t>(found - guests.begin());
}

std::optional<Members> Roster::members_of(Id id) const {
    const std::optional<Members> all = all_members_of(id);
    return all && id.part != Id::all_parts ? Members{all->are_bodies, all->first + id.part} : all;
}

std::optional<Members> Roster::all_members_of(Id id) const {
    const auto of_batch = [this](std::size_t at) {
        return balls_from(batches_[at].first_id, batches_[at].batch.count);
    };
    if (id.whole() == walls) return std::nullopt;
    if (id.whole() == poured) {
        // The stores of the fills, and then the plain grains.
        const std::int64_t first =
            batches_[scene_->things().fills.size() + scene_->things().emitters.size()].first_id;
        return balls_from(first, first_guest(*scene_) - first);
    }
    if (const std::optional<std::size_t> place = guest_place(id))
        return Members{.first = static_cast<std::size_t>(first_guest(*scene_)) + *place};
    const Things& things = scene_->things();
    const std::size_t index = index_of(*scene_, own_id(id));
    switch (own_id(id).kind()) {
        case ThingKind::ball: return Members{.first = index};
        case ThingKind::fill: return of_batch(index);
        case ThingKind::emitter: return of_batch(things.fills.size() + index);
        case ThingKind::body:
            return balls_from(scene_->assembly().bodies[index].first_id,
                              scene_->assembly().bodies[index].points);
        case ThingKind::rigid:
            return Members{true, rigids_of(*scene_).first_of(index),
                           static_cast<std::size_t>(things.rigids[index].body_count())};
        default: return std::nullopt;
    }
}

Id Roster::id_of_ball(std::int64_t number) const {
    const Things& things = scene_->things();
    if (number < things.listed_balls()) return public_id(id_of(placed_ball(*scene_, number)));
    if (const std::optional<std::size_t> body = scene_->assembly().body_of_ball(number))
        return part_of(public_id(id_of(things.bodies[*body])),
                       number - scene_->assembly().bodies[*body].first_id);
    const Members of_poured = all_members_of(poured).value();
    const auto among_poured = static_cast<std::size_t>(number) - of_poured.first;
    if (among_poured < of_poured.count) return part_of(poured, among_poured);
    for (const NumberedBatch& numbered : batches_) {
        if (number < numbered.first_id + numbered.batch.count)
            return part_of(public_id(id_of(numbered.batch)), number - numbered.first_id);
    }
    return public_id(id_of(things.guests.at(static_cast<std::size_t>(number - first_guest(*scene_)))));
}

Id Roster::id_of_face(std::size_t face) const {
    const std::vector<Share>& shares = scene_->assembly().bodies;
    const auto share = std::ranges::find_if(shares, [face](const Share& one) {
        return face >= one.first_face && face < one.first_face + one.faces;
    });
    return public_id(share == shares.end()
                         ? id_of(scene_->assembly().faces.at(face))
                         : id_of(scene_->things().bodies[static_cast<std::size_t>(share - shares.begin())]));
}

Id Roster::id_of_party(std::int64_t party) const {
    const auto [kind, index] = party_of(*scene_, party);
    switch (kind) {
        case Party::Kind::ball: return id_of_ball(party);
        case Party::Kind::collider: return public_id(id_of(scene_->things().colliders[index]));
        case Party::Kind::wall: return part_of(walls, index);
        case Party::Kind::link: return public_id(maker_of_link(*scene_, index));
        case Party::Kind::face: return id_of_face(index);
        case Party::Kind::body: break;
    }
    return id_of_body(index);
}

Id Roster::id_of_body(std::size_t body) const {
    const Things& things = scene_->things();
    const std::size_t def = rigids_of(*scene_).bodies.at(body).def;
    const Id whole = public_id(id_of(things.rigids[def]));
    return things.rigids[def].body_count() == 1 ? whole
                                                : part_of(whole, body - rigids_of(*scene_).first_of(def));
}

}  // namespace sunaba
