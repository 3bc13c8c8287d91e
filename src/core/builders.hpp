// Ropes, chains, cloth and meshes as plain points and links.
#pragma once

#include "core/things.hpp"

namespace sunaba {

struct Parts {
    std::vector<BallDef> points{};
    std::vector<LinkDef> links{};
    std::vector<FaceDef> faces{};
};

/// How many links it will have, without building it. A strut that falls on another link still counts. Throws
/// as `build` does.
[[nodiscard]] std::int64_t count_links(const BodyDef& body, const Things& things);

/// The body's own points take the ids from `first_id` on. Throws an InputError with its file and line.
[[nodiscard]] Parts build(const BodyDef& body, const Things& things, Stuff stuff, std::int64_t first_id);

/// Its `center`, or else the middle of the box round it in its file.
[[nodiscard]] glm::dvec3 centre_of_mesh(const BodyDef& body);

}  // namespace sunaba
