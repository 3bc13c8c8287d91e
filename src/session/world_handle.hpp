#pragma once

#include "session/roster.hpp"
#include "session/session.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

/// Reads and pushes the balls and the bodies of a session's world by their ids, without laying it out again.
/// It waits for the GPU. What it refuses is an InputError, and changes nothing.
class WorldHandle {
public:
    /// The session must be of a world with no variants, and must keep its scene while this lives.
    explicit WorldHandle(Session& session);

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] bool contains(Id id) const;
    /// Throws for a stale id.
    void check(Id id) const;
    [[nodiscard]] const Roster& roster_with(Id id) const {
        check(id);
        return roster_;
    }

    [[nodiscard]] State state_of(Id id) const;
    /// The state of each part, present or not, of a thing that has balls or bodies.
    [[nodiscard]] std::vector<MemberState> parts_of(Id id) const;
    [[nodiscard]] std::optional<RayHit> cast_ray(Vec3 origin, Vec3 direction, double length) const;

    /// Without a point, it acts on the centre of mass.
    void push(Id id, Vec3 impulse, std::optional<Vec3> point);
    /// What is left out stays as it is.
    void set_motion(Id id, std::optional<Vec3> velocity, std::optional<Vec3> spin);
    void set_position(Id id, Vec3 position);
    /// As a sink would. The scene still lists it.
    void take_out(Id id);

private:
    [[nodiscard]] Members members_of(Id id) const;
    [[nodiscard]] Members free_members_of(Id id) const;
    [[nodiscard]] double mass_of(Members members, std::size_t at) const;
    [[nodiscard]] glm::dvec3 checked(Vec3 vector, std::string_view what) const;
    void change(Members members, std::span<const MemberState> states);

    Session* session_;
    Roster roster_;
};

}  // namespace sunaba
