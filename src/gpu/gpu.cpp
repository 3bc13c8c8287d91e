#include "gpu/gpu.hpp"

#include <xxhash.h>

#include "gpu/program.hpp"

namespace sunaba {

void Gpu::use_shaders(ShaderFiles files) {
    // Also those of scenes that are not showing, or their last good versions would be lost.
    for (const auto& [name, file] : files) {
        if (name.ends_with(".glsl") || !shaders_.contains(name)) continue;
        const ShaderSource source(files, name);
        if (source.text() != ShaderSource(shaders_, name).text()) check_shader(device, source, name);
    }
    std::vector<LinkedProgram> rebuilt;
    rebuilt.reserve(programs_.size());
    for (const Program* program : programs_) rebuilt.push_back(link_program(device, files, program->def_));
    for (std::size_t i = 0; i < programs_.size(); ++i) programs_[i]->linked_ = std::move(rebuilt[i]);
    shaders_ = std::move(files);
}

std::uint64_t Gpu::hash_of_shaders() const {
    std::uint64_t hash = 0;
    for (const auto& [name, file] : shaders_)
        hash = XXH3_64bits_withSeed(file.text.data(), file.text.size(), hash);
    return hash;
}

}  // namespace sunaba
