#include "core/rigid/geometry.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The corners in half a turn of a round shape, as it is drawn.
constexpr std::uint32_t flat_arc_steps = 32;
constexpr std::uint32_t solid_arc_steps = 12;

/// One side of a capsule's outline, from its +x end to its -x end.
Contour capsule_side(double length, double radius, std::uint32_t steps) {
    Contour side;
    for (std::uint32_t step = 0; step <= steps; ++step) {
        const double angle = std::numbers::pi * step / steps;
        const glm::dvec2 place = radius * glm::dvec2(std::cos(angle), std::sin(angle));
        if (2 * step <= steps) side.push_back(place + glm::dvec2(length / 2, 0));
        if (2 * step > steps || (2 * step == steps && length > 0))
            side.push_back(place - glm::dvec2(length / 2, 0));
    }
    return side;
}

Mesh revolved_about_x(const Contour& side) {
    constexpr std::uint32_t steps = 2 * solid_arc_steps;
    Mesh mesh;
    for (std::uint32_t row = 0; row < side.size(); ++row) {
        for (std::uint32_t step = 0; step < steps; ++step) {
            const double angle = 2 * std::numbers::pi * step / steps;
            mesh.vertices.emplace_back(side[row].x, side[row].y * std::cos(angle),
                                       side[row].y * std::sin(angle));
            const std::uint32_t here = row * steps + step;
            const std::uint32_t next = row * steps + (step + 1) % steps;
            if (row > 0)
                mesh.triangles.insert(mesh.triangles.end(),
                                      {{here - steps, here, next}, {here - steps, next, next - steps}});
        }
    }
    return welded(mesh);
}

Mesh surface_of_parts(const std::vector<Convex>& parts) {
    Mesh mesh;
    for (const Convex& part : parts) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
        for (const Convex::Face& face : part.faces) {
            for (std::size_t at = 2; !face.is_hidden && at < face.ring.size(); ++at)
                mesh.triangles.push_back(
                    {first + face.ring[0], first + face.ring[at - 1], first + face.ring[at]});
        }
    }
    return welded(mesh);
}

/// In 2D, the length of the outline.
double surface_area(const Geometry& geometry) {
    double area = 0;
    const std::vector<glm::dvec3>& vertices = geometry.surface.vertices;
    for (const auto& [a, b, c] : geometry.surface.triangles)
        area += glm::length(glm::cross(vertices[b] - vertices[a], vertices[c] - vertices[a])) / 2;
    for (const Contour& contour : geometry.outline) {
        for (std::size_t at = 0; at < contour.size(); ++at)
            area += glm::distance(contour[at], contour[(at + 1) % contour.size()]);
    }
    return area;
}

/// Gives a geometry that has its surface or outline these parts, and moves all to the centre of mass.
Geometry completed(Geometry geometry, std::vector<Convex> parts, const Moments& moments, bool in_3d) {
    if (parts.empty()) throw InputError("the shape has no area");
    if (moments.volume > 0) {
        geometry.volume = moments.volume;
        geometry.centre = moments.centre();
        geometry.inertia = in_3d ? principal_axes_of(moments.inertia())
                                 : PrincipalAxes{.moments = glm::dvec3(moments.inertia()[2][2])};
    }
    for (glm::dvec3& vertex : geometry.surface.vertices) vertex -= geometry.centre;
    for (Contour& contour : geometry.outline) {
        for (glm::dvec2& corner : contour) corner -= glm::dvec2(geometry.centre);
    }
    for (Convex& part : parts) {
        for (glm::dvec3& vertex : part.vertices) {
            vertex -= geometry.centre;
            geometry.outer_radius = std::max(geometry.outer_radius, glm::length(vertex) + part.radius);
        }
    }
    geometry.tree = PartTree(std::move(parts));
    geometry.box = geometry.tree.nodes().front().box;
    if (!in_3d) geometry.box.low.z = geometry.box.high.z = 0;
    const glm::dvec3 size = geometry.box.size();
    geometry.thickness = moments.volume > 0
                             ? std::min({size.x, size.y, in_3d ? size.z : size.x,
                                         (in_3d ? 6 : 4) * moments.volume / surface_area(geometry)})
                             : glm::length(size);
    return geometry;
}

/// Of parts that fill the shape exactly.
Geometry made_of(Geometry geometry, std::vector<Convex> parts, bool in_3d) {
    Moments moments;
    for (const Convex& part : parts) moments.add(part, in_3d);
    if (in_3d && geometry.surface.triangles.empty()) geometry.surface = surface_of_parts(parts);
    return completed(std::move(geometry), std::move(parts), moments, in_3d);
}

/// With no depth it is 2D.
Geometry of_profile(FlatShape profile, double depth, bool is_box = false) {
    profile = tidied(std::move(profile));
    std::vector<Convex> parts;
    for (const ProfilePiece& piece : convex_pieces(profile))
        parts.emplace_back(extruded(piece, depth)).is_box = is_box;
    return made_of({.outline = depth > 0 ? FlatShape{} : std::move(profile)}, std::move(parts), depth > 0);
}

Geometry of_box(glm::dvec3 size) {
    const glm::dvec2 half = glm::dvec2(size) / 2.0;
    return of_profile({{-half, {half.x, -half.y}, half, {-half.x, half.y}}}, size.z, true);
}

Geometry of_capsule(double length, double radius, bool in_3d) {
    Convex part{.vertices = {{-length / 2, 0, 0}, {length / 2, 0, 0}}, .radius = radius};
    if (length == 0) part.vertices.pop_back();
    if (in_3d)
        return made_of({.surface = revolved_about_x(capsule_side(length, radius, solid_arc_steps))}, {part},
                       true);
    Contour outline = capsule_side(length, radius, flat_arc_steps);
    for (std::size_t at = outline.size() - 2; at > 0; --at)
        outline.push_back(outline[at] * glm::dvec2(1, -1));
    return made_of({.outline = {outline}}, {part}, false);
}

Geometry of_hull(std::span<const glm::dvec3> points, bool in_3d) {
    if (const std::optional<Contour> outline = in_3d ? std::nullopt : flat_hull_of(points))
        return of_profile({*outline}, 0);
    if (const std::optional<Convex> hull = in_3d ? hull_of(points) : std::nullopt) {
        Geometry geometry = made_of({}, {*hull}, true);
        if (geometry.thickness > 1e-5 * geometry.outer_radius) return geometry;
    }
    throw InputError(in_3d ? "the hull is flat: it needs four points that do not lie in one plane"
                           : "the hull is flat: it needs three points that do not lie on one line");
}

Geometry of_mesh(const RigidForm& form) {
    Mesh mesh = form.source->mesh;
    const Region box = bounds_of(mesh.vertices);
    const double longest = std::max({box.size().x, box.size().y, box.size().z});
    for (glm::dvec3& vertex : mesh.vertices)
        vertex = form.size.x > 0 ? (vertex - box.middle()) * (form.size.x / longest) : vertex;
    if (form.hull) return of_hull(mesh.vertices, true);

    const bool is_closed = is_watertight(mesh);
    const Moments moments = is_closed ? moments_of(mesh) : Moments{};
    if (form.fixed)
        return completed({.surface = mesh, .is_closed_shell = is_closed}, shell_of(mesh).parts(), moments,
                         true);
    if (moments.volume <= 1e-9 * std::pow(glm::length(bounds_of(mesh.vertices).size()), 3)) {
        throw InputError(
            "the mesh is open or has walls inside it, so it cannot be weighed; add hull = true to move its "
            "convex hull, or fixed = true to make it a collider");
    }
    return completed({.surface = mesh}, convex_pieces(mesh), moments, true);
}

Geometry of_source(const RigidForm& form, FlatShape profile, bool in_3d) {
    const double size = form.size.x > 0 ? form.size.x : 1;
    std::vector<glm::dvec3> corners;
    for (Contour& contour : profile) {
        for (glm::dvec2& corner : contour) corners.emplace_back(corner *= size, 0);
    }
    if (form.hull) profile = {flat_hull_of(corners).value_or(Contour{})};
    return of_profile(std::move(profile), !in_3d ? 0 : form.depth > 0 ? form.depth : size / 10);
}

Geometry of_polygon(const RigidForm& form) {
    FlatShape profile{{form.points.begin(), form.points.end()}};
    for (const std::vector<glm::dvec3>& hole : form.holes) profile.emplace_back(hole.begin(), hole.end());
    // That turns the holes clockwise.
    profile = tidied(std::move(profile));
    if (std::any_of(profile.begin() + 1, profile.end(),
                    [](const Contour& hole) { return area_of(hole) > 0; }))
        throw InputError("each hole must lie within the outline, and outside the other holes");
    return of_profile(std::move(profile), 0);
}

/// What lies between the two balls of a tapered capsule.
std::optional<Convex> shaft_between(const Convex& a, const Convex& b, bool in_3d) {
    const glm::dvec3 span = b.vertices[0] - a.vertices[0];
    if (std::abs(a.radius - b.radius) >= glm::length(span)) return std::nullopt;
    const glm::dvec3 axis = glm::normalize(span);
    const double sine = (a.radius - b.radius) / glm::length(span);
    const glm::dvec3 side =
        glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0)));
    const int steps = in_3d ? 20 : 2;
    std::vector<glm::dvec3> points;
    for (int step = 0; step < steps; ++step) {
        const glm::dvec3 across = glm::angleAxis(2 * std::numbers::pi * step / steps, axis) * side;
        for (const Convex* end : {&a, &b})
            points.push_back(end->vertices[0] +
                             (axis * sine + across * std::sqrt(1 - sine * sine)) * end->radius);
    }
    if (in_3d) return hull_of(points);
    const std::optional<Contour> outline = flat_hull_of(points);
    return outline ? std::optional(extruded({*outline, std::vector(outline->size(), false)}, 0))
                   : std::nullopt;
}

}  // namespace

double Geometry::distance_to(glm::dvec3 point, double most) const {
    const double distance = tree.distance_to(point, most);
    return is_closed_shell && tree.encloses(point) ? -distance : distance;
}

bool is_watertight(const Mesh& mesh) {
    std::array<std::vector<Edge>, 2> ways;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t at = 0; at < 3; ++at) {
            const auto [low, high] = std::minmax(triangle.at(at), triangle.at((at + 1) % 3));
            ways.at(low == triangle.at(at) ? 0 : 1).push_back({low, high});
        }
    }
    for (std::vector<Edge>& edges : ways) std::ranges::sort(edges);
    return ways[0] == ways[1];
}

std::vector<std::shared_ptr<const Geometry>> build_geometries(const RigidForm& form, bool in_3d) {
    std::vector<std::shared_ptr<const Geometry>> all;
    const auto add = [&all](Geometry geometry) {
        all.push_back(std::make_shared<Geometry>(std::move(geometry)));
    };
    switch (form.shape) {
        case RigidShape::box: add(of_box(form.size)); break;
        case RigidShape::ball: add(of_capsule(0, form.radius, in_3d)); break;
        case RigidShape::capsule: add(of_capsule(form.size.x, form.radius, in_3d)); break;
        case RigidShape::polygon: add(of_polygon(form)); break;
        case RigidShape::hull: add(of_hull(form.points, in_3d)); break;
        case RigidShape::silhouette: add({}); break;
        case RigidShape::file:
        case RigidShape::text:
            if (form.source->profiles.empty()) add(of_mesh(form));
            for (std::int64_t letter = 0; const FlatShape& profile : form.source->profiles) {
                if (form.letter == letter++ || form.letter == not_given) add(of_source(form, profile, in_3d));
            }
            if (all.empty())
                throw InputError(
                    fmt::format("there is no letter {} in the text, counted from 0", form.letter));
    }
    return all;
}

Geometry geometry_of_collider(const ColliderDef& collider, bool in_3d) {
    const glm::dvec3 a = collider.a - collider.pivot();
    if (collider.shape == Shape::box) {
        Geometry box = of_box(collider.b);
        box.centre = a;
        return box;
    }
    const glm::dvec3 b = collider.shape == Shape::capsule ? collider.b - collider.pivot() : a;
    std::vector<Convex> parts{{.vertices = {a}, .radius = collider.radius[0]}};
    if (collider.radius[0] != collider.radius[1]) {
        parts.push_back({.vertices = {b}, .radius = collider.radius[1]});
        if (const std::optional<Convex> shaft = shaft_between(parts[0], parts[1], in_3d))
            parts.push_back(*shaft);
    } else if (a != b) {
        parts[0].vertices.push_back(b);
    }
    return completed({}, std::move(parts), {}, in_3d);
}

}  // namespace sunaba
