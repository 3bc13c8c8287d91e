#include "app/window/build_hand.hpp"

#include "core/world_scene.hpp"
#include "sim/world/collider_shape.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// A press that moves less is a click.
constexpr float click_pixels = 4;

bool takes_balls(BuildTool tool) {
    return tool >= BuildTool::rod && tool <= BuildTool::pin;
}

bool do_cross(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
    const auto is_left = [](glm::vec2 from, glm::vec2 to, glm::vec2 point) {
        return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
    };
    return is_left(a, b, c) != is_left(a, b, d) && is_left(c, d, a) != is_left(c, d, b);
}

Mark ring_round(const WorldView& view, glm::vec3 centre, double radius, float margin = 0) {
    return {Mark::Shape::ring,
            view.pixel_of(centre),
            {},
            static_cast<float>(radius) * view.pixels_per_metre(centre) + margin};
}

Mark box_round(const WorldView& view, const Region& region) {
    Mark box{Mark::Shape::box, view.pixel_of(region.low), view.pixel_of(region.low)};
    for (int corner = 1; corner < 8; ++corner) {
        const glm::vec2 pixel =
            view.pixel_of(glm::mix(region.low, region.high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
        box.from = glm::min(box.from, pixel);
        box.to = glm::max(box.to, pixel);
    }
    return box;
}

}  // namespace

void BuildHand::rest() {
    gesture_.reset();
    marks_.clear();
}

void BuildHand::play(Workbench& workbench, const WorldView& view, std::size_t run, const CanvasMouse& mouse) {
    marks_.clear();
    // What the gesture began on may be gone, after an undo or a reload.
    if (revision_ != workbench.revisions()) gesture_.reset();
    const BuildTool tool = workbench.build_tool;
    const bool hovers = mouse.pixel && takes_balls(tool);
    if (!gesture_ && !mouse.pressed && !hovers && !workbench.selection) return;

    const Readout world = workbench.session().world(run).read();
    const Glance glance{workbench.scene(), world, view};
    if (mouse.pressed && mouse.pixel && !gesture_) {
        const Spot spot = spot_at(glance, *mouse.pixel, view.middle());
        gesture_ = Gesture{.from = spot,
                           .to = spot,
                           .path = {spot.place},
                           .sight = view.sight(view.pixel_of(view.middle())).direction};
        pixels_.assign(1, *mouse.pixel);
        revision_ = workbench.revisions();
        if (tool == BuildTool::select) workbench.selection = spot.thing;
        // While the world runs, that drag is a grab.
        if (tool == BuildTool::select && !workbench.paused) gesture_.reset();
    }
    if (gesture_) follow(glance, tool, mouse);
    if (gesture_ && !mouse.held) {
        if (tool == BuildTool::cut) find_crossed_links(glance);
        return workbench.build(std::exchange(gesture_, std::nullopt).value());
    }

    if (workbench.selection) mark_selection(glance, *workbench.selection);
    if (gesture_) sketch(glance, tool);
    const std::optional<std::int64_t> ball =
        hovers ? spot_at(glance, *mouse.pixel, view.middle()).ball : std::nullopt;
    if (ball && *ball < glance.scene.census().placed) mark_ball(glance, static_cast<std::uint32_t>(*ball));
}

// In empty space, the place is as deep in the view as `depth`.
Spot BuildHand::spot_at(const Glance& glance, glm::vec2 pixel, glm::vec3 depth) {
    Sight sight = glance.view.sight(pixel);
    sight.slack *= 2;
    const std::optional<Picked> picked = pick_thing(glance.world, glance.scene, sight);
    Spot spot{.place = glance.view.point_under(pixel, picked && !picked->collider ? picked->place : depth)};
    if (!picked) return spot;
    if (picked->collider) spot.thing = id_of(glance.scene.things().colliders[*picked->collider]);
    if (picked->link) spot.thing = maker_of_link(glance.scene, *picked->link);
    // A click on a rope or a cloth means its nearest point.
    if (picked->ball && (!picked->link || spot.thing->kind() == ThingKind::body)) {
        spot.ball = *picked->ball;
        spot.centre = glance.world.ball(*picked->ball);
        if (!picked->link) spot.thing = maker_of_ball(glance.scene, *picked->ball);
    }
    return spot;
}

void BuildHand::follow(const Glance& glance, BuildTool tool, const CanvasMouse& mouse) {
    Gesture& gesture = *gesture_;
    if (!mouse.pixel) return;
    const auto reach = [&](glm::vec2 pixel) {
        if (glm::distance(pixel, pixels_.back()) < click_pixels) return;
        pixels_.push_back(pixel);
        gesture.path.emplace_back(glance.view.point_under(pixel, gesture.from.place));
        gesture.is_click = false;
    };
    for (const glm::vec2 pixel : mouse.path) {
        if (mouse.on_canvas(pixel)) reach(pixel);
    }
    reach(*mouse.pixel);
    gesture.to = takes_balls(tool) ? spot_at(glance, *mouse.pixel, gesture.from.place)
                                   : Spot{.place = glance.view.point_under(*mouse.pixel, gesture.from.place)};
    if (gesture.from.ball)
        gesture.from.centre = glance.world.ball(static_cast<std::uint32_t>(*gesture.from.ball));
}

void BuildHand::find_crossed_links(const Glance& glance) {
    if (gesture_->is_click) {
        const glm::vec2 at = pixels_.front();
        pixels_ = {at - click_pixels, at + click_pixels, at + glm::vec2(click_pixels, -click_pixels),
                   at + glm::vec2(-click_pixels, click_pixels)};
    }
    for (const LinkState& link : glance.world.links(glance.scene)) {
        const glm::vec2 a = glance.view.pixel_of(glance.world.ball(link.a));
        const glm::vec2 b = glance.view.pixel_of(glance.world.ball(link.b));
        const auto crosses = [&](glm::vec2 from, glm::vec2 to) { return do_cross(a, b, from, to); };
        if (!link.is_broken && std::ranges::adjacent_find(pixels_, crosses) != pixels_.end())
            gesture_->crossed_links.push_back(link.id);
    }
}

void BuildHand::sketch(const Glance& glance, BuildTool tool) {
    const Gesture& gesture = *gesture_;
    const Mark ring = ring_round(glance.view, gesture.from.place, radius_for(tool, gesture, glance.scene));
    const glm::vec2 to = glance.view.pixel_of(gesture.to.place);
    if (tool == BuildTool::ball) {
        marks_.push_back(ring);
    } else if (tool == BuildTool::grains) {
        marks_.push_back({Mark::Shape::box, glm::min(ring.from, to), glm::max(ring.from, to)});
    } else if (tool == BuildTool::rope || tool == BuildTool::cut) {
        for (std::size_t at = 1; at < pixels_.size(); ++at)
            marks_.push_back(
                {Mark::Shape::line, pixels_[at - 1], pixels_[at], tool == BuildTool::rope ? ring.radius : 0});
    } else if (tool == BuildTool::select) {
        // The selection's own marks follow the mouse.
        if (gesture.from.thing && gesture.from.thing->kind() == ThingKind::link) return;
        for (Mark& mark : marks_) {
            mark.from += to - ring.from;
            mark.to += to - ring.from;
        }
    } else if (tool < BuildTool::rope) {
        marks_.push_back(
            {Mark::Shape::line,
             takes_balls(tool) && gesture.from.ball ? glance.view.pixel_of(gesture.from.centre) : ring.from,
             to, ring.radius});
    }
}

void BuildHand::mark_ball(const Glance& glance, std::uint32_t number) {
    if (glance.world.is_present(number))
        marks_.push_back(ring_round(glance.view, glance.world.ball(number), glance.world.ball(number).w, 3));
}

void BuildHand::mark_selection(const Glance& glance, ThingId selection) {
    const auto centre = [&](std::int64_t number) {
        return glm::vec3(glance.world.ball(static_cast<std::uint32_t>(number)));
    };
    const auto line = [&](glm::vec3 from, glm::vec3 to, double radius) {
        marks_.push_back({Mark::Shape::line, glance.view.pixel_of(from), glance.view.pixel_of(to),
                          ring_round(glance.view, from, radius, 3).radius});
    };
    const Things& things = glance.scene.things();
    const std::size_t index = index_of(glance.scene, selection);
    switch (selection.kind()) {
        case ThingKind::ball: return mark_ball(glance, static_cast<std::uint32_t>(index));
        case ThingKind::fill: return marks_.push_back(box_round(glance.view, things.fills[index].box));
        case ThingKind::emitter:
            return marks_.push_back(box_round(glance.view, things.emitters[index].batch.box));
        case ThingKind::link: {
            const LinkDef& link = glance.scene.assembly().links[index];
            return line(centre(link.a), centre(link.b), link.radius);
        }
        case ThingKind::body: {
            const Share& share = glance.scene.assembly().bodies[index];
            const std::int64_t first = glance.scene.assembly().links[share.first_link].a;
            Region box{centre(first), centre(first)};
            for (std::int64_t number = share.first_id; number < share.first_id + share.points; ++number)
                box = box.joined({centre(number), centre(number)});
            Mark mark = box_round(glance.view, box);
            return marks_.push_back({mark.shape, mark.from - 8.0F, mark.to + 8.0F});
        }
        case ThingKind::collider: break;
        default: return;  // the mouse picks no other kind
    }
    const layout::Collider& collider = glance.world.colliders()[index];
    const auto in_world = [&](glm::vec3 own) {
        return glm::vec3(collider.pivot) + layout::rotated(collider.turn, own);
    };
    if (things.colliders[index].shape == Shape::capsule)
        return line(in_world(collider.a), in_world(collider.b), std::max(collider.a.w, collider.b.w));
    const float radius = collider.pivot.w == layout::shape_box
                             ? static_cast<float>(glm::length(things.colliders[index].b) / 2)
                             : collider.a.w;
    marks_.push_back(ring_round(glance.view, in_world(collider.a), radius, 4));
}

}  // namespace sunaba
