#include "app/window/world_controller.hpp"

#include <glm/common.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/pointer_slots.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// A grab takes a ball of this radius on the screen alone, and smaller ones by the handful.
constexpr float single_ball_pixels = 6;
/// A world is worth watching untouched, so the hint does not stay over it.
constexpr auto hint_time = std::chrono::seconds(6);

Point to_point(glm::vec3 place) {
    return {place.x, place.y, place.z};
}

bool is_free_body(const Picked& picked, const Scene& scene) {
    return picked.rigid && !rigids_of(scene).bodies[*picked.rigid].is_fixed();
}

}  // namespace

void WorldController::update(Workbench& workbench, const CanvasMouse& mouse, int ticks) {
    const Session& session = workbench.player.session();
    run_ = std::min(run_, session.run_count() - 1);
    if (mouse.pixel && !mouse.held && !mouse.right_held && !mouse.middle_held)
        run_ = run_under(session, mouse.canvas, *mouse.pixel);
    if (mouse.pixel && mouse.pressed) run_ = run_under(session, mouse.canvas, *mouse.pixel);
    move_camera(workbench, mouse);

    paused_ = workbench.player.paused;
    building_ = workbench.toolbox.building;
    const WorldView view(session, mouse.canvas, run_);
    if (building_) {
        build_.update(workbench, view, run_, mouse);
    } else {
        build_.cancel();
    }
    const bool plays = !paused_ && (!building_ || workbench.toolbox.build_tool == BuildTool::select);
    ring_.reset();
    if (!mouse.held || !mouse.pixel || !plays) pointer_.reset();
    if (mouse.pixel && paused_ && !building_ && mouse.pressed) {
        workbench.inspector.inspect(run_, view.sight(*mouse.pixel));
        inspected_ = true;
    }
    if (mouse.pixel && plays) {
        if (mouse.held && !pointer_) press(workbench, view, *mouse.pixel);
        const glm::vec3 place =
            view.point_under(*mouse.pixel, pointer_ ? to_glm(pointer_->last) - offset_ : view.middle());
        if (pointer_) pointer_->position = to_point(place + offset_);
        const float radius = radius_of(pointer_.value_or(Pointer{}), session.scene_of(run_));
        if (!building_) ring_ = Ring{*mouse.pixel, radius * view.pixels_per_metre(place)};
    }
    run_ticks(workbench.player, ticks);
}

void WorldController::move_camera(Workbench& workbench, const CanvasMouse& mouse) {
    const std::optional<glm::vec2> from = std::exchange(last_pixel_, mouse.pixel);
    if (!mouse.pixel) return;
    const WorldView view(workbench.player.session(), mouse.canvas, run_);
    const bool moved = from && from != mouse.pixel;
    if (mouse.wheel != 0 && mouse.shift) {
        scale_by_wheel(workbench.editor, "world.pointer_radius", mouse.wheel);
    } else if (mouse.wheel != 0) {
        scale_by_wheel(workbench.editor, "view.zoom", mouse.wheel);
        workbench.editor.edit(
            "view.pan", WorldView(workbench.player.session(), mouse.canvas, run_)
                            .panned(workbench.editor.shown(), view.point_under(*mouse.pixel, view.middle()),
                                    *mouse.pixel));
    } else if (moved && mouse.right_held && !mouse.shift && is_3d(workbench.player.scene())) {
        orbit(workbench.editor, *mouse.pixel - *from, mouse.canvas);
    } else if (moved && (mouse.right_held || mouse.middle_held)) {
        workbench.editor.edit("view.pan", view.panned(workbench.editor.shown(),
                                                      view.point_under(*from, view.middle()), *mouse.pixel));
    }
}

// In 3D the pointer stays as deep in the view as the thing that it came down on.
void WorldController::press(const Workbench& workbench, const WorldView& view, glm::vec2 pixel) {
    tried_ = true;
    const Scene& scene = workbench.player.session().scene_of(run_);
    const Tool tool = workbench.toolbox.building ? Tool::grab : workbench.toolbox.tool;
    const Point middle = to_point(view.point_under(pixel, view.middle()));
    pointer_ = Pointer{.last = middle, .position = middle, .tool = tool};
    offset_ = glm::vec3(0);
    if (tool != Tool::grab && (!is_3d(scene) || tool == Tool::pour)) return;

    const Sight sight = view.sight(pixel);
    const Readout world = workbench.player.session().world(run_).read();
    const std::optional<Picked> picked = pick_thing(world, scene, sight);
    if (!picked) return;
    const glm::vec3 place = view.point_under(pixel, picked->place);
    if (tool == Tool::grab && picked->ball) {
        const std::uint32_t id = *picked->ball;
        const bool is_tied = picked->link || (id < scene.census().placed && has_links(scene));
        // One point of a surface would pull a spike out of it.
        const bool is_on_face = workbench.player.session().world(run_).links().is_on_face(id);
        const bool is_large = world.ball(id).w * view.pixels_per_metre(place) >= single_ball_pixels;
        if (is_tied || world.is_pinned(id)) offset_ = glm::vec3(world.ball(id)) - place;
        if (world.is_pinned(id)) pointer_->tool = Tool::drag;
        if (world.is_pinned(id) || (!is_on_face && (is_tied || is_large)))
            pointer_->radius = is_tied ? world.ball(id).w / 8 : sight.slack;
    } else if (tool == Tool::grab) {
        if (!is_free_body(*picked, scene)) pointer_->tool = Tool::drag;
        pointer_->radius = 2 * sight.slack;
    }
    pointer_->last = pointer_->position = to_point(place + offset_);
}

void WorldController::run_ticks(Player& player, int ticks) {
    input_.pointers.clear();
    if (pointer_) input_.pointers.push_back(*pointer_);
    const Pointer whole = pointer_.value_or(Pointer{});
    const auto place_after = [&](int done) {
        const float share = static_cast<float>(done) / static_cast<float>(ticks);
        return to_point(glm::mix(to_glm(whole.last), to_glm(whole.position), share));
    };
    for (int tick = 0; tick < ticks; ++tick) {
        for (Pointer& pointer : input_.pointers) {
            pointer.last = place_after(tick);
            pointer.position = place_after(tick + 1);
        }
        player.step(input_);
    }
    if (pointer_ && ticks > 0) pointer_->last = pointer_->position;
}

const char* WorldController::hint(const Scene& scene) const {
    if (building_) return nullptr;
    if (paused_)
        return inspected_ || uses_pbd(scene) ? nullptr
                                             : "Click where two things touch to inspect the contact";
    if (tried_ || std::chrono::steady_clock::now() - opened_ > hint_time) return nullptr;
    return is_3d(scene) ? "Drag to use the tool, and with the right button to orbit"
                        : "Drag to use the tool, and with the right button to pan";
}

}  // namespace sunaba
