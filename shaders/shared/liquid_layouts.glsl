// What the host and the kernels both know of liquid. Like layouts.glsl, this is compiled as GLSL and as C++.

/// How far a particle feels its neighbours in 2D and in 3D, in spacings. Any less, and liquid under pressure jams.
const float flat_support = 2.7F;
const float solid_support = 2.3F;
/// Beyond this share of that, a neighbour weighs too little to be worth listing.
const float listed_share = 0.96F;
/// The texels of a list of neighbours, which have four each. At rest there are about 20 and 45.
const int flat_list_texels = 9;
const int solid_list_texels = 16;
/// The lists of this many balls are interleaved.
const uint lists_a_block = 8U;
/// The liquid's grid has rows along x, as thick as a list reaches. It cuts that much of a row into this many cells.
const int cells_a_reach_bits = 2;
const int cells_a_reach = 1 << cells_a_reach_bits;
/// The cells of a row that one list may draw on. The grid repeats its first ones after its end.
const int longest_run = 2 * cells_a_reach + 1;

/// Eddies smaller than a particle act as a viscosity of this share of the spacing times the speed of a slip.
const float eddy_share = 0.05F;

// A thing's film says how it meets liquid, and how it sticks. See shaders/world/film.glsl.
/// In w, for a thing that liquid cannot enter.
const float film_watertight = -2.0F;
/// A free ball up to this radius, in spacings, is a grain that liquid flows round and between.
const float largest_porous = 0.75F;
