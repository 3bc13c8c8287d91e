// For a kernel that gives a body all that many contacts, or its carried balls, have summed up.
#include "world/rigid/solve/laws.glsl"

layout(rgba32f) uniform imageBuffer rigid_motions_rw;
layout(rgba32f) uniform imageBuffer rigid_free_motions_rw;
// For each body: the last total of its shared contacts, and then that of its carried balls.
layout(rgba32f) uniform imageBuffer rigid_totals_rw;

// A bounce gives only what is new, and changes the free motion too. The other passes give their totals, aimed as the
// body now stands, and it gets what those add to the last.
void give_body(uint body, uint which_total, Twist wrench) {
    Rigid rigid = READ_RIGID(imageLoad, rigid_motions_rw, body);
    uint place = 2U * body + which_total;
    if (pass == pass_bounce) {
        Rigid free = Rigid(LOAD_TWIST(rigid_free_motions_rw, body), rigid.inverse_mass, rigid.inverse_inertia);
        apply(free, wrench, 1.0);
        STORE_TWIST(rigid_free_motions_rw, body, free.motion, 0)
    } else {
        Twist total = wrench;
        if (pass != pass_warm_start) wrench = sum(total, LOAD_TWIST(rigid_totals_rw, place), -1.0);
        STORE_TWIST(rigid_totals_rw, place, total, 0)
    }
    apply(rigid, wrench, 1.0);
    STORE_TWIST(rigid_motions_rw, body, rigid.motion, rigid.inverse_mass)
}
