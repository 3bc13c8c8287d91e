#include "files/mesh_file.hpp"

#include <cstring>
#include <memory>
#include <span>

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "files/obj_reader.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// In the strict form that the library reads: with nothing after a binary one's triangles, and a text one in
/// small letters. Empty if it is cut short.
std::string tidied_stl(std::string_view bytes) {
    constexpr std::size_t header = 84;
    constexpr std::size_t triangle = 50;
    std::uint32_t count = 0;
    if (bytes.size() >= header) std::memcpy(&count, &bytes[header - sizeof count], sizeof count);
    // Letters in the place of that count would mean more triangles than any file has.
    if (count > 0 && bytes.size() >= header + triangle * count)
        return std::string(bytes.substr(0, header + triangle * count));
    const std::string text = lower_case(bytes);
    return text.find("endsolid") != std::string::npos ? text : "";
}

Mesh parse_stl(std::string_view given, std::string_view file) {
    const std::string bytes = tidied_stl(given);
    const auto refuse = [file](std::string_view why) {
        return InputError(fmt::format("cannot read {}: {}", file, why));
    };
    const std::unique_ptr<const aiScene, decltype(&aiReleaseImport)> scene(
        bytes.empty() ? nullptr
                      : aiImportFileFromMemory(bytes.data(), static_cast<unsigned>(bytes.size()), 0, "stl"),
        aiReleaseImport);
    if (!scene) throw refuse("it is no STL file, or is cut short");
    Mesh mesh;
    // Each triangle has three vertices of its own.
    for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
        for (const aiVector3D& vertex :
             std::span(part->mVertices, part->mNumVertices - part->mNumVertices % 3)) {
            // In an STL file, z is up.
            const glm::dvec3 place = mesh.vertices.emplace_back(vertex.x, vertex.z, 0 - vertex.y);
            if (!glm::all(glm::lessThan(glm::abs(place), glm::dvec3(1e30))))
                throw refuse("a vertex is not a finite number");
        }
    }
    for (std::uint32_t first = 0; first < mesh.vertices.size(); first += 3)
        mesh.triangles.push_back({first, first + 1, first + 2});
    mesh = welded(mesh);
    if (mesh.triangles.empty()) throw refuse("it has no triangle");
    return mesh;
}

}  // namespace

bool is_named_as_mesh(const std::filesystem::path& path) {
    return extension_of(path) == ".obj" || extension_of(path) == ".stl";
}

Mesh read_mesh(std::string_view file) {
    if (const EmbeddedFile* const built_in = find_asset(file))
        return parse_obj(built_in->text, built_in->name);
    const std::filesystem::path path = to_path(file);
    return extension_of(path) == ".stl" ? parse_stl(read_bytes(path, max_obj_mebibytes), file)
                                        : read_obj_file(path);
}

}  // namespace sunaba
