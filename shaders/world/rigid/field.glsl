// The fixed bodies that have no parts, but only a distance from any point: planes, hollow spheres and the silhouette.
#pragma variant HAS_FIELDS  // there is a hollow sphere or a silhouette
#include "world/rigid/part.glsl"
#include "world/rigid/silhouette.glsl"

// `point` is from the body's centre, in the world's axes.
Surface field_surface(uint body, vec3 point) {
    Collider drive = drive_of(body);
    drive.turn = quaternion_of(body);
    if (HAS_FIELDS == 0) drive.pivot.w = shape_plane;
    Surface surface = surface_from_pivot(drive, point);
    if (HAS_FIELDS == 1 && traits_of(body).kind == kind_silhouette) surface = silhouette_surface(point + centre_of(body));
    return Surface(spatial(surface.normal), surface.distance);
}

// A hollow sphere meets a part's vertices. A finger of the silhouette may come between two, so it meets places along
// the sides too.
int probes_a_side(Part part, float kind) {
    return kind == kind_silhouette && part.vertices > 1 ? 8 : 1;
}

vec3 probe_of(Part part, float kind, int index) {
    int a_side = probes_a_side(part, kind);
    return mix(vertex_of(part, index / a_side), vertex_of(part, (index / a_side + 1) % part.vertices), float(index % a_side) / float(a_side));
}
