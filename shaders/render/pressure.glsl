// A ball's pressure is the sum of its contacts' normal forces, as an integer, so that order does not matter.
uniform float usual_force;
const float pressure_units = 4096.0;  // in one usual force
