#include "render/liquid_renderer.hpp"

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

ProgramDef of_drops(const WorldBuffers& buffers, std::string_view file) {
    return buffers.bound({"draw liquid", {"render/liquid/drop.vert", file}});
}

ProgramDef of_screen(const WorldBuffers& buffers, std::string_view file) {
    return buffers.bound({"shade liquid", {"render/screen.vert", file}});
}

Extent shrunk(Extent size, int factor) {
    return {(size.width + factor - 1) / factor, (size.height + factor - 1) / factor};
}

/// About as deep as a liquid looks dark, in m.
double dark_depth(const Scene& scene) {
    return std::max(0.3 * region_of(scene).size().y, 10 * scene.census().liquid.spacing);
}

}  // namespace

LiquidRenderer::LiquidRenderer(Gpu& gpu, const WorldBuffers& buffers)
    : device_(&gpu.device),
      buffers_(&buffers),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      field_(gpu.device, "liquid", RenderTarget::Holds::light),
      depths_below_(gpu.device, "liquid's depth", RenderTarget::Holds::light),
      front_(gpu.device, "liquid's front"),
      smoothed_{{{gpu.device, "liquid's front", RenderTarget::Holds::lengths},
                 {gpu.device, "liquid's front", RenderTarget::Holds::lengths}}},
      add_to_field_(gpu, of_drops(buffers, "render/liquid/field.frag")),
      find_depths_(gpu, of_screen(buffers, "render/liquid/depth.frag")),
      shade_flat_(gpu, of_screen(buffers, "render/liquid/flat.frag")),
      draw_foam_(gpu, of_drops(buffers, "render/liquid/foam.frag").with("FOAM")),
      draw_front_(gpu, of_drops(buffers, "render/liquid/front.frag")),
      smooth_first_(gpu, of_screen(buffers, "render/liquid/smooth.frag").with("FIRST")),
      smooth_(gpu, of_screen(buffers, "render/liquid/smooth.frag")),
      shade_solid_(gpu, of_screen(buffers, "render/liquid/solid.frag")) {}

void LiquidRenderer::draw_drops(const Scene& scene, const Program& program, float reach, Extent picture,
                                Extent target) const {
    program.set("reach", reach);
    program.set("least_pixels", 1.5F * static_cast<float>(picture.width) / static_cast<float>(target.width));
    program.draw_quads(scene, no_attributes_, buffers_->ball_total);
}

void LiquidRenderer::draw(const Scene& scene, const Camera& camera, const RenderTarget& picture,
                          const Describe& describe) {
    // The field is smooth, so it needs only a few pixels for each spacing.
    constexpr double pixels_needed = 3.5;
    const double depth = std::max<double>(camera.depth_of(region_of(scene).middle()), 1e-9);
    const double pixels = scene.census().liquid.spacing * camera.focal_pixels / depth;
    field_.resize(shrunk(picture.size(), static_cast<int>(std::clamp(pixels / pixels_needed, 1.0, 8.0))));
    field_.clear(glm::vec4(0));
    if (buffers_->spheres) picture.bind_depth_as_texture(0);
    device_->gl.BlendFunci(0, GL_ONE, GL_ONE);
    describe(*add_to_field_);
    add_to_field_->set("target_pixels", glm::vec2(field_.size().width, field_.size().height));
    draw_drops(scene, *add_to_field_, buffers_->spheres ? 1.1F : 1.7F, picture.size(), field_.size());
    buffers_->spheres ? draw_solid(scene, picture, describe) : draw_flat(scene, camera, picture, describe);
    picture.bind();
}

void LiquidRenderer::draw_flat(const Scene& scene, const Camera& camera, const RenderTarget& picture,
                               const Describe& describe) {
    const glm::vec3 gravity = gravity_of(scene);
    const glm::vec3 upwards = gravity != glm::vec3(0) ? -glm::normalize(gravity) : camera.up;
    const float pixels =
        static_cast<float>(dark_depth(scene)) * camera.focal_pixels / camera.depth_of(glm::vec3(0));
    depths_below_.resize(shrunk(picture.size(), 6));
    depths_below_.clear(glm::vec4(0));
    field_.bind_as_texture(1);
    describe(*find_depths_);
    find_depths_->set("sky", glm::vec2(glm::dot(upwards, camera.right), glm::dot(upwards, camera.up)) *
                                 pixels / glm::vec2(picture.size().width, picture.size().height));
    find_depths_->draw_quads(scene, no_attributes_, 1);

    picture.bind();
    depths_below_.bind_as_texture(2);
    describe(*shade_flat_);
    shade_flat_->draw_quads(scene, no_attributes_, 1);
    describe(*draw_foam_);
    draw_drops(scene, *draw_foam_, 1.4F, picture.size(), picture.size());
}

void LiquidRenderer::draw_solid(const Scene& scene, const RenderTarget& picture, const Describe& describe) {
    const GladGLContext& gl = device_->gl;
    front_.resize(field_.size());
    front_.clear(glm::vec4(0));
    gl.Clear(GL_DEPTH_BUFFER_BIT);
    gl.Enable(GL_DEPTH_TEST);
    describe(*draw_front_);
    draw_drops(scene, *draw_front_, 1.15F, picture.size(), front_.size());
    gl.Disable(GL_DEPTH_TEST);

    constexpr std::size_t blurs = 4;
    for (std::size_t blur = 0; blur < blurs; ++blur) {
        const Program& program = blur == 0 ? *smooth_first_ : *smooth_;
        smoothed_.at(blur % 2).resize(front_.size());
        smoothed_.at(blur % 2).bind();
        gl.BlendFunci(0, GL_ONE, GL_ZERO);
        front_.bind_depth_as_texture(0);
        (blur == 0 ? front_ : smoothed_.at(1 - blur % 2)).bind_as_texture(1);
        describe(program);
        // The second round fills in between the first one's taps.
        program.set("axis", (blur % 2 == 0 ? glm::vec2(1, 0) : glm::vec2(0, 1)) * (blur < 2 ? 1.0F : 0.6F));
        program.draw_quads(scene, no_attributes_, 1);
    }

    picture.bind_without_depth();
    picture.bind_depth_as_texture(0);
    field_.bind_as_texture(1);
    smoothed_.back().bind_as_texture(2);
    describe(*shade_solid_);
    shade_solid_->set("clear_spacings",
                      static_cast<float>(dark_depth(scene) / scene.census().liquid.spacing));
    shade_solid_->draw_quads(scene, no_attributes_, 1);
}

}  // namespace sunaba
