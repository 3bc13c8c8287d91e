#include "gpu/shader_source.hpp"

#include "support/files.hpp"

namespace sunaba {
namespace {

ShaderFiles example_files() {
    return {{"a.comp",
             {"#pragma variant FAST  // why\n#include \"b.glsl\"\n#include \"b.glsl\"\nlast", "dir/a.comp"}},
            {"b.glsl", {"first\n#include \"a.comp\"\nsecond", "dir/b.glsl"}},
            {"broken.comp", {"\n#include \"gone.glsl\"", "dir/broken.comp"}}};
}

TEST(ShaderSource, IncludesEachFileOnceAndDefinesTheSwitches) {
    EXPECT_EQ(ShaderSource(example_files(), "a.comp").text(),
              "#version 430 core\n#define GROUP_SIZE 64\n#define FAST 0\nfirst\nsecond\nlast\n");
    const ShaderSource fast(example_files(), "a.comp", {"FAST"});
    EXPECT_THAT(fast.text(), testing::HasSubstr("#define FAST 1\n"));
    EXPECT_THAT(fast.switches(), testing::ElementsAre("FAST"));
}

TEST(ShaderSource, FindsTheRealLineInEachVendorsLog) {
    const ShaderSource source(example_files(), "a.comp");
    EXPECT_EQ(source.locate("0:5(12): error: bad\n"), "dir/b.glsl:3: error: bad");
    EXPECT_EQ(source.locate("0(6) : error C0000: bad\n"), "dir/a.comp:4: error C0000: bad");
    EXPECT_EQ(source.locate("ERROR: 0:4: 'x' : bad\nno line"),
              "dir/b.glsl:1: 'x' : bad\ndir/a.comp: no line");
}

TEST(ShaderSource, AMissingIncludeHasItsLine) {
    EXPECT_THAT([] { return ShaderSource(example_files(), "broken.comp"); },
                is_refused("dir/broken.comp:2: there is no shader file \"gone.glsl\""));
}

}  // namespace
}  // namespace sunaba
