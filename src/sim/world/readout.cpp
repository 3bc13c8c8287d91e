#include "sim/world/readout.hpp"

#include <glm/glm.hpp>

#include "core/world_scene.hpp"
#include "sim/world/collider_shape.hpp"

namespace sunaba {
namespace {

/// A buffer of Twists, as shaders/world/world.glsl packs them.
class Twists {
public:
    Twists(const Buffer& buffer, bool spheres) : texels_(buffer.read<glm::vec4>()), spheres_(spheres) {}

    [[nodiscard]] glm::dvec3 linear(std::size_t i) const {
        return spheres_ ? glm::dvec3(texels_[2 * i]) : glm::dvec3(texels_[i].x, texels_[i].y, 0);
    }
    [[nodiscard]] glm::dvec3 angular(std::size_t i) const {
        return spheres_ ? glm::dvec3(texels_[2 * i + 1]) : glm::dvec3(0, 0, texels_[i].z);
    }
    [[nodiscard]] bool is_pinned(std::size_t i) const { return texels_[spheres_ ? 2 * i : i].w == 0; }

private:
    std::vector<glm::vec4> texels_;
    bool spheres_;
};

}  // namespace

Table read_balls(const WorldBuffers& buffers, std::span<const double> masses) {
    const auto balls = buffers.positions.read<glm::vec4>();
    const Twists motions(buffers.motions, buffers.spheres);
    Table table;
    const auto add = [&](std::string_view name, auto value_at) {
        table.push_back(make_column(name, masses.size(), value_at));
    };
    const auto add_vector = [&](std::array<std::string_view, 3> names, auto vector_at) {
        for (int axis = 0; axis < 3; ++axis) {
            add(names.at(static_cast<std::size_t>(axis)),
                [&](std::size_t id) { return vector_at(id)[axis] + 0.0; });
        }
    };
    add("id", [](std::size_t id) { return id; });
    add_vector({"x", "y", "z"}, [&](std::size_t id) { return balls[id]; });
    add_vector({"vx", "vy", "vz"}, [&](std::size_t id) { return motions.linear(id); });
    add_vector({"wx", "wy", "wz"}, [&](std::size_t id) { return motions.angular(id); });
    add("radius", [&](std::size_t id) { return balls[id].w; });
    add("mass", [&](std::size_t id) { return masses[id]; });
    add("asleep", [](std::size_t) { return false; });  // this solver keeps every ball awake
    add("pinned", [&](std::size_t id) { return motions.is_pinned(id); });
    return table;
}

Table read_pairs(const WorldBuffers& buffers) {
    const auto balls = buffers.positions.read<glm::vec4>();
    const auto colliders = buffers.colliders.read<layout::Collider>();
    auto keys = buffers.keys.read<glm::uvec4>();
    keys.resize(std::min(buffers.counters.read<std::uint32_t>()[layout::counter_pairs], buffers.capacity));
    std::ranges::sort(keys, {}, [](glm::uvec4 key) { return std::pair{key.x, key.y}; });

    const auto overlap = [&](std::size_t row) {
        const glm::vec4 a = balls[keys[row].x];
        if (keys[row].y >= buffers.ball_total) {
            return (a.w - layout::surface_of(colliders[keys[row].y - buffers.ball_total], a).distance) / a.w;
        }
        const glm::vec4 b = balls[keys[row].y];
        return (a.w + b.w - glm::distance(glm::vec3(a), glm::vec3(b))) / std::min(a.w, b.w);
    };
    const auto second = [&](std::size_t row) {
        const std::int64_t id = keys[row].y;
        return id < buffers.ball_total ? id : buffers.ball_total - 1 - id;
    };
    return {make_column("a", keys.size(), [&](std::size_t row) { return keys[row].x; }),
            make_column("b", keys.size(), second), make_column("overlap", keys.size(), overlap)};
}

Table read_world_statistics(const WorldBuffers& buffers, std::span<const double> masses, const Scene& scene) {
    const auto balls = buffers.positions.read<glm::vec4>();
    const Twists motions(buffers.motions, buffers.spheres);
    const glm::dvec3 gravity = to_glm(std::get<Vector>(scene.value("world.gravity")));
    double kinetic = 0;
    double potential = 0;
    double squared_speeds = 0;
    glm::dvec3 momentum(0);
    for (std::size_t id = 0; id < masses.size(); ++id) {
        if (motions.is_pinned(id)) continue;
        const glm::dvec3 velocity = motions.linear(id);
        const glm::dvec3 rim = motions.angular(id) * double{balls[id].w};
        kinetic += masses[id] *
                   (glm::dot(velocity, velocity) + (buffers.spheres ? 0.4 : 0.5) * glm::dot(rim, rim)) / 2;
        potential -= masses[id] * glm::dot(gravity, glm::dvec3(balls[id]));
        momentum += masses[id] * velocity;
        squared_speeds += glm::dot(velocity, velocity);
    }

    const Table pairs = read_pairs(buffers);
    std::int64_t contacts = 0;
    double total = 0;
    double deepest = 0;
    for (const double overlap : values_of(pairs, "overlap")) {
        if (overlap <= 0) continue;
        ++contacts;
        total += overlap;
        deepest = std::max(deepest, overlap);
    }
    const auto mean = [](double sum, auto count) {
        return count > 0 ? sum / static_cast<double>(count) : 0.0;
    };
    return {make_cell("kinetic", kinetic),
            make_cell("potential", potential),
            make_cell("px", momentum.x),
            make_cell("py", momentum.y),
            make_cell("pz", momentum.z),
            make_cell("contacts", contacts),
            make_cell("max_overlap", deepest),
            make_cell("awake", masses.size()),
            make_cell("mean_overlap", mean(total, contacts)),
            make_cell("rms_speed", std::sqrt(mean(squared_speeds, masses.size())))};
}

}  // namespace sunaba
