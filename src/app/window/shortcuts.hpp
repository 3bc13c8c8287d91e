#pragma once

#include <span>
#include <string_view>

#include "app/live/live_input.hpp"
#include "app/ui/file_dialog.hpp"
#include "app/window/video_recorder.hpp"
#include "app/window/workbench.hpp"
#include "platform/window.hpp"

namespace sunaba {

struct KeyframeId {
    std::string key;
    std::size_t index;

    bool operator==(const KeyframeId&) const = default;
};

/// What the keys and the widgets act on.
struct UiContext {
    Window& window;
    Workbench& workbench;
    LiveInput& live;
    VideoRecorder recorder;
    std::optional<Calibration> calibration{};
    FileDialog dialog{};
    std::optional<KeyframeId> keyframe{};  ///< The selected one.
    Extent canvas_size{};
    double ui_scale = 1;
    bool shows_panel = true;
    bool shows_help = false;
    bool shows_forces = false;  ///< Their handles, while their section of the panel is open.
};

/// One thing that a key does. The panel's buttons and the help overlay are made from the same list.
struct Shortcut {
    std::string_view id;
    std::string_view keys;  ///< KeyChange names with spaces between, and ^ before one that needs Ctrl.
    const char* shown_key;  ///< Null for one that the help lists with its neighbour.
    const char* meaning;
    void (*run)(UiContext&);
    std::optional<Kind> kind{};  ///< The kind of scene that has it; none means all.
    bool repeats = false;
};

[[nodiscard]] std::span<const Shortcut> shortcuts();
[[nodiscard]] const Shortcut& shortcut(std::string_view id);

void press_key(UiContext& ui, const KeyChange& key);

}  // namespace sunaba
