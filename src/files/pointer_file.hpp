#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/pointer_track.hpp"

namespace sunaba {

struct PointerFile {
    std::vector<PointerEvent> events;
    std::vector<std::string> unused_columns;  ///< Worth a warning: one may be misspelt.
};

/// Reads a CSV with the columns tick, x and y, and optionally z, id, down and radius.
[[nodiscard]] PointerFile read_pointer_file(const std::filesystem::path& path);

}  // namespace sunaba
