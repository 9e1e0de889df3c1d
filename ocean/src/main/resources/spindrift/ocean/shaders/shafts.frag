// Marches underwater light shafts: how much brighter than its mean the sunlight is along each ray. Shafts are soft, so
// the target is small.
#include "ocean/submerged.glsl"

const int STEPS = 40;
const float MARCH_START = 2.0, MARCH_LENGTH = 16.0;
const float BLUR = 0.09, BLUR_PER_RANGE = 0.012; // The caustics' filter width in metres.
const float FADE_PER_DEPTH = 0.06; // In 1/m.
const float CONTRAST = 5.0;

layout(location = 0) in vec2 screenUv;
layout(location = 0) out vec4 shafts;

void main() {
    vec3 ray = rayAt(screenUv);
    float startDepth = eyeDepth();
    float sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float share = (float(i) + 0.5) / float(STEPS);
        float range = MARCH_START + MARCH_LENGTH * share * (0.6 + 0.4 * share); // Steps lengthen with range.
        float depth = startDepth - ray.y * range;
        float pattern = causticPattern(1, beamEntry(ray.xz * range, max(-eyeHeight, 0.0) - ray.y * range),
            log2(BLUR + BLUR_PER_RANGE * range));
        sum += pattern * (1.0 - share) * smoothstep(0.0, 1.0, depth) * exp(-FADE_PER_DEPTH * max(depth, 0.0));
    }
    shafts = vec4(CONTRAST * sum / float(STEPS));
}
