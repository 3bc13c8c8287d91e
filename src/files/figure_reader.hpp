#pragma once

#include <filesystem>

#include "files/packed_files.hpp"

namespace sunaba {

/// Reads the file that a fill names, which may be relative to `folder`, or sets its text in type. Given
/// `packed` files, it takes either from there. Throws an InputError.
void read_figure_of(Batch& fill, std::size_t dimensions, const std::filesystem::path& folder,
                    const PackedFiles* packed = nullptr);

}  // namespace sunaba
