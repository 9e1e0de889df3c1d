// Adds a beam's light where it lands.
#include "ocean/caustics.glsl"

// The sun's disc keeps a focus finite.
const float LEAST_SPREAD = 0.1;
// The share of the light that this leaves, which is made good evenly.
const float KEPT = 0.88;

layout(location = 0) in float spread;
layout(location = 0) out vec4 light;

void main() {
    light = vec4(inversesqrt(square(spread) + square(LEAST_SPREAD)) / (KEPT * BRIGHTEST_CAUSTIC));
}
