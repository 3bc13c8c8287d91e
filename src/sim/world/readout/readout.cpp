#include "sim/world/readout/readout.hpp"

#include <functional>
#include <set>

#include <glm/glm.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"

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
      colliders_(buffers["colliders"].read<layout::Collider>()) {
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
    } else if (b >= buffers_->ball_total + buffers_->collider_total) {
        const std::size_t index = b - buffers_->ball_total - buffers_->collider_total;
        const glm::uvec4 segment = start_->links().segments()[index];
        const float radius = glm::uintBitsToFloat(segment.w);
        surface = layout::capsule_surface(ball, balls_[segment.x], balls_[segment.y], radius, radius);
        pair.b =
            -1 - static_cast<std::int64_t>(buffers_->collider_total + start_->links().link_of_segment(index));
        pair.least_radius = std::min(ball.w, radius);
        pair.before[1] = pair.after[1] = (motions_.linear(segment.x) + motions_.linear(segment.y)) / 2.0;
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

std::vector<PairState> Readout::pairs(const Scene& scene) const {
    const auto keys = (*buffers_)["keys"].read<glm::uvec4>();
    const auto records = (*buffers_)["records"].read<glm::vec4>();
    const Twists impulses = twists((*buffers_)["impulses"]);
    const Twists earlier = twists((*buffers_)["earlier_motions"]);
    std::vector<PairState> pairs((*buffers_)["launches"].read<glm::uvec4>()[layout::launch_contacts].w);
    for (std::size_t slot = 0; slot < pairs.size(); ++slot) {
        const glm::uvec4 key = keys[slot];
        PairState& pair = pairs[slot] = geometry_of(key.x, key.y);
        pair.before[0] = earlier.linear(key.x);
        if (pair.b >= 0) pair.before[1] = earlier.linear(key.y);

        // See shaders/world/readout/records.glsl.
        const bool flat = !buffers_->spheres;
        glm::dvec3 along =
            flat ? glm::vec3(records[slot].x, records[slot].y, 0) : glm::vec3(records[2 * slot]);
        glm::dvec3 across =
            flat ? glm::vec3(records[slot].z, records[slot].w, 0) : glm::vec3(records[2 * slot + 1]);
        if (key.z >= layout::dormant_bit) {
            const glm::dvec3 impulse =
                impulses.linear(slot) * static_cast<double>(scene.integer("world.substeps"));
            along = pair.normal * glm::dot(impulse, pair.normal);
            across = impulse - along;
        }
        pair.normal_impulse = glm::length(along);
        pair.friction_impulse = glm::length(across);
        if (pair.normal_impulse > 0) pair.normal = along / pair.normal_impulse;
    }
    std::ranges::sort(pairs, {}, [](const PairState& pair) { return std::pair{pair.a, pair.b}; });
    return pairs;
}

Table Readout::state() const {
    Columns<std::uint32_t> columns{ids_};
    columns.add("id", [](std::uint32_t id) { return id; });
    columns.add_vector({"x", "y", "z"}, [&](std::uint32_t id) { return balls_[id]; });
    columns.add_vector({"vx", "vy", "vz"}, [&](std::uint32_t id) { return motions_.linear(id); });
    columns.add_vector({"wx", "wy", "wz"}, [&](std::uint32_t id) { return motions_.angular(id); });
    columns.add("radius", [&](std::uint32_t id) { return balls_[id].w; });
    columns.add("mass", [&](std::uint32_t id) { return start_->masses()[id]; });
    columns.add("asleep", [&](std::uint32_t id) { return is_asleep(id); });
    columns.add("pinned", [&](std::uint32_t id) { return motions_.is_pinned(id); });
    return std::move(columns.table);
}

Cloud Readout::cloud(const Scene& scene) const {
    Cloud cloud{state()};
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
    double kinetic = 0;
    double potential = 0;
    double squared_speeds = 0;
    glm::dvec3 momentum(0);
    std::int64_t awake = 0;
    for (const std::uint32_t id : ids_) {
        if (motions_.is_pinned(id)) continue;
        const glm::dvec3 velocity = motions_.linear(id);
        const glm::dvec3 rim = motions_.angular(id) * double{balls_[id].w};
        kinetic += start_->masses()[id] *
                   (glm::dot(velocity, velocity) + (buffers_->spheres ? 0.4 : 0.5) * glm::dot(rim, rim)) / 2;
        potential -= start_->masses()[id] * glm::dot(gravity_of(scene), glm::dvec3(balls_[id]));
        momentum += start_->masses()[id] * velocity;
        squared_speeds += glm::dot(velocity, velocity);
        awake += is_asleep(id) ? 0 : 1;
    }

    double max_strain = 0;
    std::int64_t broken = 0;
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
            make_cell("rms_speed", std::sqrt(mean(squared_speeds, ids_.size()))),
            make_cell("balls", ids_.size()),
            make_cell("pairs", near.size()),
            make_cell("max_strain", max_strain),
            make_cell("broken", broken)};
}

}  // namespace sunaba
