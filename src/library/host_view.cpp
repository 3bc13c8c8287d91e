#include "library/host_view.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "sim/world/world.hpp"

namespace sunaba {
namespace {

ProgramDef laying_over() {
    return {.name = "lay over", .files = {"render/screen.vert", "render/lay_over.frag"}};
}

bool is_orthographic(const glm::mat4& projection) {
    return projection[2][3] == 0;
}

void check_camera(const glm::mat4& view, const glm::mat4& projection, Extent size, bool in_3d) {
    const auto is_near = [](float value, float wanted) { return std::abs(value - wanted) < 1e-3F; };
    const glm::mat3 axes(view);
    for (int at = 0; at < 9; ++at) {
        if (!is_near(glm::dot(axes[at / 3], axes[at % 3]), at / 3 == at % 3 ? 1 : 0) ||
            !(glm::determinant(axes) > 0) || !std::isfinite(glm::length(view[3])))
            throw InputError("the camera's view may only turn and move, with no scale, shear or mirror");
    }
    const float aspect = projection[1][1] / projection[0][0];
    if (!(projection[0][0] > 0) ||
        !(std::abs(aspect * static_cast<float>(size.height) - static_cast<float>(size.width)) <= 1))
        throw InputError(
            fmt::format("the camera's projection is {:.4g} times as wide as high, and the picture is {}x{}",
                        aspect, size.width, size.height));
    if (!is_near(projection[2][0], 0) || !is_near(projection[2][1], 0))
        throw InputError("the camera's projection must not be off axis");
    if (in_3d && is_orthographic(projection)) throw InputError("a 3D world needs a camera with perspective");
    if (!in_3d && !(is_near(axes[0].x, 1) && is_near(axes[1].y, 1) && is_near(axes[2].x, 0) &&
                    is_near(axes[0].y, 0) && is_near(axes[2].y, 0)))
        throw InputError("the camera of a 2D world must look along -z, with y up");
}

Camera camera_of(const glm::mat4& view, const glm::mat4& projection, Extent size) {
    const glm::mat3 axes = glm::transpose(glm::mat3(view));
    Camera camera{.size = size,
                  .eye = -(axes * glm::vec3(view[3])),
                  .right = axes[0],
                  .up = axes[1],
                  .forward = -axes[2],
                  .focal_pixels = projection[1][1] * static_cast<float>(size.height) / 2};
    if (!is_orthographic(projection)) return camera;
    // A flat world looks the same in perspective, from any distance.
    camera.eye -= glm::vec3(projection[3][0] / projection[0][0], projection[3][1] / projection[1][1], 0);
    camera.eye.z = 8 / std::min(projection[0][0], projection[1][1]);
    camera.focal_pixels *= camera.eye.z;
    return camera;
}

}  // namespace

HostView::HostView(Gpu& gpu)
    : device_(&gpu.device),
      picture_(gpu.device, "picture"),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      plain_(gpu, laying_over()),
      with_depth_(gpu, laying_over().with("DEPTH")) {}

void HostView::lay_over(const Program& program, const Session& session, const Viewport& viewport) const {
    bind_for_drawing(*device_, viewport.framebuffer, viewport.corner, viewport.size);
    picture_.bind_as_texture(0);
    program.set("corner", glm::vec2(viewport.corner));
    program.draw_quads(session.scene(), no_attributes_, 1);
}

void HostView::draw(Session& session, const Viewport& viewport) {
    picture_.resize(viewport.size);
    session.render(picture_);
    lay_over(*plain_, session, viewport);
}

void HostView::draw(Session& session, const Viewport& viewport, const HostCamera& host) {
    const bool in_3d = session.world().buffers().spheres;
    const glm::mat4 view = glm::make_mat4(host.view.data());
    const glm::mat4 projection = glm::make_mat4(host.projection.data());
    check_camera(view, projection, viewport.size, in_3d);
    const Camera camera = camera_of(view, projection, viewport.size);
    picture_.resize(viewport.size);
    session.render_from(camera, picture_);

    with_depth_->set("is_flat", !in_3d);
    with_depth_->set("eye_distance", in_3d ? half_depth(session.scene_of(0), camera) : -view[3].z);
    with_depth_->set("projection",
                     glm::vec4(-projection[2][2], projection[3][2], -projection[2][3], projection[3][3]));
    picture_.bind_depth_as_texture(1);
    device_->gl.Enable(GL_DEPTH_TEST);
    device_->gl.DepthFunc(GL_LEQUAL);
    lay_over(*with_depth_, session, viewport);
}

Image HostView::picture(Session& session, Extent size) {
    picture_.resize(size);
    session.catch_up();
    session.render(picture_);
    return picture_.read();
}

}  // namespace sunaba
