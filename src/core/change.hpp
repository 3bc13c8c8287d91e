#pragma once

#include <memory>

#include "core/scene.hpp"

namespace sunaba {

/// One thing that was done to a running scene. A run is the list of these, from the first `open` on.
struct Change {
    enum class Type : std::uint8_t {
        step,     ///< The input, and a tick.
        apply,    ///< The input alone.
        revise,   ///< An edited scene took the place of the running one.
        open,     ///< A scene started afresh.
        refresh,  ///< Other shaders were loaded.
    };

    Type type = Type::step;
    Input input{};
    std::shared_ptr<const Scene> scene = nullptr;  ///< For the two that bring one.
};

}  // namespace sunaba
