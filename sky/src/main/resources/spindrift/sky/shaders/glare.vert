// A full-screen triangle that also measures how much of the sun is visible.
#include "sky/glare_map.glsl"

const float SUN_RADIUS = 0.004675; // In radians.
const float AUREOLE = 0.11; // A gap within this angle of the sun is enough for god rays.
const int RINGS = 6;

uniform sampler2D shafts;
uniform sampler2D lensClarity;

layout(location = 0) out vec2 screenUv;
// The visible fractions of the sun's disc, and of the bright sky around it. z is a factor for water on the lens.
layout(location = 1) flat out vec3 visible;

float visibleWithin(float angle) {
    float sum = 0.0;
    for (int i = 0; i < RINGS; i++) {
        sum += textureLod(shafts, vec2(0.5, ringRow(angle * sqrt((float(i) + 0.5) / float(RINGS)))), 0.0).y;
    }
    return sum / float(RINGS);
}

void main() {
    visible = vec3(visibleWithin(SUN_RADIUS), visibleWithin(AUREOLE), texelFetch(lensClarity, ivec2(0), 0).x);
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, 0.0, 1.0);
}
