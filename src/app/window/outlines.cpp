#include "app/window/outlines.hpp"

#include <map>

#include "app/window/rigid_handles.hpp"
#include "core/copies.hpp"
#include "core/derived_fields.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"

namespace sunaba {
namespace {

/// Adds the outlines of things at the end of a list.
struct Outliner {
    std::vector<Outline>& outlines;
    const FrameView& frame;

    [[nodiscard]] glm::vec3 centre_of(std::int64_t ball) const {
        return frame.world.ball(static_cast<std::uint32_t>(ball));
    }

    void line(glm::vec3 from, glm::vec3 to, double radius) const {
        outlines.push_back({Outline::Shape::line, frame.view.pixel_of(from), frame.view.pixel_of(to),
                            frame.ring_round(from, radius, 3).radius});
    }

    void box(const Region& region, float margin = 0) const {
        Outline box{Outline::Shape::box, frame.view.pixel_of(region.low), frame.view.pixel_of(region.low)};
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec2 pixel = frame.view.pixel_of(region.corner(corner));
            box.from = glm::min(box.from, pixel - margin);
            box.to = glm::max(box.to, pixel + margin);
        }
        outlines.push_back(box);
    }

    /// The corners are in the order of Region::corner.
    void edges(std::span<const glm::vec2> corners) const {
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            for (const std::size_t bit : {1U, 2U, 4U}) {
                if ((corner & bit) != 0)
                    outlines.push_back({Outline::Shape::line, corners[corner], corners[corner - bit]});
            }
        }
    }

    void ball(std::uint32_t number) const {
        if (frame.world.is_present(number))
            outlines.push_back(frame.ring_round(frame.world.ball(number), frame.world.ball(number).w, 3));
    }

    void body(const Share& share) const {
        const std::int64_t first = frame.scene.assembly().links[share.first_link].a;
        Region region{centre_of(first), centre_of(first)};
        for (std::int64_t number = share.first_id; number < share.first_id + share.points; ++number)
            region = region.joined({centre_of(number), centre_of(number)});
        box(region, 8);
    }

    void collider(std::size_t index) const {
        const ColliderDef& def = frame.scene.things().colliders[index];
        const layout::Collider& now = frame.world.colliders()[index];
        const auto in_world = [&now](glm::vec3 own) {
            return glm::vec3(now.pivot) + layout::rotated(now.turn, own);
        };
        if (def.shape == Shape::capsule)
            return line(in_world(now.a), in_world(now.b), std::max(now.a.w, now.b.w));
        if (def.shape != Shape::box) return outlines.push_back(frame.ring_round(in_world(now.a), now.a.w, 4));
        std::vector<glm::vec2> pixels(is_3d(frame.scene) ? 8 : 4);
        for (int corner = 0; glm::vec2 & pixel : pixels)
            pixel = frame.view.pixel_of(
                in_world(glm::vec3(now.a) + glm::vec3(Region{-def.b / 2.0, def.b / 2.0}.corner(corner++))));
        edges(pixels);
    }

    void rigid(std::size_t index, const Gesture* drag) const {
        const RigidSet& set = rigids_of(frame.scene);
        const RigidDef& def = frame.scene.things().rigids[index];
        const std::span states = frame.world.rigids().bodies().subspan(
            set.first_of(index), static_cast<std::size_t>(def.body_count()));
        std::vector<glm::vec2> pixels(is_3d(frame.scene) ? 8 : 4);
        if (std::ranges::all_of(states, [this](const RigidState& state) {
                return state.is_present && frame.is_at_start(state);
            })) {
            std::ranges::transform(frame_corners(frame.scene, index), pixels.begin(), [&](glm::dvec3 corner) {
                return frame.view.pixel_of(drag != nullptr ? handled(corner, def, *drag) : corner);
            });
            return edges(pixels);
        }
        for (const RigidState& state : states) {
            for (int corner = 0; glm::vec2 & pixel : pixels)
                pixel = frame.view.pixel_of(
                    state.placement.to_world(set.bodies[state.id].geometry->box.corner(corner++)));
            if (state.is_present) edges(pixels);
        }
    }

    void thing(ThingKind kind, std::size_t index) const {
        const Things& things = frame.scene.things();
        switch (kind) {
            case ThingKind::ball: return ball(static_cast<std::uint32_t>(index));
            case ThingKind::fill:
                return box(box_of_things(frame.scene, std::array{id_of(things.fills[index])}).value());
            case ThingKind::emitter: return box(things.emitters[index].batch.box);
            case ThingKind::sink: return box(things.sinks[index].box);
            case ThingKind::body: return body(frame.scene.assembly().bodies[index]);
            case ThingKind::collider: return collider(index);
            case ThingKind::rigid: return rigid(index, nullptr);
            case ThingKind::link: {
                const LinkDef& link = frame.scene.assembly().links[index];
                return line(centre_of(link.a), centre_of(link.b), link.radius);
            }
            case ThingKind::cord: {
                const CordState cord = frame.world.cords(frame.scene)[index];
                for (const auto& [from, to] : cord.legs) line(from, to, 0);
                return;
            }
            case ThingKind::joint:
                return outlines.push_back(frame.ring_round(
                    frame.world.rigids().joints(frame.scene)[index].place, 0, handle_pixels + 2));
            default: return;  // the mouse picks no other kind
        }
    }
};

}  // namespace

bool FrameView::is_at_start(const RigidState& body) const {
    const RigidBody& given = rigids_of(scene).bodies[body.id];
    const double turned =
        glm::length(axis_times_angle(body.placement.turn * glm::conjugate(given.start.turn)));
    return glm::distance(body.placement.centre, given.start.centre) + turned * given.geometry->outer_radius <=
           given.geometry->thickness / 4;
}

bool FrameView::has_left_start(std::uint32_t ball) const {
    if (ball >= scene.census().placed) return false;
    const BallDef& given = placed_ball(scene, ball);
    return glm::distance(given.position, glm::dvec3(world.ball(ball))) > given.radius;
}

Outline FrameView::ring_round(glm::vec3 centre, double radius, float margin) const {
    return {Outline::Shape::ring,
            view.pixel_of(centre),
            {},
            static_cast<float>(radius) * view.pixels_per_metre(centre) + margin};
}

void add_path(std::vector<Outline>& outlines, std::span<const glm::vec2> pixels, float radius) {
    for (std::size_t at = 1; at < pixels.size(); ++at)
        outlines.push_back({Outline::Shape::line, pixels[at - 1], pixels[at], radius});
}

void add_outline(std::vector<Outline>& outlines, const FrameView& frame, ThingId id, const Gesture* drag) {
    const Outliner outliner{outlines, frame};
    const std::size_t index = index_of(frame.scene, id);
    if (id.kind() == ThingKind::rigid) return outliner.rigid(index, drag);
    if (drag != nullptr && drag->handle)
        return outliner.line(drag->handle->pivot, drag->handle->place + drag->to.place - drag->from.place,
                             frame.scene.things().colliders[index].radius[0]);
    const std::size_t first = outlines.size();
    outliner.thing(id.kind(), index);
    if (drag == nullptr || id.kind() == ThingKind::link || id.kind() == ThingKind::cord) return;
    const glm::vec2 shift = frame.view.pixel_of(drag->to.place) - frame.view.pixel_of(drag->from.place);
    for (Outline& outline : std::span(outlines).subspan(first)) {
        outline.from += shift;
        outline.to += shift;
    }
}

std::vector<Handle> handles_on(const FrameView& frame, ThingId id) {
    const std::size_t index = index_of(frame.scene, id);
    if (id.kind() == ThingKind::collider) {
        const ColliderDef& wall = frame.scene.things().colliders[index];
        const auto ends = ends_of(wall);
        if (!ends || glm::distance(glm::dvec3(frame.world.colliders()[index].pivot), wall.pivot()) *
                             frame.view.pixels_per_metre(wall.pivot()) >
                         1)
            return {};
        return {{false, (*ends)[0], (*ends)[1]}, {false, (*ends)[1], (*ends)[0]}};
    }
    if (id.kind() != ThingKind::rigid) return {};
    const RigidState& state = frame.world.rigids().bodies()[rigids_of(frame.scene).first_of(index)];
    if (!state.is_present || !frame.is_at_start(state)) return {};
    return handles_of(frame.scene, index,
                      3 * handle_pixels / frame.view.pixels_per_metre(state.placement.centre));
}

std::vector<ThingId> things_within(const FrameView& frame, glm::vec2 one, glm::vec2 other) {
    const auto is_within = [low = glm::min(one, other), high = glm::max(one, other)](const Outline& outline) {
        const glm::vec2 to = outline.shape == Outline::Shape::ring ? outline.from : outline.to;
        return glm::clamp(outline.from, low, high) == outline.from && glm::clamp(to, low, high) == to;
    };
    std::vector<ThingId> things;
    std::map<ThingKind, std::size_t> counts;
    std::vector<Outline> outlines;
    frame.scene.things().visit_identities([&](const Identity& identity) {
        if (!has_place(identity.id.kind())) return;
        outlines.clear();
        Outliner{outlines, frame}.thing(identity.id.kind(), counts[identity.id.kind()]++);
        if (!outlines.empty() && std::ranges::all_of(outlines, is_within)) things.push_back(identity.id);
    });
    return things;
}

}  // namespace sunaba
