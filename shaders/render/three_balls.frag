// One camera's view of the three balls, traced for each pixel: a floor with shadows, the four spheres,
// and a line from each coloured ball to its held position.
#pragma reads balls
#include "three_balls/balls.glsl"

layout(std140) uniform Balls { Ball balls[ball_count]; };

uniform vec3 eye;
uniform vec3 right;
uniform vec3 up;
uniform vec3 forward;
uniform float focal_pixels;
uniform vec2 view_pixels;

in vec2 screen;
out vec4 premultiplied;

// In linear light: white, red, blue, yellow.
const vec3 albedo[4] =
    vec3[](vec3(0.86, 0.84, 0.80), vec3(0.85, 0.055, 0.04), vec3(0.03, 0.2, 0.9), vec3(0.95, 0.6, 0.03));
const float far = 1e9;

vec3 to_display(vec3 light) {
    return sqrt(clamp(light, 0.0, 1.0));
}

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// How much of a pixel a shape covers, given how far inside its edge the ray passes at that depth.
float coverage(float inside, float depth) {
    return clamp(inside * focal_pixels / max(depth, 1e-3) + 0.5, 0.0, 1.0);
}

// The share of the light from straight above that reaches `point`. A higher ball casts a softer shadow.
float sunlight(vec3 point, uint except) {
    float light = 1.0;
    for (uint id = 0U; id < ball_count; ++id) {
        vec3 to_ball = balls[id].position.xyz - point;
        float blur = 0.02 + 0.14 * max(to_ball.y, 0.0);
        float clear = smoothstep(-blur, blur, length(to_ball.xz) - radius_of(id));
        light *= id == except ? 1.0 : mix(1.0, clear, clamp(to_ball.y / radius_of(id), 0.0, 1.0));
    }
    return light;
}

// A round stage with a grid, which fades into the background. It never hides a ball.
vec4 trace_floor(vec3 ray) {
    float height = -(arena.y + three_balls.white_radius + three_balls.ball_radius);
    float depth = min((eye.y - height) / max(-ray.y, 1e-4), 100.0);
    vec3 point = vec3(eye.x + ray.x * depth, height, eye.z + ray.z * depth);

    vec2 cell = point.xz * 2.0;
    vec2 line = 1.0 - min(abs(fract(cell + 0.5) - 0.5) / max(fwidth(cell), 1e-4), 1.0);
    float from_middle = length(point.xz);
    vec3 colour = vec3(0.05, 0.052, 0.066) * (1.0 + 0.7 * max(line.x, line.y));
    colour *= mix(0.14, 1.0, sunlight(point, ball_count));
    // A ring of its own colour tells whose shadow is whose.
    for (uint id = 0U; id < ball_count; ++id) {
        float outside = distance(point.xz, balls[id].position.xz) - radius_of(id);
        colour += albedo[id] * 0.16 * (1.0 - min(abs(outside) / max(1.2 * fwidth(outside), 1e-5), 1.0));
    }
    float fade = 1.0 - smoothstep(0.5, 2.1, from_middle);
    return vec4(to_display(colour), 1) * fade * (1.0 - smoothstep(0.9, 1.0, abs(screen.x)));
}

struct Hit {
    float depth;
    float cover;
    uint id;
    vec3 centre;
    vec3 colour;
    float flash;
};

vec4 shade_ball(Hit hit, vec3 ray) {
    vec3 point = eye + ray * min(hit.depth, 100.0);
    vec3 outwards = point - hit.centre;
    vec3 normal = outwards * inversesqrt(max(dot(outwards, outwards), 1e-12));
    // The key light goes round with the camera, so that neither view looks at the dark side.
    vec3 key = normalize(0.75 * up - 0.5 * right - 0.55 * forward);
    float rim = 1.0 - clamp(dot(normal, -ray), 0.0, 1.0);

    float light = 0.06 + 0.05 * normal.y + 0.72 * max(dot(normal, key), 0.0) +
                  0.34 * max(normal.y, 0.0) * sunlight(point, hit.id);
    float gloss = pow(max(dot(normal, normalize(key - ray)), 0.0), 70.0);
    vec3 colour = hit.colour * light + 0.45 * gloss + vec3(0.10, 0.12, 0.17) * rim * rim * rim;
    colour += hit.flash * hit.flash * (0.55 * hit.colour + 0.12 + 0.6 * rim * rim);
    return vec4(to_display(colour), 1) * hit.cover;
}

// The line to the held position, and a bead there. Where a ball is in front, they show faintly through it.
vec4 trace_tether(uint id, vec3 ray, float ball_depth) {
    vec3 start = balls[id].held.xyz - eye;
    vec3 span = balls[id].accumulator.xyz;
    vec3 start_aside = start - ray * dot(start, ray);
    vec3 span_aside = span - ray * dot(span, ray);
    float share = clamp(-dot(start_aside, span_aside) / max(dot(span_aside, span_aside), 1e-12), 0.0, 1.0);
    float depth = dot(start + span * share, ray);

    float cover = max(coverage(0.009 - length(start_aside + span_aside * share), depth),
                      coverage(0.035 - length(start_aside), depth));
    cover *= min(length(span) * 20.0, 1.0) * (depth < ball_depth ? 1.0 : 0.6) * step(0.0, depth);
    return vec4(to_display(albedo[id] * 0.5 + 0.5), 1) * cover;
}

void main() {
    vec2 slope = screen * view_pixels * 0.5 / focal_pixels;
    vec3 ray = normalize(forward + right * slope.x + up * slope.y);
    vec4 picture = trace_floor(ray);

    // The second nearest ball is needed only behind the nearest one's soft edge.
    Hit nearest = Hit(far, 0.0, 0U, vec3(0), vec3(0), 0.0);
    Hit second = nearest;
    for (uint id = 0U; id < ball_count; ++id) {
        vec3 to_centre = balls[id].position.xyz - eye;
        float along = dot(to_centre, ray);
        float aside = length(to_centre - ray * along);
        float radius = radius_of(id);
        float cover = along > 0.0 ? coverage(radius - aside, along) : 0.0;
        float depth = cover > 0.0 ? along - sqrt(max(radius * radius - aside * aside, 0.0)) : far;
        Hit hit = Hit(depth, cover, id, balls[id].position.xyz, albedo[id], balls[id].flash);
        if (depth < second.depth) second = depth < nearest.depth ? nearest : hit;
        if (depth < nearest.depth) nearest = hit;

        float halo = clamp(1.0 - (aside - radius) / (0.6 * radius), 0.0, 1.0) * hit.flash;
        picture = over(vec4(to_display(hit.colour), 1) * (0.6 * halo * halo * halo), picture);
    }
    picture = over(shade_ball(nearest, ray), over(shade_ball(second, ray), picture));

    for (uint id = 1U; id < ball_count; ++id) picture = over(trace_tether(id, ray, nearest.depth), picture);
    premultiplied = picture;
}
