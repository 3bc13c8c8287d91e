#pragma once

#include "core/rigid/mass.hpp"
#include "core/rigid/part_tree.hpp"
#include "core/things.hpp"

namespace sunaba {

/// The shape of a rigid body, in its own axes and about its centre of mass. Like bodies share one.
struct Geometry {
    PartTree tree{};
    Mesh surface{};           ///< What is drawn, in 3D.
    FlatShape outline{};      ///< Its edge, in 2D.
    glm::dvec3 centre{};      ///< From the origin that the scene gives it.
    double volume = 0;        ///< In 2D, the area.
    PrincipalAxes inertia{};  ///< For each kg.
    Region box{};
    double thickness = 0;  ///< m; about its least width, which the solver's tolerances are shares of.
    double outer_radius = 0;
    bool is_closed_shell = false;  ///< Its parts are the triangles round it.

    /// Negative inside. It is `most` if the surface is further than that.
    [[nodiscard]] double distance_to(glm::dvec3 point, double most) const;
};

/// One for each body that the form makes. Throws an InputError for a form that makes no solid.
[[nodiscard]] std::vector<std::shared_ptr<const Geometry>> build_geometries(const RigidForm& form,
                                                                            bool in_3d);

/// For a collider that is a box, a sphere or a capsule, about its pivot.
[[nodiscard]] Geometry geometry_of_collider(const ColliderDef& collider, bool in_3d);

/// Whether each edge has a triangle on either side, and they all face the same way.
[[nodiscard]] bool is_watertight(const Mesh& mesh);

}  // namespace sunaba
