#include "files/stl_reader.hpp"

#include <cstring>
#include <sstream>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "core/text.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// Three for each triangle. None if it is not a whole binary file.
std::vector<glm::vec3> binary_corners(std::string_view bytes) {
    constexpr std::size_t header = 84;
    constexpr std::size_t facet = 50;  // a normal, three corners and two spare bytes
    std::uint32_t count = 0;
    if (bytes.size() >= header) std::memcpy(&count, &bytes[header - sizeof count], sizeof count);
    // Letters in the place of that count mean more triangles than any file has.
    if (bytes.size() < header + facet * count) return {};
    std::vector<glm::vec3> corners(std::size_t{3} * count);
    for (std::size_t at = 0; at < count; ++at)
        std::memcpy(&corners[3 * at], &bytes[header + facet * at + sizeof(glm::vec3)], 3 * sizeof(glm::vec3));
    return corners;
}

/// None if it has no end.
std::vector<glm::vec3> text_corners(std::string_view text, std::string_view file) {
    std::vector<glm::vec3> corners;
    bool has_ended = false;
    std::istringstream words;
    words.imbue(std::locale::classic());
    for (std::size_t line = 1; !text.empty(); ++line) {
        words.clear();
        words.str(lower_case(take_line(text)));
        std::string word;
        words >> word;
        has_ended = word == "endsolid" || (has_ended && word != "vertex");
        if (word == "endfacet" && corners.size() % 3 != 0) fail_at(file, line, "a facet has three vertices");
        if (word != "vertex") continue;
        glm::vec3& corner = corners.emplace_back();
        if (!(words >> corner.x >> corner.y >> corner.z) || words >> word)
            fail_at(file, line, "a vertex is three numbers, with decimal points");
    }
    if (!has_ended) corners.clear();
    return corners;
}

}  // namespace

Mesh parse_stl(std::string_view bytes, std::string_view file) {
    const auto refuse = [file](std::string_view why) {
        return InputError(fmt::format("cannot read {}: {}", file, why));
    };
    std::vector<glm::vec3> corners = binary_corners(bytes);
    if (corners.empty()) corners = text_corners(bytes, file);
    if (corners.empty()) throw refuse("it is no STL file, or is cut short");
    Mesh mesh;
    for (const glm::vec3 corner : corners) {
        if (!glm::all(glm::lessThan(glm::abs(corner), glm::vec3(1e30F))))
            throw refuse("a vertex is not a finite number");
        mesh.vertices.emplace_back(corner.x, corner.z, 0 - corner.y);
    }
    for (std::uint32_t first = 0; first + 2 < corners.size(); first += 3)
        mesh.triangles.push_back({first, first + 1, first + 2});
    mesh = welded(mesh);
    if (mesh.triangles.empty()) throw refuse("it has no triangle");
    return mesh;
}

}  // namespace sunaba
