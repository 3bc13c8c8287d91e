#pragma once

#include <compare>
#include <cstdint>

namespace sunaba {

/// A body is a rope, a chain, a cloth or a mesh.
enum class ThingKind : std::uint8_t {
    ball,
    fill,
    emitter,
    sink,
    collider,
    link,
    hinge,
    face,
    rig,
    body,
    rigid,
    joint
};

/// Names one thing of a scene, through edits, the deletion of other things, undo and redo. No id is given
/// out twice in a process, so that of a deleted thing, or of another scene's, finds nothing.
/// Ids are in no file, and differ from run to run: nothing that is simulated may depend on them.
class ThingId {
public:
    /// The id of nothing.
    constexpr ThingId() = default;
    /// Any thread may call it.
    [[nodiscard]] static ThingId fresh(ThingKind kind);

    [[nodiscard]] constexpr bool is_null() const { return bits_ == 0; }
    [[nodiscard]] constexpr ThingKind kind() const { return static_cast<ThingKind>(bits_ & kind_mask); }

    constexpr auto operator<=>(const ThingId&) const = default;

private:
    static constexpr unsigned kind_bits = 8;
    static constexpr std::uint64_t kind_mask = (1U << kind_bits) - 1;

    std::uint64_t bits_ = 0;  ///< A serial number from 1 up, and below it the kind.
};

/// Where a thing keeps its id. It does not make two things differ.
struct Identity {
    ThingId id{};

    bool operator==(const Identity& /*other*/) const { return true; }
};

}  // namespace sunaba
