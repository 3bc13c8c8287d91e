#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sunaba/image.hpp"
#include "sunaba/value.hpp"

namespace sunaba {

inline constexpr int ticks_per_second = 60;
inline constexpr std::size_t max_pointers = 64;
inline constexpr int max_silhouette_side = 4096;

/// A place in scene units, y up.
struct Point {
    float x = 0;
    float y = 0;
    float z = 0;

    bool operator==(const Point&) const = default;
};

/// What a pointer does in a world. The other kinds of scene take every pointer as a push.
enum class Tool : std::uint8_t {
    push,
    grab,   ///< Holds the balls that it touches when it comes down, and throws them when it lifts.
    pour,   ///< Lets new balls in.
    erase,  ///< Takes the balls that it touches out.
    drag,   ///< Moves the collider or the pin that it touches when it comes down.
};
inline constexpr std::array<std::string_view, 5> tool_names{"push", "grab", "pour", "erase", "drag"};

/// A pointer that is down during one tick. A still or newly placed one has `last == position`.
struct Pointer {
    std::int64_t id = 0;
    Point last{};
    Point position{};
    float radius = 0;  ///< Scene units; 0 takes the scene's pointer radius.
    Tool tool = Tool::push;

    bool operator==(const Pointer&) const = default;
};

/// A new value for a parameter, such as {"sand.restore_rate", 0.05}, or for NAME.KEY of a force.
struct Edit {
    std::string key;
    Value value;

    bool operator==(const Edit&) const = default;
};

enum class Action : std::uint8_t {
    reset = 0,          ///< Go back to tick 0, keeping the parameters.
    pulse = 1,          ///< Three balls: sample new held positions now.
    next_shape = 2,     ///< Sand: go on to the next shape of the scene's list.
    first_shape = 128,  ///< Sand: go to the list's first shape. The numbers after it are those of the others.
};

/// Goes to that entry of a sand scene's list of shapes, counted from 0.
constexpr Action go_to_shape(std::size_t entry) {
    constexpr std::size_t last = 127;  // far past the end of any list
    return static_cast<Action>(static_cast<std::size_t>(Action::first_shape) + (entry < last ? entry : last));
}

/// A region that sand leaves, as a grid of cells between two corners.
struct Silhouette {
    Extent size{};
    std::vector<std::uint8_t> inside{};  ///< 0 for a cell outside. The top row is first.
    Point top_left{};
    Point bottom_right{};
};

/// All that reaches a simulation from outside. The same scene and inputs give the same run.
struct Input {
    std::vector<Pointer> pointers{};
    std::vector<Edit> edits{};
    std::vector<Action> actions{};
    std::shared_ptr<const Silhouette> silhouette = nullptr;  ///< Hand the same one over until it changes.
};

}  // namespace sunaba
