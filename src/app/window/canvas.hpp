#pragma once

#include <filesystem>
#include <optional>

#include "app/window/player.hpp"

namespace sunaba {

/// The picture of the running scene, which is drawn again only when something has changed.
class Canvas {
public:
    Canvas(Gpu& gpu, Player& player, Notices& notices)
        : player_(&player), notices_(&notices), target_(gpu.device, "canvas") {}

    /// See Session::render for `lag`.
    const RenderTarget& picture(Extent size, float lag = 0);
    /// Into a new file of that folder, at the size of the last picture. A failure becomes a notice.
    void save_screenshot(const std::filesystem::path& folder);

private:
    Player* player_;
    Notices* notices_;
    RenderTarget target_;
    std::optional<std::int64_t> drawn_changes_;  ///< The player's count, when it was last drawn.
    float drawn_lag_ = 0;
};

}  // namespace sunaba
