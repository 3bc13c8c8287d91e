#include "files/mesh_file.hpp"

#include "core/embedded.hpp"
#include "files/obj_reader.hpp"
#include "files/stl_reader.hpp"
#include "files/text_file.hpp"

namespace sunaba {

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
