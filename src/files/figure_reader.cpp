#include "files/figure_reader.hpp"

#include <fmt/format.h>

#include "core/figure.hpp"
#include "core/parameter_table.hpp"
#include "core/shrink.hpp"
#include "core/stencil.hpp"
#include "files/image_reader.hpp"
#include "files/lettering.hpp"
#include "files/mesh_file.hpp"
#include "files/obj_reader.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// A pixel for each ball that there can be.
constexpr std::int64_t most_figure_pixels = max_balls;

Image picture_of(const FillShape& shape) {
    const std::string font =
        shape.font.empty() ? std::get<std::string>(default_value(*Key("sand.font"))) : shape.font;
    Image image =
        shape.text.empty() ? read_image(shape.file) : set_in_type(shape.text, font, "centre", "fill");
    if (shape.trim) image = without_margins(std::move(image), shape.invert);
    return Stencil(shrunk_to(std::move(image), most_figure_pixels))
        .inked({.inverted = shape.invert, .solid = true});
}

}  // namespace

void read_figure_of(Batch& fill, std::size_t dimensions, const std::filesystem::path& folder,
                    const PackedFiles* packed) {
    FillShape& shape = fill.shape;
    shape.figure = nullptr;
    shape.room = 0;
    if (!shape.is_given()) return;
    const bool is_mesh = is_named_as_mesh(to_path(shape.file));
    if (is_mesh && dimensions == 2) throw InputError("a mesh can be filled only in 3D");
    if (packed != nullptr) {
        const std::string name = packed_name(shape);
        const std::string& bytes = unpack(*packed, name);
        shape.figure = is_mesh ? std::make_shared<Figure>(parse_obj(bytes, shape.file))
                               : std::make_shared<Figure>(decode_image(bytes, shape.file));
    } else {
        shape.file = anchored_name(shape.file, folder);
        shape.figure = is_mesh ? std::make_shared<Figure>(read_mesh(shape.file))
                               : std::make_shared<Figure>(picture_of(shape));
    }
    if (fill.count > 0) return;
    shape.room = std::ssize(shape.figure->sites(fill.box, 2 * fill.radius.high));
    if (shape.room == 0)
        throw InputError(fmt::format("no ball of radius {} fits in the fill's shape", fill.radius.high));
}

}  // namespace sunaba
