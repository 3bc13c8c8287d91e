#pragma once

#include <optional>

#include "app/window/player.hpp"
#include "sim/world/readout/picking.hpp"

namespace sunaba {

struct Inspection {
    std::size_t run = 0;
    PairState contact{};
};

/// The contact that the user has clicked on. It is followed through single steps, until play goes on.
class ContactInspector final : private PlayerObserver {
public:
    explicit ContactInspector(Player& player) : PlayerObserver(player), player_(&player) {}

    /// Picks the contact along a line of sight.
    void inspect(std::size_t run, const Sight& sight);
    [[nodiscard]] const std::optional<Inspection>& inspection() const { return inspection_; }

private:
    void on_jump() override { inspection_.reset(); }
    void after_step() override;

    const Player* player_;
    std::optional<Inspection> inspection_;
};

}  // namespace sunaba
