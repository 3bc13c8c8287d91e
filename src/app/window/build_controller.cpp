#include "app/window/build_controller.hpp"

#include "app/window/rigid_handles.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// A press that moves less is a click.
constexpr float click_pixels = 4;
/// How near a press has to be to a handle, or to the corner that ends a polygon.
constexpr float handle_pixels = 9;

bool takes_balls(BuildTool tool) {
    return tool >= BuildTool::rod && tool <= BuildTool::pin;
}

bool do_cross(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
    const auto is_left = [](glm::vec2 from, glm::vec2 to, glm::vec2 point) {
        return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
    };
    return is_left(a, b, c) != is_left(a, b, d) && is_left(c, d, a) != is_left(c, d, b);
}

Outline ring_round(const WorldView& view, glm::vec3 centre, double radius, float margin = 0) {
    return {Outline::Shape::ring,
            view.pixel_of(centre),
            {},
            static_cast<float>(radius) * view.pixels_per_metre(centre) + margin};
}

Outline box_round(const WorldView& view, const Region& region) {
    Outline box{Outline::Shape::box, view.pixel_of(region.low), view.pixel_of(region.low)};
    for (int corner = 1; corner < 8; ++corner) {
        const glm::vec2 pixel =
            view.pixel_of(glm::mix(region.low, region.high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
        box.from = glm::min(box.from, pixel);
        box.to = glm::max(box.to, pixel);
    }
    return box;
}

Sight wide_sight(const WorldView& view, glm::vec2 pixel) {
    Sight sight = view.sight(pixel);
    sight.slack *= 2;
    return sight;
}

/// The corners are in the order of Region::corner.
void add_frame(std::vector<Outline>& outlines, std::span<const glm::vec2> corners) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (const std::size_t bit : {1U, 2U, 4U}) {
            if ((corner & bit) != 0)
                outlines.push_back({Outline::Shape::line, corners[corner], corners[corner - bit]});
        }
    }
}

bool is_at_start(const RigidState& state, const Scene& scene) {
    const RigidBody& body = rigids_of(scene).bodies[state.id];
    const double turned =
        glm::length(axis_times_angle(state.placement.turn * glm::conjugate(body.start.turn)));
    return glm::distance(state.placement.centre, body.start.centre) + turned * body.geometry->outer_radius <=
           body.geometry->thickness / 4;
}

bool has_left_start(const Readout& world, const Scene& scene, std::uint32_t number) {
    if (number >= scene.census().placed) return false;
    const BallDef& ball = placed_ball(scene, number);
    return glm::distance(ball.position, glm::dvec3(world.ball(number))) > ball.radius;
}

/// Those under the mouse, from front to back. In 3D each has to be right behind the first.
void find_bodies(DragEnd& drag_end, const Readout& world, const Scene& scene, const Sight& sight) {
    const std::vector<Picked> bodies = pick_bodies(world, scene, sight);
    for (const Picked& body : bodies) {
        const double thickness = rigids_of(scene).bodies[*bodies.front().rigid].geometry->thickness;
        if (glm::distance(glm::dvec3(body.place), drag_end.place) > 1.5 * thickness + sight.slack) break;
        drag_end.bodies.push_back(*body.rigid);
        drag_end.has_moved = drag_end.has_moved || !is_at_start(world.rigids().bodies()[*body.rigid], scene);
    }
}

void add_path(std::vector<Outline>& outlines, std::span<const glm::vec2> pixels, float radius = 0) {
    for (std::size_t at = 1; at < pixels.size(); ++at)
        outlines.push_back({Outline::Shape::line, pixels[at - 1], pixels[at], radius});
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
    if (tool != BuildTool::polygon) corners_.clear();
    if (!gesture_ && !mouse.pressed && !hovers && !workbench.builder.selection() && corners_.empty() &&
        !measured_from_)
        return;

    const Readout world = workbench.player.session().world(run).read();
    const FrameView frame{workbench.player.scene(), world, view};
    if (tool == BuildTool::measure) return measure(workbench.toolbox.ruler, frame, mouse);
    if (mouse.pressed && mouse.pixel && tool == BuildTool::polygon)
        return add_corner(workbench.builder, frame, *mouse.pixel);
    if (mouse.pressed && mouse.pixel && !gesture_) press(workbench, frame, *mouse.pixel);
    handles_.clear();
    if (gesture_) follow(frame, tool, mouse);
    if (gesture_ && !mouse.held) {
        if (tool == BuildTool::cut) find_crossed_links(frame);
        workbench.builder.build(tool, std::exchange(gesture_, std::nullopt).value());
        return;
    }

    show_selection(workbench, frame);
    if (!corners_.empty()) preview_polygon(frame, mouse);
    if (gesture_) preview(frame, tool);
    const std::optional<std::int64_t> ball =
        hovers ? drag_end_at(frame, *mouse.pixel, view.middle()).ball : std::nullopt;
    if (ball && *ball < frame.scene.census().placed) outline_ball(frame, static_cast<std::uint32_t>(*ball));
}

void BuildController::show_selection(const Workbench& workbench, const FrameView& frame) {
    const std::optional<ThingId> selection = workbench.builder.selection();
    if (!selection) return;
    if (selection->kind() != ThingKind::rigid) return outline_selection(frame, *selection);
    const bool selects = workbench.toolbox.build_tool == BuildTool::select;
    outline_rigid(frame, index_of(frame.scene, *selection), selects);
    if (selects && workbench.player.paused) show_handles(frame, index_of(frame.scene, *selection));
}

void BuildController::press(Workbench& workbench, const FrameView& frame, glm::vec2 pixel) {
    const WorldView& view = frame.view;
    DragEnd drag_end = drag_end_at(frame, pixel, view.middle());
    // The other tools mean what lies under a joint.
    if (workbench.toolbox.build_tool == BuildTool::select ||
        workbench.toolbox.build_tool == BuildTool::remove) {
        if (const std::optional<std::size_t> joint =
                pick_joint(frame.world, frame.scene, wide_sight(view, pixel)))
            drag_end.thing = id_of(frame.scene.things().joints[*joint]);
    }
    const auto handle = std::ranges::find_if(handles_, [&](const Handle& one) {
        return glm::distance(view.pixel_of(one.place), pixel) < handle_pixels;
    });
    const bool is_on_handle = handle != handles_.end() && workbench.builder.selection();
    if (is_on_handle) drag_end = {view.point_under(pixel, handle->place), workbench.builder.selection()};
    gesture_ = Gesture{.from = drag_end,
                       .to = drag_end,
                       .path = {drag_end.place},
                       .handle = is_on_handle ? std::optional(*handle) : std::nullopt,
                       .sight = view.sight(view.pixel_of(view.middle())).direction};
    pixels_.assign(1, pixel);
    revision_ = workbench.player.revisions();
    if (workbench.toolbox.build_tool != BuildTool::select) return;
    workbench.builder.select(drag_end.thing);
    // While the world runs, that drag is a grab.
    if (!workbench.player.paused) gesture_.reset();
}

// An end that is near the centre of a ball or a body goes there.
void BuildController::measure(Ruler& ruler, const FrameView& frame, const CanvasMouse& mouse) {
    const WorldView& view = frame.view;
    if (mouse.pixel && (mouse.pressed || measured_from_)) {
        const DragEnd end = drag_end_at(frame, *mouse.pixel,
                                        mouse.pressed ? view.middle() : glm::vec3(ruler.points().front()));
        const glm::dvec3 centre = end.ball ? end.centre
                                  : !end.bodies.empty()
                                      ? frame.world.rigids().bodies()[end.bodies.front()].placement.centre
                                      : end.place;
        const glm::dvec3 place =
            glm::distance(view.pixel_of(centre), *mouse.pixel) < handle_pixels ? centre : end.place;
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
void BuildController::add_corner(Builder& builder, const FrameView& frame, glm::vec2 pixel) {
    const WorldView& view = frame.view;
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
    find_bodies(drag_end, frame.world, frame.scene, sight);
    if (!picked) return drag_end;
    if (picked->rigid)
        drag_end.thing =
            id_of(frame.scene.things().rigids[rigids_of(frame.scene).bodies[*picked->rigid].def]);
    if (picked->collider) drag_end.thing = id_of(frame.scene.things().colliders[*picked->collider]);
    if (picked->link) drag_end.thing = maker_of_link(frame.scene, *picked->link);
    // A click on a rope or a cloth means its nearest point.
    if (picked->ball && (!picked->link || drag_end.thing->kind() == ThingKind::body)) {
        drag_end.ball = *picked->ball;
        drag_end.centre = frame.world.ball(*picked->ball);
        drag_end.has_moved = has_left_start(frame.world, frame.scene, *picked->ball);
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
    gesture.from.has_moved = has_left_start(frame.world, frame.scene, ball);
}

void BuildController::find_crossed_links(const FrameView& frame) {
    if (gesture_->is_click) {
        const glm::vec2 at = pixels_.front();
        pixels_ = {at - click_pixels, at + click_pixels, at + glm::vec2(click_pixels, -click_pixels),
                   at + glm::vec2(-click_pixels, click_pixels)};
    }
    for (const LinkState& link : frame.world.links(frame.scene)) {
        const glm::vec2 a = frame.view.pixel_of(frame.world.ball(link.a));
        const glm::vec2 b = frame.view.pixel_of(frame.world.ball(link.b));
        const auto crosses = [&](glm::vec2 from, glm::vec2 to) { return do_cross(a, b, from, to); };
        if (!link.is_broken && std::ranges::adjacent_find(pixels_, crosses) != pixels_.end())
            gesture_->crossed_links.push_back(link.id);
    }
}

void BuildController::preview(const FrameView& frame, BuildTool tool) {
    const Gesture& gesture = *gesture_;
    const Outline ring = ring_round(frame.view, gesture.from.place, radius_for(tool, gesture, frame.scene));
    const glm::vec2 to = frame.view.pixel_of(gesture.to.place);
    if (tool == BuildTool::ball || tool == BuildTool::wheel) {
        outlines_.push_back(ring);
    } else if (tool == BuildTool::grains || tool == BuildTool::box) {
        outlines_.push_back({Outline::Shape::box, glm::min(ring.from, to), glm::max(ring.from, to)});
    } else if (tool == BuildTool::rope || tool == BuildTool::cut || tool == BuildTool::outline) {
        add_path(outlines_, pixels_, tool == BuildTool::rope ? ring.radius : 0);
    } else if (tool == BuildTool::select) {
        // The selection's own outlines follow the mouse.
        if (gesture.from.thing &&
            (gesture.from.thing->kind() == ThingKind::link || gesture.from.thing->kind() == ThingKind::rigid))
            return;
        for (Outline& outline : outlines_) {
            outline.from += to - ring.from;
            outline.to += to - ring.from;
        }
    } else if (tool < BuildTool::rope || tool == BuildTool::text || tool == BuildTool::slider) {
        outlines_.push_back(
            {Outline::Shape::line,
             takes_balls(tool) && gesture.from.ball ? frame.view.pixel_of(gesture.from.centre) : ring.from,
             to, ring.radius});
    }
}

void BuildController::outline_ball(const FrameView& frame, std::uint32_t number) {
    if (frame.world.is_present(number))
        outlines_.push_back(ring_round(frame.view, frame.world.ball(number), frame.world.ball(number).w, 3));
}

// While it is dragged, the outline is where it would go.
void BuildController::outline_rigid(const FrameView& frame, std::size_t index, bool moves) {
    const RigidSet& set = rigids_of(frame.scene);
    const RigidDef& rigid = frame.scene.things().rigids[index];
    const std::span states = frame.world.rigids().bodies().subspan(
        set.first_of(index), static_cast<std::size_t>(rigid.body_count()));
    const bool is_dragged = moves && gesture_ && gesture_->from.thing == id_of(rigid);
    std::vector<glm::vec2> pixels(is_3d(frame.scene) ? 8 : 4);
    if (std::ranges::all_of(states, [&](const RigidState& state) {
            return state.is_present && is_at_start(state, frame.scene);
        })) {
        std::ranges::transform(frame_corners(frame.scene, index), pixels.begin(), [&](glm::dvec3 corner) {
            return frame.view.pixel_of(is_dragged ? handled(corner, rigid, *gesture_) : corner);
        });
        return add_frame(outlines_, pixels);
    }
    for (const RigidState& state : states) {
        for (int corner = 0; glm::vec2 & pixel : pixels)
            pixel = frame.view.pixel_of(
                state.placement.to_world(set.bodies[state.id].geometry->box.corner(corner++)));
        if (state.is_present) add_frame(outlines_, pixels);
    }
}

void BuildController::show_handles(const FrameView& frame, std::size_t index) {
    const RigidState& state = frame.world.rigids().bodies()[rigids_of(frame.scene).first_of(index)];
    if (gesture_ || !state.is_present || !is_at_start(state, frame.scene)) return;
    handles_ = handles_of(frame.scene, index,
                          3 * handle_pixels / frame.view.pixels_per_metre(state.placement.centre));
    for (const Handle& handle : handles_) {
        const glm::vec2 pixel = frame.view.pixel_of(handle.place);
        outlines_.push_back(handle.turns ? Outline{Outline::Shape::ring, pixel, {}, 6}
                                         : Outline{Outline::Shape::box, pixel - 4.0F, pixel + 4.0F});
    }
}

void BuildController::outline_selection(const FrameView& frame, ThingId selection) {
    const auto centre = [&](std::int64_t number) {
        return glm::vec3(frame.world.ball(static_cast<std::uint32_t>(number)));
    };
    const auto line = [&](glm::vec3 from, glm::vec3 to, double radius) {
        outlines_.push_back({Outline::Shape::line, frame.view.pixel_of(from), frame.view.pixel_of(to),
                             ring_round(frame.view, from, radius, 3).radius});
    };
    const Things& things = frame.scene.things();
    const std::size_t index = index_of(frame.scene, selection);
    switch (selection.kind()) {
        case ThingKind::ball: return outline_ball(frame, static_cast<std::uint32_t>(index));
        case ThingKind::fill: return outlines_.push_back(box_round(frame.view, things.fills[index].box));
        case ThingKind::emitter:
            return outlines_.push_back(box_round(frame.view, things.emitters[index].batch.box));
        case ThingKind::link: {
            const LinkDef& link = frame.scene.assembly().links[index];
            return line(centre(link.a), centre(link.b), link.radius);
        }
        case ThingKind::body: {
            const Share& share = frame.scene.assembly().bodies[index];
            const std::int64_t first = frame.scene.assembly().links[share.first_link].a;
            Region box{centre(first), centre(first)};
            for (std::int64_t number = share.first_id; number < share.first_id + share.points; ++number)
                box = box.joined({centre(number), centre(number)});
            Outline outline = box_round(frame.view, box);
            return outlines_.push_back({outline.shape, outline.from - 8.0F, outline.to + 8.0F});
        }
        case ThingKind::joint:
            return outlines_.push_back(ring_round(
                frame.view, frame.world.rigids().joints(frame.scene)[index].place, 0, handle_pixels + 2));
        case ThingKind::collider: break;
        default: return;  // the mouse picks no other kind
    }
    const layout::Collider& collider = frame.world.colliders()[index];
    const auto in_world = [&](glm::vec3 own) {
        return glm::vec3(collider.pivot) + layout::rotated(collider.turn, own);
    };
    if (things.colliders[index].shape == Shape::capsule)
        return line(in_world(collider.a), in_world(collider.b), std::max(collider.a.w, collider.b.w));
    const float radius = collider.pivot.w == layout::shape_box
                             ? static_cast<float>(glm::length(things.colliders[index].b) / 2)
                             : collider.a.w;
    outlines_.push_back(ring_round(frame.view, in_world(collider.a), radius, 4));
}

}  // namespace sunaba
