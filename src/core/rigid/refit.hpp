#pragma once

#include "core/rigid/rigid_set.hpp"

namespace sunaba {

/// Takes what is fastened to a body along, when an edit moves, turns or resizes that.
class Refit {
public:
    /// `geometry` is the old one's. Throws an InputError if the new one makes no solid.
    Refit(const RigidDef& before, const RigidDef& after, const Geometry& geometry, bool in_3d);

    void move(glm::dvec3& place) const;
    void move(JointDef& joint) const;

private:
    Placement before_, after_;  ///< Of a point that the resizing leaves in its place on the body.
    glm::dvec3 scale_{1};
};

}  // namespace sunaba
