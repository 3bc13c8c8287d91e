uniform vec3 ramp[4];

// The colour at `share`, from 0 to 1, along the ramp.
vec3 ramp_colour(float share) {
    vec3 reached = clamp(share * 3.0 - vec3(0, 1, 2), 0.0, 1.0);
    return mix(mix(mix(ramp[0], ramp[1], reached.x), ramp[2], reached.y), ramp[3], reached.z);
}
