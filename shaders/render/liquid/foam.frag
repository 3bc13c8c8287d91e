// A soft white spot on a particle of a 2D liquid that has foam.
in vec2 corner;
flat in vec4 drop;
flat in float depth;

out vec4 premultiplied;

void main() {
    premultiplied = vec4(0.8 * drop.w * (1.0 - smoothstep(0.1, 1.0, length(corner))));
}
