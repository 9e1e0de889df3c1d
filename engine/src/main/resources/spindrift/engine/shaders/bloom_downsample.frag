// Downsamples for bloom, with a box filter slightly wider than one texel of the target.

const float OVERLAP = 1.25;

uniform sampler2D source;
uniform vec2 texelSize;
uniform int taps;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 mean;

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++) {
        for (int x = 0; x < taps; x++) {
            vec2 offset = (vec2(x, y) + 0.5) / float(taps) - 0.5;
            sum += textureLod(source, screenUv + OVERLAP * offset * texelSize, 0.0).rgb;
        }
    }
    mean = vec4(sum / float(taps * taps), 1.0);
}
