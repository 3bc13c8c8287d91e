#include "core/thing_fields.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/key.hpp"
#include "core/parameter_table.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

using Fields = std::vector<Field>;

constexpr bool required = true;
constexpr Range id_range{0, max_balls};
constexpr Range rigid_range{0, max_rigids};
constexpr Range length_range{0, size_range.high};
constexpr Range force_range{0, 1e30};
constexpr Range thrust_range{-1e18, 1e18};

Fields operator+(Fields fields, const Fields& more) {
    fields.insert(fields.end(), more.begin(), more.end());
    return fields;
}

Fields keys(Material& material) {
    return {{material_keys[0], &material.friction, Key("world.friction")->range},
            {material_keys[1], &material.static_friction, Key("world.static_friction")->range},
            {material_keys[2], &material.rolling_resistance, Key("world.rolling_resistance")->range, "radii"},
            {material_keys[3], &material.restitution, Key("world.restitution")->range},
            {material_keys[4], &material.cohesion, Key("world.cohesion")->range, "N"}};
}

Fields keys(Look& look) {
    return {{"colour", &look.colour}, {"visible", &look.visible}};
}

Fields keys(LinkLaw& law) {
    return {{"stiffness", &law.stiffness, force_range, "N/m"},
            {"damping", &law.damping, force_range, "N s/m"},
            {"strength", &law.strength, {1e-30, force_range.high}, "N"}};
}

/// What a ball and the points of a body have in common.
Fields point_keys(BallDef& ball) {
    return Fields{{"velocity", &ball.velocity, coordinate_range, "m/s"},
                  {"group", &ball.group, {0, 1e9}},
                  {"rig", &ball.rig, {0, max_rigs - 1}},
                  {"goal", &ball.has_goal}} +
           keys(ball.material) + keys(ball.look);
}

Fields keys(BallDef& ball) {
    return Fields{{"position", &ball.position, coordinate_range, "m", required},
                  {"radius", &ball.radius, size_range, "m", required},
                  {"mass", &ball.mass, mass_range, "kg"},
                  {"pinned", &ball.pinned},
                  {"wheel", &ball.wheel},
                  {"trail", &ball.trail},
                  {"sleep", &ball.may_sleep},
                  {"weight", &ball.weight, {0, 1}},
                  {"spin", Axial{&ball.spin}, coordinate_range, "rad/s"},
                  {"on", &ball.on, rigid_range},
                  {"force", &ball.force, thrust_range, "N"},
                  {"liquid", &ball.liquid, {0, max_balls}},
                  {"wetness", &ball.wetness, {0, 1}}} +
           point_keys(ball);
}

Fields batch_keys(Batch& batch) {
    const bool needs_radius = !batch.shape.is_given() && batch.liquid.empty();
    const bool is_only_poured = batch.pour_limit != not_given && batch.count == 0;
    return Fields{{"box", &batch.box, coordinate_range, "m", !is_only_poured},
                  {"count", &batch.count, {0, max_balls}, "", !batch.shape.is_given() && !is_only_poured},
                  {"radius", Radii{&batch.radius.low, &batch.radius.high}, size_range, "m", needs_radius},
                  {"density", &batch.density, Key("world.density")->range},
                  {"velocity", &batch.velocity, coordinate_range, "m/s"},
                  {"speed", &batch.speed, length_range, "m/s"},
                  {"sleep", &batch.may_sleep}} +
           keys(batch.material) + keys(batch.look);
}

Fields liquid_keys(Batch& liquid, LiquidLaw& law) {
    return Fields{{"box", &liquid.box, coordinate_range, "m"},
                  {"spacing", &law.spacing, size_range, "m", required},
                  {"density", &liquid.density, Key("world.density")->range},
                  {"viscosity", &law.viscosity, {0, 1e6}, "m^2/s"},
                  {"surface_tension", &law.surface_tension, {0, 1e12}, "N/m"},
                  {"velocity", &liquid.velocity, coordinate_range, "m/s"}} +
           keys(liquid.look);
}

Fields keys(Batch& fill) {
    const Fields of_pouring{{"pour_limit", &fill.pour_limit, Key("world.pour_limit")->range}};
    if (fill.law) return liquid_keys(fill, *fill.law) + of_pouring;
    FillShape& shape = fill.shape;
    return batch_keys(fill) +
           Fields{{"file", &shape.file, {0, 4096}},
                  {"text", &shape.text, Key("sand.text")->range},
                  {"font", &shape.font, Key("sand.font")->range},
                  {"invert", &shape.invert},
                  {"trim", &shape.trim},
                  {"image_colours", &shape.image_colours}} +
           of_pouring;
}

Fields keys(EmitterDef& emitter) {
    return batch_keys(emitter.batch) + Fields{{"rate", &emitter.rate, {0, 1e9}, "1/s", required},
                                              {"liquid", &emitter.batch.liquid, {0, 200}}};
}

Fields keys(SinkDef& sink) {
    return {{"box", &sink.box, coordinate_range, "m", required}};
}

Fields shape_keys(ColliderDef& collider) {
    const auto place = [](std::string_view key, glm::dvec3& point) {
        return Field{key, &point, coordinate_range, "m", required};
    };
    switch (collider.shape) {
        case Shape::plane:
            return {place("point", collider.a), {"normal", &collider.b, coordinate_range, "", required}};
        case Shape::sphere:
            return {place("center", collider.a),
                    {"radius", collider.radius.data(), size_range, "m", required},
                    {"hollow", &collider.hollow}};
        case Shape::capsule:
            return {place("a", collider.a),
                    place("b", collider.b),
                    {"radius", Radii{&collider.radius.front(), &collider.radius.back()}, length_range, "m",
                     required}};
        case Shape::box: break;
    }
    return {place("center", collider.a), {"size", &collider.b, size_range, "m", required}};
}

Fields keys(Animation& animation) {
    return {{"pivot", &animation.pivot, coordinate_range, "m"},
            {"turn", Axial{&animation.turn}, coordinate_range, "rad"},
            {"spin", Axial{&animation.spin}, coordinate_range, "rad/s"},
            {"velocity", &animation.velocity, coordinate_range, "m/s"},
            {"swing", &animation.swing, coordinate_range, "m"},
            {"period", &animation.period, size_range, "s"}};
}

Fields keys(ColliderDef& collider) {
    return shape_keys(collider) + keys(collider.material) + keys(collider.look) + keys(collider.animation);
}

Fields keys(LinkDef& link) {
    return Fields{{"a", &link.a, id_range, "", required},
                  {"b", &link.b, id_range, "", required},
                  {"length", &link.length, length_range, "m"}} +
           keys(link.law) +
           Fields{{"amplitude", &link.amplitude, {0, 1}, "lengths"},
                  {"period", &link.period, size_range, "s"},
                  {"phase", &link.phase, coordinate_range, "periods"},
                  {"radius", &link.radius, length_range, "m"},
                  {"bone", &link.bone}} +
           keys(link.material) + keys(link.look);
}

Fields keys(CordDef& cord) {
    return Fields{{"balls", &cord.balls, id_range, "", required}, {"length", &cord.length, size_range, "m"}} +
           keys(cord.look);
}

Fields keys(HingeDef& hinge) {
    // A little past pi, for one that was typed with few digits.
    return {{"a", &hinge.a, id_range, "", required}, {"pivot", &hinge.pivot, id_range, "", required},
            {"b", &hinge.b, id_range, "", required}, {"limits", &hinge.limits, {-3.15, 3.15}, "rad"},
            {"axis", &hinge.axis, coordinate_range}, {"axis_balls", &hinge.axis_balls, id_range}};
}

Fields keys(FaceDef& face) {
    return Fields{{"balls", &face.balls, id_range, "", required}, {"shade", &face.shade, {0, 1}}} +
           keys(face.look);
}

Fields keys(RigDef& rig) {
    return {{"pivot", &rig.pivot, coordinate_range, "m"},
            {"rock", Axial{&rig.rock}, coordinate_range, "rad"},
            {"spin", Axial{&rig.spin}, coordinate_range, "rad/s"},
            {"velocity", &rig.velocity, coordinate_range, "m/s"},
            {"swing", &rig.swing, coordinate_range, "m"},
            {"period", &rig.period, size_range, "s"}};
}

Fields form_keys(BodyDef& body) {
    if (body.form == Form::cloth) {
        return {{"corner", &body.corner, coordinate_range, "m", required},
                {"across", &body.across, coordinate_range, "m", required},
                {"down", &body.down, coordinate_range, "m", required},
                {"columns", &body.columns, {2, 1e6}},
                {"rows", &body.rows, {2, 1e6}}};
    }
    if (body.form == Form::mesh) {
        return {{"file", &body.file, {1, 4096}, "", required},
                {"cloth", &body.is_cloth},
                {"center", &body.center, coordinate_range, "m"},
                {"size", &body.size, size_range, "m"},
                {"turn", Axial{&body.turn}, coordinate_range, "rad"},
                {"weld", &body.weld, {0, 0.1}, "sizes"},
                {"subdivide", &body.subdivide, {0, 6}},
                {"struts", &body.struts, {0, 32}}};
    }
    return {{"path", &body.path, coordinate_range, "m", required},
            {"points", &body.points, {2, 1e6}},
            {"length", &body.length, size_range, "m"},
            {"tie_first", &body.tie_first, id_range},
            {"tie_last", &body.tie_last, id_range}};
}

Fields keys(BodyDef& body) {
    return form_keys(body) +
           Fields{{"radius", &body.point.radius, size_range, "m"},
                  {"mass", &body.point.mass, mass_range, "kg a point"}} +
           keys(body.law) +
           Fields{{"pinned", &body.pinned, {-id_range.high, id_range.high}},
                  {"pin_box", &body.pin_box, coordinate_range, "m"},
                  {"solid", &body.solid},
                  {"self_collision", &body.self_collision}} +
           point_keys(body.point);
}

Fields keys(RigidForm& form) {
    const Field radius{"radius", &form.radius, size_range, "m", required};
    const Field points{"points", &form.points, coordinate_range, "m", required};
    const Fields of_sources{{"size", &form.size.x, size_range, "m"},
                            {"depth", &form.depth, size_range, "m"},
                            {"hull", &form.hull}};
    switch (form.shape) {
        case RigidShape::box: return {{"size", &form.size, size_range, "m", required}};
        case RigidShape::ball: return {radius};
        case RigidShape::capsule: return {{"size", &form.size.x, length_range, "m", required}, radius};
        case RigidShape::polygon: return {points, {"holes", &form.holes, coordinate_range, "m"}};
        case RigidShape::hull: return {points};
        case RigidShape::silhouette: return {};
        case RigidShape::file:
            return Fields{{"file", &form.file, {1, 4096}, "", required}, {"invert", &form.invert}} +
                   of_sources;
        case RigidShape::text: break;
    }
    return Fields{{"text", &form.text, {1, Key("sand.text")->range.high}, "", required},
                  {"font", &form.font, Key("sand.font")->range},
                  {"letter", &form.letter, rigid_range}} +
           of_sources;
}

Fields keys(RigidDef& rigid) {
    const Fields of_form = keys(rigid.form);
    if (rigid.form.shape == RigidShape::silhouette) return of_form + keys(rigid.material) + keys(rigid.look);
    return of_form +
           Fields{{"position", &rigid.position, coordinate_range, "m"},
                  {"fixed", &rigid.form.fixed},
                  {"mass", &rigid.mass, mass_range, "kg"},
                  {"density", &rigid.density, Key("world.density")->range},
                  {"force", &rigid.force, thrust_range, "N"}} +
           keys(rigid.material) + keys(rigid.look) + keys(rigid.animation) +
           Fields{{"sleep", &rigid.may_sleep}};
}

Fields keys(JointDef& joint) {
    return Fields{{"type", Word{&joint.type, joint_types}, {}, "", required},
                  {"a", &joint.a, rigid_range, "", required},
                  {"b", &joint.b, rigid_range},
                  {"at", &joint.at, coordinate_range, "m", required},
                  {"motor_speed", &joint.motor_speed, coordinate_range},
                  {"motor_force", &joint.motor_force, force_range},
                  {"arrows", Word{&joint.arrows, arrow_pairs}},
                  {"limits", &joint.limits, coordinate_range},
                  {"axis", &joint.axis, coordinate_range},
                  {"axle", &joint.axle, coordinate_range}} +
           keys(joint.law) +
           Fields{{"rest", &joint.rest, coordinate_range},
                  {"collide", &joint.collide},
                  {"visible", &joint.visible}};
}

void settle_rigid(RigidDef& rigid, std::size_t dimensions) {
    RigidForm& form = rigid.form;
    if (form.shape == RigidShape::silhouette) form.fixed = true;
    if (dimensions == 3 && form.shape == RigidShape::silhouette)
        throw InputError("a silhouette is flat, and needs a 2D world");
    if (dimensions == 3 && form.shape == RigidShape::polygon)
        throw InputError("a polygon is flat; in 3D give a hull");
    if (form.points.size() > max_hull_points)
        throw InputError(
            fmt::format("it has {} points, and the limit is {}", form.points.size(), max_hull_points));
    if (rigid.mass > 0 && rigid.density > 0)
        throw InputError("a rigid body takes a mass or a density, not both");
    if (!form.fixed && (rigid.animation.pivot || rigid.animation.swing != glm::dvec3(0)))
        throw InputError("only a body with fixed = true takes a pivot or a swing");
}

void settle_joint(const JointDef& joint, std::size_t dimensions) {
    const bool has_motor = joint.motor_speed != 0 || joint.motor_force > 0;
    if (joint.limits[0] > joint.limits[1]) throw InputError("limits must have the lower value first");
    if (joint.axis == glm::dvec3(0) || joint.axle == glm::dvec3(0))
        throw InputError("a joint's axis must not be zero");
    if (dimensions == 2 && joint.type == "ball")
        throw InputError("a ball joint needs a 3D world; in 2D it is a hinge");
    if (joint.axle && (dimensions == 2 || joint.type != "wheel"))
        throw InputError("only a wheel in 3D takes an axle");
    if (joint.type == "weld" &&
        (joint.limits != no_limits || joint.law.stiffness > 0 || joint.law.damping > 0))
        throw InputError("a weld has no limits and no spring; for those, use a hinge");
    if (has_motor && (joint.type == "weld" || joint.type == "ball"))
        throw InputError(fmt::format("a {} joint has no motor", joint.type));
    if (joint.type == "ball" && joint.limits[1] < 0)
        throw InputError("a ball joint's swing has no sign, so its upper limit must not be negative");
    const glm::dvec3 axis = glm::normalize(joint.axis.value_or(glm::dvec3(0, 1, 0)));
    if (joint.type == "wheel" &&
        std::abs(glm::dot(axis, glm::normalize(joint.axle.value_or(glm::dvec3(0, 0, 1))))) > 0.01)
        throw InputError("a wheel's axle must be square to the axis that it slides along");
}

void settle_hinge(const HingeDef& hinge, std::size_t dimensions) {
    const bool has_axis = hinge.axis || !hinge.axis_balls.empty();
    if (hinge.limits[0] > hinge.limits[1]) throw InputError("limits must have the lower angle first");
    if (has_axis && dimensions == 2) throw InputError("a hinge in 2D turns about z, and takes no axis");
    if (hinge.axis && !hinge.axis_balls.empty())
        throw InputError("a hinge takes axis or axis_balls, not both");
    if (hinge.axis == glm::dvec3(0)) throw InputError("a hinge's axis must not be zero");
    if (!has_axis && dimensions == 3 && hinge.limits[1] < 0)
        throw InputError("a bend with no axis has no sign, so its upper limit must not be negative");
}

void check_rig(const BallDef& ball, std::size_t rigs) {
    if (ball.rig >= static_cast<std::int64_t>(rigs))
        throw InputError(fmt::format("there is no rig {}; the scene has {}, counted from 0", ball.rig, rigs));
}

void sort_radii(Batch& batch) {
    if (batch.radius.low > batch.radius.high) std::swap(batch.radius.low, batch.radius.high);
}

void settle_emitter(Batch& batch) {
    sort_radii(batch);
    if (batch.liquid.empty() && batch.radius.high == 0)
        throw InputError("an emitter needs a radius or a liquid");
}

void settle_ball(const BallDef& ball, std::size_t rigs) {
    check_rig(ball, rigs);
    if (ball.liquid > 0 && (ball.pinned || ball.on))
        throw InputError("a particle of liquid cannot be pinned or carried");
}

void settle_fill(Batch& fill) {
    if (fill.is_liquid()) return;
    sort_radii(fill);
    if (!fill.has_box() && (fill.count > 0 || fill.shape.is_given()))
        throw InputError("a fill needs a box for its balls");
    if (!fill.shape.file.empty() && !fill.shape.text.empty())
        throw InputError("a fill takes a file or a text, not both");
    if (fill.radius.high > 0 || (fill.count > 0 && fill.shape.is_given())) return;
    throw InputError(fill.shape.is_given() ? "a fill needs a count or a radius"
                                           : "a fill with no file and no text needs a radius");
}

}  // namespace

std::string_view list_of(const Thing& thing) {
    if (const auto* collider = std::get_if<ColliderDef>(&thing))
        return shape_names.at(static_cast<std::size_t>(collider->shape));
    if (const auto* body = std::get_if<BodyDef>(&thing))
        return form_names.at(static_cast<std::size_t>(body->form));
    if (const auto* fill = std::get_if<Batch>(&thing); fill != nullptr && fill->is_liquid()) return "liquid";
    constexpr std::array<std::string_view, std::variant_size_v<Thing>> lists{
        "ball", "fill", "emitter", "sink", "", "link", "hinge", "face", "rig", "", "rigid", "joint", "cord"};
    return lists.at(thing.index());
}

Thing blank_like(const Thing& thing) {
    if (const auto* collider = std::get_if<ColliderDef>(&thing)) return ColliderDef{.shape = collider->shape};
    if (const auto* body = std::get_if<BodyDef>(&thing)) return BodyDef{.form = body->form};
    if (const auto* rigid = std::get_if<RigidDef>(&thing))
        return RigidDef{.form = {.shape = rigid->form.shape}};
    if (list_of(thing) == "liquid") return Batch{.law = LiquidLaw()};
    return std::visit([]<class T>(const T& /*given*/) { return Thing(T{}); }, thing);
}

std::vector<Field> fields_of(Thing& thing) {
    return std::visit(
        [](auto& one) {
            return Fields{{"name", &identity_of(one).name, {0, 200}}} + keys(one);
        },
        thing);
}

void copy_field(const Field& from, const Field& to) {
    std::visit(
        [&from]<class Target>(Target target) {
            const Target source = std::get<Target>(from.target);
            if constexpr (std::is_same_v<Target, Axial>) {
                *target.vector = *source.vector;
            } else if constexpr (std::is_same_v<Target, Radii>) {
                *target.first = *source.first;
                *target.second = *source.second;
            } else if constexpr (std::is_same_v<Target, Word>) {
                *target.chosen = *source.chosen;
            } else {
                *target = *source;
            }
        },
        to.target);
}

void settle(Thing& thing, std::size_t dimensions, std::size_t rigs) {
    if (const auto* ball = std::get_if<BallDef>(&thing)) settle_ball(*ball, rigs);
    if (const auto* body = std::get_if<BodyDef>(&thing)) check_rig(body->point, rigs);
    if (const auto* hinge = std::get_if<HingeDef>(&thing)) settle_hinge(*hinge, dimensions);
    if (auto* rigid = std::get_if<RigidDef>(&thing)) settle_rigid(*rigid, dimensions);
    if (const auto* joint = std::get_if<JointDef>(&thing)) settle_joint(*joint, dimensions);
    if (auto* fill = std::get_if<Batch>(&thing)) settle_fill(*fill);
    if (auto* emitter = std::get_if<EmitterDef>(&thing)) settle_emitter(emitter->batch);
    if (auto* collider = std::get_if<ColliderDef>(&thing)) {
        if (collider->shape == Shape::sphere) collider->radius[1] = collider->radius[0];
        if (collider->shape == Shape::plane && collider->b == glm::dvec3(0))
            throw InputError("a plane's normal must not be zero");
    }
}

}  // namespace sunaba
