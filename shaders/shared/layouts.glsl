// What the buffers hold. This file is compiled as GLSL and as C++ (see src/gpu/layouts.hpp), so it has
// no vec3 and no bool, whose sizes differ between the two.

/// What a grain of sand keeps for good. Where it is now is a vec2 offset in a second buffer.
struct Grain {
    vec2 rest;
    float radius;
    uint colour;  // as packUnorm4x8: its colour noise, or with no alpha a picture's colour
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
/// Along each side of the grid that says which strokes are near.
const uint stroke_cells = 64U;

/// One of the three balls, or the white one. No w is used.
struct Ball {
    vec4 position;     // held + accumulator
    vec4 held;         // for the white ball, its place on its path
    vec4 accumulator;  // for the white ball, how far a pointer has taken it off its path
    float flash;       // 1 on a push, then fading
    uint pushes;       // since tick 0
    vec2 unused;
};

const uint ball_count = 4U;
const uint white_ball = 0U;
