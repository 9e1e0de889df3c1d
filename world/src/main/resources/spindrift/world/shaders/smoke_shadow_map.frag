// Adds a puff's optical depth to a shadow map, with the first two moments of its position along the sun's rays.
#include "engine/common.glsl"

layout(location = 0) in vec2 within;
layout(location = 1) flat in vec3 puff;
layout(location = 0) out vec4 moments;

void main() {
    const float BALL_VARIANCE = 0.2; // Of a solid ball of radius 1, along one axis.
    float depth = puff.z * square(saturate(1.0 - dot(within, within)));
    moments = depth * vec4(1.0, puff.x, square(puff.x) + BALL_VARIANCE * square(puff.y), 0.0);
}
