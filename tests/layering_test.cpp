#include <algorithm>
#include <array>

#include "support/files.hpp"

namespace sunaba {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 9> layers{"core",    "files",   "gpu",      "sim", "render",
                                                 "session", "library", "platform", "app"};

/// The place in `layers` of the folder that a path starts with, or -1.
std::ptrdiff_t layer_of(std::string_view path) {
    const auto* const found = std::ranges::find(layers, path.substr(0, path.find('/')));
    return found == layers.end() ? -1 : found - layers.begin();
}

bool may_include(std::string_view file, std::string_view header) {
    const auto is = [header](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts,
                                   [header](std::string_view start) { return header.starts_with(start); });
    };
    if (is({"GLFW/", "EGL/", "fontconfig/", "unistd.h", "sys/", "csignal"}))
        return file.starts_with("platform/");
    if (file.starts_with("gpu/") && is({"core/scene.hpp", "core/world_scene.hpp", "core/things.hpp"}))
        return false;
    if (is({"imgui"})) return layer_of(file) >= layer_of("platform");
    if (is({"glad/"})) return layer_of(file) >= layer_of("gpu");
    if (file.starts_with("sim/") && is({"sim/"})) {
        const std::size_t kind_end = header.find('/', std::string_view("sim/").size());
        return kind_end == std::string_view::npos || file.starts_with(header.substr(0, kind_end + 1));
    }
    return layer_of(header) <= layer_of(file);
}

TEST(Layering, TheRuleTellsRightFromWrong) {
    EXPECT_TRUE(may_include("sim/sand/sand.cpp", "sim/simulation.hpp"));
    EXPECT_FALSE(may_include("sim/sand/sand.cpp", "sim/three_balls/three_balls.hpp"));
    EXPECT_FALSE(may_include("core/scene.cpp", "files/text_file.hpp"));
    EXPECT_FALSE(may_include("gpu/program.hpp", "core/scene.hpp"));
    EXPECT_FALSE(may_include("app/main.cpp", "unistd.h"));
}

TEST(Layering, AFolderIncludesOnlyThoseBeforeIt) {
    const fs::path root = source_path("src");
    int includes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        if (!entry.is_regular_file()) continue;
        const std::string file = entry.path().lexically_relative(root).generic_string();
        for (const std::string& line : lines_of(read_all(entry.path()))) {
            constexpr std::string_view start = "#include <";
            if (!line.starts_with("#include ")) continue;
            EXPECT_TRUE(may_include(file, std::string_view(line).substr(start.size())))
                << file << ": " << line;
            ++includes;
        }
    }
    EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace sunaba
