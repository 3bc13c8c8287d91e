// One iteration over a batch of distance constraints. A link with a stiffness is compliant, as in Macklin's
// XPBD, so its stiffness does not depend on the iterations.
#pragma reads colour_ends positions ties link_ends link_laws
#pragma writes moves link_loads corrections
#pragma variant JACOBI  // only works the correction out; average.comp then makes it
#include "world/links/batch.glsl"
#include "world/links/link.glsl"

uniform usamplerBuffer ties;
layout(rgba32f) uniform BATCH_COHERENT imageBuffer moves_rw;
layout(rgba32f) uniform imageBuffer link_loads_rw;  // here xyz are the step's corrections so far, in kg m
layout(rgba32f) uniform writeonly imageBuffer corrections_rw;  // w: 1 for a bone, and 2 more for a spring
uniform float elapsed;
uniform bool is_first;
uniform bool is_last;

void solve(uint index) {
    Link link = link_at(index, elapsed);
    ivec2 ends = ivec2(link.ends);
    vec4 load = imageLoad(link_loads_rw, int(index));
    vec4 a = imageLoad(moves_rw, ends.x);
    vec4 b = imageLoad(moves_rw, ends.y);
    // A bone's joint leads, and only its tip follows.
    vec2 inverse_masses = vec2(link.is_bone ? 0.0 : a.w, b.w);
    float both = inverse_masses.x + inverse_masses.y;
    vec3 correction = vec3(0);

    if (load.w != link_gone && both > 0.0) {
        vec3 span = span_between(link.ends) + (b.xyz - a.xyz);
        vec3 direction = direction_of(span);
        vec3 stretch = span - direction * link.rest;
        vec3 so_far = is_first ? vec3(0) : along(link, direction, load.xyz);
        vec3 force = link.stiffness * stretch +
                     link.damping * (along(link, direction, b.xyz - a.xyz) / substep - direction * link.rest_rate);
        // Under Jacobi's method a spring sees only its share of each end's mass, and its correction is then made
        // in full. An average would change its stiffness.
        vec2 sharers = JACOBI == 1 ? vec2(texelFetch(ties, ends.x).y, texelFetch(ties, ends.y).y) : vec2(1);
        float give = dot(inverse_masses, sharers) * substep * (substep * link.stiffness + link.damping);
        correction = link.stiffness < 0.0 ? stretch / both : (force * substep * substep - so_far) / (1.0 + give);
        vec3 total = so_far + correction * (link.stiffness < 0.0 ? dot(inverse_masses, 1.0 / sharers) / both : 1.0);
        imageStore(link_loads_rw, int(index),
                   vec4(total, is_last ? tension_or_gone(link, direction, total / (substep * substep)) : 0.0));
    }
#if JACOBI
    imageStore(corrections_rw, int(index), vec4(correction, float(link.is_bone) + 2.0 * float(link.stiffness >= 0.0)));
#else
    if (inverse_masses.x > 0.0) imageStore(moves_rw, ends.x, a + vec4(correction * a.w, 0));
    if (inverse_masses.y > 0.0) imageStore(moves_rw, ends.y, b - vec4(correction * b.w, 0));
#endif
}
