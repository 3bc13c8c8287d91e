#include "files/rigid_sources.hpp"

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/rigid/geometry.hpp"
#include "core/rigid/orient.hpp"
#include "core/seams.hpp"
#include "core/shrink.hpp"
#include "core/stencil.hpp"
#include "core/thing_fields.hpp"
#include "files/image_reader.hpp"
#include "files/lettering.hpp"
#include "files/mesh_file.hpp"
#include "files/obj_reader.hpp"
#include "files/text_file.hpp"
#include "files/toml_fields.hpp"
#include "files/toml_value.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

FlatShape profile_of_picture(const RigidForm& form) {
    constexpr std::int64_t most_traced_pixels = 1'000'000;
    const Image ink =
        Stencil(shrunk_to(without_margins(read_image(form.file), form.invert), most_traced_pixels))
            .inked({.inverted = form.invert, .solid = true});
    // In a small picture each pixel's corner counts.
    const int side = std::max(ink.size.width, ink.size.height);
    FlatShape profile = traced(ink, side <= 128 ? 0.25 : std::max(0.6, side / 700.0));
    if (profile.empty())
        throw InputError(fmt::format("{}: the picture is empty, so it makes no body", form.file));
    return profile;
}

std::vector<FlatShape> profiles_of_letters(const RigidForm& form) {
    const std::string font =
        form.font.empty() ? std::get<std::string>(default_value(*Key("sand.font"))) : form.font;
    std::vector<FlatShape> profiles;
    for (const Letter& letter : set_as_letters(form.text, font, "rigid")) {
        FlatShape profile = traced(letter.image, 1.2);
        for (Contour& contour : profile) {
            for (glm::dvec2& corner : contour) corner += glm::dvec2(letter.left, letter.bottom);
        }
        if (!profile.empty()) profiles.push_back(std::move(profile));
    }
    if (profiles.empty()) throw InputError("the text has nothing in it that shows");
    return profiles;
}

Mesh mesh_of_file(const std::string& file) {
    Mesh mesh = read_mesh(file);
    if (mesh.triangles.size() > max_rigid_triangles) {
        throw InputError(fmt::format("{} has {} triangles, and the limit for a rigid body is {}", file,
                                     mesh.triangles.size(), max_rigid_triangles));
    }
    mesh.reds.clear();
    mesh = oriented(std::move(mesh));
    if (is_watertight(mesh)) return mesh;
    // Exporters leave cracks. Closing them would only bend a mesh that stays open.
    Mesh closed =
        oriented(with_seams_closed(mesh, BodyDef{}.weld * glm::length(bounds_of(mesh.vertices).size())));
    return is_watertight(closed) ? closed : mesh;
}

std::vector<FlatShape> unpacked_profiles(const std::string& toml) {
    const toml::table table = parse_toml(toml, "a rigid body's outline");
    std::vector<FlatShape> profiles;
    if (const toml::array* const list = table["profiles"].as_array()) {
        for (const toml::node& node : *list) {
            std::vector<std::vector<glm::dvec3>> contours;
            set_field({"profiles", &contours, coordinate_range}, node, 2);
            FlatShape& profile = profiles.emplace_back();
            for (const std::vector<glm::dvec3>& contour : contours)
                profile.emplace_back(contour.begin(), contour.end());
        }
    }
    if (profiles.empty()) throw InputError("it holds no outline for a rigid body");
    return profiles;
}

RigidSource source_of(const RigidForm& form, const PackedFiles* packed) {
    const bool is_mesh = is_named_as_mesh(to_path(form.file));
    if (packed != nullptr) {
        const std::string& bytes = unpack(*packed, packed_name(form));
        return is_mesh ? RigidSource{.mesh = parse_obj(bytes, form.file)}
                       : RigidSource{unpacked_profiles(bytes)};
    }
    if (is_mesh) return {.mesh = mesh_of_file(form.file)};
    RigidSource source{form.shape == RigidShape::text ? profiles_of_letters(form)
                                                      : std::vector<FlatShape>{profile_of_picture(form)}};
    normalise(source.profiles);
    return source;
}

}  // namespace

void RigidSources::read(RigidForm& form, std::size_t dimensions) {
    if (form.shape != RigidShape::file && form.shape != RigidShape::text) return;
    if (dimensions == 2 && is_named_as_mesh(to_path(form.file)))
        throw InputError("a mesh can be a rigid body only in 3D");
    if (packed_ == nullptr && form.shape == RigidShape::file) form.file = anchored_name(form.file, folder_);
    Shared<RigidSource>& source = known_[packed_name(form)];
    if (!source) source = Shared(source_of(form, packed_));
    form.source = source;
}

}  // namespace sunaba
