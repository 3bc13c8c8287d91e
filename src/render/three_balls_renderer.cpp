#include "render/three_balls_renderer.hpp"

#include "render/camera.hpp"

namespace sunaba {

ThreeBallsRenderer::ThreeBallsRenderer(Gpu& gpu, const ThreeBalls& balls)
    : device_(&gpu.device),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      trace_(gpu, {.name = "draw one view",
                   .files = {"render/screen.vert", "render/three_balls.frag"},
                   .buffers = {&balls.balls()}}) {}

void ThreeBallsRenderer::draw(const Scene& scene, const RenderTarget& target) {
    target.bind();
    for (const Camera& camera : opposite_cameras(scene, target.size())) {
        const glm::vec4 viewport(camera.left, 0, camera.size.width, camera.size.height);
        device_->gl.ViewportIndexedfv(0, &viewport.x);
        set_camera(trace_, camera);
        trace_.draw_quads(scene, no_attributes_, 1);
    }
}

}  // namespace sunaba
