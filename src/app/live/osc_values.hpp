#pragma once

#include "app/live/osc_packet.hpp"
#include "core/scene.hpp"

namespace sunaba {

/// What a message to a parameter's address asks for: /sand/restore_rate is sand.restore_rate. Throws an
/// InputError for an unknown key, an unfit value, or a key that names a file.
[[nodiscard]] Edit edit_from(const OscMessage& message, const Scene& scene);

}  // namespace sunaba
