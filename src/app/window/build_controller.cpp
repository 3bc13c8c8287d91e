#include "app/window/build_controller.hpp"

#include "app/window/snapping.hpp"
#include "core/liquids.hpp"
#include "core/world_scene.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// A press that moves less is a click.
constexpr float click_pixels = 4;

bool takes_balls(BuildTool tool) {
    return (tool >= BuildTool::rod && tool <= BuildTool::pin) || tool == BuildTool::pulley;
}

double step_for(const Toolbox& toolbox, const WorldView& view) {
    return toolbox.snaps ? snap_step(view.grid_step()) : 0;
}

bool do_cross(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
    const auto is_left = [](glm::vec2 from, glm::vec2 to, glm::vec2 point) {
        return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
    };
    return is_left(a, b, c) != is_left(a, b, d) && is_left(c, d, a) != is_left(c, d, b);
}

Sight wide_sight(const WorldView& view, glm::vec2 pixel) {
    Sight sight = view.sight(pixel);
    sight.slack *= 2;
    return sight;
}

/// Those under the mouse, from front to back. In 3D each has to be right behind the first.
void find_bodies(DragEnd& drag_end, const FrameView& frame, const Sight& sight) {
    const auto& [scene, world, view] = frame;
    const std::vector<Picked> bodies = pick_bodies(world, scene, sight);
    for (const Picked& body : bodies) {
        const double thickness = rigids_of(scene).bodies[*bodies.front().rigid].geometry->thickness;
        if (glm::distance(glm::dvec3(body.place), drag_end.place) > 1.5 * thickness + sight.slack) break;
        drag_end.bodies.push_back(*body.rigid);
        drag_end.has_moved = drag_end.has_moved || !frame.is_at_start(world.rigids().bodies()[*body.rigid]);
    }
}

}  // namespace

void BuildController::cancel() {
    corners_.clear();
    handles_.clear();
    gesture_.reset();
    measured_from_.reset();
    outlines_.clear();
}

void BuildController::update(Workbench& workbench, const WorldView& view, std::size_t run,
                             const CanvasMouse& mouse) {
    outlines_.clear();
    // What the gesture began on may be gone, after an undo or a reload.
    if (revision_ != workbench.player.revisions()) gesture_.reset();
    const BuildTool tool = workbench.toolbox.build_tool;
    const bool hovers = mouse.pixel && takes_balls(tool);
    workbench.toolbox.cursor =
        mouse.pixel ? std::optional(glm::dvec3(view.point_under(*mouse.pixel, view.middle()))) : std::nullopt;
    if (tool != BuildTool::polygon) corners_.clear();
    if (!gesture_ && !mouse.pressed && !hovers && workbench.builder.selected().empty() && corners_.empty() &&
        !measured_from_)
        return;

    const Readout world = workbench.player.session().world(run).read();
    const FrameView frame{workbench.player.scene(), world, view};
    if (tool == BuildTool::measure) return measure(workbench.toolbox, frame, mouse);
    if (mouse.pressed && mouse.pixel && tool == BuildTool::polygon)
        return add_corner(workbench, frame, *mouse.pixel);
    if (mouse.pressed && mouse.pixel && !gesture_) press(workbench, frame, mouse);
    handles_.clear();
    if (gesture_) follow(frame, tool, mouse);
    if (gesture_ && !mouse.held) return release(workbench, frame, mouse.shift);

    show_selection(workbench, frame);
    if (!corners_.empty()) preview_polygon(frame, mouse);
    if (gesture_) preview(frame, tool);
    const std::optional<std::int64_t> ball =
        hovers ? drag_end_at(frame, *mouse.pixel, view.middle()).ball : std::nullopt;
    if (!ball || *ball >= frame.scene.census().placed) return;
    const glm::vec4 hovered = world.ball(static_cast<std::uint32_t>(*ball));
    outlines_.push_back(frame.ring_round(hovered, hovered.w, 3));
}

void BuildController::show_selection(const Workbench& workbench, const FrameView& frame) {
    const bool selects = workbench.toolbox.build_tool == BuildTool::select;
    const bool drags = selects && gesture_ && !gesture_->is_click && !gesture_->dragged.empty();
    const Gesture drag = drags ? snapped(BuildTool::select, *gesture_, frame.scene) : Gesture();
    for (const ThingId id : workbench.builder.selected())
        add_outline(outlines_, frame, id, drags ? &drag : nullptr);
    if (!selects || gesture_ || !workbench.player.paused || !workbench.builder.selection()) return;
    handles_ = handles_on(frame, *workbench.builder.selection());
    for (const Handle& handle : handles_) {
        const glm::vec2 pixel = frame.view.pixel_of(handle.place);
        outlines_.push_back(handle.turns ? Outline{Outline::Shape::ring, pixel, {}, 6}
                                         : Outline{Outline::Shape::box, pixel - 4.0F, pixel + 4.0F});
    }
}

void BuildController::press(Workbench& workbench, const FrameView& frame, const CanvasMouse& mouse) {
    const WorldView& view = frame.view;
    const glm::vec2 pixel = mouse.pixel.value();
    const BuildTool tool = workbench.toolbox.build_tool;
    DragEnd drag_end = drag_end_at(frame, pixel, view.middle());
    // The other tools mean what lies under a joint or a cord.
    if (tool == BuildTool::select || tool == BuildTool::remove) {
        const Sight sight = wide_sight(view, pixel);
        if (const std::optional<std::size_t> joint = pick_joint(frame.world, frame.scene, sight))
            drag_end.thing = id_of(frame.scene.things().joints[*joint]);
        if (const std::optional<std::size_t> cord =
                drag_end.thing ? std::nullopt : pick_cord(frame.world, frame.scene, sight))
            drag_end.thing = id_of(frame.scene.things().cords[*cord]);
    }
    const auto handle = std::ranges::find_if(handles_, [&](const Handle& one) {
        return glm::distance(view.pixel_of(one.place), pixel) < handle_pixels;
    });
    const bool is_on_handle = handle != handles_.end() && workbench.builder.selection() && !mouse.shift;
    if (is_on_handle) drag_end = {view.point_under(pixel, handle->place), workbench.builder.selection()};
    gesture_ = Gesture{.from = drag_end,
                       .to = drag_end,
                       .path = {drag_end.place},
                       .snap = step_for(workbench.toolbox, view),
                       .handle = is_on_handle ? std::optional(*handle) : std::nullopt,
                       .sight = view.sight(view.pixel_of(view.middle())).direction,
                       .substance = workbench.toolbox.substance};
    pixels_.assign(1, pixel);
    revision_ = workbench.player.revisions();
    if (tool == BuildTool::select) begin_selecting(workbench, mouse.shift);
}

// A drag that begins on nothing draws a box to select by.
void BuildController::begin_selecting(Workbench& workbench, bool adds) {
    Builder& builder = workbench.builder;
    const std::optional<ThingId> thing = gesture_->from.thing;
    if (adds && thing) builder.toggle(*thing);
    if (!adds && !thing) builder.select({});
    if (!thing) return;
    if (!adds && std::ranges::count(builder.selected(), *thing) == 0) builder.select({*thing});
    gesture_->dragged = builder.selected();
    // While the world runs, that drag is a grab.
    if (adds || !workbench.player.paused) gesture_.reset();
}

void BuildController::release(Workbench& workbench, const FrameView& frame, bool adds) {
    Builder& builder = workbench.builder;
    const BuildTool tool = workbench.toolbox.build_tool;
    if (tool == BuildTool::cut) find_crossed_links(frame);
    const Gesture gesture = std::exchange(gesture_, std::nullopt).value();
    if (tool != BuildTool::select || (gesture.from.thing && !gesture.is_click)) {
        builder.build(tool, gesture);
    } else if (gesture.from.thing) {
        builder.select({*gesture.from.thing});
    } else if (!gesture.is_click) {
        std::vector<ThingId> things =
            things_within(frame, pixels_.front(), frame.view.pixel_of(gesture.to.place));
        for (const ThingId id : adds ? builder.selected() : std::vector<ThingId>()) {
            if (std::ranges::count(things, id) == 0) things.push_back(id);
        }
        builder.select(std::move(things));
    }
}

// An end that is near the centre of a ball or a body goes there.
void BuildController::measure(Toolbox& toolbox, const FrameView& frame, const CanvasMouse& mouse) {
    Ruler& ruler = toolbox.ruler;
    const WorldView& view = frame.view;
    if (mouse.pixel && (mouse.pressed || measured_from_)) {
        const DragEnd end = drag_end_at(frame, *mouse.pixel,
                                        mouse.pressed ? view.middle() : glm::vec3(ruler.points().front()));
        const glm::dvec3 centre = end.ball ? end.centre
                                  : !end.bodies.empty()
                                      ? frame.world.rigids().bodies()[end.bodies.front()].placement.centre
                                      : end.place;
        const bool is_on_centre =
            centre != end.place && glm::distance(view.pixel_of(centre), *mouse.pixel) < handle_pixels;
        const glm::dvec3 place = is_on_centre    ? centre
                                 : toolbox.snaps ? on_grid(end.place, step_for(toolbox, view))
                                                 : end.place;
        if (mouse.pressed) measured_from_ = mouse.pixel;
        mouse.pressed ? ruler.begin(place, handle_pixels / view.pixels_per_metre(place))
                      : ruler.drag_to(place);
    }
    if (mouse.held || !measured_from_) return;
    if (glm::distance(*measured_from_, mouse.pixel.value_or(view.pixel_of(ruler.points().back()))) <
        click_pixels)
        ruler.clear();
    measured_from_.reset();
}

// A click on the first corner or the last one ends it. If that is refused, the last corner can be put
// elsewhere.
void BuildController::add_corner(Workbench& workbench, const FrameView& frame, glm::vec2 pixel) {
    Builder& builder = workbench.builder;
    const WorldView& view = frame.view;
    if (workbench.toolbox.snaps)
        pixel =
            view.pixel_of(on_grid(view.point_under(pixel, view.middle()), step_for(workbench.toolbox, view)));
    const auto is_at = [&](glm::dvec3 corner) {
        return glm::distance(view.pixel_of(corner), pixel) < handle_pixels;
    };
    if (corners_.empty() || !(is_at(corners_.front()) || is_at(corners_.back()))) {
        corners_.emplace_back(view.point_under(pixel, view.middle()));
    } else if (corners_.size() >= 3 &&
               builder.build(
                   BuildTool::polygon,
                   {.path = corners_, .sight = view.sight(view.pixel_of(view.middle())).direction})) {
        corners_.clear();
    } else {
        corners_.pop_back();
    }
}

void BuildController::preview_polygon(const FrameView& frame, const CanvasMouse& mouse) {
    std::vector<glm::vec2> pixels(corners_.size());
    std::ranges::transform(corners_, pixels.begin(),
                           [&](glm::dvec3 corner) { return frame.view.pixel_of(corner); });
    if (mouse.pixel) pixels.push_back(*mouse.pixel);
    add_path(outlines_, pixels);
    outlines_.push_back({Outline::Shape::ring, pixels.front(), {}, handle_pixels});
}

// In empty space, the place is as deep in the view as `depth`.
DragEnd BuildController::drag_end_at(const FrameView& frame, glm::vec2 pixel, glm::vec3 depth) {
    const Sight sight = wide_sight(frame.view, pixel);
    const std::optional<Picked> picked = pick_thing(frame.world, frame.scene, sight);
    DragEnd drag_end{.place =
                         frame.view.point_under(pixel, picked && !picked->collider ? picked->place : depth)};
    find_bodies(drag_end, frame, sight);
    if (!picked) return drag_end;
    // A click on a particle means its liquid, also after a capture has made it a ball of its own.
    if (picked->ball && *picked->ball < frame.scene.census().placed) {
        if (const std::int64_t number = placed_ball(frame.scene, *picked->ball).liquid; number > 0) {
            drag_end.thing = id_of(liquid_numbered(frame.scene.things(), number));
            drag_end.has_moved = frame.has_left_start(*picked->ball);
            return drag_end;
        }
    }
    if (picked->rigid)
        drag_end.thing =
            id_of(frame.scene.things().rigids[rigids_of(frame.scene).bodies[*picked->rigid].def]);
    if (picked->collider) drag_end.thing = id_of(frame.scene.things().colliders[*picked->collider]);
    if (picked->link) drag_end.thing = maker_of_link(frame.scene, *picked->link);
    // A click on a rope or a cloth means its nearest point.
    if (picked->ball && (!picked->link || drag_end.thing->kind() == ThingKind::body)) {
        drag_end.ball = *picked->ball;
        drag_end.centre = frame.world.ball(*picked->ball);
        drag_end.has_moved = frame.has_left_start(*picked->ball);
        if (!picked->link) drag_end.thing = maker_of_ball(frame.scene, *picked->ball);
    }
    return drag_end;
}

void BuildController::follow(const FrameView& frame, BuildTool tool, const CanvasMouse& mouse) {
    Gesture& gesture = *gesture_;
    if (!mouse.pixel) return;
    const auto reach = [&](glm::vec2 pixel) {
        if (glm::distance(pixel, pixels_.back()) < click_pixels) return;
        pixels_.push_back(pixel);
        gesture.path.emplace_back(frame.view.point_under(pixel, gesture.from.place));
        gesture.is_click = false;
    };
    for (const glm::vec2 pixel : mouse.path) {
        if (mouse.on_canvas(pixel)) reach(pixel);
    }
    reach(*mouse.pixel);
    gesture.to = takes_balls(tool)
                     ? drag_end_at(frame, *mouse.pixel, gesture.from.place)
                     : DragEnd{.place = frame.view.point_under(*mouse.pixel, gesture.from.place)};
    if (!gesture.from.ball) return;
    const auto ball = static_cast<std::uint32_t>(*gesture.from.ball);
    gesture.from.centre = frame.world.ball(ball);
    gesture.from.has_moved = frame.has_left_start(ball);
}

void BuildController::find_crossed_links(const FrameView& frame) {
    if (gesture_->is_click) {
        const glm::vec2 at = pixels_.front();
        pixels_ = {at - click_pixels, at + click_pixels, at + glm::vec2(click_pixels, -click_pixels),
                   at + glm::vec2(-click_pixels, click_pixels)};
    }
    const auto is_crossed = [&](glm::vec3 one, glm::vec3 other) {
        const auto crosses = [a = frame.view.pixel_of(one), b = frame.view.pixel_of(other)](
                                 glm::vec2 from, glm::vec2 to) { return do_cross(a, b, from, to); };
        return std::ranges::adjacent_find(pixels_, crosses) != pixels_.end();
    };
    for (const LinkState& link : frame.world.links(frame.scene)) {
        if (!link.is_broken && is_crossed(frame.world.ball(link.a), frame.world.ball(link.b)))
            gesture_->crossed_links.push_back(link.id);
    }
    for (auto def = frame.scene.things().cords.begin();
         const CordState& cord : frame.world.cords(frame.scene)) {
        if (cord.is_whole &&
            std::ranges::any_of(cord.legs, [&](const auto& leg) { return is_crossed(leg[0], leg[1]); }))
            gesture_->crossed_cords.push_back(id_of(*def));
        ++def;
    }
}

void BuildController::preview(const FrameView& frame, BuildTool tool) {
    if (tool == BuildTool::select && gesture_->from.thing) return;
    const Gesture gesture = snapped(tool, *gesture_, frame.scene);
    const Outline ring = frame.ring_round(gesture.from.place, radius_for(tool, gesture, frame.scene));
    const glm::vec2 to = frame.view.pixel_of(gesture.to.place);
    if (tool == BuildTool::ball || tool == BuildTool::wheel) {
        outlines_.push_back(ring);
    } else if (tool == BuildTool::grains || tool == BuildTool::box || tool == BuildTool::select) {
        outlines_.push_back({Outline::Shape::box, glm::min(ring.from, to), glm::max(ring.from, to)});
    } else if (tool == BuildTool::rope || tool == BuildTool::cut || tool == BuildTool::outline ||
               tool == BuildTool::pulley) {
        add_path(outlines_, pixels_, tool == BuildTool::rope ? ring.radius : 0);
    } else if (tool < BuildTool::rope || tool == BuildTool::text || tool == BuildTool::slider) {
        outlines_.push_back(
            {Outline::Shape::line,
             takes_balls(tool) && gesture.from.ball ? frame.view.pixel_of(gesture.from.centre) : ring.from,
             to, ring.radius});
    }
}

}  // namespace sunaba
