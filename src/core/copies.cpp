#include "core/copies.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "core/derived_fields.hpp"
#include "core/liquids.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

/// Without the last bits of the sum, so that the saved file has short numbers.
void shift_place(glm::dvec3& place, glm::dvec3 shift) {
    place = glm::round((place + shift) * 1e9) / 1e9 + 0.0;
}

struct Shifter {
    glm::dvec3 shift;

    void operator()(Region& box) const {
        if (box == Region{}) return;
        shift_place(box.low, shift);
        shift_place(box.high, shift);
    }
    void operator()(Animation& animation) const {
        if (animation.pivot) shift_place(*animation.pivot, shift);
    }
    void operator()(BallDef& ball) const { shift_place(ball.position, shift); }
    void operator()(Batch& fill) const { (*this)(fill.box); }
    void operator()(EmitterDef& emitter) const { (*this)(emitter.batch.box); }
    void operator()(SinkDef& sink) const { (*this)(sink.box); }
    void operator()(JointDef& joint) const { shift_place(joint.at, shift); }
    void operator()(ColliderDef& collider) const {
        shift_place(collider.a, shift);
        if (collider.shape == Shape::capsule) shift_place(collider.b, shift);
        (*this)(collider.animation);
    }
    void operator()(RigidDef& rigid) const {
        shift_place(rigid.position, shift);
        (*this)(rigid.animation);
    }
    void operator()(BodyDef& body) const {
        (*this)(body.pin_box);
        for (glm::dvec3& place : body.path) shift_place(place, shift);
        if (body.form == Form::cloth) shift_place(body.corner, shift);
        if (body.form == Form::mesh) shift_place(body.center.emplace(centre_of_mesh(body)), shift);
    }
    void operator()(auto& /*placeless*/) const {}
};

std::vector<Region> boxes_of(const Scene& scene, ThingId id) {
    const Things& things = scene.things();
    const std::size_t index = index_of(scene, id);
    std::vector<Region> boxes;
    const auto add = [&boxes](glm::dvec3 centre, double radius) {
        boxes.push_back({centre - radius, centre + radius});
    };
    const auto add_balls = [&](std::int64_t first, std::int64_t count) {
        for (std::int64_t number = first; number < first + count; ++number)
            add(placed_ball(scene, number).position, placed_ball(scene, number).radius);
    };
    switch (id.kind()) {
        case ThingKind::ball: add_balls(static_cast<std::int64_t>(index), 1); break;
        case ThingKind::body:
            add_balls(scene.assembly().bodies[index].first_id, scene.assembly().bodies[index].points);
            break;
        case ThingKind::fill: {
            const std::int64_t liquid = liquid_number(things, things.fills[index]);
            for (std::int64_t number = 0; liquid > 0 && number < things.listed_balls(); ++number) {
                if (placed_ball(scene, number).liquid == liquid) add_balls(number, 1);
            }
            if (things.fills[index].has_box() || boxes.empty()) boxes.push_back(things.fills[index].box);
            break;
        }
        case ThingKind::emitter: return {things.emitters[index].batch.box};
        case ThingKind::sink: return {things.sinks[index].box};
        case ThingKind::collider: {
            const ColliderDef& collider = things.colliders[index];
            for (const glm::dvec3 end : ends_of(collider).value_or(std::array{collider.a, collider.a}))
                add(end, collider.shape == Shape::box ? collider.b.y / 2 : collider.radius[0]);
            break;
        }
        case ThingKind::rigid:
            for (std::size_t body = rigids_of(scene).first_of(index);
                 body < rigids_of(scene).first_of(index + 1); ++body)
                boxes.push_back(rigids_of(scene).bodies[body].bounds());
            break;
        default: break;
    }
    return boxes;
}

std::set<std::string, std::less<>> names_in(const Things& things) {
    std::set<std::string, std::less<>> names{"world"};  // a plot means the whole world by that
    things.visit_identities([&names](const Identity& identity) { names.insert(identity.name); });
    return names;
}

std::string claim_name(std::set<std::string, std::less<>>& names, std::string_view like) {
    std::string name(like);
    const std::string_view stem = stem_of(like);
    for (int number = 2; !names.insert(name).second; ++number) name = fmt::format("{}{}", stem, number);
    return name;
}

bool is_particle_of(const std::set<ThingId>& chosen, const Things& things, const BallDef& ball) {
    return ball.liquid > 0 && chosen.contains(id_of(liquid_numbered(things, ball.liquid)));
}

class Copier {
public:
    Copier(Draft& draft, const Scene& from, std::span<const ThingId> ids)
        : draft_(&draft), from_(&from), chosen_(ids.begin(), ids.end()), names_(names_in(draft.things())) {}

    /// What others name comes first.
    void copy_all(glm::dvec3 shift) {
        shift_ = shift;
        balls_.clear();
        bodies_.clear();
        liquids_.clear();
        new_names_.clear();
        const Things& things = from_->things();
        copy_liquids();
        copy_rigids();
        copy_balls();
        for (BodyDef body : things.bodies) {
            if (!tie(body) && !chosen_.contains(id_of(body))) continue;
            fit_rig(body.point);
            add(body);
        }
        copy_chosen(things.colliders);
        std::vector<Batch> fills = things.fills_ending_with(given_count(*from_));
        std::erase_if(fills, std::mem_fn(&Batch::is_liquid));
        copy_chosen(fills);
        copy_emitters();
        copy_chosen(things.sinks);
        copy_ties();
        copy_joints();
    }

    [[nodiscard]] const std::vector<ThingId>& copies() const { return copies_; }

private:
    template <class Def>
    void add(Def def) {
        Identity& identity = identity_of(def);
        // Things that share a name have copies that share one.
        if (!identity.name.empty() && !new_names_.contains(identity.name))
            new_names_[identity.name] = claim_name(names_, identity.name);
        if (!identity.name.empty()) identity.name = new_names_.at(identity.name);
        const ThingId copy = draft_->add(moved_by(def, shift_));
        if (chosen_.contains(identity.id)) copies_.push_back(copy);
    }

    template <class Def>
    void copy_chosen(const std::vector<Def>& defs) {
        for (const Def& def : defs) {
            if (chosen_.contains(id_of(def))) add(def);
        }
    }

    void fit_rig(BallDef& ball) const {
        if (ball.rig >= std::ssize(draft_->things().rigs)) ball.rig = not_given;
    }

    [[nodiscard]] RigidRef copy_of_body(std::int64_t body) const {
        return bodies_.contains(body) ? RigidRef(RigidName{.id = bodies_.at(body)}) : RigidRef();
    }

    /// The number in the draft of a liquid that is the same but for its box, or 0.
    [[nodiscard]] std::int64_t like_of(const Batch& liquid) const {
        const Things& things = draft_->things();
        for (const Batch& other : liquids_of(things)) {
            if (other.identity.name == liquid.identity.name && other.law == liquid.law &&
                other.density == liquid.density && other.look.visible == liquid.look.visible &&
                colour_of(things, other) == colour_of(from_->things(), liquid))
                return liquid_number(things, other);
        }
        return 0;
    }

    /// Returns its number. More of a liquid that is there already shares its name, and so its store.
    std::int64_t add_liquid(Batch liquid) {
        if (like_of(liquid) > 0 && !liquid.identity.name.empty()) {
            new_names_[liquid.identity.name] = liquid.identity.name;
            liquid.pour_limit = not_given;
        }
        liquid.look.colour = colour_of(from_->things(), liquid);
        add(liquid);
        return std::ssize(liquids_of(draft_->things()));
    }

    void copy_liquids() {
        for (const Batch& liquid : liquids_of(from_->things())) {
            if (chosen_.contains(id_of(liquid)))
                liquids_[liquid_number(from_->things(), liquid)] = add_liquid(liquid);
        }
    }

    /// For a particle or an emitter. If the draft lacks its liquid, that comes along with no box.
    std::int64_t copy_of_liquid(std::int64_t number) {
        std::int64_t& copy = liquids_[number];
        if (copy > 0) return copy;
        Batch liquid = liquid_numbered(from_->things(), number);
        liquid.box = {};
        copy = like_of(liquid);
        if (copy == 0) copy = add_liquid(liquid);
        return copy;
    }

    void copy_emitters() {
        for (EmitterDef emitter : from_->things().emitters) {
            if (!chosen_.contains(id_of(emitter))) continue;
            if (const std::int64_t number = liquid_number(from_->things(), emitter.batch); number > 0) {
                const std::int64_t copy = copy_of_liquid(number);
                emitter.batch.liquid = liquid_numbered(draft_->things(), copy).identity.name;
            }
            add(emitter);
        }
    }

    void copy_rigids() {
        std::int64_t next = 0;
        for (const RigidDef& rigid : draft_->things().rigids) next += rigid.body_count();
        for (std::int64_t body = 0; const RigidBody& old : rigids_of(*from_).bodies) {
            if (chosen_.contains(id_of(from_->things().rigids[old.def]))) bodies_[body] = next++;
            ++body;
        }
        copy_chosen(from_->things().rigids);
    }

    void copy_balls() {
        const std::map<std::int64_t, Carriage>& carried = rigids_of(*from_).carried;
        for (std::int64_t number = 0; number < from_->things().listed_balls(); ++number) {
            BallDef ball = placed_ball(*from_, number);
            ball.on = carried.contains(number)
                          ? copy_of_body(static_cast<std::int64_t>(carried.at(number).body))
                          : RigidRef();
            if (!ball.on && !chosen_.contains(id_of(ball)) && !is_particle_of(chosen_, from_->things(), ball))
                continue;
            fit_rig(ball);
            if (ball.liquid > 0) ball.liquid = copy_of_liquid(ball.liquid);
            balls_[number] = std::ssize(draft_->things().balls);
            add(ball);
        }
    }

    /// Gives it the copy's number. Returns false if that ball has no copy.
    bool follow(std::int64_t& number) const {
        const auto found = balls_.find(number);
        number = found != balls_.end() ? found->second : not_given;
        return number != not_given;
    }

    /// An end whose ball has no copy comes loose. Returns whether both are tied.
    bool tie(BodyDef& body) const {
        int tied = 0;
        for (const bool first : {true, false}) {
            std::int64_t& number = first ? body.tie_first : body.tie_last;
            const std::int64_t old = number;
            if (old == not_given) continue;
            tied += follow(number) ? 1 : 0;
            if (number == not_given) untie(body, first, placed_ball(*from_, old).position);
        }
        return tied == 2;
    }

    void copy_ties() {
        const Things& things = from_->things();
        const auto follow_all = [this](std::vector<std::int64_t>& numbers) {
            return std::ranges::all_of(numbers, [this](std::int64_t& number) { return follow(number); });
        };
        for (LinkDef link : things.links) {
            if (follow(link.a) && follow(link.b)) add(link);
        }
        for (CordDef cord : things.cords) {
            if (follow_all(cord.balls)) add(cord);
        }
        for (HingeDef hinge : things.hinges) {
            if (follow(hinge.a) && follow(hinge.pivot) && follow(hinge.b) && follow_all(hinge.axis_balls))
                add(hinge);
        }
        for (FaceDef face : things.faces) {
            if (follow_all(face.balls)) add(face);
        }
    }

    void copy_joints() {
        for (auto ends = rigids_of(*from_).joint_ends.begin(); JointDef joint : from_->things().joints) {
            const auto [a, b] = *ends++;
            joint.a = copy_of_body(a);
            joint.b = copy_of_body(b);
            if (joint.a && (joint.b || b == not_given)) add(joint);
        }
    }

    Draft* draft_;
    const Scene* from_;
    std::set<ThingId> chosen_;
    std::set<std::string, std::less<>> names_;
    std::vector<ThingId> copies_;
    // Of the present copy.
    glm::dvec3 shift_{};
    std::map<std::int64_t, std::int64_t> balls_, bodies_, liquids_;
    std::map<std::string, std::string> new_names_;
};

}  // namespace

Thing moved_by(Thing thing, glm::dvec3 shift) {
    std::visit(Shifter{shift}, thing);
    return thing;
}

Scene with_particles_moved(const Scene& scene, std::span<const ThingId> ids, glm::dvec3 shift) {
    const Things& things = scene.things();
    const std::set<ThingId> chosen(ids.begin(), ids.end());
    Draft draft(scene);
    for (std::int64_t number = 0; number < things.listed_balls(); ++number) {
        BallDef ball = placed_ball(scene, number);
        if (!is_particle_of(chosen, things, ball)) continue;
        shift_place(ball.position, shift);
        draft.replace_ball(static_cast<std::size_t>(number), ball);
    }
    return draft.finished();
}

std::optional<Region> box_of_things(const Scene& scene, std::span<const ThingId> ids) {
    std::optional<Region> all;
    for (const ThingId id : ids) {
        for (const Region& box : boxes_of(scene, id)) all = box.joined(all.value_or(box));
    }
    if (all && !is_3d(scene)) all->low.z = all->high.z = 0;
    return all;
}

std::string_view stem_of(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

std::string fresh_name(const Things& things, std::string_view like) {
    std::set<std::string, std::less<>> names = names_in(things);
    return claim_name(names, like);
}

std::vector<ThingId> add_copies(Draft& draft, const Scene& from, std::span<const ThingId> ids,
                                std::span<const glm::dvec3> shifts) {
    Copier copier(draft, from, ids);
    for (const glm::dvec3 shift : shifts) copier.copy_all(shift);
    return copier.copies();
}

}  // namespace sunaba
