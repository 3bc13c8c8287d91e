#include "support/files.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "core/text.hpp"

namespace sunaba {

namespace fs = std::filesystem;

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / ("sunaba-test-" + std::to_string(std::random_device()()))) {
    fs::create_directory(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    fs::path path = *this / name;
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::string TempFolder::read(std::string_view name) const {
    return read_all(*this / name);
}

std::vector<std::string> TempFolder::names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

std::string read_all(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) lines.emplace_back(take_line(text));
    return lines;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    EXPECT_THAT(text, testing::HasSubstr(std::string(from)));
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace sunaba
