// What the world's buffers hold. Like layouts.glsl, this is compiled as GLSL and as C++.

/// An obstacle as it stands between two ticks. `a` and `b` are in its own frame, whose origin is the pivot.
struct Collider {
    vec4 a;         // a plane's point, a box's centre, or a capsule's first end and radius
    vec4 b;         // a plane's unit normal, half a box's size, or a capsule's second end and radius
    vec4 pivot;     // w is one of the shapes below
    vec4 turn;      // a quaternion
    vec4 velocity;  // of the pivot
    vec4 spin;
};

const float shape_plane = 0.0F;
const float shape_capsule = 1.0F;
const float shape_box = 2.0F;
const float shape_hollow = 3.0F;  // all that is outside a capsule

/// Each axis is cut into this many slabs, for finding the colliders near a ball.
const int slab_total = 64;

// A ball's status. Above these flags it counts the ticks for which the ball has been still, and slow.
const uint status_present = 1U;
const uint status_asleep = 2U;
const uint status_sleepless = 4U;
const uint status_waking = 8U;  // with status_asleep: a search has woken it, which counts once the search has fitted
const uint status_flags = 15U;
const uint status_still_shift = 4U;
const uint status_slow_shift = 18U;
const uint status_most_ticks = 16383U;

// What a pointer does to the balls in this tick.
const float pointer_idle = 0.0F;
const float pointer_pushes = 1.0F;
const float pointer_seizes = 2.0F;
const float pointer_holds = 3.0F;
const float pointer_erases = 4.0F;
const float pointer_seizes_pins = 5.0F;

/// The most balls that try to enter in one tick.
const uint max_births = 1024U;

/// A ball that finds more pairs than this is in a crowd, whose work would grow with the square of its size.
const uint max_neighbours = 1024U;

/// Contacts are listed in groups. The colours of those between balls come first, and then these.
const uint max_colours = 16U;
const uint group_colliders = max_colours;      // each ball's contacts lie together, in the colliders' order
const uint group_overflow = max_colours + 1U;  // those that got no colour
const uint group_solids = max_colours + 2U;    // those of a solid link or a face, which need no colour
const uint group_dormant_solids = max_colours + 3U;
const uint group_dormant = max_colours + 4U;  // the others whose balls sleep
const uint group_total = max_colours + 5U;
/// In place of a colour, for a pair that is still waiting for one.
const uint colour_pending = group_total;

/// A contact's key is a uvec2 of its two things. The first has its colour or group above it, and this bit.
const uint key_colour_shift = 26U;
const uint key_thing_mask = (1U << key_colour_shift) - 1U;
const uint key_dormant = 1U << 31U;

// Places in the buffer of counters, which each slice of a tick starts from zero. Levels are a bit for each level
// of the grid.
const int counter_levels = 0;
const int counter_moving_levels = 1;
const int counter_sleeping_levels = 2;
const int counter_foreign_levels = 3;  // those with anything that is not of the largest group
const int counter_wake_all = 4;
const int counter_some_sleep = 5;
const int counter_some_move = 6;
const int counter_brisk = 7;      // not 0 if a ball may soon be fast
const int counter_searching = 8;  // not 0 if this slice makes a new list
const int counter_awake = 9;
const int counter_pairs = 10;
const int counter_fast = 11;  // not 0 if a ball may pass a neighbour in this slice
const int counter_hits = 12;
const int counter_uncoloured = 13;
const int counter_overflowing = 14;
const int counter_dry_levels = 15;         // those with anything but liquid
const int counter_watertight_levels = 16;  // those with anything that liquid cannot enter
const int counter_listing = 17;            // not 0 if this slice makes new lists of the liquid's neighbours
const int counter_total = 18;

/// A group's contacts are sorted into this many zones by their first ball's id. Each core then keeps to its own balls
/// from colour to colour, and finds them in its cache.
const int zone_total = 64;

/// What is known of each level of the grid: its greatest reach, and the lowest and the highest cell in use.
const int extent_words = 7;
const int level_total = 32;

// Places in the buffer of indirect dispatches, each a uvec4 whose w is the number of invocations. The first ones
// are empty in a slice that keeps its list.
const int launch_search_all = 0;    // every ball and solid
const int launch_mark_reached = 1;  // the same, if some sleep and some move
const int launch_search_awake = 2;  // the awake balls and the solids
const int launch_fast_pairs = 3;    // the pairs found so far, if any is fast
const int launch_find_colliders = 4;
const int launch_solid_colliders = 5;
const int launch_old_contacts = 6;
const int launch_pairs = 7;
const int launch_uncoloured = 8;
// These last as long as the list.
const int launch_awake = 9;          // pinned balls too
const int launch_live_contacts = 10;  // the list's start, without the dormant contacts
const int launch_overflowing = 11;   // the balls that have contacts with no colour
const int launch_groups = 12;
// And these stand through a stall too.
const int launch_contacts = launch_groups + int(group_total);
const int launch_draw_contacts = launch_contacts + 1;  // an indirect draw, of a quad for each contact
const int launch_ranges = launch_draw_contacts + 1;    // no launch, but each group's start and size
const int launch_total = launch_ranges + int(group_total);

// What plan.comp follows.
const uint stage_checked = 0U;
const uint stage_listed_awake = 1U;
const uint stage_searched_once = 2U;
const uint stage_predicted_hits = 3U;
const uint stage_found_all = 4U;
const uint stage_carried = 5U;

// Places in the report to the host. The first two stay set until a reset.
const int report_crowd = 0;
const int report_blow_up = 1;
const int report_stalled_slice = 2;  // 1 + the slice in which the world stands still until the host acts, or 0
const int report_stalled_tick = 3;
const int report_pairs = 4;
const int report_moving = 5;  // 0 if no ball was both awake and free
const int report_brisk = 6;
const int report_stale = 7;  // not 0 if the next slice must make a new list
const int report_searches = 8;  // so far, for the benchmark
const int report_rigid_pairs = 9;  // the most that a slice has had
const int report_total = 10;

// The passes of the constraint solver over the contacts.
const uint pass_warm_start = 0U;
const uint pass_bounce = 1U;
const uint pass_push = 2U;
const uint pass_relax = 3U;

// The sums for the plots. Each of the groups leaves three vec4; the histogram follows them.
const int monitor_groups = 64;
const int histogram_bins = 32;

/// Set in a ball's count of overflow contacts if it also has one with a solid.
const uint overflow_has_solids = 1U << 31U;
/// Of a `Manifold`.
const int manifold_texels = 3;

// A ball's tie is a uvec4: its first place in the list of neighbours, how many it has, its group, and these.
const uint tie_locked = 1U;  // it does not spin
const uint tie_on_face = 2U;
const uint tie_rig_shift = 8U;  // 1 + its rig, or 0

/// A link's load is its impulse on its first ball, and in w its tension in N, or this once it is gone.
const float link_gone = -1e37F;

/// A cord has two texels of its own, and then one for each ball that it could have.
const int cord_balls = 8;
const int cord_texels = 2 + cord_balls;

/// A paint is 0 for a thing that the palette colours, or this and 0xRRGGBB, or hides the thing.
const uint paint_coloured = 1U << 24U;
const uint paint_hidden = 2U << 24U;
const uint paint_closes_gaps = 4U << 24U;

/// How a rig stands: a turn about its pivot, and then a shift.
struct Pose {
    vec4 pivot;
    vec4 turn;  // a quaternion
    vec4 shift;
};

// What a hinge turns about.
const uint axis_none = 0U;
const uint axis_fixed = 1U;
const uint axis_from_pivot = 2U;
const uint axis_from_a = 3U;

/// A trail is a ring of the places of this many ticks.
const uint trail_length = 1024U;
