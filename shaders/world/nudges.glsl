// Leftover contacts share balls, so their changes of motion are summed apart and added afterwards. The
// sums are integers, whose order does not matter: six for each ball, with spin as a surface speed.
layout(r32i) uniform iimageBuffer nudges_rw;
uniform float nudge_unit;  // m/s
