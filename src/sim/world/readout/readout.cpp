#include "sim/world/readout/readout.hpp"

#include <functional>
#include <numeric>
#include <set>

#include <glm/glm.hpp>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"
#include "sim/world/steer/gravitation.hpp"

namespace sunaba {
namespace {

double mean(double sum, std::size_t count) {
    return count > 0 ? sum / static_cast<double>(count) : 0;
}

}  // namespace

glm::dvec3 Readout::Twists::linear(std::size_t i) const {
    return spheres ? glm::dvec3(texels[2 * i]) : glm::dvec3(texels[i].x, texels[i].y, 0);
}

glm::dvec3 Readout::Twists::angular(std::size_t i) const {
    return spheres ? glm::dvec3(texels[2 * i + 1]) : glm::dvec3(0, 0, texels[i].z);
}

Readout::Readout(const WorldBuffers& buffers, const Start& start)
    : buffers_(&buffers),
      start_(&start),
      balls_(buffers["positions"].read<glm::vec4>()),
      motions_(twists(buffers["motions"])),
      statuses_(buffers["statuses"].read<std::uint32_t>()),
      colliders_(buffers["colliders"].read<layout::Collider>()),
      rigids_(buffers, start.rigids()) {
    colliders_.resize(buffers.collider_total);
    for (std::uint32_t id = 0; id < buffers.ball_total; ++id) {
        if (is_present(id)) ids_.push_back(id);
    }
}

PairState Readout::geometry_of(std::uint32_t a, std::uint32_t b) const {
    const glm::vec4 ball = balls_[a];
    PairState pair{.a = a, .b = b, .least_radius = ball.w, .after = {motions_.linear(a)}};
    layout::Surface surface{};
    if (b < buffers_->ball_total) {
        surface = layout::round_surface(ball - balls_[b], balls_[b].w, {0, 1, 0});
        pair.least_radius = std::min(ball.w, balls_[b].w);
        pair.after[1] = motions_.linear(b);
    } else {
        const layout::Collider& collider = colliders_[b - buffers_->ball_total];
        surface = layout::surface_of(collider, ball);
        pair.b = buffers_->ball_total - 1 - pair.b;
        const glm::vec3 lever = glm::vec3(ball - collider.pivot) - surface.normal * surface.distance;
        pair.before[1] = pair.after[1] =
            glm::vec3(collider.velocity) + glm::cross(glm::vec3(collider.spin), lever);
    }
    pair.normal = surface.normal;
    pair.overlap = ball.w - surface.distance;
    pair.point = glm::dvec3(ball) - pair.normal * (ball.w - pair.overlap / 2);
    return pair;
}

PairState Readout::geometry_of(glm::uvec2 ids, std::span<const glm::vec4> manifold,
                               const Twists& earlier) const {
    const std::uint32_t first_solid = buffers_->ball_total + buffers_->collider_total;
    const auto solid_of = [&](std::uint32_t thing) { return start_->links().solids()[thing - first_solid]; };
    if (ids.x >= buffers_->ball_total && ids.x < first_solid) std::swap(ids.x, ids.y);
    const bool first_is_ball = ids.x < first_solid;
    const bool meets_collider = ids.y < first_solid;
    const glm::uvec3 first = first_is_ball ? glm::uvec3(ids.x) : solid_of(ids.x).balls;
    const glm::uvec3 second = meets_collider ? first : solid_of(ids.y).balls;
    const glm::uvec4 party = meets_collider  ? glm::uvec4(first, first.z)
                             : first_is_ball ? glm::uvec4(first.x, second)
                                             : glm::uvec4(first.x, first.y, second.x, second.y);
    const auto id_of_solid = [&](std::uint32_t thing) {
        return -1 - std::int64_t{buffers_->collider_total} - solid_of(thing).id;
    };
    const double radius = first_is_ball ? balls_[ids.x].w : solid_of(ids.x).radius;
    // A contact that another stands for counts as no overlap.
    const double gap = manifold[2].w == 0 ? std::max(manifold[1].w, 0.0F) : manifold[1].w;
    const glm::dvec3 surface_velocity(manifold[2]);
    PairState pair{.a = first_is_ball ? ids.x : id_of_solid(ids.x),
                   .b = meets_collider ? std::int64_t{buffers_->ball_total} - 1 - ids.y : id_of_solid(ids.y),
                   .normal = manifold[1],
                   .overlap = -gap,
                   .least_radius = meets_collider ? radius : std::min<double>(radius, solid_of(ids.y).radius),
                   .before = {glm::dvec3(0), surface_velocity},
                   .after = {glm::dvec3(0), surface_velocity}};
    pair.point = -pair.normal * (radius + gap / 2);
    for (int member = 0; member < 4; ++member) {
        const double weight = manifold[0][member];
        pair.before.at(weight > 0 ? 0 : 1) += std::abs(weight) * earlier.linear(party[member]);
        pair.after.at(weight > 0 ? 0 : 1) += std::abs(weight) * motions_.linear(party[member]);
        pair.point += std::max(weight, 0.0) * glm::dvec3(balls_[party[member]]);
    }
    return pair;
}

std::vector<PairState> Readout::pairs_of_bodies(const Scene& scene, const Twists& earlier) const {
    if (!buffers_->with_rigids) return {};
    // A solid's touch is given at its middle.
    std::vector<glm::vec4> touchers = balls_;
    std::vector<std::int64_t> solid_ids;
    for (const Solid& solid : start_->links().solids()) {
        const glm::vec4 sum = balls_[solid.balls.x] + balls_[solid.balls.y] +
                              (solid.balls.y == solid.balls.z ? glm::vec4(0) : balls_[solid.balls.z]);
        touchers.emplace_back(glm::vec3(sum) / (solid.balls.y == solid.balls.z ? 2.0F : 3.0F), solid.radius);
        solid_ids.push_back(-1 - std::int64_t{buffers_->collider_total} - solid.id);
    }
    std::vector<PairState> pairs = rigids_.pairs(scene, touchers, solid_ids);
    for (PairState& pair : pairs) {
        if (pair.a < 0) continue;
        pair.before[0] = earlier.linear(static_cast<std::size_t>(pair.a));
        pair.after[0] = motions_.linear(static_cast<std::size_t>(pair.a));
    }
    return pairs;
}

std::vector<PairState> Readout::pairs(const Scene& scene) const {
    const auto keys = (*buffers_)["keys"].read<glm::uvec2>();
    const auto manifolds = (*buffers_)["manifolds"].read<glm::vec4>();
    const auto records = (*buffers_)["records"].read<glm::vec4>();
    const auto impulses = (*buffers_)["impulses"].read<glm::vec4>();
    const Twists earlier = buffers_->keeps_records() ? twists((*buffers_)["earlier_motions"]) : motions_;
    std::vector<PairState> pairs((*buffers_)["launches"].read<glm::uvec4>()[layout::launch_contacts].w);
    for (std::size_t slot = 0; slot < pairs.size(); ++slot) {
        const glm::uvec2 ids{keys[slot].x & layout::key_thing_mask, keys[slot].y};
        PairState& pair = pairs[slot];
        if (std::max(ids.x, ids.y) >= buffers_->ball_total + buffers_->collider_total) {
            pair = geometry_of(ids, std::span(manifolds).subspan(slot * layout::manifold_texels), earlier);
        } else {
            pair = geometry_of(ids.x, ids.y);
            pair.before[0] = earlier.linear(ids.x);
            if (pair.b >= 0) pair.before[1] = earlier.linear(ids.y);
        }

        // See shaders/world/readout/records.glsl.
        const bool flat = !buffers_->spheres;
        const glm::dvec3 last = glm::vec3(impulses[slot].x, impulses[slot].y, flat ? 0 : impulses[slot].z);
        const glm::dvec3 impulse = last * static_cast<double>(scene.integer("world.substeps"));
        glm::dvec3 along = pair.normal * glm::dot(impulse, pair.normal);
        glm::dvec3 across = impulse - along;
        if (buffers_->keeps_records() && keys[slot].x < layout::key_dormant) {
            along = flat ? glm::vec3(records[slot].x, records[slot].y, 0) : glm::vec3(records[2 * slot]);
            across = flat ? glm::vec3(records[slot].z, records[slot].w, 0) : glm::vec3(records[2 * slot + 1]);
        }
        pair.normal_impulse = glm::length(along);
        pair.friction_impulse = glm::length(across);
        pair.friction_way = across;
        if (pair.normal_impulse > 0) pair.normal = along / pair.normal_impulse;
    }
    std::ranges::copy(pairs_of_bodies(scene, earlier), std::back_inserter(pairs));
    // A segment has two contacts with a collider, and two bodies may have several.
    std::ranges::sort(pairs, {}, [](const PairState& pair) {
        return std::tuple{pair.a, pair.b, pair.point.x, pair.point.y, pair.point.z, pair.normal_impulse};
    });
    return pairs;
}

std::vector<PointMass> Readout::point_masses(const Scene& scene) const {
    const std::vector<double> masses = attracting_masses(scene, *start_);
    std::vector<PointMass> points(buffers_->ball_total);
    for (const std::uint32_t id : ids_) points[id] = {glm::dvec3(balls_[id]), masses[id]};
    for (const RigidState& body : rigids_.bodies())
        points.push_back({body.placement.centre, body.is_present ? masses[points.size()] : 0});
    return points;
}

Table Readout::link_table(const Scene& scene) const {
    std::vector<LinkState> rows = links(scene);
    for (auto def = scene.things().cords.begin(); const CordState& cord : cords(scene)) {
        rows.push_back(
            {.id = rows.size(),
             .a = static_cast<std::uint32_t>(def->balls.front()),
             .b = static_cast<std::uint32_t>(def->balls.back()),
             .length = cord.length,
             .rest_length = cord.rest_length,
             .strain = cord.is_whole && cord.rest_length > 0 ? cord.length / cord.rest_length - 1 : 0,
             .tension = cord.tension,
             .is_broken = !cord.is_whole});
        ++def;
    }
    return table_of(rows);
}

Table Readout::state(const Scene& scene) const {
    Columns<std::uint32_t> columns{ids_};
    columns.add("id", [](std::uint32_t id) { return id; });
    columns.add_vector({"x", "y", "z"}, [&](std::uint32_t id) { return balls_[id]; });
    columns.add_vector({"vx", "vy", "vz"}, [&](std::uint32_t id) { return motions_.linear(id); });
    columns.add_vector({"wx", "wy", "wz"}, [&](std::uint32_t id) { return motions_.angular(id); });
    columns.add("radius", [&](std::uint32_t id) { return balls_[id].w; });
    columns.add("mass", [&](std::uint32_t id) { return start_->masses()[id]; });
    columns.add("asleep", [&](std::uint32_t id) { return is_asleep(id); });
    columns.add("pinned", [&](std::uint32_t id) { return motions_.is_pinned(id); });
    const std::vector<std::int64_t> liquids = liquid_numbers(scene);
    columns.add("liquid", [&](std::uint32_t id) { return id < liquids.size() ? liquids[id] : 0; });
    return std::move(columns.table);
}

Cloud Readout::cloud(const Scene& scene) const {
    Cloud cloud{state(scene)};
    std::set<std::pair<std::int64_t, std::int64_t>> broken;
    for (const LinkState& link : links(scene)) {
        if (link.is_broken) broken.emplace(std::minmax(link.a, link.b));
    }
    for (const FaceDef& face : scene.assembly().faces) {
        std::array<std::uint32_t, 3> rows{};
        bool is_whole = true;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto id = static_cast<std::uint32_t>(face.balls[corner]);
            is_whole = is_whole && is_present(id) &&
                       !broken.contains(std::minmax(face.balls[corner], face.balls[(corner + 1) % 3]));
            rows.at(corner) = static_cast<std::uint32_t>(std::ranges::lower_bound(ids_, id) - ids_.begin());
        }
        if (is_whole) cloud.faces.push_back(rows);
    }
    return cloud;
}

Table Readout::contacts(const Scene& scene) const {
    std::vector<PairState> rows = pairs(scene);
    std::erase_if(rows, [](const PairState& pair) { return !pair.is_contact(); });
    Columns<PairState> columns{rows};
    columns.add("a", std::mem_fn(&PairState::a));
    columns.add("b", std::mem_fn(&PairState::b));
    columns.add_vector({"nx", "ny", "nz"}, std::mem_fn(&PairState::normal));
    columns.add("overlap", [](const PairState& pair) { return std::max(pair.overlap, 0.0); });
    columns.add("normal_impulse", std::mem_fn(&PairState::normal_impulse));
    columns.add("friction_impulse", std::mem_fn(&PairState::friction_impulse));
    columns.add_vector({"x", "y", "z"}, std::mem_fn(&PairState::point));
    columns.add_vector({"a_vx_before", "a_vy_before", "a_vz_before"},
                       [](const PairState& pair) { return pair.before[0]; });
    columns.add_vector({"a_vx", "a_vy", "a_vz"}, [](const PairState& pair) { return pair.after[0]; });
    columns.add_vector({"b_vx_before", "b_vy_before", "b_vz_before"},
                       [](const PairState& pair) { return pair.before[1]; });
    columns.add_vector({"b_vx", "b_vy", "b_vz"}, [](const PairState& pair) { return pair.after[1]; });
    return std::move(columns.table);
}

Table Readout::statistics(const Scene& scene) const {
    auto [kinetic, potential, momentum, squared_speeds, free_bodies, awake, broken] = rigids_.sums(scene);
    for (const std::uint32_t id : ids_) {
        // A carried ball's mass only stands for its body's.
        if (motions_.is_pinned(id) || rigids_of(scene).carried.contains(id)) continue;
        const glm::dvec3 velocity = motions_.linear(id);
        const glm::dvec3 rim = motions_.angular(id) * double{balls_[id].w};
        kinetic += start_->masses()[id] *
                   (glm::dot(velocity, velocity) + (buffers_->spheres ? 0.4 : 0.5) * glm::dot(rim, rim)) / 2;
        potential -= start_->masses()[id] * glm::dot(gravity_of(scene), glm::dvec3(balls_[id]));
        momentum += start_->masses()[id] * velocity;
        squared_speeds += glm::dot(velocity, velocity);
        awake += is_asleep(id) ? 0 : 1;
    }

    if (scene.real("world.gravitation") > 0) {
        const std::vector<PointMass> all = point_masses(scene);
        std::vector<std::size_t> each(all.size());
        std::iota(each.begin(), each.end(), 0);
        potential += energy_of_attraction(scene, all, each);
    }

    double max_strain = 0;
    for (const LinkState& link : links(scene)) {
        potential += link.energy;
        max_strain = std::max(max_strain, std::abs(link.strain));
        broken += link.is_broken ? 1 : 0;
    }

    const std::vector<PairState> near = pairs(scene);
    std::size_t contacts = 0;
    double total = 0;
    double deepest = 0;
    for (const PairState& pair : near) {
        if (pair.overlap <= 0) continue;
        ++contacts;
        total += pair.overlap / pair.least_radius;
        deepest = std::max(deepest, pair.overlap / pair.least_radius);
    }
    return {make_cell("kinetic", kinetic),
            make_cell("potential", potential),
            make_cell("px", momentum.x),
            make_cell("py", momentum.y),
            make_cell("pz", momentum.z),
            make_cell("contacts", contacts),
            make_cell("max_overlap", deepest),
            make_cell("awake", awake),
            make_cell("mean_overlap", mean(total, contacts)),
            make_cell("rms_speed", std::sqrt(mean(squared_speeds, ids_.size() + free_bodies))),
            make_cell("balls", ids_.size()),
            make_cell("pairs", near.size()),
            make_cell("max_strain", max_strain),
            make_cell("broken", broken)};
}

}  // namespace sunaba
