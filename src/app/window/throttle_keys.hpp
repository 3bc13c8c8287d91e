#pragma once

#include "app/window/workbench.hpp"
#include "platform/input_queue.hpp"

namespace sunaba {

/// While a world runs that has motors for them, the arrow keys set world.throttle.
class ThrottleKeys {
public:
    /// Returns whether the key was its own. `is_free` says that no widget has the keyboard.
    bool take(Workbench& workbench, const KeyChange& key, bool is_free);

private:
    std::array<bool, 4> held_{};
};

}  // namespace sunaba
