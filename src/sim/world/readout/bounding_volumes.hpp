// The simple shapes that a search can put round the bodies of a 2D world, and how often each misleads it.
#pragma once

#include "sim/world/readout/rigid_readout.hpp"

namespace sunaba {

struct Volume {
    std::size_t body = 0;
    Contour edge{};  ///< Convex and anticlockwise.
    bool is_in_false_pair = false;
};

struct VolumeSearch {
    std::vector<Volume> volumes{};
    std::size_t pairs = 0;        ///< Whose volumes meet. Two fixed bodies are no pair.
    std::size_t false_pairs = 0;  ///< Those of them whose bodies do not touch.
};

/// `kind` is one of view.volumes' choices, and not "off".
[[nodiscard]] VolumeSearch bounding_volumes(const Scene& scene, std::span<const RigidState> states,
                                            std::string_view kind);

}  // namespace sunaba
