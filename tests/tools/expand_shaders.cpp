// Writes every variant of every shader into a folder, as the driver gets it, for glslangValidator.
#include <cstdio>

#include <fmt/format.h>

#include "files/output_file.hpp"
#include "files/text_file.hpp"
#include "gpu/shader_source.hpp"

namespace {

void expand(const sunaba::ShaderFiles& files, const std::string& name, const std::filesystem::path& folder) {
    const std::vector<std::string> switches = sunaba::ShaderSource(files, name).switches();
    for (std::size_t variant = 0; variant < (std::size_t{1} << switches.size()); ++variant) {
        std::vector<std::string_view> on;
        for (std::size_t bit = 0; bit < switches.size(); ++bit) {
            if (((variant >> bit) & 1U) != 0) on.emplace_back(switches[bit]);
        }
        const std::filesystem::path path = folder / std::to_string(variant) / name;
        std::filesystem::create_directories(path.parent_path());
        sunaba::write_file(path, sunaba::ShaderSource(files, name, on).text());
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: expand_shaders FOLDER");
    const sunaba::ShaderFiles files = sunaba::built_in_shaders();
    for (const auto& [name, file] : files) {
        if (!name.ends_with(".glsl")) expand(files, name, sunaba::to_path(argv[1]));
    }
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
}
