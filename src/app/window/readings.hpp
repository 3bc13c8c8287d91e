#pragma once

#include <optional>

#include "app/window/player.hpp"
#include "app/window/reading_log.hpp"

namespace sunaba {

/// Keeps a log of readings for as long as the scene shows plots or counts.
class Readings final : private PlayerObserver {
public:
    Readings(Gpu& gpu, Player& player) : PlayerObserver(player), gpu_(&gpu), player_(&player) {}

    /// Call once a frame.
    void update();
    /// Null unless the scene is a world that shows plots or counts.
    [[nodiscard]] const ReadingLog* log() const { return log_ ? &*log_ : nullptr; }

private:
    void before_rebuild() override { log_.reset(); }
    void on_jump() override;

    Gpu* gpu_;
    const Player* player_;
    std::optional<ReadingLog> log_;
};

}  // namespace sunaba
