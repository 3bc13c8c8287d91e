#include "core/field_defaults.hpp"

#include <fmt/format.h>

#include "core/sources.hpp"
#include "core/thing_lookup.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

double mass_of_ball(const Scene& scene, const BallDef& ball) {
    return ball.mass > 0 ? ball.mass : mass_of(scene, ball.radius);
}

/// None for a link to a grain, whose place is known only once the world starts.
std::optional<double> length_at_start(const Scene& scene, const LinkDef& link) {
    if (link.length != not_given) return link.length;
    if (std::max(link.a, link.b) >= scene.census().placed) return std::nullopt;
    return glm::distance(placed_ball(scene, link.a).position, placed_ball(scene, link.b).position);
}

std::optional<double> of_material(const Scene& scene, ThingId id, std::string_view key) {
    Thing thing = thing_of(scene, id);
    for (const Field& field : fields_of(thing)) {
        const bool is_followed = key == "static_friction" && field.key == "friction";
        if (is_followed && *std::get<double*>(field.target) >= 0) return *std::get<double*>(field.target);
    }
    return std::get<double>(scene.value_named(fmt::format("world.{}", key)));
}

std::optional<double> of_body(const Scene& scene, const Share& share, std::string_view key) {
    if (share.points == 0) return std::nullopt;
    const BallDef& point = placed_ball(scene, share.first_id);
    if (key == "mass") return mass_of_ball(scene, point);
    if (key == "radius") return point.radius;
    if (key == "points") return static_cast<double>(share.links + 1);
    if (key != "length") return std::nullopt;
    double length = 0;
    for (const LinkDef& link : std::span(scene.assembly().links).subspan(share.first_link, share.links))
        length += length_at_start(scene, link).value_or(0);
    return length;
}

}  // namespace

std::optional<double> number_in_force(const Scene& scene, ThingId id, std::string_view key) {
    if (std::ranges::count(material_keys, key) > 0) return of_material(scene, id, key);
    const std::size_t index = index_of(scene, id);
    if (id.kind() == ThingKind::ball && key == "mass")
        return mass_of_ball(scene, placed_ball(scene, static_cast<std::int64_t>(index)));
    if (id.kind() == ThingKind::link && key == "length")
        return length_at_start(scene, scene.assembly().links[index]);
    if ((id.kind() == ThingKind::fill || id.kind() == ThingKind::emitter) && key == "density")
        return stuff_of(scene).density;
    if (id.kind() == ThingKind::fill && key == "pour_limit")
        return static_cast<double>(pour_limit_of(scene.things(), scene.things().fills[index]));
    if (id.kind() == ThingKind::body) return of_body(scene, scene.assembly().bodies[index], key);
    if (id.kind() != ThingKind::rigid || (key != "mass" && key != "density")) return std::nullopt;
    const RigidBody& body = rigids_of(scene).bodies[rigids_of(scene).first_of(index)];
    if (body.is_fixed()) return std::nullopt;
    return key == "mass" ? body.mass : body.mass / body.geometry->volume;
}

}  // namespace sunaba
