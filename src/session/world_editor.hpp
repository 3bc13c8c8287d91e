#pragma once

#include "core/draft.hpp"
#include "session/world_handle.hpp"

namespace sunaba {

/// Adds, changes and removes the things of a running world for a program. What it refuses is an InputError,
/// and changes nothing. It is a plain value, and belongs with a snapshot of the session.
class WorldEditor {
public:
    Id add(Session& session, const Definition& definition);
    void set(Session& session, std::span<const Id> ids, std::string_view key, const Datum& value);
    void remove(Session& session, Id id);
    /// Before a reset: takes what was removed out of the scene too, and has each animation start at tick 0.
    void tidy_up(Session& session);

private:
    /// The session's scene, with none of `removed_`, and with the guests among those ids as listed balls.
    [[nodiscard]] Scene prepared(Session& session, std::span<const Id> named) const;
    void commit(Session& session, const Scene& scene);

    /// They are out of the world, but the scene lists them until it next has to be laid out.
    std::vector<ThingId> removed_;
    std::uint64_t arrivals_ = 0;
    bool has_edited_ = false;  ///< Since it last tidied up.
};

}  // namespace sunaba
