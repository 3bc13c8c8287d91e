// The spring and the damper of a penalty contact. On auto, each contact has its own: one stiffness cannot
// both hold up a boulder and leave a grain calm.
#include "world/contact.glsl"

float lighter_mass(Contact c) {
    return 1.0 / max(c.a.inverse_mass, c.b.inverse_mass);
}

float stiffness(Contact c) {
    return stiffness_per_kg > 0.0 ? stiffness_per_kg * lighter_mass(c) : world.stiffness;
}

// On auto, that with which the two part at about their restitution.
float damping(Contact c) {
    float decay = -log(max(c.material.w, 0.1));
    float ratio = decay / length(vec2(3.14159265, decay));
    float wanted = 2.0 * ratio * sqrt(stiffness(c)) * inversesqrt(inverse_mass(c));
    return damping_is_automatic != 0U ? min(wanted, 0.5 * lighter_mass(c) / substep) : world.damping;
}
