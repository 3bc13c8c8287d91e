// An island is a group of balls and bodies that are paired or linked, directly or through others. It sleeps and wakes
// as one, so nothing ever leans on a sleeper. The islands are trees, in which each member names one of a lower id.
// Whatever order they are built in, each root is its island's lowest id. Every turn of a loop over them
// goes to a lower id, which bounds it, and each walk halves the path for the next.
layout(r32ui) uniform coherent uimageBuffer islands_rw;

uint root_of(uint ball) {
    for (uint parent = imageLoad(islands_rw, int(ball)).x; parent != ball;) {
        uint grandparent = imageLoad(islands_rw, int(parent)).x;
        if (grandparent != parent) imageAtomicMin(islands_rw, int(ball), grandparent);
        ball = parent;
        parent = grandparent;
    }
    return ball;
}

void join(uint a, uint b) {
    for (uvec2 roots = uvec2(root_of(a), root_of(b)); roots.x != roots.y;) {
        uint low = min(roots.x, roots.y);
        uint high = max(roots.x, roots.y);
        uint parent = imageAtomicCompSwap(islands_rw, int(high), high, low);
        roots = uvec2(low, parent == high ? low : root_of(parent));
    }
}
