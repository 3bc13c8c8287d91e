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

}  // namespace

PackedFiles pack_files(const Things& things) {
    PackedFiles files;
    if (!things.balls_file.empty()) files[things.balls_file] = to_csv(things.file_balls);
    for (const BodyDef& body : things.bodies) {
        if (body.mesh.mesh && !files.contains(body.file)) files[body.file] = to_obj(*body.mesh.mesh);
    }
    for (const Batch& fill : things.fills) {
        const Figure* const figure = fill.shape.figure.get();
        if (figure == nullptr) continue;
        files[packed_name(fill.shape)] =
            figure->mesh().vertices.empty() ? encode_png(figure->picture()) : to_obj(figure->mesh());
    }
    return files;
}

std::string packed_name(const FillShape& shape) {
    return fmt::format("fill {} {} {} {} {}", quote(shape.file), quote(shape.text), quote(shape.font),
                       shape.invert, shape.trim);
}

const std::string& unpack(const PackedFiles& packed, const std::string& name) {
    const auto found = packed.find(name);
    if (found == packed.end()) throw InputError(fmt::format("it does not hold the file {}", excerpt(name)));
    return found->second;
}

}  // namespace sunaba
