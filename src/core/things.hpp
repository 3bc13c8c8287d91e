// What a world holds at tick 0, as its scene file lists it. SI units, y up; in 2D every z is 0.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/rigid/defs.hpp"
#include "sunaba/input.hpp"

namespace sunaba {

inline constexpr std::int64_t max_balls = 4'000'000;
inline constexpr std::size_t max_colliders = 1024;
inline constexpr std::size_t max_emitters = 64;
inline constexpr std::size_t max_sinks = 64;
inline constexpr std::size_t max_variants = 9;
inline constexpr std::int64_t max_links = 4'000'000;
/// Of balls, and also of links, summed over the variants, since each has all of its own.
inline constexpr std::int64_t max_in_all_variants = 10'000'000;
inline constexpr std::int64_t max_rigs = 64;
inline constexpr std::size_t max_trails = 16;
inline constexpr std::size_t max_cords = 10'000;
inline constexpr std::size_t max_balls_of_cord = 8;
inline constexpr std::size_t max_free_balls_of_cord = 4;
/// Of balls and bodies, since the work grows with the square of their number.
inline constexpr std::int64_t max_attracting = 16'384;

enum class Shape : std::uint8_t { plane, sphere, capsule, box };
inline constexpr std::array<std::string_view, 4> shape_names{"plane", "sphere", "capsule", "box"};

enum class Form : std::uint8_t { rope, chain, cloth, mesh };
inline constexpr std::array<std::string_view, 4> form_names{"rope", "chain", "cloth", "mesh"};

/// The lists of a scene file.
inline constexpr std::array<std::string_view, 21> thing_lists{
    "ball", "fill", "emitter", "sink",  "plane", "sphere", "capsule", "box",   "variant", "link",  "hinge",
    "face", "rig",  "rope",    "chain", "cloth", "mesh",   "rigid",   "joint", "cord",    "liquid"};

struct BallDef {
    glm::dvec3 position{};
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    glm::dvec3 force{};  ///< N; it acts on the centre all the time.
    double radius = 0;
    double mass = 0;  ///< 0 takes it from the size and the world's density.
    bool pinned = false;
    bool may_sleep = true;
    Material material{};
    bool wheel = false;  ///< A linked ball spins only if it is one.
    bool trail = false;
    std::int64_t group = 0;  ///< Balls that share one, other than 0, pass through each other.
    std::int64_t rig = not_given;
    double weight = 1;  ///< For position-based dynamics: 0 stays on its goal, and 1 is free.
    bool has_goal = true;
    bool is_present = true;  ///< False for one of a fill that has no room, or a guest that has gone.
    RigidRef on{};           ///< The body that carries it.
    /// From 1, the [[liquid]] that it is a particle of. That gives its size and mass.
    std::int64_t liquid = 0;
    double wetness = 0;  ///< 0 to 1; see world.wetting.
    Look look{};
    Identity identity{};

    bool operator==(const BallDef&) const = default;
};

class Figure;

/// A picture, a text or a mesh, of which a fill takes only the inside.
struct FillShape {
    std::string file{};  ///< An absolute path, or the name of a built-in file.
    std::string text{};
    std::string font{};  ///< Empty takes that of the sand.
    bool invert = false;
    bool trim = false;
    bool image_colours = true;
    std::shared_ptr<const Figure> figure = nullptr;  ///< What those come to.
    std::int64_t room = 0;                           ///< For balls of the fill's radius, if it has no count.

    [[nodiscard]] bool is_given() const { return !file.empty() || !text.empty(); }
    bool operator==(const FillShape& other) const;
};

/// What makes a fill a [[liquid]].
struct LiquidLaw {
    double spacing = 0;          ///< m; between its particles.
    double viscosity = 0;        ///< m^2/s
    double surface_tension = 0;  ///< N/m

    bool operator==(const LiquidLaw&) const = default;
};

/// Many like balls in a box: what a fill, a liquid and an emitter have in common.
struct Batch {
    Region box{};
    std::int64_t count = 0;
    Range radius{};
    double density = 0;  ///< 0 takes the world's.
    glm::dvec3 velocity{};
    double speed = 0;  ///< Added to each ball's velocity, in a random direction.
    bool may_sleep = true;
    Material material{};
    Look look{};
    FillShape shape{};  ///< With one, either the count or the radius may be 0, and follows from the other.
    std::optional<LiquidLaw> law{};       ///< With one, the count and the radius follow from that.
    std::string liquid{};                 ///< The name of the one that an emitter lets in.
    std::int64_t pour_limit = not_given;  ///< How many more of a fill's a pointer may pour.
    bool is_store = false;                ///< It is those, and not the fill itself. See sources_of.
    Origin origin{};
    Identity identity{};
    /// Where its balls begin among the seed's random numbers. A program's edit fixes that, so that they keep
    /// their sizes when another batch goes.
    std::optional<std::uint64_t> first_draw{};

    [[nodiscard]] bool is_liquid() const { return law.has_value(); }
    /// A fill or a liquid that has none only says what is poured or let in.
    [[nodiscard]] bool has_box() const { return box != Region(); }
    bool operator==(const Batch&) const = default;
};

/// Lets balls in at free places of its box, while fewer than `count` of its own are in the world.
struct EmitterDef {
    Batch batch{};
    double rate = 0;  ///< Tries a second.

    bool operator==(const EmitterDef&) const = default;
};

/// Takes out the balls that enter its box.
struct SinkDef {
    Region box{};
    Identity identity{};

    bool operator==(const SinkDef&) const = default;
};

struct ColliderDef {
    Shape shape = Shape::plane;
    glm::dvec3 a{};       ///< A plane's point, a centre, or a capsule's first end.
    glm::dvec3 b{};       ///< A plane's normal, a box's size, or a capsule's second end.
    Pair radius{};        ///< At a and at b.
    bool hollow = false;  ///< A sphere that keeps balls in.
    Animation animation{};
    Material material{};
    Look look{};
    Identity identity{};

    [[nodiscard]] glm::dvec3 pivot() const;
    [[nodiscard]] ColliderDef moved_by(glm::dvec3 shift) const;
    bool operator==(const ColliderDef&) const = default;
};

/// At time t its rest length is `length` (1 + `amplitude` sin(2 pi (t / `period` + `phase`))).
struct LinkDef {
    std::int64_t a = 0;
    std::int64_t b = 0;
    double length = not_given;
    LinkLaw law{};
    double amplitude = 0;
    double period = 1;
    double phase = 0;
    double radius = 0;  ///< Above 0 it is a solid segment, which collides.
    bool bone = false;  ///< From the joint a to its child b.
    Material material{};
    Look look{};
    Origin origin{};
    Identity identity{};

    [[nodiscard]] bool joins(std::int64_t one, std::int64_t other) const {
        return (a == one && b == other) || (a == other && b == one);
    }
    bool operator==(const LinkDef&) const = default;
};

/// A string with no mass, which pulls and never pushes. It runs without friction round the rim of each ball
/// between its first and its last, so those are its pulleys.
struct CordDef {
    std::vector<std::int64_t> balls{};
    double length = not_given;
    Look look{};
    /// Where its balls were when a program laid it. Without that, it is laid round them where they start.
    std::vector<glm::dvec3> made_at{};
    Origin origin{};
    Identity identity{};

    bool operator==(const CordDef&) const = default;
};

/// Limits the bend of the path a, pivot, b. In 3D it may also keep that bend about one axis.
struct HingeDef {
    std::int64_t a = 0;
    std::int64_t pivot = 0;
    std::int64_t b = 0;
    Pair limits{-std::numbers::pi,
                std::numbers::pi};           ///< Radians from straight, anticlockwise about the axis.
    std::optional<glm::dvec3> axis{};        ///< A fixed direction,
    std::vector<std::int64_t> axis_balls{};  ///< or that from a or the pivot to a fourth ball.
    Origin origin{};
    Identity identity{};
    std::array<Identity, 3> arm_identities{};  ///< For the rods that it gives to arms with no link.

    /// The pairs that must be linked for it to hold: its two arms, and its axis or else an arm again.
    [[nodiscard]] std::array<std::array<std::int64_t, 2>, 3> arms() const;
    bool operator==(const HingeDef&) const = default;
};

/// A triangle of a surface. One that a scene lists is only drawn; those of a solid body collide too.
struct FaceDef {
    std::vector<std::int64_t> balls{};
    double shade = not_given;  ///< A place on the palette's ramp. Without one, its balls' weights give it.
    Look look{};
    Origin origin{};
    Identity identity{};

    bool operator==(const FaceDef&) const = default;
};

/// Carries pins, and the goals of position-based dynamics. With s = sin(2 pi t / `period`), it turns by
/// `rock` s and then by `spin` t about its pivot, and moves by `velocity` t + `swing` s.
struct RigDef {
    glm::dvec3 pivot{};
    glm::dvec3 rock{};
    glm::dvec3 spin{};
    glm::dvec3 velocity{};
    glm::dvec3 swing{};
    double period = 1;
    Identity identity{};

    bool operator==(const RigDef&) const = default;
};

/// A recipe for many points and links. Each form uses its own few of the keys; a 0 is left to the builder.
struct BodyDef {
    Form form = Form::rope;

    std::vector<glm::dvec3> path{};
    std::int64_t points = 0;
    double length = 0;
    std::int64_t tie_first = not_given;  ///< A ball that takes the place of the first point.
    std::int64_t tie_last = not_given;
    bool ends_on_path = false;  ///< A program tied it to balls that were then at the path's ends.

    glm::dvec3 corner{};
    glm::dvec3 across{};
    glm::dvec3 down{};
    std::int64_t columns = 20;
    std::int64_t rows = 20;

    std::string file{};  ///< An absolute path, or the name of a built-in mesh.
    Shared<Mesh> mesh{};
    double weld = 0.002;  ///< The widest seam that is closed, as a share of the mesh's longest side.
    std::optional<glm::dvec3> center{};
    double size = 0;
    glm::dvec3 turn{};
    std::int64_t subdivide = 0;
    bool is_cloth = false;
    std::int64_t struts = 3;

    BallDef point{};  ///< What each point starts as, but for its place.
    LinkLaw law{};
    std::vector<std::int64_t> pinned{};  ///< Counted within the body; -1 is its last point.
    Region pin_box{};
    bool solid = true;  ///< Its links, or its triangles, collide too, and not only its points.
    bool self_collision = false;
    Origin origin{};
    Identity identity{};

    bool operator==(const BodyDef&) const = default;
};

template <class Def>
[[nodiscard]] auto& identity_of(Def& def) {
    if constexpr (std::is_same_v<std::remove_const_t<Def>, EmitterDef>) {
        return def.batch.identity;
    } else {
        return def.identity;
    }
}

/// Null until the thing is in a scene, and for the points, links and faces that a body builds.
template <class Def>
[[nodiscard]] ThingId id_of(const Def& def) {
    return identity_of(def).id;
}

/// What is left in the place of a guest that has gone.
[[nodiscard]] inline BallDef vacated(BallDef guest) {
    guest.is_present = false;
    guest.identity = {};
    return guest;
}

/// The values in which one of several side-by-side runs differs from its scene.
using Variant = std::vector<Edit>;

struct LiquidCensus {
    double spacing = 0;  ///< 0 in a world that has no liquid.
    double least_density = 0;
    double greatest_density = 0;
    double greatest_viscosity = 0;
    double greatest_tension = 0;
    double volume = 0;           ///< Of all that starts, that emitters let in, and that a pour_limit names.
    glm::dvec3 stacked{};        ///< Along each axis: the most that can start in one line.
    std::int64_t particles = 0;  ///< With the places that are kept for more.
    std::optional<Region> region{};   ///< Round where it starts and enters.
    std::int64_t highest_number = 0;  ///< That a ball names.
    double other_spacing = 0;  ///< Twice the radius that such a ball gives, if that is not the spacing.

    [[nodiscard]] bool any() const { return spacing > 0; }
};

/// Sums over all the balls, those of emitters too, so that nothing walks a million of them after each edit.
struct Census {
    std::int64_t balls =
        0;  ///< With the liquid's particles. The radii are theirs only if there are no others.
    double least_radius = 0;
    double greatest_radius = 0;
    double mean_radius = 0;
    Region region{};  ///< The box round the balls.
    std::optional<double> lightest_given_mass{};
    std::optional<double> least_radius_without_mass{};
    double heaviest_given_mass = 0;
    double given_mass = 0;      ///< Of all that name one,
    double steepest_given = 0;  ///< and their most mass over radius squared.
    std::int64_t weighed = 0;   ///< How many those are.
    double greatest_speed = 0;
    bool any_bouncy = false;
    bool any_cohesive = false;
    bool any_pinned = false;
    bool any_grouped = false;
    std::int64_t placed = 0;    ///< The first ids: [[ball]], the file's and the bodies'.
    std::int64_t starting = 0;  ///< Those and the fills', which are all there at tick 0.
    std::int64_t guests = 0;    ///< Those that are present. They count among `balls`.
    LiquidCensus liquid{};

    [[nodiscard]] std::int64_t grains() const { return balls - liquid.particles; }
};

struct Things {
    std::vector<BallDef> balls{};
    std::string balls_file{};  ///< An absolute path, or empty.
    std::vector<BallDef> file_balls{};
    /// Each clear of itself, of earlier balls and of the colliders. The liquids come last.
    std::vector<Batch> fills{};
    std::vector<EmitterDef> emitters{};
    std::vector<SinkDef> sinks{};
    std::vector<ColliderDef> colliders{};
    std::vector<Variant> variants{};
    std::vector<Variant> shapes{};  ///< A sand scene's list, and the only things that it has.
    std::vector<LinkDef> links{};
    std::vector<HingeDef> hinges{};
    std::vector<FaceDef> faces{};
    std::vector<RigDef> rigs{};
    std::vector<BodyDef>
        bodies{};  ///< In the order of their forms, like the colliders in that of their shapes.
    std::vector<RigidDef> rigids{};
    std::vector<JointDef> joints{};
    std::vector<CordDef> cords{};
    /// Loose balls that a program added. Their places come after all others, so one comes and goes without
    /// renumbering the rest. They are in no file.
    std::vector<BallDef> guests{};

    /// Calls the function with the identity of each thing.
    template <class Function>
    void visit_identities(Function function) const {
        const auto visit = [&](const auto&... lists) {
            (std::ranges::for_each(lists, [&](const auto& def) { function(identity_of(def)); }), ...);
        };
        visit(balls, file_balls, guests, fills, emitters, sinks, colliders, links, hinges, faces, rigs,
              bodies, rigids, joints, cords);
    }

    /// The balls of the scene file and of its CSV, whose ids come before those of the bodies' points.
    [[nodiscard]] std::int64_t listed_balls() const { return std::ssize(balls) + std::ssize(file_balls); }

    /// Gives an id to each thing that has none. Of the copies of one thing, the first keeps its id.
    void assign_ids();

    /// The last that has grains in a box, which world.count belongs to.
    [[nodiscard]] std::optional<std::size_t> counted_fill() const;
    /// The fills, with another count in that one if one is given. A shape's count is filled in, and
    /// so are a liquid's count and radius.
    [[nodiscard]] std::vector<Batch> fills_ending_with(std::optional<std::int64_t> count) const;
    [[nodiscard]] Census census(const std::vector<BallDef>& points,
                                std::optional<std::int64_t> last_fill_count, Stuff stuff) const;
    bool operator==(const Things&) const = default;
};

}  // namespace sunaba
