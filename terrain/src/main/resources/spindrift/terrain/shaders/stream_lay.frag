// Lays shaded water over the lit solids, which it could not be drawn into while it read them.

layout(location = 0) out vec4 radiance;

uniform sampler2D water;

void main() {
    radiance = texelFetch(water, ivec2(gl_FragCoord.xy), 0);
    if (radiance.a == 0.0) {
        discard;
    }
}
