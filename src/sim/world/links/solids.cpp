#include "sim/world/links/solids.hpp"

#include <algorithm>

#include "core/world_scene.hpp"

namespace sunaba {
namespace {

void add_surface(const Scene& scene, const Share& share, std::vector<Solid>& solids) {
    const Assembly& assembly = scene.assembly();
    const BallDef& point = placed_ball(scene, share.first_id);
    const auto radius = static_cast<float>(point.radius);
    std::vector<std::pair<std::int64_t, std::int64_t>> sides;
    for (const FaceDef& face : std::span(assembly.faces).subspan(share.first_face, share.faces)) {
        for (std::size_t corner = 0; corner < 3; ++corner)
            sides.emplace_back(std::minmax(face.balls[corner], face.balls[(corner + 1) % 3]));
    }
    std::ranges::sort(sides);

    // A strut is the side of no face. In 2D only the rim can be touched.
    for (std::size_t id = share.first_link; id < share.first_link + share.links; ++id) {
        const LinkDef& link = assembly.links[id];
        const std::size_t faces =
            std::ranges::equal_range(sides, std::pair(std::min(link.a, link.b), std::max(link.a, link.b)))
                .size();
        if (is_3d(scene) ? faces > 0 : faces == 1)
            solids.push_back({{link.a, link.b, link.b},
                              radius,
                              static_cast<std::uint32_t>(id),
                              !is_3d(scene),
                              point.material});
    }
    for (std::size_t id = share.first_face; is_3d(scene) && id < share.first_face + share.faces; ++id) {
        const std::vector<std::int64_t>& balls = assembly.faces[id].balls;
        solids.push_back({{balls[0], balls[1], balls[2]},
                          radius,
                          static_cast<std::uint32_t>(assembly.links.size() + id),
                          true,
                          point.material});
    }
}

}  // namespace

std::vector<Solid> solids_of(const Scene& scene) {
    std::vector<Solid> solids;
    const Assembly& assembly = scene.assembly();
    for (std::uint32_t id = 0; id < assembly.links.size(); ++id) {
        const LinkDef& link = assembly.links[id];
        if (link.radius > 0)
            solids.push_back(
                {{link.a, link.b, link.b}, static_cast<float>(link.radius), id, true, link.material});
    }
    for (std::size_t body = 0; body < assembly.bodies.size(); ++body) {
        if (scene.things().bodies[body].solid && assembly.bodies[body].faces > 0)
            add_surface(scene, assembly.bodies[body], solids);
    }
    return solids;
}

bool corners_suffice(const Scene& scene, std::span<const BallDef> balls, std::span<const Solid> solids) {
    const auto is_flat = [](const ColliderDef& collider) {
        return collider.shape == Shape::plane || collider.hollow;
    };
    const auto is_within_its_corners = [&](const Solid& solid) {
        return solid.radius <=
               static_cast<float>(std::min(balls[solid.balls.x].radius, balls[solid.balls.y].radius));
    };
    return std::ranges::all_of(scene.things().colliders, is_flat) &&
           std::ranges::all_of(solids, is_within_its_corners);
}

}  // namespace sunaba
