#pragma once

#include <filesystem>
#include <string_view>

namespace sunaba {

/// A path in the folder that is named for the present time, and is not taken.
[[nodiscard]] std::filesystem::path dated_file(const std::filesystem::path& folder,
                                               std::string_view extension);

}  // namespace sunaba
