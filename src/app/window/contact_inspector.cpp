#include "app/window/contact_inspector.hpp"

#include <utility>

#include "sim/world/world.hpp"

namespace sunaba {

void ContactInspector::inspect(std::size_t run, const Sight& sight) {
    const Session& session = player_->session();
    inspection_.reset();
    if (const auto contact = pick_contact(session.world(run).read(), session.scene_of(run), sight))
        inspection_ = Inspection{run, *contact};
}

void ContactInspector::after_step() {
    const std::optional<Inspection> old = std::exchange(inspection_, std::nullopt);
    if (!old || !player_->paused) return;
    const Session& session = player_->session();
    for (const PairState& pair : session.world(old->run).read().pairs(session.scene_of(old->run))) {
        if (pair.a == old->contact.a && pair.b == old->contact.b) inspection_ = Inspection{old->run, pair};
    }
}

}  // namespace sunaba
