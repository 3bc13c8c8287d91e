// This tick's pointers.
#include "shared/layouts.glsl"

layout(std140) uniform Strokes { Stroke strokes[max_strokes]; };
uniform uint stroke_count;
