#include "render/world_renderer.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "core/world_scene.hpp"
#include "render/camera.hpp"

namespace sunaba {

WorldRenderer::WorldRenderer(Gpu& gpu, const World& world)
    : device_(&gpu.device),
      buffers_(&world.buffers()),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      colliders_(
          buffers_->program(gpu, {"draw colliders", {"render/collider.vert", "render/collider.frag"}})),
      balls_(buffers_->program(gpu, {"draw balls", {"render/ball.vert", "render/ball.frag"}})) {}

void WorldRenderer::draw(const Scene& scene, const RenderTarget& target) {
    const Camera camera = world_camera(scene, target.size());
    const Region region = region_of(scene);
    for (const Program* program : {&colliders_, &balls_}) {
        buffers_->describe_to(*program);
        set_camera(*program, camera);
        program->set("eye_distance", glm::distance(camera.eye, glm::vec3((region.low + region.high) / 2.0)));
    }
    colliders_.set("lowest", glm::vec3(region.low));
    colliders_.set("highest", glm::vec3(region.high));
    set_ramp(balls_, palettes.at(scene.choice("world.palette")).ramp);
    // Half the speed of a fall through the whole picture; with no gravity, of crossing it in two seconds.
    const double height = region.high.y - region.low.y;
    const double gravity = glm::length(to_glm(std::get<Vector>(scene.value("world.gravity"))));
    balls_.set("full_speed", static_cast<float>(gravity > 0 ? std::sqrt(gravity * height / 2) : height / 4));

    target.bind();
    if (buffers_->spheres) {
        device_->gl.Clear(GL_DEPTH_BUFFER_BIT);
        device_->gl.Enable(GL_DEPTH_TEST);
    }
    colliders_.draw_quads(scene, no_attributes_, buffers_->collider_total);
    balls_.draw_quads(scene, no_attributes_, buffers_->ball_total);
    device_->gl.Disable(GL_DEPTH_TEST);
}

}  // namespace sunaba
