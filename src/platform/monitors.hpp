// The monitors as plain values, and the choices that a window makes among them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "sunaba/image.hpp"

struct GLFWmonitor;

namespace sunaba {

struct MonitorInfo {
    std::string name;
    glm::ivec2 corner{};
    glm::ivec2 size{};  ///< In pixels.
    int refresh_rate = 0;
    GLFWmonitor* handle = nullptr;  ///< Good until events are next taken.
};

/// The main one first. One that has no mode, as while it is being unplugged, is left out.
[[nodiscard]] std::vector<MonitorInfo> connected_monitors();
/// Whether none has come, gone or changed its place in the list since. It asks the display server nothing.
[[nodiscard]] bool are_all_that_are_connected(std::span<const MonitorInfo> monitors);

/// By its name, or its number from 1. Throws an InputError that lists them.
[[nodiscard]] const MonitorInfo& monitor_called(std::span<const MonitorInfo> monitors,
                                                const std::string& given);

// These two give the main one if there is no such one, and null if there is none at all.
[[nodiscard]] const MonitorInfo* monitor_named(std::span<const MonitorInfo> monitors,
                                               const std::string& name);
[[nodiscard]] const MonitorInfo* monitor_at(std::span<const MonitorInfo> monitors, glm::ivec2 place);

/// A new window's size in the window system's coordinates, on a monitor with that much room in pixels, or 0
/// if that is not known. Wayland's coordinates `are_scaled` already, and X11's are pixels.
[[nodiscard]] Extent window_size_for(glm::ivec2 room, float scale, bool are_scaled);

}  // namespace sunaba
