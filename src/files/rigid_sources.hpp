#pragma once

#include <filesystem>

#include "files/packed_files.hpp"

namespace sunaba {

/// Reads the files and sets the texts that rigid bodies are made from, each once.
class RigidSources {
public:
    /// A file's name may be relative to `folder`. Given `packed` files, it takes all from there.
    explicit RigidSources(std::filesystem::path folder = {}, const PackedFiles* packed = nullptr)
        : folder_(std::move(folder)), packed_(packed) {}

    /// Gives the form its source, if it has a file or a text. Throws an InputError.
    void read(RigidForm& form, std::size_t dimensions);

private:
    std::filesystem::path folder_;
    const PackedFiles* packed_;
    std::map<std::string, Shared<RigidSource>> known_;
};

}  // namespace sunaba
