#include "render/renderer.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

glm::vec4 background_colour(const Scene& scene) {
    return scene.flag("view.transparent") ? glm::vec4(0)
                                          : glm::vec4(parse_colour(scene.text("view.background")).value(), 1);
}

void set_camera(const Program& program, const Camera& camera) {
    program.set("eye", camera.eye);
    program.set("right", camera.right);
    program.set("up", camera.up);
    program.set("forward", camera.forward);
    program.set("focal_pixels", camera.focal_pixels);
    program.set("view_pixels", glm::vec2(camera.size.width, camera.size.height));
}

}  // namespace sunaba
