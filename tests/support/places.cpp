#include "support/places.hpp"

#include <cstdlib>

namespace sunaba {
namespace {

namespace fs = std::filesystem;

const char* package() {
    return std::getenv("SUNABA_PACKAGE");
}

}  // namespace

bool is_packed() {
    return package() != nullptr;
}

std::string program_path() {
    return is_packed() ? fs::path(package()) / "bin/sunaba" : SUNABA_PROGRAM;
}

fs::path source_path(std::string_view name) {
    return (is_packed() ? fs::path(package()) / "share/sunaba" : SUNABA_SOURCE_DIR) / name;
}

fs::path built_tool(std::string_view name) {
    return fs::path(SUNABA_TEST_TOOLS) / name;
}

}  // namespace sunaba
