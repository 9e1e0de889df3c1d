// Marches underwater light shafts: how much brighter than its mean the sunlight is along each ray. Shafts are soft, so
// the target is small.
#include "ocean/submerged.glsl"

const int STEPS = 40;
const float MARCH_LENGTH = 16.0;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 shafts;

void main() {
    vec3 ray = rayAt(screenUv);
    float sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float share = (float(i) + 0.5) / float(STEPS);
        float range = 2.0 + MARCH_LENGTH * share * (0.6 + 0.4 * share);
        float depth = eyeDepth - ray.y * range;
        float pattern = causticPattern(1, beamEntry(ray.xz * range, max(-eyeHeight, 0.0) - ray.y * range),
            log2(0.09 + 0.012 * range));
        sum += pattern * (1.0 - share) * smoothstep(0.0, 1.0, depth) * exp(-0.06 * max(depth, 0.0));
    }
    shafts = vec4(5.0 * sum / float(STEPS));
}
