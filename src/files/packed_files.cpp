#include "files/packed_files.hpp"

#include <fmt/format.h>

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
    return files;
}

}  // namespace sunaba
