// What the checks share: scenes from text, and the state as vectors.
#pragma once

#include <string_view>
#include <vector>

#include <glm/vec3.hpp>

#include "app/check/check.hpp"
#include "session/session.hpp"

namespace sunaba::trial {

inline constexpr double gravity = 9.81;  // m/s^2, a world's default

[[nodiscard]] Scene scene_of(std::string_view toml);
/// `toml` goes on from inside [world]. What stands between < and > is for 3D only, as in [1, 2<, 3>].
[[nodiscard]] Scene world_of(int dimensions, std::string_view toml);
/// A check of discs or of spheres, which its name then tells.
[[nodiscard]] DeviceCheck in_world(int dimensions, std::string_view name,
                                   Measurements (*measure)(Workshop&, int));

void run(Session& session, int ticks, const Input& input = {});
[[nodiscard]] Pointer still_pointer(glm::dvec3 place, double radius = 0);

/// The columns x, y and z that start with `prefix`, such as "v". With no z, it is 0.
[[nodiscard]] std::vector<glm::dvec3> vectors_of(const Table& state, std::string_view prefix = "");
/// The greater, or NaN if either is, so that a broken value is not lost among many.
[[nodiscard]] double worse(double a, double b);

}  // namespace sunaba::trial
