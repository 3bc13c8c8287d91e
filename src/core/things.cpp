#include "core/things.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/figure.hpp"
#include "core/liquids.hpp"
#include "core/sources.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

void lower(std::optional<double>& least, double value) {
    least = std::min(least.value_or(value), value);
}

/// Some balls that are alike.
struct Lot {
    const Batch* batch;
    Range mass{};  ///< 0 follows from the radius.
    bool is_liquid = false;
    bool has_place = true;  ///< The scene says where they start or enter.
};

void add_sizes(Census& census, const Lot& lot) {
    const Batch& batch = *lot.batch;
    const bool first = census.grains() == batch.count;
    census.least_radius = first ? batch.radius.low : std::min(census.least_radius, batch.radius.low);
    census.greatest_radius = std::max(census.greatest_radius, batch.radius.high);
    census.mean_radius += ((batch.radius.low + batch.radius.high) / 2 - census.mean_radius) *
                          (static_cast<double>(batch.count) / static_cast<double>(census.grains()));
    if (lot.mass.low > 0) {
        lower(census.lightest_given_mass, lot.mass.low);
        census.given_mass += (lot.mass.low + lot.mass.high) / 2 * static_cast<double>(batch.count);
        census.steepest_given =
            std::max(census.steepest_given, lot.mass.high / (batch.radius.high * batch.radius.high));
        census.weighed += batch.count;
    } else {
        lower(census.least_radius_without_mass, batch.radius.low);
    }
    census.heaviest_given_mass = std::max(census.heaviest_given_mass, lot.mass.high);
}

void add(Census& census, const Material& material) {
    census.any_bouncy = census.any_bouncy || material.restitution > 0;
    census.any_cohesive = census.any_cohesive || material.cohesion > 0;
}

/// It takes the balls in the order of their ids.
class CensusTaker {
public:
    CensusTaker(Census& census, Stuff stuff) : census_(&census), stuff_(stuff) {}

    void count(const Batch& batch) {
        const Stuff own{batch.density, stuff_.in_3d};
        count({.batch = &batch,
               .mass = {own.mass_of(batch.radius.low), own.mass_of(batch.radius.high)},
               .is_liquid = batch.is_liquid(),
               .has_place = !batch.is_store});
    }

    void count(const BallDef& ball, bool has_place = true) {
        const Batch one{.box = {ball.position - ball.radius, ball.position + ball.radius},
                        .count = 1,
                        .radius = {ball.radius, ball.radius},
                        .velocity = ball.velocity,
                        .material = ball.material};
        count({&one, {ball.mass, ball.mass}, ball.liquid > 0, has_place});
        census_->any_pinned = census_->any_pinned || ball.pinned;
        census_->any_grouped = census_->any_grouped || ball.group != 0;
        census_->liquid.highest_number = std::max(census_->liquid.highest_number, ball.liquid);
    }

private:
    void count(const Lot& lot) {
        const Batch& batch = *lot.batch;
        if (batch.count == 0) return;
        Census& census = *census_;
        census.balls += batch.count;
        census.liquid.particles += lot.is_liquid ? batch.count : 0;
        if (!lot.is_liquid) add_sizes(census, lot);
        if (lot.has_place)
            census.region = std::exchange(has_region_, true) ? census.region.joined(batch.box) : batch.box;
        if (lot.has_place && lot.is_liquid)
            census.liquid.region = batch.box.joined(census.liquid.region.value_or(batch.box));
        census.greatest_speed = std::max(census.greatest_speed, glm::length(batch.velocity) + batch.speed);
        add(census, batch.material);
    }

    Census* census_;
    Stuff stuff_;
    bool has_region_ = false;
};

}  // namespace

std::string Origin::before(std::string_view problem) const {
    return text.empty() ? std::string(problem) : fmt::format("{}: {}", text, problem);
}

void Origin::fail(std::string_view problem) const {
    if (text.empty()) throw InputError(std::string(problem));
    throw PlacedError(before(problem));
}

std::array<std::array<std::int64_t, 2>, 3> HingeDef::arms() const {
    const bool has_axis = axis_balls.size() == 2;
    return {{{a, pivot}, {pivot, b}, {has_axis ? axis_balls[0] : a, has_axis ? axis_balls[1] : pivot}}};
}

bool FillShape::operator==(const FillShape& other) const {
    return std::tie(file, text, font, invert, trim, image_colours) ==
               std::tie(other.file, other.text, other.font, other.invert, other.trim, other.image_colours) &&
           (figure == other.figure || (figure && other.figure && *figure == *other.figure));
}

bool Animation::moves() const {
    return spin != glm::dvec3(0) || velocity != glm::dvec3(0) || swing != glm::dvec3(0);
}

glm::dvec3 Animation::offset_at(double seconds) const {
    return velocity * (seconds - since) + swing * std::sin(2 * std::numbers::pi * (seconds - since) / period);
}

ColliderDef ColliderDef::moved_by(glm::dvec3 shift) const {
    ColliderDef moved = *this;
    moved.a += shift;
    if (shape == Shape::capsule) moved.b += shift;
    if (moved.animation.pivot) *moved.animation.pivot += shift;
    return moved;
}

glm::dvec3 ColliderDef::pivot() const {
    return animation.pivot.value_or(shape == Shape::capsule ? (a + b) / 2.0 : a);
}

void Things::assign_ids() {
    std::vector<std::pair<ThingId, Identity*>> held;
    const auto assign = [&held](Identity& identity, ThingKind kind) {
        // An emitter may have been made of a fill's batch.
        if (identity.id.is_null() || identity.id.kind() != kind) {
            identity.id = ThingId::fresh(kind);
        } else {
            held.emplace_back(identity.id, &identity);
        }
    };
    const auto assign_all = [&assign](auto& list, ThingKind kind) {
        for (auto& def : list) assign(def.identity, kind);
    };
    assign_all(balls, ThingKind::ball);
    assign_all(file_balls, ThingKind::ball);
    assign_all(fills, ThingKind::fill);
    for (EmitterDef& emitter : emitters) assign(emitter.batch.identity, ThingKind::emitter);
    assign_all(sinks, ThingKind::sink);
    assign_all(colliders, ThingKind::collider);
    assign_all(links, ThingKind::link);
    // After the links, so that an arm which has become a listed link takes its id along.
    for (HingeDef& hinge : hinges) {
        assign(hinge.identity, ThingKind::hinge);
        for (Identity& arm : hinge.arm_identities) assign(arm, ThingKind::link);
    }
    assign_all(faces, ThingKind::face);
    assign_all(rigs, ThingKind::rig);
    assign_all(bodies, ThingKind::body);
    assign_all(rigids, ThingKind::rigid);
    assign_all(joints, ThingKind::joint);
    assign_all(cords, ThingKind::cord);

    std::ranges::stable_sort(held, {}, &std::pair<ThingId, Identity*>::first);
    ThingId previous;
    for (const auto& [id, identity] : held) {
        if (std::exchange(previous, id) == id) identity->id = ThingId::fresh(id.kind());
    }
}

std::optional<std::size_t> Things::counted_fill() const {
    for (std::size_t index = fills.size(); index-- > 0;) {
        if (!fills[index].is_liquid() && (fills[index].has_box() || fills[index].pour_limit == not_given))
            return index;
    }
    return std::nullopt;
}

std::vector<Batch> Things::fills_ending_with(std::optional<std::int64_t> count) const {
    std::vector<Batch> counted = fills;
    const double spacing = shared_spacing(*this);
    for (Batch& fill : counted) {
        if (!fill.is_liquid()) {
            fill.count = fill.count > 0 ? fill.count : fill.shape.room;
            continue;
        }
        // One that is past the limit is refused later, by its name.
        const glm::dvec3 sites = sites_in(fill.box, spacing);
        fill.count = std::llround(std::min(sites.x * sites.y * sites.z, max_balls + 1.0));
        fill.radius = {spacing / 2, spacing / 2};
    }
    if (const std::optional<std::size_t> last = counted_fill(); last && count) counted[*last].count = *count;
    return counted;
}

Census Things::census(const std::vector<BallDef>& points, std::optional<std::int64_t> last_fill_count,
                      Stuff stuff) const {
    Census census{.liquid = liquid_census(*this, stuff)};
    CensusTaker taker(census, stuff);
    for (const std::vector<BallDef>* list : {&balls, &file_balls, &points}) {
        for (const BallDef& ball : *list) taker.count(ball);
    }
    census.placed = census.balls;
    for (Batch fill : fills_ending_with(last_fill_count)) {
        if (fill.radius.high == 0 && fill.count > 0)
            fill.radius = radii_at(fill.shape.figure->pitch_for(fill.box, fill.count));
        taker.count(fill);
    }
    census.starting = census.balls;
    for (const Batch& source : sources_of(*this)) taker.count(source);
    // The camera and the colliders' slabs follow the region, and must not move for a guest.
    for (const BallDef& guest : guests) {
        if (guest.is_present) taker.count(guest, false);
        census.guests += guest.is_present ? 1 : 0;
    }
    if (census.grains() == 0)
        census.least_radius = census.mean_radius = census.greatest_radius = census.liquid.spacing / 2;
    for (const ColliderDef& collider : colliders) add(census, collider.material);
    for (const LinkDef& link : links) add(census, link.material);
    for (const RigidDef& rigid : rigids)
        census.any_cohesive = census.any_cohesive || rigid.material.cohesion > 0;
    return census;
}

}  // namespace sunaba
