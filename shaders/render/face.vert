// Three vertices for each face.
#pragma reads positions statuses travels goals link_loads faces normals paints
#include "render/face.glsl"
#include "render/paint.glsl"
#include "render/world_view.glsl"

uniform isamplerBuffer normals;
uniform samplerBuffer goals;

out vec3 normal;
out vec3 from_eye;
out float shade;
flat out vec3 face_normal;
flat out uint paint;

void main() {
    int face = gl_VertexID / 3;
    uvec4 corners = texelFetch(faces, 2 * face);
    int id = int(corners[gl_VertexID % 3]);
    vec3 place = shown_ball(uint(id)).xyz;
    face_normal = normal_of(face);
    normal = vec3(texelFetch(normals, 3 * id).x, texelFetch(normals, 3 * id + 1).x, texelFetch(normals, 3 * id + 2).x) / normal_units;
    float given = uintBitsToFloat(corners.w);
    // Where faces wind both ways, or fold flat, their sum says nothing. A soft body also keeps its creases.
    bool is_smooth = dot(normal, face_normal) > max(0.3, given < 0.0 ? 0.85 * length(normal) : 0.0);
    normal = is_smooth ? normalize(normal) : face_normal;
    from_eye = SPHERES == 1 ? place - eye : forward;
    // By weight it is pale where it is firm, and only what is nearly free is dark.
    float weight = abs(texelFetch(goals, id).w);
    shade = given >= 0.0 ? given : 0.72 * (1.0 - smoothstep(0.6, 0.95, weight / (21.0 - 20.0 * weight)));

    paint = paint_of(ball_total + collider_total + link_total + uint(face));
    float depth = depth_of(place);
    vec2 across = vec2(dot(place - eye, right), dot(place - eye, up)) * focal_pixels * 2.0 / view_pixels;
    gl_Position = is_whole(face) && !is_hidden(paint) ? vec4(across, 0, depth) : off_screen;
}
