#include "render/world_renderer.hpp"

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "render/camera.hpp"

namespace sunaba {
namespace {

/// Whether liquid is drawn so. A surface would hide what is measured of each particle.
bool draws_surface(const Scene& scene) {
    const std::string& colouring = scene.text("view.colour_by");
    return scene.text("view.liquid") == "surface" && colouring != "speed" && colouring != "pressure";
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
          buffers_->program(gpu, {"draw contacts", {"render/contact_lines.vert", "render/line.frag"}})),
      ball_shadows_(
          gpu,
          buffers_->bound(
              {"cast shadows", {"render/ball.vert", "render/ball_shadow.frag"}, {&pressures_}, {"DISC"}})),
      discs_(gpu, buffers_->bound(
                      {"draw balls", {"render/ball.vert", "render/ball.frag"}, {&pressures_}, {"DISC"}})),
      streaks_(gpu,
               buffers_->bound({"trails", {"render/ball_streak.vert", "render/streak.frag"}, {&pressures_}})),
      shading_(gpu, *buffers_) {
    if (buffers_->linked) links_.emplace(gpu, *buffers_);
    if (buffers_->with_rigids) rigids_.emplace(gpu, world);
    if (buffers_->with_liquid) liquid_.emplace(gpu, *buffers_);
}

void WorldRenderer::describe(const Program& program, const Scene& scene, Extent size) const {
    describe(program, scene, world_camera(scene, size));
}

void WorldRenderer::describe_balls(const Program& program, const Scene& scene, const Camera& camera) const {
    describe(program, scene, camera);
    set_ramp(program, ramp_of(scene.text("world.palette")));
    program.set("draws_surface", draws_surface(scene));
    program.set("first_poured", static_cast<std::uint32_t>(first_poured(scene)));
}

void WorldRenderer::describe(const Program& program, const Scene& scene, const Camera& camera) const {
    const Region region = region_of(scene);
    set_camera(program, camera);
    program.set("eye_distance", half_depth(scene, camera));
    program.set("lowest", glm::vec3(region.low));
    program.set("highest", glm::vec3(region.high));
    program.set("towards_light", towards_light(scene));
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
    if (buffers_->spheres && (scene.flag("view.transparent") || scene.flag("view.supersample"))) {
        if (!supersampler_) supersampler_.emplace(*gpu_);
        const RenderTarget& large = supersampler_->begin(target.size());
        draw_shaded(scene, world_camera(scene, large.size()), large);
        supersampler_->lay_over(scene, target);
    } else {
        supersampler_.reset();
        buffers_->spheres ? draw_shaded(scene, world_camera(scene, target.size()), target)
                          : draw_flat(scene, world_camera(scene, target.size()), target);
    }
    if (buffers_->spheres) draw_trails(scene, target.size());
    draw_overlays(scene, target.size());
    if (rigids_)
        rigids_->draw_volumes(scene, no_attributes_,
                              [&](const Program& program) { describe(program, scene, target.size()); });
}

void WorldRenderer::draw_from(const Scene& scene, const Camera& camera, const RenderTarget& target) {
    buffers_->update_step(scene);
    if (scene.text("view.colour_by") == "pressure") sum_pressures(scene);
    target.clear(glm::vec4(0));
    buffers_->spheres ? draw_shaded(scene, camera, target) : draw_flat(scene, camera, target);
}

void WorldRenderer::draw_shaded(const Scene& scene, const Camera& camera, const RenderTarget& target) {
    device_->gl.Enable(GL_DEPTH_TEST);
    if (scene.flag("view.shadows")) draw_things(scene, shading_.begin_shadows(scene, target.size()), true);
    target.bind();
    device_->gl.Clear(GL_DEPTH_BUFFER_BIT);
    draw_things(scene, camera, false);
    device_->gl.Disable(GL_DEPTH_TEST);
    if (scene.flag("view.shadows") || scene.flag("view.occlusion")) {
        const auto for_picture = [&](const Program& program) { describe(program, scene, camera); };
        shading_.darken(scene, target, std::cref(for_picture));
        target.bind();
    }
    draw_liquid(scene, camera, target);
}

// The liquid's rim reaches a little into what it touches, which then covers that.
void WorldRenderer::draw_flat(const Scene& scene, const Camera& camera, const RenderTarget& target) {
    draw_liquid(scene, camera, target);
    draw_things(scene, camera, false);
}

void WorldRenderer::draw_liquid(const Scene& scene, const Camera& camera, const RenderTarget& target) {
    if (!liquid_ || !draws_surface(scene)) return;
    const auto for_picture = [&](const Program& program) { describe(program, scene, camera); };
    liquid_->draw(scene, camera, target, std::cref(for_picture));
}

void WorldRenderer::draw_things(const Scene& scene, const Camera& camera, bool as_shadows) {
    const auto own = static_cast<std::uint32_t>(scene.things().colliders.size());
    // The walls of the bounds come after the other colliders, and belong to the background. In 3D all but the
    // floor are glass.
    if (!as_shadows && buffers_->collider_total > own && scene.flag("view.walls") &&
        !scene.flag("view.transparent")) {
        describe(walls_, scene, camera);
        walls_.set("first_collider", own + (buffers_->spheres ? 2 : 0));
        walls_.draw_quads(scene, no_attributes_, buffers_->spheres ? 1 : 4);
    }
    describe(colliders_, scene, camera);
    colliders_.draw_quads(scene, no_attributes_, own);
    const auto for_picture = [&](const Program& program) { describe(program, scene, camera); };
    if (rigids_) rigids_->draw(scene, no_attributes_, std::cref(for_picture));
    if (links_) links_->draw(scene, no_attributes_, std::cref(for_picture));
    const bool needs_depths =
        buffers_->linked || rigids_ || liquid_ || scene.flag("view.shadows") || scene.flag("view.occlusion");
    const Program& balls = as_shadows                           ? *ball_shadows_
                           : buffers_->spheres && !needs_depths ? *discs_
                                                                : balls_;
    describe_balls(balls, scene, camera);
    balls.draw_quads(scene, no_attributes_, buffers_->ball_total);
}

void WorldRenderer::draw_streaks(const Scene& scene, Gap gap, Buffer& /*places*/) {
    // Further back, a ball's last step says too little of its path.
    constexpr std::int64_t most_ticks = 8;
    if (gap.ticks == 0) return;
    describe_balls(*streaks_, scene, world_camera(scene, gap.size));
    streaks_->set("kept", gap.kept);
    streaks_->set("ticks", static_cast<float>(std::min(gap.ticks, most_ticks)));
    streaks_->draw_quads(scene, no_attributes_, buffers_->ball_total);
}

void WorldRenderer::draw_trails(const Scene& scene, Extent size) {
    if (buffers_->links.trail_total == 0) return;
    if (!trails_)
        trails_.emplace(*gpu_, buffers_->bound({"draw trails", {"render/trail.vert", "render/line.frag"}}));
    describe(*trails_, scene, size);
    set_ramp(*trails_, ramp_of(scene.text("world.palette")));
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
