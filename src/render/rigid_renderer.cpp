#include "render/rigid_renderer.hpp"

#include <bit>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "render/renderer.hpp"
#include "render/skins.hpp"
#include "sim/world/readout/bounding_volumes.hpp"
#include "sim/world/setup/texels.hpp"

namespace sunaba {

RigidRenderer::RigidRenderer(Gpu& gpu, const World& world)
    : world_(&world),
      skins_(gpu.device, "skins", sizeof(glm::vec4), GL_RGBA32F),
      patches_(gpu.device, "patches", sizeof(glm::vec4), GL_RG32UI),
      looks_(gpu.device, "looks", sizeof(glm::vec4), GL_RGBA32UI),
      joint_looks_(gpu.device, "joint_looks", sizeof(glm::vec4), GL_RGBA32F),
      segments_(gpu.device, "segments", sizeof(glm::vec4), GL_RGBA32F),
      bodies_(world.buffers().program(
          gpu, {"draw bodies", {"render/rigid.vert", "render/rigid.frag"}, {&skins_, &patches_, &looks_}})),
      joints_(gpu, world.buffers().bound(
                       {"draw bodies", {"render/joint.vert", "render/line.frag"}, {&joint_looks_}})),
      silhouette_(gpu, world.buffers().bound(
                           {"draw bodies", {"render/screen.vert", "render/silhouette.frag"}, {&looks_}})),
      lines_(gpu, world.buffers().bound(
                      {"draw overlays", {"render/segments.vert", "render/line.frag"}, {&segments_}})) {}

void RigidRenderer::lay_skins(const Scene& scene) {
    const std::vector<RigidBody>& bodies = rigids_of(scene).bodies;
    if (std::ranges::equal(bodies, geometries_, {}, &RigidBody::geometry)) return;
    geometries_.clear();
    std::vector<glm::vec4> texels;
    std::vector<glm::uvec2> patches;
    std::map<const Geometry*, std::array<std::size_t, 2>> ranges;
    for (const RigidBody& body : bodies) {
        const auto [range, is_new] =
            ranges.try_emplace(body.geometry.get(), std::array{texels.size(), texels.size()});
        if (is_new) add_skin(texels, *body.geometry);
        if (is_new) range->second[1] = texels.size();
        for (std::size_t at = range->second[0]; at < range->second[1]; at += patch_texels)
            patches.emplace_back(geometries_.size(), at);
        geometries_.push_back(body.geometry);
    }
    load(skins_, texels);
    patch_total_ = load(patches_, patches);
}

void RigidRenderer::lay_looks(const Scene& scene) {
    const RigidSet& set = rigids_of(scene);
    std::vector<glm::uvec4> looks;
    for (const RigidBody& body : set.bodies) {
        const RigidDef& def = scene.things().rigids[body.def];
        const auto band = static_cast<float>(def.form.shape == RigidShape::ball ? 0.14 * def.form.radius : 0);
        looks.emplace_back(paint_of(def.look), std::bit_cast<std::uint32_t>(band),
                           body.geometry->volume > 0 ? 1 : 0,
                           std::bit_cast<std::uint32_t>(static_cast<float>(body.geometry->thickness)));
    }
    load(looks_, looks);

    std::vector<glm::vec4> joints;
    for (std::size_t id = 0; id < set.joint_ends.size(); ++id) {
        const JointDef& joint = scene.things().joints[id];
        if (!joint.visible) continue;
        const layout::JointLaw& law = world_->rigids().law_of(id);
        glm::vec4& look =
            joints.emplace_back(world_->rigids().slot_of(id), std::numeric_limits<float>::max(), 0, 0);
        for (int end = 0; end < 2; ++end) {
            if (law.ends[end] >= static_cast<float>(set.bodies.size())) continue;
            const RigidBody& body = set.bodies[static_cast<std::size_t>(law.ends[end])];
            const double thickness = body.geometry->thickness;
            look.y = std::min(look.y, static_cast<float>(0.22 * thickness));
            look[2 + end] = !body.is_fixed() && body.geometry->distance_to(body.start.to_own(joint.at),
                                                                           thickness) > 0.25 * thickness
                                ? 1
                                : 0;
        }
    }
    shown_joints_ = load(joint_looks_, joints);
}

void RigidRenderer::draw_joints(const Scene& scene, const Object& no_attributes, const Describe& describe,
                                bool pins) const {
    if (shown_joints_ == 0) return;
    describe(*joints_);
    joints_->set("layer", pins ? 1U : 0U);
    joints_->draw_quads(scene, no_attributes, std::size_t{3} * shown_joints_);
}

void RigidRenderer::draw(const Scene& scene, const Object& no_attributes, const Describe& describe) {
    if (std::exchange(is_stale_, false)) {
        lay_skins(scene);
        lay_looks(scene);
    }
    if (rigids_of(scene).census.has_silhouette) {
        describe(*silhouette_);
        silhouette_->draw_quads(scene, no_attributes, 1);
    }
    draw_joints(scene, no_attributes, describe, false);
    describe(bodies_);
    set_ramp(bodies_, ramp_of(scene.text("world.rigid_palette")));
    bodies_.draw_triangles(scene, no_attributes, patch_total_ * patch_triangles);
    draw_joints(scene, no_attributes, describe, true);
}

void RigidRenderer::draw_volumes(const Scene& scene, const Object& no_attributes, const Describe& describe) {
    if (scene.text("view.volumes") == "off" || is_3d(scene)) return;
    constexpr glm::vec4 alone(0.55, 0.6, 0.7, 0);
    constexpr glm::vec4 mistaken(1, 0.3, 0.3, 0);
    const RigidReadout readout(world_->buffers(), world_->rigids());
    std::vector<glm::vec4> texels;
    for (const Volume& volume :
         bounding_volumes(scene, readout.bodies(), scene.text("view.volumes")).volumes) {
        const Contour& edge = volume.edge;
        for (std::size_t at = 0; at < edge.size(); ++at)
            texels.insert(texels.end(), {{edge[at], edge[(at + 1) % edge.size()]},
                                         volume.is_in_false_pair ? mistaken : alone});
    }
    describe(*lines_);
    lines_->draw_quads(scene, no_attributes, load(segments_, texels) / 2);
}

}  // namespace sunaba
