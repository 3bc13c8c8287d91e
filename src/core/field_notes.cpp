#include "core/field_notes.hpp"

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/thing_lookup.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

// clang-format off
/// The first that fits counts.
constexpr auto field_notes = std::to_array<FieldNote>({
    {"name", "", "What plots, joints and --set call it. Several things may share one."},
    {"position", "", "Where it starts."},
    {"radius", "link", "Above 0 the link is solid, and things collide with it."},
    {"radius", "fill emitter", "That of each ball, or the least and the greatest."},
    {"radius", "capsule", "Half its thickness, or that at each end."},
    {"radius", "rope chain cloth mesh", "That of each of its points.", "auto"},
    {"radius", "", "Half its width."},
    {"mass", "rope chain cloth mesh", "That of each of its points."},
    {"mass", "", "Left empty, it follows from the size and the density."},
    {"pinned", "ball", "It stays where it is, unless it is dragged or a rig carries it."},
    {"pinned", "", "Which of its points stay where they are, counted from 0. The last is -1."},
    {"wheel", "", "Lets it spin, which a linked ball otherwise does not."},
    {"trail", "", "Draws its path."},
    {"sleep", "", "It may be left out of the work while it rests."},
    {"weight", "", "At 0 it stays on its goal, and at 1 it is free."},
    {"spin", "", "How fast it turns, anticlockwise."},
    {"on", "", "The rigid body that carries it, by name or number."},
    {"force", "", "A constant force on its centre."},
    {"velocity", "ball rigid", "Its velocity at the start. Typed while the world runs, it also acts at once."},
    {"velocity", "fill liquid emitter rope chain cloth mesh", "The velocity that each of its balls starts with."},
    {"velocity", "", "It moves at this velocity, whatever is in its way."},
    {"speed", "fill emitter", "Added to each ball's velocity, in a random direction."},
    {"speed", "", "The size of its velocity. The heading stays."},
    {"heading", "", "The angle of its velocity, up from the level. The speed stays."},
    {"group", "", "Things with the same number, other than 0, pass through each other."},
    {"rig", "", "The number of the rig that carries its pins and its goals."},
    {"goal", "", "It is drawn to its starting place."},
    {"friction", "", "Friction over normal force, while it slides. A contact takes the mean of its two things' own values."},
    {"static_friction", "", "The most friction over normal force that holds it still."},
    {"rolling_resistance", "", "The lever with which the normal force brakes its rolling."},
    {"restitution", "", "The share of a hit's speed that comes back: 0 for no bounce, and 1 for a perfect one."},
    {"cohesion", "", "The force that it takes to pull it off what it touches."},
    {"colour", "liquid", "As #RRGGBB. Left empty, it follows from the liquid's number.", "auto"},
    {"colour", "", "As #RRGGBB. Left empty, the palette gives it.", "auto"},
    {"visible", "", "A hidden thing still acts."},
    {"box", "liquid", "Two opposite corners. Left empty, there is only what is poured or let in."},
    {"box", "", "Two opposite corners."},
    {"spacing", "", "The distance between its particles. The finest of a scene counts for all its liquids."},
    {"viscosity", "", "How thick it is: 0.000001 for water, 0.0001 for oil and 0.007 for honey."},
    {"surface_tension", "", "The pull along its surface, which makes drops round: 0.073 for water."},
    {"pour_limit", "", "How many more a pointer may pour, once world.pour names it.", "auto"},
    {"liquid", "emitter", "The name of the liquid that it lets in, in place of grains."},
    {"liquid", "", "The number of the liquid that it is a particle of, from 1."},
    {"wetness", "", "How wet it starts, from 0 to 1."},
    {"count", "", "How many balls it has.", "auto"},
    {"file", "", "The picture or the mesh that gives its shape."},
    {"text", "", "The words that give its shape."},
    {"font", "", "The name of a font on this computer.", "auto"},
    {"invert", "", "Takes the picture's dark part in place of its bright one."},
    {"trim", "", "Leaves out the picture's empty margin."},
    {"image_colours", "", "Each ball takes the colour of its place in the picture."},
    {"rate", "", "How often it tries to let a ball in."},
    {"point", "", "Any place on it."},
    {"normal", "", "The direction that its open side faces."},
    {"center", "", "The place of its middle.", "auto"},
    {"hollow", "", "It keeps things in, and not out."},
    {"a", "capsule", "One end."},
    {"b", "capsule", "The other end."},
    {"a", "joint", "The body that it holds, by name or number."},
    {"b", "joint", "The other body. Left empty, it is the world.", "the world"},
    {"a", "", "The number of the ball at one end."},
    {"b", "", "The number of the ball at the other end."},
    {"size", "box rigid", "The lengths of its sides, or of its longest one.", "auto"},
    {"size", "", "The length of its longest side.", "auto"},
    {"length", "capsule box", "From end to end. The first end stays where it is."},
    {"length", "cord", "With the parts that lie on its pulleys. Left empty, it starts taut.", "auto"},
    {"length", "", "Its length at rest. Left empty, it is as long as it starts.", "auto"},
    {"angle", "", "Up from the level, about its first end."},
    {"pivot", "hinge", "The number of the ball at which it bends."},
    {"pivot", "", "The place that it turns about.", "auto"},
    {"turn", "", "How it is turned at the start, anticlockwise."},
    {"swing", "", "How far it moves to and fro."},
    {"rock", "", "How far it turns to and fro."},
    {"period", "", "The time of one swing."},
    {"stiffness", "link", "The force for each metre of stretch. Left empty, the link keeps its length.", "a rod"},
    {"stiffness", "joint", "Of a spring along its travel; about a hinge it is in N m/rad."},
    {"stiffness", "", "The force for each metre that one of its links is stretched.", "auto"},
    {"damping", "", "The force against each m/s of stretching."},
    {"strength", "", "It breaks under a greater force."},
    {"amplitude", "", "How far its length rises and falls, like a muscle's."},
    {"phase", "", "Where in its swing it starts."},
    {"bone", "", "It is a bone, from the joint a to its child b."},
    {"balls", "cord", "The numbers of its two ends, and between them those of its pulleys."},
    {"balls", "", "The numbers of its three corners."},
    {"limits", "", "The least and the most that it may turn, in rad, or slide, in m."},
    {"axis", "", "The direction that it turns about, or slides along.", "auto"},
    {"axis_balls", "", "Two balls that give its axis."},
    {"shade", "", "Its place on the palette's ramp.", "auto"},
    {"corner", "", "The place of its first point."},
    {"across", "", "Its first side, from that corner."},
    {"down", "", "Its second side, from that corner."},
    {"columns", "", "How many points it has across."},
    {"rows", "", "How many points it has down."},
    {"cloth", "", "It is a loose surface, and no soft body."},
    {"weld", "", "The widest seam of the mesh that is closed."},
    {"subdivide", "", "How often each triangle is cut into four."},
    {"struts", "", "How many springs each point has through the inside."},
    {"path", "", "The places that it is laid through."},
    {"points", "rigid", "Its corners, from its position."},
    {"points", "", "How many points it is made of.", "auto"},
    {"tie_first", "", "The number of the ball that its first end is tied to."},
    {"tie_last", "", "The number of the ball that its last end is tied to."},
    {"pin_box", "", "Two corners of a box. The points that start in it are pinned."},
    {"solid", "", "Its links or triangles collide too, and not only its points."},
    {"self_collision", "", "It collides with itself."},
    {"depth", "", "How thick a flat shape is made.", "auto"},
    {"hull", "", "It takes the convex hull of its shape."},
    {"holes", "", "A list of corners for each hole."},
    {"letter", "", "It is only that letter of its text, counted from 0."},
    {"fixed", "", "Nothing moves it but its own velocity, spin and swing."},
    {"density", "", "Its mass for each square metre, or in 3D each cubic metre."},
    {"type", "", "hinge, weld, ball, slider or wheel."},
    {"at", "", "Where it holds the bodies, as they start."},
    {"motor_speed", "", "How fast its motor drives it, in rad/s or m/s."},
    {"motor_force", "", "The most that its motor gives, in N m or N.", "auto"},
    {"arrows", "", "The arrow keys that drive its motor: none, left_right or up_down."},
    {"axle", "", "The direction that its wheel turns about.", "auto"},
    {"rest", "", "Where its spring is slack, from the starting pose."},
    {"collide", "", "Its two bodies collide with each other."},
});
// clang-format on

/// `words` has spaces between.
bool is_one_of(std::string_view word, std::string_view words) {
    return fmt::format(" {} ", words).find(fmt::format(" {} ", word)) != std::string::npos;
}

/// Each is false for a key that has no effect on such a thing.
struct Applicability {
    const Scene& scene;
    std::string_view key;

    [[nodiscard]] bool only_if(std::string_view keys, bool condition) const {
        return condition || !is_one_of(key, keys);
    }

    [[nodiscard]] bool operator()(const Animation& animation) const {
        const glm::dvec3 none(0);
        return only_if("period", animation.swing != none) &&
               only_if("pivot", animation.turn != none || animation.spin != none);
    }
    [[nodiscard]] bool operator()(const BallDef& ball) const {
        const auto number = static_cast<std::int64_t>(find_index(scene, id_of(ball)).value_or(0));
        const bool is_linked = std::ranges::any_of(scene.assembly().links, [number](const LinkDef& link) {
            return link.a == number || link.b == number;
        });
        const bool is_free = !ball.pinned && !ball.on;
        return only_if("velocity speed heading force sleep wetness", is_free) &&
               only_if("wheel", is_linked && is_free) &&
               only_if("spin", is_free && (!is_linked || ball.wheel)) && only_if("on", has_rigids(scene)) &&
               only_if("mass pinned", !ball.on) && only_if("liquid", ball.liquid > 0) &&
               only_if("wetness", has_liquid(scene) && scene.flag("world.wetting")) &&
               only_if(
                   "radius mass pinned spin sleep on wetness friction static_friction rolling_resistance "
                   "restitution cohesion",
                   ball.liquid == 0);
    }
    [[nodiscard]] bool operator()(const Batch& fill) const {
        return only_if("font", !fill.shape.text.empty()) &&
               only_if("invert trim image_colours", !fill.shape.file.empty());
    }
    [[nodiscard]] bool operator()(const EmitterDef& emitter) const {
        return only_if("liquid", has_liquid(scene)) &&
               only_if(
                   "radius density sleep friction static_friction rolling_resistance restitution cohesion",
                   emitter.batch.liquid.empty());
    }
    [[nodiscard]] bool operator()(const ColliderDef& collider) const { return (*this)(collider.animation); }
    [[nodiscard]] bool operator()(const LinkDef& link) const {
        return only_if("damping", link.law.stiffness >= 0) && only_if("period phase", link.amplitude > 0) &&
               only_if("friction static_friction rolling_resistance restitution cohesion", link.radius > 0) &&
               only_if("bone", uses_pbd(scene));
    }
    [[nodiscard]] bool operator()(const BodyDef& body) const {
        const bool is_strand = body.form == Form::rope || body.form == Form::chain;
        return only_if("struts", !body.is_cloth) && only_if("damping", !is_strand || body.law.stiffness >= 0);
    }
    [[nodiscard]] bool operator()(const RigidDef& rigid) const {
        const RigidForm& form = rigid.form;
        const bool is_mesh = form.source && form.source->profiles.empty();
        return (*this)(rigid.animation) && only_if("pivot swing period", form.fixed) &&
               only_if("mass density force sleep", !form.fixed) &&
               only_if("depth", is_3d(scene) && !is_mesh) && only_if("invert", !is_mesh) &&
               only_if("letter", false) && only_if("speed heading", form.shape != RigidShape::silhouette);
    }
    [[nodiscard]] bool operator()(const JointDef& joint) const {
        const bool has_spring = joint.law.stiffness > 0 || joint.type == "wheel";
        return only_if("motor_speed motor_force arrows", !is_one_of(joint.type, "weld ball")) &&
               only_if("limits stiffness damping", joint.type != "weld") && only_if("rest", has_spring) &&
               only_if("axle", is_3d(scene) && joint.type == "wheel") &&
               only_if("collide", static_cast<bool>(joint.b)) &&
               only_if("axis",
                       is_one_of(joint.type, is_3d(scene) ? "hinge ball slider wheel" : "slider wheel"));
    }
    [[nodiscard]] bool operator()(const auto& /*other*/) const { return true; }
};

}  // namespace

const FieldNote& note_for(const Thing& thing, std::string_view key) {
    for (const FieldNote& note : field_notes) {
        if (note.key == key && (note.lists.empty() || is_one_of(list_of(thing), note.lists))) return note;
    }
    throw Error(fmt::format("the key {} of a {} has no note", key, list_of(thing)));
}

bool applies(const Scene& scene, const Thing& thing, std::string_view key) {
    const Applicability test{scene, key};
    return test.only_if("weight goal", uses_pbd(scene)) &&
           test.only_if("cohesion", uses_constraints(scene)) &&
           test.only_if("rig", !scene.things().rigs.empty()) &&
           test.only_if("sleep restitution rolling_resistance", !uses_pbd(scene)) && std::visit(test, thing);
}

}  // namespace sunaba
