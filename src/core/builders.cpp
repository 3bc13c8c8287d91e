#include "core/builders.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "core/seams.hpp"

namespace sunaba {
namespace {

using Path = std::vector<glm::dvec3>;

constexpr std::size_t max_points = 1'100'000;
constexpr double usual_gravity = 9.81;

void check_size(const BodyDef& body, double points) {
    if (points > max_points)
        body.origin.fail(fmt::format("this body has {:.0f} points, and the limit is {}", points, max_points));
}

double length_of(const Path& path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += glm::distance(path[i - 1], path[i]);
    return length;
}

Path spread_along(const Path& path, std::size_t points) {
    const double step = length_of(path) / static_cast<double>(points - 1);
    Path spread;
    double passed = 0;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const double length = glm::distance(path[leg - 1], path[leg]);
        while (spread.size() + 1 < points && step * static_cast<double>(spread.size()) < passed + length)
            spread.push_back(glm::mix(path[leg - 1], path[leg],
                                      (step * static_cast<double>(spread.size()) - passed) / length));
        passed += length;
    }
    spread.resize(points, path.back());
    return spread;
}

/// Equal chords of a circle that sags between two places, which are nearer than the chords are long.
Path sagging_arc(glm::dvec3 from, glm::dvec3 to, double length, std::size_t points) {
    const auto chords = static_cast<double>(points - 1);
    const double span = glm::distance(from, to);
    Range half_turn{0, std::numbers::pi / chords};  // from one chord to the next
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = (half_turn.low + half_turn.high) / 2;
        const bool reaches_past = length / chords * std::sin(chords * middle) > span * std::sin(middle);
        (reaches_past ? half_turn.low : half_turn.high) = middle;
    }
    const glm::dvec3 along = span > 0 ? (to - from) / span : glm::dvec3(1, 0, 0);
    const glm::dvec3 falling = along * along.y - glm::dvec3(0, 1, 0);
    const glm::dvec3 down = glm::length(falling) > 1e-6 ? glm::normalize(falling) : glm::dvec3(1, 0, 0);
    Path arc(points, from);
    for (std::size_t point = 1; point < points; ++point) {
        const double dip = (chords + 1 - 2 * static_cast<double>(point)) * half_turn.low;
        arc[point] = arc[point - 1] + (along * std::cos(dip) + down * std::sin(dip)) * (length / chords);
    }
    arc.back() = to;
    return arc;
}

/// A strand's path, whose ends are where its ties are.
Path tied_path(const BodyDef& body, const Things& things) {
    Path path = body.path;
    if (path.size() < 2) body.origin.fail("a path needs at least two places");
    for (const auto& [tie, end] : {std::pair{body.tie_first, &path.front()}, {body.tie_last, &path.back()}}) {
        if (tie == not_given) continue;
        if (tie >= things.listed_balls()) {
            body.origin.fail(
                fmt::format("there is no ball {} to tie to; the scene lists {}", tie, things.listed_balls()));
        }
        if (body.ends_on_path) continue;
        const auto id = static_cast<std::size_t>(tie);
        *end = (id < things.balls.size() ? things.balls[id] : things.file_balls[id - things.balls.size()])
                   .position;
    }
    return path;
}

bool has_joints_on_path(const BodyDef& body) {
    return body.form == Form::chain && body.points == 0;
}

double length_of_strand(const Path& path, const BodyDef& body) {
    const double length = body.length > 0 ? body.length : length_of(path);
    if (length == 0) body.origin.fail("the path has no length");
    return length;
}

/// With its tied ends.
std::size_t points_on(const Path& path, const BodyDef& body) {
    if (has_joints_on_path(body)) return path.size();
    const double length = length_of_strand(path, body);
    const double by_radius = body.point.radius > 0 ? std::max(length / (4 * body.point.radius), 2.0) + 1 : 21;
    const double wanted = body.points > 0 ? static_cast<double>(body.points) : std::round(by_radius);
    check_size(body, wanted);
    return static_cast<std::size_t>(wanted);
}

/// Where a strand's points start.
Path places_on(const Path& path, const BodyDef& body, double length) {
    if (has_joints_on_path(body)) return path;
    const std::size_t count = points_on(path, body);
    const bool sags = path.size() == 2 && count > 2 && length > length_of(path) * (1 + 1e-9);
    return sags ? sagging_arc(path.front(), path.back(), length, count) : spread_along(path, count);
}

Parts build_strand(const BodyDef& body, const Things& things, std::int64_t first_id) {
    Path path = tied_path(body, things);
    const double length = length_of_strand(path, body);
    path = places_on(path, body, length);
    const double spacing = length / static_cast<double>(path.size() - 1);

    Parts parts;
    BallDef point = body.point;
    if (point.radius == 0) point.radius = spacing / 4;
    std::int64_t last = not_given;
    for (std::size_t at = 0; at < path.size(); ++at) {
        std::int64_t id = at == 0 ? body.tie_first : not_given;
        if (at + 1 == path.size()) id = body.tie_last;
        if (id == not_given) {
            id = first_id + std::ssize(parts.points);
            point.position = path[at];
            point.pinned = body.form == Form::chain && at == 0;
            parts.points.push_back(point);
        }
        if (at > 0) {
            const double on_path = body.ends_on_path ? glm::distance(path[at - 1], path[at]) : not_given;
            parts.links.push_back({.a = last,
                                   .b = id,
                                   .length = body.length > 0 ? spacing : on_path,
                                   .law = body.law,
                                   .radius = body.solid ? point.radius : 0,
                                   .bone = body.form == Form::chain,
                                   .material = point.material});
        }
        last = id;
    }
    return parts;
}

double longest_side(const Region& box) {
    return std::max({box.size().x, box.size().y, box.size().z});
}

/// A point for each vertex and a link for each edge.
Parts build_surface(const BodyDef& body, const Mesh& mesh, std::int64_t first_id) {
    Parts parts;
    double edge_lengths = 0;
    for (const Edge& edge : edges_of(mesh)) {
        parts.links.push_back({.a = first_id + edge[0], .b = first_id + edge[1], .law = body.law});
        edge_lengths += glm::distance(mesh.vertices[edge[0]], mesh.vertices[edge[1]]);
    }
    BallDef point = body.point;
    if (point.radius == 0) {
        // They close the surface to grains of their own size, unless it would then seem to float.
        point.radius = std::min(0.5 * edge_lengths / static_cast<double>(parts.links.size()),
                                0.02 * longest_side(bounds_of(mesh.vertices)));
    }
    if (point.radius < 1e-6) body.origin.fail("this body has no size");
    parts.points.assign(mesh.vertices.size(), point);
    for (std::size_t at = 0; at < mesh.vertices.size(); ++at) parts.points[at].position = mesh.vertices[at];
    for (const Triangle& corners : mesh.triangles)
        parts.faces.push_back(
            {.balls = {first_id + corners[0], first_id + corners[1], first_id + corners[2]}});
    return parts;
}

Parts build_cloth(const BodyDef& body, std::int64_t first_id) {
    check_size(body, static_cast<double>(body.columns * body.rows));
    if (glm::cross(body.across, body.down) == glm::dvec3(0))
        body.origin.fail("a cloth's across and down must point different ways");
    const auto columns = static_cast<std::uint32_t>(body.columns);
    const auto rows = static_cast<std::uint32_t>(body.rows);
    const std::uint32_t stripe = std::max(std::max(columns, rows) / 11, 1U);
    Mesh mesh;
    std::vector<double> shades;
    for (std::uint32_t at = 0; at < columns * rows; ++at) {
        const std::uint32_t column = at % columns;
        const std::uint32_t row = at / columns;
        mesh.vertices.push_back(body.corner + body.across * (column / (columns - 1.0)) +
                                body.down * (row / (rows - 1.0)));
        if (column + 1 == columns || row + 1 == rows) continue;
        // The diagonals alternate, so that it folds alike both ways.
        std::array ring{at, at + columns, at + columns + 1, at + 1};
        if ((column + row) % 2 == 1) std::ranges::rotate(ring, ring.begin() + 1);
        mesh.triangles.insert(mesh.triangles.end(),
                              {{ring[0], ring[1], ring[2]}, {ring[0], ring[2], ring[3]}});
        shades.insert(shades.end(), 2, 0.25 * (1 + column / stripe % 2 + row / stripe % 2));
    }
    Parts parts = build_surface(body, mesh, first_id);
    for (std::size_t face = 0; face < shades.size(); ++face) parts.faces[face].shade = shades[face];
    return parts;
}

/// `turn` is an axis times an angle.
glm::dvec3 turned_by(glm::dvec3 turn, glm::dvec3 vector) {
    const double angle = glm::length(turn);
    if (angle == 0) return vector;
    const glm::dvec3 axis = turn / angle;
    return glm::mix(axis * glm::dot(axis, vector), vector, std::cos(angle)) +
           glm::cross(axis, vector) * std::sin(angle);
}

/// Before it is subdivided.
Mesh coarse_mesh(const BodyDef& body) {
    if (!body.mesh || body.mesh->triangles.empty()) body.origin.fail("this mesh has no faces");
    const Mesh& given = *body.mesh;
    Mesh mesh = with_seams_closed(given, body.weld * longest_side(bounds_of(given.vertices)));
    check_size(body,
               std::ldexp(static_cast<double>(mesh.vertices.size()), 2 * static_cast<int>(body.subdivide)));
    return mesh;
}

std::int64_t links_of_mesh(const BodyDef& body) {
    const Mesh mesh = coarse_mesh(body);
    std::int64_t points = std::ssize(mesh.vertices);
    std::int64_t edges = std::ssize(edges_of(mesh));
    std::int64_t faces = std::ssize(mesh.triangles);
    for (std::int64_t round = 0; round < body.subdivide; ++round) {
        points += edges;
        edges = 2 * edges + 3 * faces;
        faces *= 4;
    }
    if (body.is_cloth) return edges;
    return std::min(edges + points / 2 * body.struts, points * (points - 1) / 2);
}

Mesh placed_mesh(const BodyDef& body, Stuff stuff) {
    Mesh mesh = coarse_mesh(body);
    for (std::int64_t round = 0; round < body.subdivide; ++round) mesh = subdivided(mesh);
    const Region box = bounds_of(mesh.vertices);
    const glm::dvec3 centre = centre_of_mesh(body);
    const double scale = body.size > 0 ? body.size / longest_side(box) : 1;
    for (glm::dvec3& vertex : mesh.vertices) {
        vertex = turned_by(body.turn, vertex - box.middle()) * scale + centre;
        if (!stuff.in_3d) vertex.z = 0;
    }
    return mesh;
}

/// A shell of edges would crumple, so each point also leans on a few far ones.
void add_struts(Parts& parts, std::int64_t struts, LinkLaw law, std::int64_t first_id) {
    std::set<std::pair<std::int64_t, std::int64_t>> joined;
    for (const LinkDef& link : parts.links) joined.emplace(link.a, link.b);
    std::vector<std::size_t> partners(parts.points.size());
    std::iota(partners.begin(), partners.end(), 0);
    std::mt19937_64 random;
    // Each round pairs the points off, so that none gets more struts than another.
    for (std::int64_t round = 0; round < struts; ++round) {
        for (std::size_t at = partners.size(); at > 1; --at)
            std::swap(partners[at - 1], partners[random() % at]);
        for (std::size_t at = 1; at < partners.size(); at += 2) {
            const std::int64_t a =
                first_id + static_cast<std::int64_t>(std::min(partners[at - 1], partners[at]));
            const std::int64_t b =
                first_id + static_cast<std::int64_t>(std::max(partners[at - 1], partners[at]));
            if (joined.emplace(a, b).second) parts.links.push_back({.a = a, .b = b, .law = law});
        }
    }
}

Parts build_mesh(const BodyDef& body, Stuff stuff, std::int64_t first_id) {
    const Mesh mesh = placed_mesh(body, stuff);
    Parts parts = build_surface(body, mesh, first_id);
    if (body.is_cloth) {
        for (FaceDef& face : parts.faces) face.shade = 0.5;
        for (BallDef& point : parts.points) point.has_goal = false;
        return parts;
    }
    const Region box = bounds_of(mesh.vertices);
    for (std::size_t at = 0; at < parts.points.size(); ++at) {
        const double height = box.size().y > 0 ? (mesh.vertices[at].y - box.low.y) / box.size().y : 1;
        // A weight acts in every tick, so a point strays as far as w / (1 - w). This makes that grow evenly.
        parts.points[at].weight =
            mesh.reds.empty() ? std::min(21 * height / (1 + 20 * height), 1.0) : mesh.reds[at];
    }
    LinkLaw law = body.law;
    if (law.stiffness == not_given) {
        // A jelly that gives by some percent of its size under its own weight.
        const double mass = stuff.mass_of(parts.points.front());
        law.stiffness = 4 * std::sqrt(parts.points.size()) * mass * usual_gravity / longest_side(box);
        if (law.damping == 0) law.damping = 0.02 * std::sqrt(law.stiffness * mass);
    }
    for (LinkDef& link : parts.links) link.law = law;
    add_struts(parts, body.struts, law, first_id);
    return parts;
}

void pin(const BodyDef& body, std::vector<BallDef>& points) {
    const std::int64_t count = std::ssize(points);
    for (const std::int64_t index : body.pinned) {
        if (index < -count || index >= count)
            body.origin.fail(
                fmt::format("pinned names point {}, and this body has {} of its own", index, count));
        points[static_cast<std::size_t>((index + count) % count)].pinned = true;
    }
    if (body.pin_box == Region{}) return;
    bool any = false;
    for (BallDef& point : points) {
        if (glm::clamp(point.position, body.pin_box.low, body.pin_box.high) == point.position)
            point.pinned = any = true;
    }
    if (!any) body.origin.fail("pin_box holds none of this body's points");
}

}  // namespace

glm::dvec3 centre_of_mesh(const BodyDef& body) {
    return body.center ? *body.center : bounds_of(body.mesh->vertices).middle();
}

std::int64_t count_links(const BodyDef& body, const Things& things) {
    if (body.form == Form::mesh) return links_of_mesh(body);
    if (body.form != Form::cloth)
        return static_cast<std::int64_t>(points_on(tied_path(body, things), body)) - 1;
    check_size(body, static_cast<double>(body.columns * body.rows));
    return (body.columns - 1) * body.rows + body.columns * (body.rows - 1) +
           (body.columns - 1) * (body.rows - 1);
}

Parts build(const BodyDef& body, const Things& things, Stuff stuff, std::int64_t first_id) {
    Parts parts;
    switch (body.form) {
        case Form::rope:
        case Form::chain: parts = build_strand(body, things, first_id); break;
        case Form::cloth: parts = build_cloth(body, first_id); break;
        case Form::mesh: parts = build_mesh(body, stuff, first_id); break;
    }
    pin(body, parts.points);
    for (LinkDef& link : parts.links) link.look = body.point.look;
    for (FaceDef& face : parts.faces) face.look = body.point.look;
    return parts;
}

}  // namespace sunaba
