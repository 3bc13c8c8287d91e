#pragma once

#include <map>
#include <string>

#include "core/things.hpp"

namespace sunaba {

/// The text of each mesh and table of balls that a scene names, by that name, for where the files are gone.
using PackedFiles = std::map<std::string, std::string, std::less<>>;

/// Written anew from what the things hold, since the files may have changed since they were read.
[[nodiscard]] PackedFiles pack_files(const Things& things);

}  // namespace sunaba
