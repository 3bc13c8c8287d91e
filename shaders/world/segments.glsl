// Solid links. A thing's number counts the balls, then the colliders, and then these. The lists of balls
// go on that far, so that a segment can lie in the grid like a ball.
#pragma variant LINKS  // the world has links or groups; one that has none pays nothing for them
#include "world/world.glsl"

uniform usamplerBuffer segments;

struct Segment {
    uvec2 ends;
    uint link;
    float radius;
};

uint first_segment() {
    return ball_total + collider_total;
}

bool is_segment(uint thing) {
    return LINKS == 1 && thing >= first_segment();
}

Segment segment_at(uint thing) {
    uvec4 texel = texelFetch(segments, int(max(thing, first_segment()) - first_segment()));
    return Segment(texel.xy, texel.z, uintBitsToFloat(texel.w));
}

// For a kernel that runs once for each ball and then for each segment. False past the last.
bool take_from_grid(uint index, out uint thing) {
    thing = LINKS == 0 || index < ball_total ? index : index + collider_total;
    return index < ball_total + segment_total;
}

// Whether the two may meet in this tick. Call after bin.comp.
bool reaches_segment(uint ball, uint thing) {
    uvec2 ends = segment_at(thing).ends;
    vec3 start = texelFetch(positions, int(ends.x)).xyz;
    vec3 to_ball = spatial(texelFetch(positions, int(ball)).xyz - start);
    vec3 span = spatial(texelFetch(positions, int(ends.y)).xyz - start);
    float reach = texelFetch(moves, int(ball)).w + texelFetch(positions, int(thing)).w;
    return distance(to_ball, span * nearest_share(to_ball, span)) < reach;
}
