// A world's lists of things in a scene file: balls, links, bodies, colliders and the rest.
#pragma once

#include <filesystem>

#include <toml++/toml.h>

#include "core/things.hpp"
#include "files/packed_files.hpp"

namespace sunaba {

// Given `packed` files, these take what a scene names from there, and open nothing.

/// Throws an InputError with the file and the line. The `rigs` come before those that it reads.
[[nodiscard]] Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions,
                                 const PackedFiles* packed, std::vector<RigDef> rigs = {});

/// Reads the file that a mesh names, which may be relative to `folder`. Other forms have none.
void read_mesh_of(BodyDef& body, const std::filesystem::path& folder, const PackedFiles* packed = nullptr);

/// Reads a CSV with the columns x, y and radius, and any others of a state file, into `things`.
void read_balls_file(Things& things, const std::filesystem::path& path, std::size_t dimensions,
                     const PackedFiles* packed = nullptr);

}  // namespace sunaba
