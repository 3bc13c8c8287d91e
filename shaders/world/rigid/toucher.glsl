// A toucher is a ball or a solid, as the bodies meet it: a few planes, each carried by a body. Its number counts the
// balls, and then the solids. A kernel for the solids has the variant SOLIDS.
#pragma variant SOLIDS
#include "world/rigid/body.glsl"
#include "world/ties.glsl"

uniform samplerBuffer touches;
uniform usamplerBuffer touch_counts;

const int most_touches = SPHERES == 1 ? solid_touches : flat_touches;

struct Touch {
    uint body;
    vec3 point;   // in the body's own frame. The plane lies `radius` beyond it
    float radius;
    vec3 normal;  // towards the toucher
    bool turns;   // the normal is in the body's frame. That of a round part stays as it is in the world's
    vec2 weights;  // of a solid's second and third corner
    float gap;    // at the slice's start
};

// What a touch has given its toucher in this substep.
struct TouchLoad {
    uint body;
    vec3 normal;
    float load;
    vec3 friction;
    vec3 rolling;
    float gap;
    float prop;  // along the normal too, but the body does not feel it yet
};

int first_texel_of(uint toucher, int index) {
    return (int(toucher) * most_touches + index) * touch_texels;
}

uint thing_of(uint toucher) {
    return SOLIDS == 1 ? toucher + collider_total : toucher;
}

uvec3 party_of_toucher(uint toucher) {
    return SOLIDS == 1 ? solid_at(thing_of(toucher)).balls : uvec3(toucher);
}

// The ball that stands for its island and its sleep.
uint ball_of_toucher(uint toucher) {
    return SOLIDS == 1 ? ball_for(thing_of(toucher)) : toucher;
}

vec3 weights_of(Touch touch) {
    return SOLIDS == 1 ? vec3(1.0 - touch.weights.x - touch.weights.y, touch.weights) : vec3(1, 0, 0);
}

uniform usamplerBuffer near_touchers;

// For a kernel that runs once for each ball, or each solid, that is near a body. False past the last.
bool take_near_toucher(uint index, out uint toucher) {
    bool has_one = index < size_of_launch(launch_near_touchers + SOLIDS);
    toucher = has_one ? texelFetch(near_touchers, int(index + uint(SOLIDS) * ball_total)).x : 0U;
    return has_one;
}

int touch_count_of(uint toucher) {
    return int(texelFetch(touch_counts, int(toucher)).x);
}

Touch touch_at(uint toucher, int index) {
    vec4 point = texelFetch(touches, first_texel_of(toucher, index));
    vec4 normal = texelFetch(touches, first_texel_of(toucher, index) + 1);
    vec4 rest = texelFetch(touches, first_texel_of(toucher, index) + 2);
    return Touch(uint(normal.w), spatial(point.xyz), point.w, spatial(normal.xyz), rest.w > 0.0, rest.xy, rest.z);
}

vec3 normal_of(Touch touch) {
    return touch.turns ? turn_of(touch.body) * touch.normal : touch.normal;
}
