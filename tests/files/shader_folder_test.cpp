#include "files/shader_folder.hpp"

#include "support/files.hpp"

namespace sunaba {
namespace {

TEST(ShaderFolder, ItReplacesEveryBuiltInShaderHoweverDeep) {
    const TempFolder folder;
    for (const auto& [name, file] : built_in_shaders()) folder.write(name, "// mine");
    for (const auto& [name, file] : read_shader_folder(folder.path()))
        EXPECT_THAT(file.text, testing::StartsWith("// mine")) << name;
}

}  // namespace
}  // namespace sunaba
