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

/// Contacts are listed by colour. Two more groups follow the colours: the overflow contacts, then the dormant.
const int max_colours = 24;
const int max_groups = max_colours + 2;
/// Set in the colour of a contact whose balls sleep.
const uint dormant_bit = 256U;
/// The integers that a ball's overflow contacts sum up: velocity, spin, shift, a count, whose turn it is.
const int jacobi_words = 11;

// Places in the buffer of counters. Levels are a bit for each level of the grid.
const int counter_levels = 0;
const int counter_moving_levels = 1;
const int counter_sleeping_levels = 2;
const int counter_wake_all = 3;
const int counter_awake = 4;
const int counter_pairs = 5;
const int counter_hits = 6;
const int counter_foreign_levels = 7; // those with anything that is not of the largest group
const int counter_fast = 8;           // not 0 if a ball may pass a neighbour in this tick
const int counter_uncoloured = 9;
const int counter_group_sizes = 10;
const int counter_group_starts = counter_group_sizes + max_groups;
const int counter_total = counter_group_starts + max_groups;

// Places in the buffer of indirect dispatches, each a uvec4 whose w is the number of invocations.
const int launch_awake = 0;           // pinned balls too
const int launch_mark_reached = 1;    // every ball and segment, if some sleep and some move
const int launch_pairs = 2;           // those found so far
const int launch_keep = 3;            // last tick's contacts, if any ball sleeps
const int launch_contacts = 4;        // the finished list
const int launch_live_contacts = 5;   // its start, without the dormant ones
const int launch_jacobi = 6;          // the awake balls, if there are overflow contacts
const int launch_draw_contacts = 7;   // an indirect draw, of a quad for each contact
const int launch_search_all = 8;      // every ball and segment, unless this is a second search that nothing asked for
const int launch_search_awake = 9;    // the same for the awake balls and the segments
const int launch_fast_pairs = 10;     // the pairs, if any is fast
const int launch_uncoloured = 11;
const int launch_groups = 12;
const int launch_total = launch_groups + max_groups;

// How far the broad phase has got, for plan.comp.
const uint stage_first_search = 0U;
const uint stage_between_searches = 1U;
const uint stage_second_search = 2U;
const uint stage_tallied = 3U;

// Places in the report to the host. The first three stay set until a reset.
const int report_lost_pairs = 0;  // the most pairs that did not fit
const int report_crowd = 1;
const int report_blow_up = 2;
const int report_pairs = 3;
const int report_moving = 4;  // 0 if no ball was both awake and free
const int report_total = 5;

// The passes of the constraint solver over the contacts.
const uint pass_warm_start = 0U;
const uint pass_bounce = 1U;
const uint pass_push = 2U;
const uint pass_relax = 3U;

// The sums for the plots. Each of the groups leaves three vec4; the histogram follows them.
const int monitor_groups = 64;
const int histogram_bins = 32;

// A ball's tie is a uvec4: its first place in the list of neighbours, how many it has, its group, and these.
const uint tie_locked = 1U;  // it does not spin
const uint tie_on_face = 2U;
const uint tie_rig_shift = 8U;  // 1 + its rig, or 0

/// A link's load is its impulse on its first ball, and in w its tension in N, or this once it is gone.
const float link_gone = -1e37F;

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
