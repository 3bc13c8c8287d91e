#pragma once

#include <map>
#include <string>

#include "core/things.hpp"

namespace sunaba {

/// The bytes of each mesh, figure and table of balls that a scene names, by that name, for where the files
/// are gone.
using PackedFiles = std::map<std::string, std::string, std::less<>>;

/// Written anew from what the things hold, since the files may have changed since they were read.
[[nodiscard]] PackedFiles pack_files(const Things& things);
/// What a fill's figure is packed under, as a PNG or an OBJ.
[[nodiscard]] std::string packed_name(const FillShape& shape);
[[nodiscard]] std::string packed_name(const RigidForm& form);
/// Throws an InputError if it is not there.
[[nodiscard]] const std::string& unpack(const PackedFiles& packed, const std::string& name);

}  // namespace sunaba
