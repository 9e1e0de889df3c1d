// Integrates the sun's polar map: the mean visibility from the sun out to each texel (x), and around its ring (y).
#include "sky/glare_map.glsl"

const int RINGS = 48;
const int NEIGHBOURS = 32;
const float SCATTER_HALVING_ANGLE = 0.13; // The air nearest the sun scatters the most light, and half as much at this angle.

uniform sampler2D sunVisibility;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 shafts;

void main() {
    vec2 sum = vec2(0.0);
    for (int i = 0; i <= int(gl_FragCoord.y); i++) {
        float row = (float(i) + 0.5) / float(RINGS);
        float weight = row / (1.0 + square(ringAngle(row) / SCATTER_HALVING_ANGLE));
        sum += weight * vec2(textureLod(sunVisibility, vec2(screenUv.x, row), 0.0).r, 1.0);
    }
    float ring = 0.0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        ring += textureLod(sunVisibility, vec2((float(i) + 0.5) / float(NEIGHBOURS), screenUv.y), 0.0).r;
    }
    shafts = vec4(sum.x / sum.y, ring / float(NEIGHBOURS), 0.0, 0.0);
}
