// Liquid foams where it is churned and has air near it, and the foam then bursts. It is only drawn.
#include "world/liquid/drops.glsl"

const float churn_units = 1048576.0;

// A ring round the particle, which its neighbours fill to about 1 unless it is at the surface.
float ring_at(float closeness) {
    float root = closeness * (1.0 - closeness);
    return root * root / (SPHERES == 1 ? 1.407 : 0.776);
}

// `churn` has the sum of the rings times the neighbours' slips, and that of the rings.
Drop frothed(Drop drop, vec2 churn, float substeps) {
    // It takes about the speed of a fall through one spacing to fold air in.
    float fall = max(sqrt(length(world.gravity) * liquid_spacing), 0.05 * liquid_speed) * substep / liquid_spacing + 1e-20;
    float air = mix(1.0, 0.06, smoothstep(0.7, 0.92, churn.y));
    float falls = substeps * fall;
    drop.foam = min(drop.foam * exp(-0.12 * falls) + 0.45 * falls * air * smoothstep(0.6, 2.5, churn.x / fall), 1.0);
    return drop;
}
