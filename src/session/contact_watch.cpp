#include "session/contact_watch.hpp"

#include "sim/world/world.hpp"

namespace sunaba {

void ContactWatch::watch(Id id, bool is_wanted) {
    if (is_wanted) {
        watched_.insert(id);
        return;
    }
    watched_.erase(id);
    std::erase_if(touching_, [this](const auto& contact) {
        return !watches(contact.first.first) && !watches(contact.first.second);
    });
}

ContactWatch::Contacts ContactWatch::contacts_in(const Session& session, const Roster& roster) const {
    // A resting contact comes and goes, so it lasts until its gap is this share of the smaller radius.
    constexpr double parting_gap = 0.02;
    Contacts contacts;
    const Readout world = session.world().read();
    for (const PairState& pair : world.pairs(session.scene_of(0))) {
        if (!pair.is_contact() && -pair.overlap > parting_gap * pair.least_radius) continue;
        const Id a = roster.id_of_party(pair.a);
        const Id b = roster.id_of_party(pair.b);
        const std::pair<Id, Id> key = std::minmax(a, b);
        if (a == b || !(watches(a) || watches(b)) || !(pair.is_contact() || touching_.contains(key)))
            continue;
        const ContactEvent first =
            watches(a) ? ContactEvent{a, b, true, to_public(pair.point), to_public(pair.normal)}
                       : ContactEvent{b, a, true, to_public(pair.point), to_public(-pair.normal)};
        contacts.emplace(key, first).first->second.impulse += pair.normal_impulse;
    }
    return contacts;
}

void ContactWatch::update(Session& session) {
    events_.clear();
    if (!is_in_use()) return;
    const WorldHandle handle(session);
    std::erase_if(watched_, [&handle](Id id) { return !handle.roster().lists(id); });
    Contacts now = contacts_in(session, handle.roster());
    for (auto& [key, contact] : now) {
        const auto known = touching_.extract(key);
        if (known) contact = known.mapped();
        if (!known) events_.push_back(contact);
    }
    for (const auto& [key, contact] : touching_)
        events_.push_back({contact.a, contact.b, false, contact.point, contact.normal});
    touching_ = std::move(now);
}

}  // namespace sunaba
