#include "sim/world/setup/start.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"
#include "sim/world/setup/fill.hpp"
#include "sim/world/setup/shaped_fill.hpp"
#include "sim/world/setup/texels.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

void check_within_bounds(const Scene& scene, std::span<const BallDef> balls) {
    const std::optional<Region> bounds = bounds_of(scene);
    if (!bounds) return;
    const glm::dvec3 size = bounds->size();
    const double width = std::min({size.x, size.y, is_3d(scene) ? size.z : size.x});
    for (std::size_t id = 0; id < balls.size(); ++id) {
        const glm::dvec3 centre = balls[id].position;
        const char* const fault =
            glm::distance(glm::clamp(centre, bounds->low, bounds->high), centre) > balls[id].radius
                ? "lies outside"
            : balls[id].radius > width / 2 * (1 + 1e-6) ? "is wider than"
                                                        : nullptr;
        if (fault != nullptr)
            throw InputError(
                fmt::format("ball {}, at x = {} and y = {}, {} world.bounds", id, centre.x, centre.y, fault));
    }
    for (const RigidBody& body : rigids_of(scene).bodies) {
        if (!body.is_fixed() && glm::clamp(body.start.centre, bounds->low, bounds->high) != body.start.centre)
            scene.things().rigids[body.def].origin.fail("this rigid body lies outside world.bounds");
    }
    for (const EmitterDef& emitter : scene.things().emitters) {
        const Region& box = emitter.batch.box;
        if (glm::any(glm::lessThan(glm::min(box.high, bounds->high), glm::max(box.low, bounds->low))))
            emitter.batch.origin.fail("the emitter's box lies outside world.bounds");
    }
}

template <class Element>
void write(Buffer& buffer, const std::vector<Element>& elements) {
    buffer.write(std::as_bytes(std::span(elements)));
}

}  // namespace

Batch poured_balls(const Scene& scene) {
    const double radius = scene.real("world.pour_radius");
    return {.count = scene.integer("world.pour_limit"), .radius = {0.9 * radius, 1.1 * radius}};
}

Start::Start(const Scene& scene) {
    const Things& things = scene.things();
    const std::vector<ColliderDef> colliders = all_colliders(scene);
    const Walls walls(scene);

    std::vector<BallDef> balls = things.balls;
    balls.insert(balls.end(), things.file_balls.begin(), things.file_balls.end());
    balls.insert(balls.end(), scene.assembly().points.begin(), scene.assembly().points.end());
    check_within_bounds(scene, balls);
    Random random(static_cast<std::uint64_t>(scene.integer("seed")), is_3d(scene));
    add_fills(things.fills_ending_with(given_count(scene)), is_3d(scene), walls, random, balls);
    rigids_ = RigidPlan(scene, balls);
    links_ = LinkPlan(scene, balls);
    for (const LinkDef& link : scene.assembly().links) {
        for (const std::int64_t id : {link.a, link.b}) {
            BallDef& ball = balls[static_cast<std::size_t>(id)];
            ball.may_sleep = ball.may_sleep && link.amplitude == 0;
            if (!ball.wheel) ball.spin = glm::dvec3(0);
        }
    }
    // A pin joins no islands, so the arms of a hinge that has one could not sleep and wake together.
    for (const HingeDef& hinge : things.hinges) {
        const std::array ids{hinge.a, hinge.pivot, hinge.b, hinge.arms()[2][1]};
        const auto ball_of = [&balls](std::int64_t id) -> BallDef& {
            return balls[static_cast<std::size_t>(id)];
        };
        if (std::ranges::none_of(ids, &BallDef::pinned, ball_of)) continue;
        for (const std::int64_t id : ids) ball_of(id).may_sleep = false;
    }
    for (const BallDef& ball : balls) homes_.emplace_back(ball.position, 0);
    if (scene.flag("world.scattered"))
        scatter(balls, static_cast<std::size_t>(scene.census().placed), region_of(scene), walls, random);
    for (const BallDef& ball : balls) add(scene, ball, ball.is_present);

    const auto keep_places = [&](const Batch& batch, bool reuses_oldest) {
        sources_.emplace_back(positions_.size(), batch.count, 0, reuses_oldest);
        for (std::int64_t i = 0; i < batch.count; ++i) add(scene, one_of(batch, {}, random), false);
    };
    for (const EmitterDef& emitter : things.emitters) keep_places(emitter.batch, false);
    // Their sizes must not depend on what else there is, since they outlast an edit of the scene.
    random = Random(static_cast<std::uint64_t>(scene.integer("seed")), is_3d(scene));
    keep_places(poured_balls(scene), true);

    for (const ColliderDef& collider : colliders) materials_.push_back(material_texel(collider.material));
    for (const Solid& solid : links_.solids()) materials_.push_back(material_texel(solid.material));
    for (const ColliderDef& collider : colliders) paints_.push_back(paint_of(collider.look));
    for (std::uint32_t slot = 0; slot < scene.assembly().links.size(); ++slot)
        paints_.push_back(paint_of(scene.assembly().links[links_.link_in(slot)].look));
    for (const FaceDef& face : scene.assembly().faces) paints_.push_back(paint_of(face.look));
    if (std::ranges::none_of(paints_, std::identity())) paints_ = {};
    for (const SinkDef& sink : things.sinks)
        sinks_.insert(sinks_.end(), {{sink.box.low, 0}, {sink.box.high, 0}});
}

void Start::add(const Scene& scene, BallDef ball, bool is_present) {
    if (ball.mass == 0) ball.mass = mass_of(scene, ball.radius);
    if (ball.pinned) ball.velocity = ball.spin = glm::dvec3(0);
    positions_.emplace_back(ball.position, ball.radius);
    motions_.emplace_back(ball.velocity.x, ball.velocity.y, is_3d(scene) ? ball.velocity.z : ball.spin.z,
                          ball.pinned ? 0 : 1 / ball.mass);
    if (is_3d(scene)) motions_.emplace_back(ball.spin, 0);
    materials_.push_back(material_texel(ball.material));
    statuses_.push_back((is_present ? layout::status_present : 0) |
                        (ball.may_sleep && !ball.pinned ? 0 : layout::status_sleepless));
    masses_.push_back(ball.mass);
    paints_.push_back(paint_of(ball.look));
}

Look Start::look_of(std::size_t ball) const {
    const std::uint32_t paint = paints_.empty() ? 0 : paints_.at(ball);
    return {
        (paint & layout::paint_coloured) != 0 ? std::optional(paint % layout::paint_coloured) : std::nullopt,
        (paint & layout::paint_hidden) == 0};
}

void Start::upload_paints(WorldBuffers& buffers) const {
    // A shader takes the last one for all that lie past the end.
    buffers["paints"].resize((paints_.size() + 1) * sizeof(std::uint32_t));
    buffers["paints"].fill_with_zeros();
    write(buffers["paints"], paints_);
}

bool Start::has_ball_materials() const {
    return std::ranges::any_of(std::span(materials_).first(positions_.size()), [](glm::vec4 material) {
        return glm::any(glm::greaterThanEqual(material, glm::vec4(0)));
    });
}

bool Start::has_own_rolling() const {
    return std::ranges::any_of(materials_, [](glm::vec4 material) { return material.z > 0; });
}

void Start::upload(WorldBuffers& buffers) const {
    links_.start(buffers);
    rigids_.start(buffers);
    write(buffers["positions"], positions_);
    write(buffers["motions"], motions_);
    buffers["earlier_motions"].copy_from(buffers["motions"]);
    buffers["materials"].write(
        std::as_bytes(std::span(materials_).subspan(buffers.has_ball_materials ? 0 : positions_.size())));
    write(buffers["statuses"], statuses_);
    write(buffers["sources"], sources_);
    write(buffers["sinks"], sinks_);
    write(buffers["orientations"], std::vector(positions_.size(), glm::vec4(0, 0, 0, 1)));
}

}  // namespace sunaba
