#include "core/substances.hpp"

#include <glm/geometric.hpp>

#include "core/copies.hpp"
#include "core/draft.hpp"
#include "core/parameter_table.hpp"
#include "core/round_step.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

constexpr double earth_gravity = 9.81;

/// As wide as a poured grain, if that leaves the world a fair number of particles.
double usual_spacing(const Scene& scene) {
    if (has_liquid(scene)) return scene.census().liquid.spacing;
    const double widest = glm::length(region_of(scene).size()) / (is_3d(scene) ? 50 : 120);
    return to_three_digits(std::clamp(2 * scene.real("world.pour_radius"), widest / 2, widest));
}

/// Each returns whether it is a thing that can be made of the substance.
struct Maker {
    const Substance* substance;
    const Scene* scene;

    [[nodiscard]] double mass_at(double radius) const {
        return Stuff{substance->density, is_3d(*scene)}.mass_of(radius);
    }

    /// `radius` is that of its grains, or 0 for a thing that does not crumble.
    bool coat(Material& material, Look& look, double radius) const {
        if (substance->law) return false;
        material = substance->material;
        if (substance->hold > 0 && radius > 0)
            material.cohesion = to_three_digits(substance->hold * earth_gravity * mass_at(radius));
        look.colour = substance->colour != 0 ? std::optional(substance->colour) : std::nullopt;
        return true;
    }

    /// Pour knows a substance by its name. It gets one of its own, since namesakes would share one store.
    void rename(std::string& name) const {
        const std::string_view stem = stem_of(name);
        if (stem != substance->name && std::ranges::count(substances, stem, &Substance::name) > 0)
            name = fresh_name(scene->things(), substance->name);
    }

    bool operator()(BallDef& ball) const {
        if (ball.liquid > 0 || !coat(ball.material, ball.look, ball.radius)) return false;
        if (!ball.on) ball.mass = to_three_digits(mass_at(ball.radius));
        return true;
    }
    bool operator()(Batch& fill) const {
        if (fill.is_liquid() && substance->law) {
            const Batch liquid = liquid_of(*substance, *scene);
            fill.law = liquid.law;
            fill.look.colour = liquid.look.colour;
        } else if (fill.is_liquid() || !fill.liquid.empty() ||
                   !coat(fill.material, fill.look, fill.radius.high)) {
            return false;
        }
        fill.density = substance->density;
        rename(fill.identity.name);
        return true;
    }
    bool operator()(EmitterDef& emitter) const { return (*this)(emitter.batch); }
    bool operator()(ColliderDef& collider) const { return coat(collider.material, collider.look, 0); }
    bool operator()(RigidDef& rigid) const {
        if (!coat(rigid.material, rigid.look, 0)) return false;
        rigid.mass = 0;
        rigid.density = rigid.form.shape == RigidShape::silhouette ? 0 : substance->density;
        return true;
    }
    bool operator()(auto& /*other*/) const { return false; }
};

}  // namespace

Batch liquid_of(const Substance& substance, const Scene& scene) {
    LiquidLaw law = substance.law.value();
    law.spacing = usual_spacing(scene);
    law.viscosity = std::max(law.viscosity, to_three_digits(substance.thickness * law.spacing *
                                                            std::sqrt(earth_gravity * law.spacing)));
    // Beside the weight of such large particles it would cost time, and do nothing.
    if (law.surface_tension < 0.01 * substance.density * earth_gravity * law.spacing * law.spacing)
        law.surface_tension = 0;
    return {.density = substance.density,
            .look = {substance.colour},
            .law = law,
            .identity = {.name = std::string(substance.name)}};
}

bool make_of(const Substance& substance, Thing& thing, const Scene& scene) {
    return std::visit(Maker{&substance, &scene}, thing);
}

Scene pouring(const Substance& substance, const Scene& scene) {
    Scene poured = scene;
    poured.set("world.pour", std::string(substance.name));
    if (poured_in(poured)) return poured;

    const double radius = to_three_digits(scene.real("world.pour_radius"));
    Thing store = substance.law ? liquid_of(substance, scene)
                                : Batch{.radius = {to_three_digits(0.8 * radius), radius},
                                        .identity = {.name = std::string(substance.name)}};
    make_of(substance, store, scene);
    std::get<Batch>(store).pour_limit =
        std::clamp<std::int64_t>(scene.integer("world.pour_limit"), 2000, 4000);
    Draft draft(poured);
    draft.add(store);
    return draft.finished();
}

}  // namespace sunaba
