#pragma once

#include "core/world_scene.hpp"
#include "sim/world/interact/members.hpp"
#include "sunaba/things.hpp"

namespace sunaba {

[[nodiscard]] inline Id public_id(ThingId id) {
    return {id.bits()};
}
[[nodiscard]] inline ThingId own_id(Id id) {
    return ThingId::of_bits(id.thing);
}
[[nodiscard]] inline Vec3 to_public(glm::dvec3 v) {
    return {v.x, v.y, v.z};
}

/// Between a program's ids and the numbers that the simulation has for them now. The scene must outlive it.
class Roster {
public:
    /// These two are in no list of the scene. Each ball or wall is a part.
    static constexpr Id poured{1};
    static constexpr Id walls{2};

    explicit Roster(const Scene& scene) : scene_(&scene), batches_(batches_of(scene)) {}

    /// Whether the scene has it. A sink or a pointer may have taken it out since.
    [[nodiscard]] bool lists(Id id) const;
    /// The table that it is of, such as "ball", or else "poured" or "bounds".
    [[nodiscard]] std::string_view kind_of(Id id) const;
    [[nodiscard]] std::string name_of(Id id) const;
    /// None for a thing that has no balls or bodies, such as a joint.
    [[nodiscard]] std::optional<Members> members_of(Id id) const;
    /// Its place in Things::guests.
    [[nodiscard]] std::optional<std::size_t> guest_place(Id id) const;
    /// For a number as PairState has it.
    [[nodiscard]] Id id_of_party(std::int64_t party) const;
    [[nodiscard]] Id id_of_body(std::size_t body) const;

private:
    [[nodiscard]] std::optional<Members> all_members_of(Id id) const;
    [[nodiscard]] Id id_of_ball(std::int64_t number) const;
    [[nodiscard]] Id id_of_face(std::size_t face) const;

    const Scene* scene_;
    std::vector<NumberedBatch> batches_;
};

}  // namespace sunaba
