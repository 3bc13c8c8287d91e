#include "app/window/dated_file.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace sunaba {

std::filesystem::path dated_file(const std::filesystem::path& folder, std::string_view extension) {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    const std::string stem = fmt::format("sunaba-{:%Y%m%d-%H%M%S}", local);
    std::filesystem::path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
        path = folder / fmt::format("{}-{}{}", stem, copy, extension);
    }
    return path;
}

}  // namespace sunaba
