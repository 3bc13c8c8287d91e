uniform vec3 ramp[8];     // its last colour is repeated to the end
uniform float ramp_legs;  // one fewer than it has colours

// The colour at `share`, from 0 to 1, along the ramp.
vec3 ramp_colour(float share) {
    vec3 colour = ramp[0];
    for (int leg = 0; leg < 7; ++leg) colour = mix(colour, ramp[leg + 1], clamp(share * ramp_legs - float(leg), 0.0, 1.0));
    return colour;
}
