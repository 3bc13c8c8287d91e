// The present picture, with what is left of the earlier ones in each channel where that is stronger. What stands still
// then looks as it does without trails.
layout(binding = 0) uniform sampler2D present;
layout(binding = 1) uniform sampler2D past;
uniform float kept;

out vec4 premultiplied;

void main() {
    vec4 now = texelFetch(present, ivec2(gl_FragCoord.xy), 0);
    vec4 before = texelFetch(past, ivec2(gl_FragCoord.xy), 0);
    // Rounded down, or a faint trail would never go.
    premultiplied = floor(max(now, before) * kept * 255.0 + 0.01) / 255.0;
}
