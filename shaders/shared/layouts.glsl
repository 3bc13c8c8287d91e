// What the buffers hold. This file is compiled as GLSL and as C++ (see src/gpu/layouts.hpp), so it has
// no vec3 and no bool, whose sizes differ between the two.

/// What a grain of sand keeps for good. Where it is now is a vec2 offset in a second buffer.
struct Grain {
    vec2 rest;
    float radius;
    uint colour;  // its colour noise, as packUnorm4x8
};

/// One pointer's travel in one tick: a row of pushes, the last of them at `end`.
struct Stroke {
    vec2 end;
    vec2 heading;  // unit length
    float stride;  // the distance between pushes; positive
    float radius;
    uint pushes;
    uint unused;
};

const uint max_strokes = 64U;

/// One of the three balls, or the white one. No w is used.
struct Ball {
    vec4 position;     // held + accumulator
    vec4 held;         // for the white ball, its place on its path
    vec4 accumulator;  // for the white ball, how far a hand has taken it off its path
    float flash;       // 1 on a push, then fading
    uint pushes;       // since tick 0
    vec2 unused;
};

const uint ball_count = 4U;
const uint white_ball = 0U;

/// A fixed obstacle of the world.
struct Collider {
    vec4 a;      // a plane's point, a box's centre, or a capsule's first end and radius
    vec4 b;      // a plane's unit normal, half a box's size, or a capsule's second end and radius
    vec4 shape;  // x is one of the three below
};

const float shape_plane = 0.0F;
const float shape_capsule = 1.0F;
const float shape_box = 2.0F;

/// Balls this near, as a share of their radii, are paired before they touch.
const float skin = 0.05F;
const int max_colours = 24;

// Places in the world's buffer of counters. The colours have one more, for the leftovers.
const int counter_levels = 0;
const int counter_pairs = 1;
const int counter_colour_sizes = 2;
const int counter_colour_starts = counter_colour_sizes + max_colours + 1;
const int counter_total = counter_colour_starts + max_colours + 1;

// Places in its buffer of indirect dispatches, each a uvec4 whose w is the number of invocations.
const int launch_pairs = 0;
const int launch_nudges = 1;
const int launch_colours = 2;
const int launch_total = launch_colours + max_colours + 1;

// Places in its buffer of faults, which stay set until a reset.
const int fault_pairs = 0;  // the most pairs that did not fit
const int fault_crowd = 1;
const int fault_blow_up = 2;
const int fault_total = 4;

// The passes over the contacts.
const uint pass_warm_start = 0U;
const uint pass_bounce = 1U;
const uint pass_push = 2U;
const uint pass_relax = 3U;
