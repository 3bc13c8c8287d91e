// What a program puts into a world, and learns of it. SI units, y up; in 2D every z is 0.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sunaba {

/// Names one thing of a world, such as a ball, a rope or a joint, for as long as it is there.
struct Id {
    static constexpr std::uint32_t all_parts = ~0U;

    std::uint64_t thing = 0;  ///< 0 names nothing.
    /// One grain of a fill or an emitter, one point of a rope or a cloth, or one letter of a text.
    std::uint32_t part = all_parts;

    [[nodiscard]] constexpr Id whole() const { return {thing, all_parts}; }
    [[nodiscard]] constexpr Id part_at(std::uint32_t index) const { return {thing, index}; }
    constexpr auto operator<=>(const Id&) const = default;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
};

/// The value of a key, as a scene file gives it: true, 0.5, "box", {1, 2} or {{0, 0}, {1, 1}}. Where a file
/// has the number of another thing, it takes that thing's Id.
// NOLINTNEXTLINE(misc-no-recursion): a list holds values
struct Datum {
    using List = std::vector<Datum>;

    // NOLINTBEGIN(*-explicit-*): it stands for any of these
    Datum(bool flag) : held(flag) {}
    template <std::integral Integer>
    Datum(Integer integer) : held(static_cast<std::int64_t>(integer)) {}
    Datum(double real) : held(real) {}
    Datum(const char* text) : held(std::string(text)) {}
    Datum(std::string text) : held(std::move(text)) {}
    Datum(Id id) : held(id) {}
    /// A 2D world leaves out its z.
    template <std::same_as<Vec3> Vector>
    Datum(Vector vector) : held(vector) {}
    Datum(std::initializer_list<Datum> list) : held(List(list)) {}
    Datum(List list) : held(std::move(list)) {}
    // NOLINTEND(*-explicit-*)

    std::variant<bool, std::int64_t, double, std::string, Id, Vec3, List> held;
};

struct Setting {
    std::string key;
    Datum value;
};

/// One table of a scene file, such as {"ball", {{"position", {1, 2}}, {"radius", 0.1}}}.
struct Definition {
    std::string table;
    std::vector<Setting> keys{};
};

/// Of a ball or a rigid body. For a thing of many parts, the position and the velocity are those of its
/// centre of mass, and it has no turn or spin.
struct State {
    Vec3 position{};                         ///< Of its centre of mass.
    std::array<double, 4> turn{1, 0, 0, 0};  ///< A quaternion, w first.
    Vec3 velocity{};
    Vec3 spin{};
    double mass = 0;  ///< 0 for a fixed body.
    bool is_asleep = false;
};

/// Two things have begun to touch, or have parted.
struct ContactEvent {
    Id a{};  ///< It is watched.
    Id b{};
    bool began = true;
    Vec3 point{};        ///< This and the normal are of the tick in which it began.
    Vec3 normal{};       ///< Towards a.
    double impulse = 0;  ///< N s, along the normal, in that tick. It is 0 for a parting.
};

struct RayHit {
    Id id{};
    Vec3 point{};
    Vec3 normal{};
    double distance = 0;
};

}  // namespace sunaba
