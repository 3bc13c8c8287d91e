// What friction takes back of a step's slip along a surface, as far as a push of that depth allows.
vec3 undone_by_friction(uvec2 things, vec3 move, vec3 normal, float depth) {
    vec3 slip = move - normal * dot(move, normal);
    vec2 friction = material_between(things).xy;
    return length(slip) <= max(friction.x, friction.y) * depth ? slip : at_most(slip, friction.x * depth);
}
