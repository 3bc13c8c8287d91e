#include "files/packed_files.hpp"

#include <fmt/format.h>

#include "core/figure.hpp"
#include "core/text.hpp"
#include "files/png_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

// A number has the fewest digits that read back to the same bits.

std::string to_obj(const Mesh& mesh) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const glm::dvec3 vertex = mesh.vertices[index];
        fmt::format_to(out, "v {} {} {}", vertex.x, vertex.y, vertex.z);
        text += mesh.reds.empty() ? "\n" : fmt::format(" {} 0 0\n", mesh.reds[index]);
    }
    for (const Triangle& corners : mesh.triangles)
        fmt::format_to(out, "f {} {} {}\n", corners[0] + 1, corners[1] + 1, corners[2] + 1);
    return text;
}

std::string to_csv(const std::vector<BallDef>& balls) {
    std::string text = "x,y,z,vx,vy,vz,wx,wy,wz,radius,mass,pinned\n";
    const auto out = std::back_inserter(text);
    for (const BallDef& ball : balls) {
        for (const glm::dvec3 vector : {ball.position, ball.velocity, ball.spin})
            fmt::format_to(out, "{},{},{},", vector.x, vector.y, vector.z);
        fmt::format_to(out, "{},{},{:d}\n", ball.radius, ball.mass > 0 ? fmt::to_string(ball.mass) : "",
                       ball.pinned);
    }
    return text;
}

std::string profiles_as_toml(const std::vector<FlatShape>& profiles) {
    std::string text = "profiles = [";
    for (const FlatShape& profile : profiles) {
        text += "\n[";
        for (const Contour& contour : profile) {
            text += '[';
            for (const glm::dvec2 corner : contour)
                fmt::format_to(std::back_inserter(text), "[{:#},{:#}],", corner.x, corner.y);
            text += "],";
        }
        text += "],";
    }
    return text + "]\n";
}

}  // namespace

PackedFiles pack_files(const Things& things) {
    PackedFiles files;
    if (!things.balls_file.empty()) files[things.balls_file] = to_csv(things.file_balls);
    for (const BodyDef& body : things.bodies) {
        if (body.mesh && !files.contains(body.file)) files[body.file] = to_obj(*body.mesh);
    }
    for (const Batch& fill : things.fills) {
        const Figure* const figure = fill.shape.figure.get();
        if (figure == nullptr) continue;
        files[packed_name(fill.shape)] =
            figure->mesh().vertices.empty() ? encode_png(figure->picture()) : to_obj(figure->mesh());
    }
    for (const RigidDef& rigid : things.rigids) {
        const Shared<RigidSource>& source = rigid.form.source;
        if (source && !files.contains(packed_name(rigid.form)))
            files[packed_name(rigid.form)] =
                source->profiles.empty() ? to_obj(source->mesh) : profiles_as_toml(source->profiles);
    }
    return files;
}

std::string packed_name(const FillShape& shape) {
    return fmt::format("fill {} {} {} {} {}", quote(shape.file), quote(shape.text), quote(shape.font),
                       shape.invert, shape.trim);
}

std::string packed_name(const RigidForm& form) {
    return fmt::format("rigid {} {} {} {}", quote(form.file), quote(form.text), quote(form.font),
                       form.invert);
}

const std::string& unpack(const PackedFiles& packed, const std::string& name) {
    const auto found = packed.find(name);
    if (found == packed.end()) throw InputError(fmt::format("it does not hold the file {}", excerpt(name)));
    return found->second;
}

}  // namespace sunaba
