#include "files/mesh_file.hpp"

#include <memory>
#include <span>

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "core/embedded.hpp"
#include "files/obj_reader.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

Mesh parse_stl(std::string_view bytes, std::string_view file) {
    const auto refuse = [file](std::string_view why) {
        return InputError(fmt::format("cannot read {}: {}", file, why));
    };
    const std::unique_ptr<const aiScene, decltype(&aiReleaseImport)> scene(
        aiImportFileFromMemory(bytes.data(), static_cast<unsigned>(bytes.size()), 0, "stl"), aiReleaseImport);
    if (!scene) throw refuse("it is no STL file, or is cut short");
    Mesh mesh;
    // Each triangle has three vertices of its own.
    for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
        for (const aiVector3D& vertex : std::span(part->mVertices, part->mNumVertices / 3 * 3)) {
            const glm::dvec3 place = mesh.vertices.emplace_back(vertex.x, vertex.y, vertex.z);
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
