// Lays a finished picture over another program's framebuffer.
layout(binding = 0) uniform sampler2D picture;
uniform vec2 corner;

out vec4 premultiplied;

void main() {
    premultiplied = texelFetch(picture, ivec2(gl_FragCoord.xy - corner), 0);
}
