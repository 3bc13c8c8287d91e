// Turns a file of shaders/ into the one string that a driver compiles. These lines are ours:
//   #include "shared/noise.glsl"   once for each file, named from the top of shaders/
//   #pragma variant SWEEP          the file is compiled with SWEEP defined as 0 and as 1
//   #pragma reads grains strokes   the buffers that the shader may read, in any variant
//   #pragma writes offsets         and those that it may write, and read too
// GROUP_SIZE is defined too, for a kernel that leaves the size of its work groups to the host.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "files/shader_folder.hpp"

namespace sunaba {

/// The names and numbers in a piece of GLSL.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view glsl);

inline constexpr std::size_t usual_group_size = 64;

class ShaderSource {
public:
    /// The switches named in `on` are 1 and the others 0. Throws an InputError for a missing include.
    ShaderSource(const ShaderFiles& files, std::string_view name,
                 const std::vector<std::string_view>& on = {}, std::size_t group_size = usual_group_size);

    [[nodiscard]] const std::string& text() const { return text_; }

    /// The switches that the file declares.
    [[nodiscard]] const std::vector<std::string>& switches() const { return switches_; }

    [[nodiscard]] const std::vector<std::string>& reads() const { return reads_; }
    [[nodiscard]] const std::vector<std::string>& writes() const { return writes_; }

    /// The real file and line of a line of the text, as "file:line".
    [[nodiscard]] std::string place_of(std::size_t line) const;
    /// Rewrites a driver's log so that each line starts with the real file and line.
    [[nodiscard]] std::string locate(std::string_view log) const;

private:
    struct Place {
        std::string file;
        std::size_t line = 0;
    };

    void append(std::string_view line, const Place& place);

    std::string text_;
    std::vector<Place> places_;  ///< One for each line of the text; drivers disagree about #line.
    std::vector<std::string> switches_, reads_, writes_;
};

}  // namespace sunaba
