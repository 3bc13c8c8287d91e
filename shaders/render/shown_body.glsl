#include "render/world_view.glsl"
#include "world/rigid/body.glsl"

uniform samplerBuffer rigid_travels;

vec3 shown_centre(uint body) {
    return centre_of(body) - FETCH_TWIST(rigid_travels, body).linear * lag;
}

vec4 shown_turn(uint body) {
    return turned(quaternion_of(body), -FETCH_TWIST(rigid_travels, body).angular * lag);
}
