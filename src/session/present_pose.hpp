// A scene file gives places as the scene starts, and a program gives them as they are now.
#pragma once

#include "core/draft.hpp"
#include "session/session.hpp"

namespace sunaba {

// In these, `scene` is about to take the place of the session's, and has none but its things.

/// Adds a thing to a draft of that scene.
ThingId add_in_present_pose(Session& session, const Scene& scene, Thing thing, Draft& draft);

/// Those of the things that are colliders or fixed bodies start their animations anew, from where they are.
[[nodiscard]] Scene with_animations_from_now(const Session& session, const Scene& scene,
                                             std::span<const ThingId> ids);

}  // namespace sunaba
