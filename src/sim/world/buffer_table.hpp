// Every buffer of a world. Its name here is its name in the shaders, and `scripts/docs` lists it in
// docs/kernels.md. The order of the hashed rows is part of every hash.
#pragma once

#include <array>
#include <string_view>

#include <glad/gl.h>

#include "core/things.hpp"
#include "gpu/layouts.hpp"
#include "sim/force_field.hpp"

namespace sunaba {

/// What a buffer has one element for.
enum class Per : std::uint8_t {
    world,
    ball,
    grid_place,  ///< Each ball. With solids, also each collider and each of those: see solids.glsl.
    solid,
    solid_contact,  ///< Each contact, once solids have something to touch.
    material,       ///< Each collider and solid, and each ball if any has a material of its own.
    jacobi_word,
    swept_ball,    ///< Each ball, under one of the simple responses.
    steered_ball,  ///< Each ball, once there is a force or a restore rate.
    tugged_node,   ///< Each ball and body, once things attract each other or one has a force.
    collider,
    slab_word,
    cell_bucket,
    contact,           ///< As many as the list has room for.
    rolling_contact,   ///< The same, once anything resists rolling.
    recorded_contact,  ///< The same, while the world keeps records.
    recorded_ball,
    contact_bucket,
    node,  ///< Each ball, and then each rigid body.
    plan,  ///< LinkPlan sizes it. Until then it has one element.
    // A world without liquid neither uses these nor keeps them.
    film,  ///< Start sizes it. A world with cohesion has it too, but there it never changes.
    drop,  ///< Each ball.
    drop_cell,
    drop_with_tension,
    // A world without rigid bodies neither uses these nor keeps them.
    rigid_world,
    rigid_plan,  ///< RigidPlan sizes it.
    rigid,       ///< Each body, with the colliders and the world: see rigid_layouts.glsl.
    rigid_node,
    rigid_bucket,
    manifold,  ///< As many as the list has room for.
    manifold_bucket,
    toucher,            ///< Each ball, and then each solid.
    recorded_manifold,  ///< These two, while the host wants records.
    recorded_toucher,
};

/// For how long a buffer's contents count. Reset, snapshot and restore take the hashed and unhashed ones.
enum class Keep : std::uint8_t {
    hashed,
    unhashed,  ///< It lasts, but follows from the rest, or has an order that differs from run to run.
    fixed,     ///< It follows from the scene.
    scratch,   ///< Each tick writes it before it reads it.
};

/// The texels in one element.
struct Texels {
    std::size_t in_2d;
    std::size_t in_3d;
};

struct BufferRow {
    const char* name;
    GLenum format;
    Per per;
    Texels texels;
    Keep keep;
    std::string_view meaning;
};

namespace buffer_table {

constexpr Texels each(std::size_t texels) {
    return {texels, texels};
}
/// A linear and an angular part. See Twist in shaders/world/world.glsl.
inline constexpr Texels twist{1, 2};
inline constexpr Texels of_manifold{layout::flat_manifold_texels, layout::solid_manifold_texels};
inline constexpr Texels of_loads{layout::flat_load_texels, layout::solid_load_texels};
inline constexpr Texels of_touches{std::size_t{layout::flat_touches} * layout::touch_texels,
                                   std::size_t{layout::solid_touches} * layout::touch_texels};

// clang-format off
inline constexpr std::array rows{
    // The balls and the colliders
    BufferRow{"positions", GL_RGBA32F, Per::ball, each(1), Keep::hashed,
        "The centre at the slice's start, and in w the radius."},
    BufferRow{"moves", GL_RGBA32F, Per::ball, each(1), Keep::hashed,
        "The travel since the slice's start, kept apart so that no bits are lost. In w: what is left of the reach, or "
        "within a step of the pbd solver the inverse mass."},
    BufferRow{"motions", GL_RGBA32F, Per::ball, twist, Keep::hashed,
        "The velocity and the spin. In w of the first texel: the inverse mass, which is 0 for a pinned ball."},
    BufferRow{"orientations", GL_RGBA32F, Per::ball, each(1), Keep::hashed,
        "A quaternion."},
    BufferRow{"statuses", GL_R32UI, Per::ball, each(1), Keep::hashed,
        "Whether the ball is present and asleep, and for how many ticks it has been still."},
    BufferRow{"grips", GL_RGBA32F, Per::ball, each(1), Keep::hashed,
        "The way to the ball from the pointer that holds it. In w: 1 + that pointer, or 0."},
    BufferRow{"materials", GL_RGBA32F, Per::material, each(1), Keep::hashed,
        "Friction, static friction, rolling resistance and restitution. A negative one is the world's."},
    BufferRow{"colliders", GL_RGBA32F, Per::collider, each(6), Keep::hashed,
        "A `Collider`, as it stands at the tick's start."},
    BufferRow{"slabs", GL_R32UI, Per::slab_word, each(1), Keep::hashed,
        "For each slab of space along each axis, a bit for each collider that reaches it."},
    BufferRow{"sinks", GL_RGBA32F, Per::world, each(2 * max_sinks), Keep::hashed,
        "Two corners of each sink."},
    BufferRow{"sources", GL_RGBA32UI, Per::world, each(max_emitters + 1), Keep::hashed,
        "For each emitter, and for pouring: its first id, its count, the next id to try, and whether it reuses the "
        "oldest."},
    BufferRow{"islands", GL_R32UI, Per::node, each(1), Keep::unhashed,
        "A ball or a body of the same island with a lower id, or the thing itself."},
    BufferRow{"travels", GL_RGBA32F, Per::ball, each(1), Keep::unhashed,
        "How far the ball went in the last tick."},
    BufferRow{"earlier_motions", GL_RGBA32F, Per::recorded_ball, twist, Keep::unhashed,
        "The motions as the last tick began."},
    BufferRow{"report", GL_R32UI, Per::world, each(layout::report_total), Keep::unhashed,
        "The faults and counts that the host reads some ticks late."},

    // What acts from outside
    BufferRow{"pointers", GL_RGBA32F, Per::world, each(2 * max_pointers), Keep::scratch,
        "Each pointer's last place and radius, then its present place and what it does."},
    BufferRow{"births", GL_RGBA32F, Per::world, each(std::size_t{2} * layout::max_births), Keep::scratch,
        "Each ball that tries to enter: its place and greatest radius, then its velocity and source."},
    BufferRow{"blocked_births", GL_R32UI, Per::world, each(layout::max_births), Keep::scratch,
        "Not 0 for a birth that would overlap a ball."},
    BufferRow{"forces", GL_RGBA32F, Per::world, each(texels_of_forces), Keep::scratch,
        "Each force's centre, its direction or axis, and the rest of its values."},
    BufferRow{"homes", GL_RGBA32F, Per::steered_ball, each(1), Keep::fixed,
        "Where the restore rate draws the ball."},
    BufferRow{"pulls", GL_RGBA32F, Per::steered_ball, each(1), Keep::unhashed,
        "The ball's acceleration in this tick, beside gravity. In w: for how long it has been kept from its home."},
    BufferRow{"thrusts", GL_RGBA32F, Per::tugged_node, each(1), Keep::fixed,
        "For each ball and body: the acceleration that its own force gives it. In w: the mass with which it attracts."},
    BufferRow{"attractors", GL_RGBA32F, Per::tugged_node, each(1), Keep::scratch,
        "Its place in the middle of the tick. In w: that mass, or 0 if it is absent."},
    BufferRow{"tugs", GL_RGBA32F, Per::tugged_node, each(1), Keep::unhashed,
        "Its acceleration in this tick by its own force and by gravitation."},
    BufferRow{"paints", GL_R32UI, Per::plan, each(4), Keep::fixed,
        "For each ball, collider, link and face: its own colour, or that it is hidden. Empty if none has either."},

    // The broad phase
    BufferRow{"counters", GL_R32UI, Per::world, each(layout::counter_total_with_rigids), Keep::scratch,
        "The lengths of the slice's lists, and the levels of the grid that are in use."},
    BufferRow{"launches", GL_RGBA32UI, Per::world, each(layout::launch_total_with_rigids), Keep::unhashed,
        "The sizes of the indirect launches."},
    BufferRow{"level_extents", GL_R32UI, Per::world, each(std::size_t{layout::level_total} * layout::extent_words),
        Keep::scratch, "For each level of the grid: the bits of its greatest reach, and its lowest and highest cell."},
    BufferRow{"cell_heads", GL_R32UI, Per::cell_bucket, each(1), Keep::scratch,
        "1 + the first ball in a bucket of the grid, or 0."},
    BufferRow{"cell_links", GL_RGBA32UI, Per::grid_place, each(1), Keep::scratch,
        "1 + the next ball in the bucket, a mark for the cell, and the bits of the reach and of its part past the surface."},
    BufferRow{"solid_centres", GL_RGBA32F, Per::solid, each(1), Keep::scratch,
        "The ball round a solid's corners."},
    BufferRow{"hit_counts", GL_R32UI, Per::ball, each(1), Keep::scratch,
        "How many balls are in a fast ball's path."},
    BufferRow{"hit_speeds", GL_R32UI, Per::ball, each(1), Keep::scratch,
        "The bits of the speed that a fast ball's hit will give this one."},
    BufferRow{"neighbour_speeds", GL_R32UI, Per::ball, each(1), Keep::scratch,
        "The bits of the speed of the fastest neighbour."},
    BufferRow{"travel_limits", GL_R32F, Per::ball, each(1), Keep::unhashed,
        "How far the ball may still go before it could meet a collider that is not listed."},
    BufferRow{"collider_starts", GL_R32UI, Per::ball, each(1), Keep::scratch,
        "Where the ball's contacts start in its zone of those with colliders."},
    BufferRow{"found_keys", GL_RG32UI, Per::contact, each(1), Keep::scratch,
        "A pair of things that may touch, and its colour."},
    BufferRow{"found_places", GL_R32UI, Per::contact, each(1), Keep::scratch,
        "The pair's place within its zone, or among its ball's contacts with colliders."},
    BufferRow{"found_impulses", GL_RGBA32F, Per::contact, each(1), Keep::scratch,
        "What the pair had in `impulses` in the old list."},
    BufferRow{"found_rollings", GL_RGBA32F, Per::rolling_contact, {0, 1}, Keep::scratch,
        "What it had in `rollings`."},
    BufferRow{"found_records", GL_RGBA32F, Per::recorded_contact, twist, Keep::scratch,
        "What it had in `records`."},

    // Colouring
    BufferRow{"pair_heads", GL_R32UI, Per::contact_bucket, each(1), Keep::scratch,
        "1 + the first contact of the old list in a bucket, or 0."},
    BufferRow{"pair_links", GL_R32UI, Per::contact, each(1), Keep::scratch,
        "1 + the next contact in that bucket, or 0."},
    BufferRow{"uncoloured", GL_R32UI, Per::ball, each(1), Keep::scratch,
        "The pairs that have no colour yet."},
    BufferRow{"colour_bids", GL_R32UI, Per::ball, each(2), Keep::scratch,
        "The highest bid of the ball's pairs in an even round of colouring, and in an odd one."},
    BufferRow{"used_colours", GL_R32UI, Per::ball, each(1), Keep::unhashed,
        "A bit for each colour among the ball's contacts."},
    BufferRow{"overflow_counts", GL_R32UI, Per::ball, each(1), Keep::unhashed,
        "How many of the ball's contacts got no colour, and a bit for whether it has one with a solid."},
    BufferRow{"overflowing", GL_R32UI, Per::ball, each(1), Keep::unhashed,
        "The ids of the balls that have such contacts, in no fixed order."},
    BufferRow{"zones", GL_R32UI, Per::world, each(std::size_t{layout::group_total} * layout::zone_total), Keep::scratch,
        "For each zone of each group: how many contacts it has, and then where it starts in the group."},
    BufferRow{"keys", GL_RG32UI, Per::contact, each(1), Keep::unhashed,
        "A contact's two things, and its colour. They are sorted by group."},

    // The solver
    BufferRow{"impulses", GL_RGBA32F, Per::contact, each(1), Keep::unhashed,
        "The contact's impulse in the present substep. In w: its friction's torque about z. In a disc's z: its "
        "impulse against rolling."},
    BufferRow{"torques", GL_RG32F, Per::contact, {0, 1}, Keep::scratch,
        "A sphere's torque about x and y."},
    BufferRow{"rollings", GL_RGBA32F, Per::rolling_contact, {0, 1}, Keep::unhashed,
        "A sphere's impulse against rolling."},
    BufferRow{"records", GL_RGBA32F, Per::recorded_contact, twist, Keep::unhashed,
        "The contact's impulses summed over the tick: along the normal, then along the surface."},
    BufferRow{"manifolds", GL_RGBA32F, Per::solid_contact, each(layout::manifold_texels), Keep::unhashed,
        "A `Manifold`, for a contact that has a solid."},
    BufferRow{"free_motions", GL_RGBA32F, Per::ball, twist, Keep::scratch,
        "What the motion would be in this substep without its contacts and links."},
    BufferRow{"jacobi_sums", GL_R32I, Per::jacobi_word, each(1), Keep::scratch,
        "What the ball's overflow contacts are about to add to it, as integers. It is all zeros between passes."},
    BufferRow{"sweep_bids", GL_R32UI, Per::swept_ball, each(1), Keep::scratch,
        "The ball's soonest impact in a round of swept detection."},
    BufferRow{"clocks", GL_R32F, Per::swept_ball, each(1), Keep::scratch,
        "When in this substep the ball last bounced, under swept detection."},

    // Sleep
    BufferRow{"awake", GL_R32UI, Per::ball, each(1), Keep::unhashed,
        "The ids of the balls that are awake, in no fixed order. While none sleeps, it has gaps for those that are absent."},
    BufferRow{"wake_marks", GL_R32UI, Per::node, each(1), Keep::scratch,
        "Not 0 at the root of an island that must wake."},
    BufferRow{"sleep_vetoes", GL_R32UI, Per::node, each(1), Keep::scratch,
        "Not 0 at the root of an island that has a ball too fast for sleep."},
    BufferRow{"sleep_votes", GL_R32UI, Per::node, each(1), Keep::scratch,
        "At an island's root: the votes against sleep, less those for it."},

    // Links
    BufferRow{"ties", GL_RGBA32UI, Per::plan, each(1), Keep::fixed,
        "For each ball: where its list of neighbours starts, that list's length, its group, and its flags."},
    BufferRow{"neighbours", GL_RG32UI, Per::plan, each(2), Keep::fixed,
        "For each end of each link: the other ball, and the link."},
    BufferRow{"goals", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For each ball: where it is before its rig carries it. In w: its weight, or -1 for no goal."},
    BufferRow{"rigs", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For no rig, and then for each rig: its `Pose` at the tick's start, and at its end."},
    BufferRow{"link_ends", GL_RGBA32UI, Per::plan, each(1), Keep::fixed,
        "For each link: its two balls, and an actuator's phase at tick 0 and its step each tick."},
    BufferRow{"link_laws", GL_RGBA32F, Per::plan, each(1), Keep::fixed,
        "For each link: its length, stiffness, damping and the rest of a `Link`."},
    BufferRow{"link_loads", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For each link: what it has given its first ball in this step. In w: its tension, or `link_gone`."},
    BufferRow{"corrections", GL_RGBA32F, Per::plan, each(1), Keep::scratch,
        "For each link: its correction under the pbd solver's Jacobi mode."},
    BufferRow{"solids", GL_RGBA32UI, Per::plan, each(2), Keep::fixed,
        "For each solid: its balls and the bits of its radius, then its links and whether it meets balls."},
    BufferRow{"hinge_ends", GL_RGBA32UI, Per::plan, each(1), Keep::fixed,
        "For each hinge: its balls, then the links of its arms and its kind of axis."},
    BufferRow{"hinge_laws", GL_RGBA32F, Per::plan, each(1), Keep::fixed,
        "For each hinge: a fixed axis, then its limits and each arm's rise along the axis."},
    BufferRow{"hinge_loads", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For each hinge: its impulse on each of its four balls."},
    BufferRow{"cords", GL_RGBA32F, Per::plan, each(1), Keep::fixed,
        "For each cord: its pulleys' axis and its length, its count of balls and its paint, and then each ball and "
        "the side on which it is passed."},
    BufferRow{"cord_loads", GL_RGBA32F, Per::plan, each(1), Keep::unhashed,
        "For each ball of each cord: what the cord has given it in this substep. In w: the cord's own impulse, or at a "
        "pulley the angle for which it lies on that."},
    BufferRow{"colour_ends", GL_R32UI, Per::plan, each(4), Keep::fixed,
        "Where each of the small colours ends that one work group takes in turn."},
    BufferRow{"faces", GL_RGBA32UI, Per::plan, each(1), Keep::fixed,
        "For each triangle: its balls and its shade, then the links along its edges."},
    BufferRow{"bones", GL_RG32UI, Per::plan, each(2), Keep::fixed,
        "For each bone: its link, and 1 + its parent or 0."},
    BufferRow{"bone_order", GL_R32UI, Per::plan, each(4), Keep::fixed,
        "The bones, sorted by their depth from the root."},
    BufferRow{"bone_rests", GL_RGBA32F, Per::plan, each(1), Keep::fixed,
        "For each bone: the way from its joint to its tip at tick 0."},
    BufferRow{"bone_turns", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For each bone: its rotation in its parent's frame, and in the world's."},
    BufferRow{"trailed", GL_R32UI, Per::plan, each(4), Keep::fixed,
        "The ids of the balls that leave a trail."},
    BufferRow{"trails", GL_RGBA32F, Per::plan, each(1), Keep::hashed,
        "For each trail: a ring of places. In w: the ball's radius, or 0 for no place."},

    // Liquid
    BufferRow{"films", GL_RGBA32F, Per::film, each(1), Keep::hashed,
        "For each ball, collider and solid: a `Drop` or a `Coat`. The last stands for all the rest."},
    BufferRow{"drop_tallies", GL_R32UI, Per::drop_cell, each(1), Keep::scratch,
        "How many particles of liquid each cell has, and then each batch of cells."},
    BufferRow{"drop_starts", GL_R32UI, Per::drop_cell, each(1), Keep::scratch,
        "Where the cell's particles start in `drop_order`."},
    BufferRow{"drop_ranks", GL_R32UI, Per::drop, each(1), Keep::scratch,
        "The particle's place among those of its cell."},
    BufferRow{"drop_order", GL_R32UI, Per::drop, each(2), Keep::scratch,
        "The ids of the particles, sorted by cell."},
    BufferRow{"drop_marks", GL_RGBA32UI, Per::drop, each(1), Keep::scratch,
        "Their places in that order, packed into a word each."},
    BufferRow{"drop_lists", GL_RGBA32UI, Per::drop, {layout::flat_list_texels, layout::solid_list_texels}, Keep::unhashed,
        "The particles near each particle and each porous grain, four to a texel."},
    BufferRow{"drop_counts", GL_R32UI, Per::drop, each(1), Keep::unhashed,
        "How many texels the ball's list has."},
    BufferRow{"drop_anchors", GL_RGBA32F, Per::drop, each(1), Keep::unhashed,
        "Where the ball was when the lists were made. In w: 1 if it got one."},
    BufferRow{"drop_places", GL_RGBA32F, Per::drop, each(1), Keep::scratch,
        "Where the ball is about to be. In w: its surface tension."},
    BufferRow{"drop_flows", GL_RGBA32F, Per::drop, each(1), Keep::scratch,
        "Its velocity. In w: its viscosity."},
    BufferRow{"drop_sums", GL_R32UI, Per::drop, each(2), Keep::scratch,
        "What walls add to the particle's density, and then what grains do, as integers."},
    BufferRow{"drop_kicks", GL_RGBA32UI, Per::drop, each(1), Keep::scratch,
        "The impulse that grains give it, as integers."},
    BufferRow{"drop_pressures", GL_RGBA32F, Per::drop, each(1), Keep::scratch,
        "The particle's place again. In w: its pressure."},
    BufferRow{"drop_pulls", GL_RGBA32F, Per::drop_with_tension, each(1), Keep::scratch,
        "The normal of the surface at the particle. In w: its share of that surface's tension."},

    // Rigid bodies
    BufferRow{"rigid_traits", GL_RGBA32F, Per::rigid, each(layout::rigid_trait_texels), Keep::fixed,
        "A `RigidTraits`."},
    BufferRow{"rigid_poses", GL_RGBA32F, Per::rigid, each(2), Keep::hashed,
        "The centre of mass at the slice's start, and in w the turn about z so far. Then the present quaternion."},
    BufferRow{"rigid_moves", GL_RGBA32F, Per::rigid, twist, Keep::hashed,
        "The travel and the turn since the slice's start."},
    BufferRow{"rigid_motions", GL_RGBA32F, Per::rigid, twist, Keep::hashed,
        "The velocity and the spin. In w of the first texel: the inverse mass, which is 0 unless it is free and awake."},
    BufferRow{"rigid_inertias", GL_RGBA32F, Per::rigid, twist, Keep::hashed,
        "The inverse inertia in the world's axes: its diagonal, and then xy, xz and yz."},
    BufferRow{"rigid_statuses", GL_R32UI, Per::rigid, each(1), Keep::hashed,
        "Whether the body is present and asleep, and for how many ticks it has been still."},
    BufferRow{"rigid_travels", GL_RGBA32F, Per::rigid, twist, Keep::hashed,
        "How far the body went and turned in the last tick."},
    BufferRow{"rigid_pulls", GL_RGBA32F, Per::rigid, each(1), Keep::unhashed,
        "The body's acceleration in the last substep, beside gravity, in a world that has forces."},
    BufferRow{"rigid_grips", GL_RGBA32F, Per::rigid, each(4), Keep::hashed,
        "The point that is held and 1 + its pointer, and the way to it from that. Then the same for a push, and its "
        "direction."},
    BufferRow{"rigid_seizures", GL_R32UI, Per::rigid_world, each(max_pointers), Keep::scratch,
        "For each pointer that starts to hold: the bid of the nearest body."},
    BufferRow{"rigid_drives", GL_RGBA32F, Per::rigid_plan, each(6), Keep::hashed,
        "For each collider and each fixed body: a `Collider` that says how it moves in this tick."},
    BufferRow{"rigid_shapes", GL_RGBA32F, Per::rigid_plan, each(1), Keep::fixed,
        "For each geometry: its tree of boxes, and its convex parts."},
    BufferRow{"rigid_lists", GL_RG32UI, Per::rigid_plan, each(2), Keep::fixed,
        "For each part of each free body: the body, and the part's node in `rigid_shapes`. Then for each end of each "
        "joint whose bodies do not collide: the other body, and the joint."},
    BufferRow{"silhouette", GL_RGBA32F, Per::rigid_plan, each(2), Keep::scratch,
        "The live silhouette's frame, and then each cell's way out and distance. The host writes it when it changes."},

    // The search among the bodies
    BufferRow{"rigid_boxes", GL_RGBA32F, Per::rigid, each(2), Keep::scratch,
        "The middle of the box round all that the body can reach, and 1 + the next in its bucket. Then half its size, "
        "and a mark for its cell."},
    BufferRow{"rigid_grid", GL_R32UI, Per::rigid_bucket, each(2), Keep::scratch,
        "The shelves in use, each one's last body and size, each body's next on its shelf, and each bucket's last body."},
    BufferRow{"rigid_hits", GL_R32UI, Per::rigid, each(1), Keep::scratch,
        "The bits of the speed that a pointer or a fast thing may give the body."},
    BufferRow{"rigid_anchors", GL_RGBA32F, Per::rigid, each(2), Keep::unhashed,
        "The pose in which the body's parts were last paired. In w of its centre: 1 if their manifolds may be kept."},
    BufferRow{"rigid_strides", GL_RGBA32F, Per::rigid, twist, Keep::unhashed,
        "How far the body went and turned in the last slice."},
    BufferRow{"rigid_tempers", GL_R32UI, Per::rigid, each(1), Keep::scratch,
        "Whether the body is calm in this slice, so that it keeps its manifolds."},
    BufferRow{"rigid_pairs", GL_RGBA32UI, Per::manifold, each(1), Keep::scratch,
        "Two bodies that may touch, and a part of each."},

    // Manifolds and touches
    BufferRow{"found_manifold_keys", GL_RGBA32UI, Per::manifold, each(1), Keep::scratch,
        "The pair of a manifold that has just been found, and its colour."},
    BufferRow{"found_manifolds", GL_RGBA32F, Per::manifold, of_manifold, Keep::scratch,
        "Its `RigidManifold`."},
    BufferRow{"found_loads", GL_RGBA32F, Per::manifold, of_loads, Keep::scratch,
        "The `Loads` that it had in the old list."},
    BufferRow{"pending_manifolds", GL_R32UI, Per::manifold, each(1), Keep::scratch,
        "Those that have no colour yet. After the colouring: each one's group, and its place in that."},
    BufferRow{"manifold_heads", GL_R32UI, Per::manifold_bucket, each(1), Keep::scratch,
        "1 + the first manifold of the old list in a bucket, or 0."},
    BufferRow{"manifold_links", GL_R32UI, Per::manifold, each(1), Keep::scratch,
        "1 + the next manifold in that bucket, or 0."},
    BufferRow{"rigid_bids", GL_R32UI, Per::rigid, each(layout::rigid_colouring_rounds), Keep::scratch,
        "The highest bid of the body's manifolds in each round of colouring."},
    BufferRow{"rigid_colours", GL_R32UI, Per::rigid, each(1), Keep::scratch,
        "A bit for each colour among the body's manifolds."},
    BufferRow{"manifold_keys", GL_RGBA32UI, Per::manifold, each(1), Keep::unhashed,
        "A manifold's pair and its colour. They are sorted by group."},
    BufferRow{"rigid_manifolds", GL_RGBA32F, Per::manifold, of_manifold, Keep::unhashed,
        "A `RigidManifold`."},
    BufferRow{"manifold_loads", GL_RGBA32F, Per::manifold, of_loads, Keep::unhashed,
        "Its `Loads` in the present substep."},
    BufferRow{"near_touchers", GL_R32UI, Per::toucher, each(1), Keep::scratch,
        "The balls that may touch a body in this slice, and from `ball_total` on the solids."},
    BufferRow{"touch_counts", GL_R32UI, Per::toucher, each(1), Keep::scratch,
        "At how many planes the ball or the solid may touch bodies."},
    BufferRow{"touches", GL_RGBA32F, Per::toucher, of_touches, Keep::scratch,
        "A `Touch` for each of those."},
    BufferRow{"touch_loads", GL_RGBA32F, Per::toucher, of_touches, Keep::hashed,
        "A `TouchLoad` for each."},
    BufferRow{"manifold_records", GL_RG32F, Per::recorded_manifold, each(1), Keep::unhashed,
        "The normal impulse and the friction that a manifold gave in the last slice."},
    BufferRow{"touch_records", GL_RG32F, Per::recorded_toucher, {layout::flat_touches, layout::solid_touches}, Keep::unhashed,
        "The same for each touch."},
    BufferRow{"touchers", GL_R32UI, Per::toucher, each(1), Keep::scratch,
        "The balls that are awake and have a touch, in no fixed order. The solids follow from `ball_total` on."},

    // The solver of the bodies
    BufferRow{"rigid_free_motions", GL_RGBA32F, Per::rigid, twist, Keep::scratch,
        "What the motion would be in this substep without its contacts and joints."},
    BufferRow{"rigid_shares", GL_R32UI, Per::rigid_node, each(1), Keep::scratch,
        "How many touches and manifolds with no colour share the body, or the corner of a solid."},
    BufferRow{"shared_bodies", GL_R32UI, Per::rigid, each(1), Keep::scratch,
        "The bodies that have any, in no fixed order."},
    BufferRow{"rigid_sums", GL_R32UI, Per::rigid, each(layout::rigid_sum_words), Keep::scratch,
        "What those are about to give the body, as integers. It is all zeros between passes."},
    BufferRow{"rigid_totals", GL_RGBA32F, Per::rigid, {2, 4}, Keep::scratch,
        "What they have given it in this substep, and then what the balls that it carries have."},
    BufferRow{"joint_laws", GL_RGBA32F, Per::rigid_plan, each(1), Keep::fixed,
        "For each joint: a `JointLaw`."},
    BufferRow{"joint_loads", GL_RGBA32F, Per::rigid_plan, each(1), Keep::hashed,
        "For each joint: a `JointLoad`."},
    BufferRow{"joint_colour_ends", GL_R32UI, Per::rigid_plan, each(4), Keep::fixed,
        "Where each of the joints' small colours ends."},
    BufferRow{"rigid_carriers", GL_RGBA32UI, Per::rigid_plan, each(1), Keep::fixed,
        "For each body that carries balls: the body, where its list starts, and that list's length."},
    BufferRow{"rigid_carried", GL_RGBA32F, Per::rigid_plan, each(1), Keep::fixed,
        "For each carried ball: its place in its body's frame, and its id."},
    BufferRow{"rigid_ties", GL_R32UI, Per::rigid_plan, each(4), Keep::fixed,
        "For each ball: 1 + the body that it passes through, or 0. The last stands for all the rest."},
};
// clang-format on

}  // namespace buffer_table

/// A row of the table. A string literal converts to one at compile time, so a misspelt name does not build.
struct BufferName {
    consteval BufferName(const char* name) {
        while (std::string_view(buffer_table::rows.at(index).name) != name) ++index;
    }

    std::size_t index = 0;
};

}  // namespace sunaba
