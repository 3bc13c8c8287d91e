// What the tools of Build make of a drag, for rigid bodies and their joints. Each throws an InputError that
// says why it cannot be done.
#pragma once

#include <filesystem>

#include "app/window/build_tools.hpp"

namespace sunaba {

[[nodiscard]] RigidDef rigid_for(BuildTool tool, const Gesture& gesture, const Scene& scene);
[[nodiscard]] JointDef joint_for(BuildTool tool, const Gesture& gesture, const Scene& scene);
/// Of a picture or a mesh, in the upper half of the world. An open mesh takes its hull.
[[nodiscard]] RigidDef rigid_of_file(const std::filesystem::path& path, const Scene& scene);

[[nodiscard]] RigidDef with_fixed_toggled(RigidDef rigid);
[[nodiscard]] RigidRef reference_to(std::size_t body, const Scene& scene);

}  // namespace sunaba
