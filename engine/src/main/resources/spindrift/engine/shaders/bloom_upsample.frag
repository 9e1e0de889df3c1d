// Blends a coarser bloom level over a finer one, through a tent filter.

const float TENT_RADIUS = 0.7; // In source texels.

uniform sampler2D source;
uniform float share;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 glow;

void main() {
    vec2 radius = TENT_RADIUS / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; corner++) {
        sum += textureLod(source, screenUv + radius * (2.0 * vec2(corner & 1, corner >> 1) - 1.0), 0.0).rgb;
    }
    glow = vec4(0.25 * sum, 1.0) * share;
}
