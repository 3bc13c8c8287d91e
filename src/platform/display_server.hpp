// What differs between X11 and Wayland.
#pragma once

namespace sunaba {

/// Call before GLFW is initialised. It would try Wayland even where there can be none, and that prints an
/// error.
void rule_out_absent_wayland();

/// Whether GLFW was built with it.
[[nodiscard]] bool supports_wayland();
/// Whether GLFW, once initialised, uses it.
[[nodiscard]] bool is_wayland();

/// Xlib ends the process when its server goes. From now on it only makes `x_server_is_gone` true.
/// The window's context must be current.
void outlive_x_server();
[[nodiscard]] bool x_server_is_gone();

}  // namespace sunaba
