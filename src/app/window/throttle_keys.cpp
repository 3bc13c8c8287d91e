#include "app/window/throttle_keys.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

bool ThrottleKeys::take(Workbench& workbench, const KeyChange& key, bool is_free) {
    constexpr std::array<std::string_view, 4> names{"left", "right", "down", "up"};
    const auto arrow = static_cast<std::size_t>(std::ranges::find(names, key.name) - names.begin());
    if (arrow == names.size()) return false;
    const bool has_motors = has_throttle(workbench.player.scene());
    const bool drives = has_motors && is_free && !workbench.player.paused;
    const bool is_held = key.down && drives;
    if (std::exchange(held_.at(arrow), is_held) == is_held || !has_motors) return drives;

    Pair throttle = workbench.player.scene().pair("world.throttle");
    const std::size_t axis = arrow / 2;
    throttle.at(axis) = (held_.at(2 * axis + 1) ? 1 : 0) - (held_.at(2 * axis) ? 1 : 0);
    // It is play, and so neither a step to undo nor unsaved work.
    workbench.notices.attempt([&] {
        workbench.editor.apply_remote({.edits = {{"world.throttle", throttle}}});
    });
    return drives;
}

}  // namespace sunaba
