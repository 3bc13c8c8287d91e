// The present picture, over as much of the earlier ones as is more opaque than it. What stands still then looks as it
// does without trails.
layout(binding = 0) uniform sampler2D present;
layout(binding = 1) uniform sampler2D past;
uniform float kept;

out vec4 premultiplied;

void main() {
    vec4 now = texelFetch(present, ivec2(gl_FragCoord.xy), 0);
    vec4 before = texelFetch(past, ivec2(gl_FragCoord.xy), 0);
    vec4 both = now + before * (max(before.a - now.a, 0.0) / max(before.a, 1e-6));
    // Rounded down, or a faint trail would never go.
    premultiplied = floor(both * kept * 255.0 + 0.01) / 255.0;
}
