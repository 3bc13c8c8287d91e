#pragma once

#include <optional>
#include <string>
#include <tuple>

namespace sunaba {

struct FontFile {
    std::string path;
    int face = 0;

    bool operator<(const FontFile& other) const {
        return std::tie(path, face) < std::tie(other.path, other.face);
    }
};

/// The installed font nearest to Inter that has the character, if any has.
[[nodiscard]] std::optional<FontFile> find_font(char32_t character, bool bold);

}  // namespace sunaba
