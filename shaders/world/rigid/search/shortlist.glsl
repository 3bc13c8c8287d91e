// The few touches that matter most to one toucher, most urgent first. The order in which bodies come does not count.
#include "world/rigid/toucher.glsl"

struct Candidate {
    Touch touch;
    float urgency;  // m; the least that the gap will be
};

struct Shortlist {
    Candidate items[most_touches];
};

const Candidate no_candidate = Candidate(Touch(no_body, vec3(0), 0.0, vec3(0), false, vec2(0), 0.0), 1e30);

Shortlist empty_shortlist() {
    Shortlist list;
    for (int i = 0; i < most_touches; ++i) list.items[i] = no_candidate;
    return list;
}

// Each index is a constant once the loop is unrolled, so the list stays in registers.
void add_to(inout Shortlist list, Candidate next) {
    for (int i = 0; i < most_touches; ++i) {
        Candidate here = list.items[i];
        bool goes_here = next.urgency < here.urgency || (next.urgency == here.urgency && next.touch.body < here.touch.body);
        if (goes_here) list.items[i] = next;
        if (goes_here) next = here;
    }
}

// A point that lies behind a nearer plane of the same body is only a seam, or is reached after that plane.
bool hides(Candidate nearer, Candidate other, float tolerance) {
    return nearer.touch.turns && other.touch.turns && nearer.touch.gap <= other.touch.gap && nearer.touch.weights == other.touch.weights &&
           dot(other.touch.point - nearer.touch.point, nearer.touch.normal) <= tolerance;
}

// For a list of one body's touches.
void add_unless_hidden(inout Shortlist list, Candidate next, float tolerance) {
    bool is_hidden = false;
    for (int i = 0; i < most_touches; ++i) is_hidden = is_hidden || hides(list.items[i], next, tolerance);
    if (is_hidden) return;
    for (int i = 0; i < most_touches; ++i) {
        if (hides(next, list.items[i], tolerance)) list.items[i] = no_candidate;
    }
    add_to(list, next);
}
