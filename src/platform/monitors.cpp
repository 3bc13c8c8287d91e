#include "platform/monitors.hpp"

#include <algorithm>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

template <class Predicate>
const MonitorInfo* first_or_main(std::span<const MonitorInfo> monitors, Predicate is_wanted) {
    const auto found = std::ranges::find_if(monitors, is_wanted);
    if (found != monitors.end()) return &*found;
    return monitors.empty() ? nullptr : &monitors.front();
}

std::span<GLFWmonitor* const> monitor_handles() {
    int count = 0;
    GLFWmonitor* const* const handles = glfwGetMonitors(&count);
    return {handles, static_cast<std::size_t>(count)};
}

}  // namespace

std::vector<MonitorInfo> connected_monitors() {
    std::vector<MonitorInfo> monitors;
    for (GLFWmonitor* handle : monitor_handles()) {
        const GLFWvidmode* const mode = glfwGetVideoMode(handle);
        if (mode == nullptr || mode->width < 1 || mode->height < 1) continue;
        // Two projectors of one model may have one name, and a monitor is remembered by it.
        std::string name = glfwGetMonitorName(handle);
        if (std::ranges::count(monitors, name, &MonitorInfo::name) > 0)
            name += fmt::format(" #{}", monitors.size() + 1);
        MonitorInfo& monitor = monitors.emplace_back(
            MonitorInfo{name, {}, {mode->width, mode->height}, mode->refreshRate, handle});
        glfwGetMonitorPos(handle, &monitor.corner.x, &monitor.corner.y);
    }
    return monitors;
}

bool are_all_that_are_connected(std::span<const MonitorInfo> monitors) {
    return std::ranges::equal(monitors, monitor_handles(), {}, &MonitorInfo::handle);
}

const MonitorInfo& monitor_called(std::span<const MonitorInfo> monitors, const std::string& given) {
    std::string list;
    for (int number = 0; const MonitorInfo& monitor : monitors) {
        if (given == std::to_string(++number) || given == monitor.name) return monitor;
        list += fmt::format("{} {} is {} ({}x{})", number > 1 ? "," : ";", number, monitor.name,
                            monitor.size.x, monitor.size.y);
    }
    throw InputError(fmt::format("there is no monitor {}{}", given, list));
}

const MonitorInfo* monitor_named(std::span<const MonitorInfo> monitors, const std::string& name) {
    return first_or_main(monitors, [&name](const MonitorInfo& monitor) { return monitor.name == name; });
}

const MonitorInfo* monitor_at(std::span<const MonitorInfo> monitors, glm::ivec2 place) {
    return first_or_main(monitors, [place](const MonitorInfo& monitor) {
        const glm::ivec2 inside = place - monitor.corner;
        return inside.x >= 0 && inside.y >= 0 && inside.x < monitor.size.x && inside.y < monitor.size.y;
    });
}

Extent window_size_for(glm::ivec2 room, float scale, bool are_scaled) {
    const auto fit = [=](float nominal, int space) {
        // The rest is for the title bar and the desktop's own panels, of which Wayland tells nothing.
        const float most = static_cast<float>(space) * (are_scaled ? 14.0F : 15.0F) / 16;
        const float pixels = space > 0 ? std::min(nominal * scale, most) : nominal * scale;
        return static_cast<int>(are_scaled ? pixels / scale : pixels);
    };
    return {fit(1240, room.x), fit(900, room.y)};
}

}  // namespace sunaba
