// The buffer layouts of the shaders, compiled as C++.
#pragma once

#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "sunaba/input.hpp"

namespace sunaba::layout {

using glm::vec2;
using glm::vec4;
using uint = std::uint32_t;

#include "shared/layouts.glsl"
#include "shared/world_layouts.glsl"
// It goes on from the last one's numbers.
#include "shared/rigid_layouts.glsl"
// This one stands alone.
#include "shared/liquid_layouts.glsl"
#define UNIFORM_BLOCK struct
#include "shared/step_layout.glsl"
#undef UNIFORM_BLOCK

// Each is a multiple of 16 bytes with no hidden padding, so C++, std430 and std140 agree.
static_assert(sizeof(Grain) == 16);
static_assert(sizeof(Stroke) == 32);
static_assert(sizeof(Ball) == 64);
static_assert(sizeof(Collider) == 96);
static_assert(sizeof(Pose) == 48);
static_assert(sizeof(Step) == 304);
static_assert(sizeof(RigidTraits) == sizeof(vec4) * rigid_trait_texels);
static_assert(sizeof(JointLaw) == sizeof(vec4) * joint_law_texels);
static_assert(max_strokes == max_pointers);

}  // namespace sunaba::layout
