#pragma once

#include <map>
#include <set>

#include "session/world_handle.hpp"

namespace sunaba {

/// Tells when the things that a program watches begin to touch others, and when they part. It is a plain
/// value, and belongs with a snapshot of the session.
class ContactWatch {
public:
    void watch(Id id, bool is_wanted);
    [[nodiscard]] bool is_in_use() const { return !watched_.empty() || !touching_.empty(); }

    /// Call after each tick. While it is in use it reads all pairs back, so it blocks.
    void update(Session& session);
    /// Of the last tick: what began, and then what ended.
    [[nodiscard]] const std::vector<ContactEvent>& events() const { return events_; }

private:
    using Contacts = std::map<std::pair<Id, Id>, ContactEvent>;

    [[nodiscard]] bool watches(Id id) const { return watched_.contains(id) || watched_.contains(id.whole()); }
    [[nodiscard]] Contacts contacts_in(const Session& session, const Roster& roster) const;

    std::set<Id> watched_;
    Contacts touching_;  ///< By their ids, the lower first.
    std::vector<ContactEvent> events_;
};

}  // namespace sunaba
