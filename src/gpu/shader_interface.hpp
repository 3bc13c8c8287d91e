#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gpu/shader_source.hpp"

namespace sunaba {

/// A uniform or a block, as the source has it. The driver forgets those that a variant does not use.
struct Declaration {
    std::string name;
    std::string type;  ///< For a block, "uniform" or "buffer".
    std::string layout{};
    std::vector<std::string> arrays{};  ///< Among a block's members.
    bool is_readonly = false;

    [[nodiscard]] bool is_texels() const { return type.ends_with("Buffer"); }
};

/// What the shaders of one program say that they take from outside.
struct ShaderInterface {
    void add(const ShaderSource& source);

    /// Null if there is none. The first one that was added counts.
    [[nodiscard]] const Declaration* find(std::string_view name) const;
    [[nodiscard]] bool has_uniform(std::string_view name, std::string_view type) const;
    [[nodiscard]] bool may_write(std::string_view buffer) const;
    [[nodiscard]] bool may_read(std::string_view buffer) const;

    std::vector<Declaration> declarations;
    std::vector<std::string> reads, writes;
};

/// With as many lines.
[[nodiscard]] std::string without_comments(std::string_view glsl);

/// The buffer behind a name in GLSL: `offsets` for offsets, offsets_rw, offsets_block and Offsets.
[[nodiscard]] std::string buffer_behind(std::string_view name);

}  // namespace sunaba
