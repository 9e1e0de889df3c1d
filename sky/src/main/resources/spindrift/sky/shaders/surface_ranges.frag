// Finds the range of the furthest surface around each texel of the front cloud layer, or 0 if there is only sky. A thin
// near object therefore cuts no hole in the layer.
#include "engine/view.glsl"

uniform sampler2D depth;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 range;

void main() {
    const float NO_SURFACE = 1e30;
    vec4 least = vec4(NO_SURFACE);
    for (int corner = 0; corner < 4; corner++) {
        vec4 depths = textureGather(depth, screenUv + (2.0 * vec2(corner & 1, corner >> 1) - 1.0) / viewSize);
        least = min(least, mix(vec4(NO_SURFACE), depths, greaterThan(depths, vec4(0.0))));
    }
    float furthest = min(min(least.x, least.y), min(least.z, least.w));
    range = vec4(NEAR / (furthest * dot(rayAt(screenUv), viewForward)));
}
