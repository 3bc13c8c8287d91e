#include "render/shading.hpp"

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

ProgramDef shade_def(const WorldBuffers& buffers, std::vector<std::string_view> switches) {
    return buffers.bound(
        {"shadows and occlusion", {"render/screen.vert", "render/shade.frag"}, {}, std::move(switches)});
}

}  // namespace

Shading::Shading(Gpu& gpu, const WorldBuffers& buffers)
    : device_(&gpu.device),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      map_(gpu.device, "shadow map", RenderTarget::Holds::shadows),
      openness_(gpu.device, "occlusion"),
      occlusion_(gpu,
                 buffers.bound({"shadows and occlusion", {"render/screen.vert", "render/occlusion.frag"}})),
      shadows_alone_(gpu, shade_def(buffers, {"SHADOWS"})),
      occlusion_alone_(gpu, shade_def(buffers, {"OCCLUSION"})),
      both_(gpu, shade_def(buffers, {"SHADOWS", "OCCLUSION"})) {}

Camera Shading::begin_shadows(const Scene& scene, Extent picture) {
    // A finer map would make the shadows' edges harder, and a large picture look unlike a small one.
    const int side = std::clamp(std::min(picture.width, picture.height), 256, 1024);
    map_.resize({side, side});
    map_.bind();
    device_->gl.Clear(GL_DEPTH_BUFFER_BIT);
    return lamp_ = lamp_camera(scene, map_.size());
}

void Shading::darken(const Scene& scene, const RenderTarget& picture, const Describe& describe) {
    const bool has_shadows = scene.flag("view.shadows");
    const bool occludes = scene.flag("view.occlusion");
    const Region region = region_of(scene);
    if (occludes) {
        openness_.resize({(picture.size().width + 1) / 2, (picture.size().height + 1) / 2});
        openness_.bind();
        picture.bind_depth_as_texture(0);
        describe(*occlusion_);
        occlusion_->set(
            "reach", static_cast<float>(
                         std::max(2 * usual_radius(scene), 0.04 * glm::length(framed_region(scene).size()))));
        occlusion_->draw_quads(scene, no_attributes_, 1);
        openness_.bind_as_texture(2);
    }
    const Program& shade = has_shadows && occludes ? *both_
                           : has_shadows           ? *shadows_alone_
                                                   : *occlusion_alone_;
    describe(shade);
    if (has_shadows) {
        const float per_slope = 2 * lamp_.focal_pixels / static_cast<float>(map_.size().width);
        shade.set("lamp", lamp_.eye);
        shade.set("lamp_right", lamp_.right * per_slope);
        shade.set("lamp_up", lamp_.up * per_slope);
        shade.set("lamp_distance", lamp_.depth_of(region.middle()));
        shade.set("map_texel", lamp_.depth_of(region.middle()) / lamp_.focal_pixels);
        map_.bind_depth_as_texture(1);
    }
    picture.bind_without_depth();
    picture.bind_depth_as_texture(0);
    device_->gl.BlendFunci(0, GL_ZERO, GL_SRC_COLOR);
    shade.draw_quads(scene, no_attributes_, 1);
}

}  // namespace sunaba
