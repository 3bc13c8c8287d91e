#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/window/player.hpp"
#include "files/shader_folder.hpp"

namespace sunaba {

/// Loads the shaders of a folder each time that one is saved. After a bad save the last good ones run on.
class ShaderReloader {
public:
    ShaderReloader(Gpu& gpu, Player& player, Notices& notices)
        : gpu_(&gpu), player_(&player), notices_(&notices) {}

    /// Throws an Error if the folder cannot be read.
    void watch(const std::filesystem::path& folder);
    /// Returns whether a save was found, good or bad.
    bool reload_if_changed();
    /// Why the saved shaders are not the ones running; empty if they are.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    Gpu* gpu_;
    Player* player_;
    Notices* notices_;
    std::optional<ShaderFolderWatch> watch_;
    std::string error_;
};

}  // namespace sunaba
