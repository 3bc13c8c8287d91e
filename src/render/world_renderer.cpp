#include "render/world_renderer.hpp"

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "render/camera.hpp"

namespace sunaba {
namespace {

const Ramp& ramp_of(const Scene& scene) {
    return palettes.at(scene.choice("world.palette")).ramp;
}

}  // namespace

WorldRenderer::WorldRenderer(Gpu& gpu, const World& world)
    : gpu_(&gpu),
      device_(&gpu.device),
      buffers_(&world.buffers()),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      pressures_(gpu.device, "pressures", sizeof(std::uint32_t), GL_R32UI),
      colliders_(
          buffers_->program(gpu, {"draw colliders", {"render/collider.vert", "render/collider.frag"}})),
      walls_(buffers_->program(
          gpu, {"draw walls", {"render/collider.vert", "render/collider.frag"}, {}, {"WALLS"}})),
      balls_(buffers_->program(gpu, {"draw balls", {"render/ball.vert", "render/ball.frag"}, {&pressures_}})),
      pressure_(buffers_->program(gpu, {"pressure", {"render/pressure.comp"}, {&pressures_}})),
      ball_lines_(buffers_->program(gpu, {"draw overlays", {"render/ball_lines.vert", "render/line.frag"}})),
      contact_lines_(
          buffers_->program(gpu, {"draw contacts", {"render/contact_lines.vert", "render/line.frag"}})) {
    if (buffers_->linked) links_.emplace(gpu, *buffers_);
}

void WorldRenderer::describe(const Program& program, const Scene& scene, Extent size) const {
    const Camera camera = world_camera(scene, size);
    const Region region = region_of(scene);
    set_camera(program, camera);
    program.set("eye_distance", camera.depth_of(region.middle()));
    program.set("lowest", glm::vec3(region.low));
    program.set("highest", glm::vec3(region.high));
    program.set("lag", lag);
    program.set("usual_radius", static_cast<float>(usual_radius(scene)));
    program.set("usual_speed", static_cast<float>(usual_speed(scene)));
}

void WorldRenderer::sum_pressures(const Scene& scene) {
    pressures_.resize((*buffers_)["statuses"].size());
    pressures_.fill_with_zeros();
    pressure_.set("usual_force", static_cast<float>(usual_force(scene)));
    buffers_->launch(pressure_, scene, layout::launch_contacts);
}

void WorldRenderer::draw(const Scene& scene, const RenderTarget& target) {
    buffers_->update_step(scene);
    if (scene.text("view.colour_by") == "pressure") sum_pressures(scene);
    target.bind();
    if (!buffers_->spheres) draw_trails(scene, target.size());
    // Under a depth test a pixel is covered or not, and a matte needs all that lies between.
    if (buffers_->spheres && scene.flag("view.transparent")) {
        if (!supersampler_) supersampler_.emplace(*gpu_);
        draw_things(scene, supersampler_->begin(target.size()));
        supersampler_->lay_over(scene, target);
    } else {
        supersampler_.reset();
        draw_things(scene, target.size());
    }
    if (buffers_->spheres) draw_trails(scene, target.size());
    draw_overlays(scene, target.size());
}

void WorldRenderer::draw_things(const Scene& scene, Extent size) {
    for (const Program* program : {&colliders_, &walls_, &balls_}) describe(*program, scene, size);
    set_ramp(balls_, ramp_of(scene));
    balls_.set("first_poured", static_cast<std::uint32_t>(scene.census().balls));
    if (buffers_->spheres) {
        device_->gl.Clear(GL_DEPTH_BUFFER_BIT);
        device_->gl.Enable(GL_DEPTH_TEST);
    }
    const auto own = static_cast<std::uint32_t>(scene.things().colliders.size());
    colliders_.draw_quads(scene, no_attributes_, own);
    // The walls of the bounds come last, and belong to the background.
    walls_.set("first_collider", own);
    if (!scene.flag("view.transparent"))
        walls_.draw_quads(scene, no_attributes_, buffers_->collider_total - own);
    if (links_) {
        for (const Program* program : links_->programs()) describe(*program, scene, size);
        links_->draw(scene, no_attributes_);
    }
    balls_.draw_quads(scene, no_attributes_, buffers_->ball_total);
    device_->gl.Disable(GL_DEPTH_TEST);
}

void WorldRenderer::draw_trails(const Scene& scene, Extent size) {
    if (buffers_->links.trail_total == 0) return;
    if (!trails_)
        trails_.emplace(*gpu_, buffers_->bound({"draw trails", {"render/trail.vert", "render/line.frag"}}));
    describe(*trails_, scene, size);
    set_ramp(*trails_, ramp_of(scene));
    device_->gl.BlendEquationi(0, GL_MAX);
    trails_->draw_quads(scene, no_attributes_,
                        std::size_t{layout::trail_length - 1} * buffers_->links.trail_total);
    device_->gl.BlendEquationi(0, GL_FUNC_ADD);
}

// Each list is in the order of its shader's layers.
void WorldRenderer::draw_overlays(const Scene& scene, Extent size) const {
    // Contacts are listed in no fixed order. The brighter of two lines wins, whichever comes first.
    device_->gl.BlendEquationi(0, GL_MAX);
    std::uint32_t layer = 0;
    for (const Key key : {Key("view.pairs"), Key("view.forces"), Key("view.contacts")}) {
        contact_lines_.set("layer", layer++);
        if (!scene.flag(key)) continue;
        describe(contact_lines_, scene, size);
        contact_lines_.set("usual_force", static_cast<float>(usual_force(scene)));
        contact_lines_.draw_quads_as_planned(scene, no_attributes_, (*buffers_)["launches"],
                                             layout::launch_draw_contacts);
    }

    const std::uint32_t edges = buffers_->spheres ? 12 : 4;
    layer = 0;
    for (const auto& [key, lines] : {std::pair{Key("view.grid"), edges}, std::pair{Key("view.boxes"), edges},
                                     std::pair{Key("view.velocities"), 3U}}) {
        ball_lines_.set("layer", layer++);
        if (!scene.flag(key)) continue;
        describe(ball_lines_, scene, size);
        ball_lines_.set("lines_per_ball", lines);
        // An arrow has to show on its own ball, however bright that is.
        if (key == Key("view.velocities")) device_->gl.BlendEquationi(0, GL_FUNC_ADD);
        ball_lines_.draw_quads(scene, no_attributes_, std::size_t{lines} * buffers_->ball_total);
    }
    device_->gl.BlendEquationi(0, GL_FUNC_ADD);
}

}  // namespace sunaba
