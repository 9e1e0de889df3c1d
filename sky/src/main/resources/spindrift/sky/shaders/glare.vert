// A full-screen triangle that also measures how much of the sun is visible.
#include "sky/glare_map.glsl"

const float SUN_RADIUS = 0.004675;
// A gap within this angle of the sun is enough for god rays.
const float AUREOLE = 0.11;

uniform sampler2D shafts;

layout(location = 0) out vec2 screenUv;
// The visible fractions of the sun's disc, and of the bright sky around it.
layout(location = 1) flat out vec2 visible;

float visibleWithin(float angle) {
    float sum = 0.0;
    for (int i = 0; i < 6; i++) {
        sum += textureLod(shafts, vec2(0.5, ringRow(angle * sqrt((float(i) + 0.5) / 6.0))), 0.0).y;
    }
    return sum / 6.0;
}

void main() {
    visible = vec2(visibleWithin(SUN_RADIUS), visibleWithin(AUREOLE));
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, 0.0, 1.0);
}
