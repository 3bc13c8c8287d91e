// Three vertices for each triangle of each body's skin. src/render/skins.cpp lays them out.
#pragma reads rigid_traits rigid_poses rigid_motions rigid_statuses rigid_travels rigid_grips skins patches looks
#include "render/ramp.glsl"
#include "render/rigid_look.glsl"
#include "render/shown_body.glsl"
#include "shared/noise.glsl"

uniform samplerBuffer skins;
uniform usamplerBuffer patches;  // a body, and the first texel of 12 of its triangles
uniform samplerBuffer rigid_grips;

flat out vec4 paint;  // w is how much its edges show
out vec2 band;        // m: across the band, and half its width
#if SPHERES
out vec3 normal;
out vec3 from_eye;
out vec3 creases;  // each is 0 along one side, if that is a crease
#else
out vec2 place;       // pixels from the start of a side, along it and outwards
flat out float side;  // its length, or negative inside the body
#endif

vec3 colour_of(uint body) {
    uint own = look_of(body).paint;
    if (!is_free(body)) return painted(own, fixed_colour);
    if (view.colour_by == view_colour_by_speed) return ramp_colour(sqrt(length(motion_of(body).linear) / usual_speed));
    if (view.colour_by == view_colour_by_sleep) return is_asleep(rigid_status_of(body)) ? vec3(0.3, 0.42, 0.72) : vec3(0.9, 0.7, 0.4);
    return painted(own, ramp_colour(view.colour_by == view_colour_by_id ? float(body) / float(rigid_total) : 0.65 + 0.3 * white_noise(0U, body)));
}

void main() {
    uvec2 entry = texelFetch(patches, gl_VertexID / 36).xy;
    uint body = entry.x;
    int at = int(entry.y) + 2 * (gl_VertexID % 36);
    mat2x4 vertex = mat2x4(texelFetch(skins, at), texelFetch(skins, at + 1));
    RigidLook look = look_of(body);
    vec3 centre = shown_centre(body);
    mat3 turn = matrix_of(shown_turn(body));
    float pixel = depth_of(centre) / focal_pixels;
    vec3 colour = mix(colour_of(body), vec3(1), texelFetch(rigid_grips, 4 * int(body)).w > 0.0 ? 0.25 : 0.0);
    paint = vec4(colour, smoothstep(2.0, 12.0, look.thickness / abs(pixel)));
    bool shown = is_present(rigid_status_of(body)) && !is_hidden(look.paint);
#if SPHERES
    vec3 own = vertex[0].xyz;
    int corner = gl_VertexID % 3;
    mat3x4 corners;
    for (int i = 0; i < 3; ++i) corners[i] = texelFetch(skins, at + 2 * (i - corner));
    from_eye = centre + turn * own - eye;
    vec3 facing = turn * cross(corners[1].xyz - corners[0].xyz, corners[2].xyz - corners[0].xyz);
    bool is_back = dot(facing, centre + turn * corners[0].xyz - eye) > 0.0;
    shown = shown && !(is_back && look.is_closed);
    normal = turn * vertex[1].xyz * (is_back ? -1.0 : 1.0);
    creases = max(vec3(equal(ivec3(corner), ivec3(0, 1, 2))), 1.0 - vec3(corners[0].w, corners[1].w, corners[2].w));
    vec4 position = vec4(vec2(dot(from_eye, right), dot(from_eye, up)) * focal_pixels * 2.0 / view_pixels, 0, dot(from_eye, forward));
#else
    vec2 span = vertex[0].zw - vertex[0].xy;
    vec2 heading = span / max(length(span), 1e-30);
    side = vertex[1].z > 0.0 ? length(span) / pixel : -1.0;
    place = mix(vec2(-0.5, -1.8), vec2(side + 0.5, 0.8), vertex[1].xy);
    vec3 own = vec3(vertex[0].xy + (heading * place.x + vec2(heading.y, -heading.x) * place.y) * pixel, 0);
    vec4 position = vec4(project(centre + turn * own), 0, 1);
#endif
    band = vec2(own.x, look.band);
    gl_Position = shown ? position : off_screen;
}
