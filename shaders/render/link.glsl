// How a link is drawn.
const float style_rod = 0.0;
const float style_spring = 1.0;
const float style_actuator = 2.0;
const float style_bone = 3.0;
