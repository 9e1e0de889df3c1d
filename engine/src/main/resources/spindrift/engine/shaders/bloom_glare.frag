// Adds god rays and lens flare to the bloom buffer.

uniform sampler2D glare;
uniform float gain;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

void main() {
    glow = vec4(gain * textureLod(glare, screenUv, 0.0).rgb, 0.0);
}
