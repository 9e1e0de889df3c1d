// Adds a beam's light where it lands.
#include "ocean/caustics.glsl"

// The sun's disc keeps a focus finite.
const float LEAST_SPREAD = 0.1;

layout(location = 0) in float spread;
layout(location = 0) out vec4 light;

void main() {
    light = vec4(inversesqrt(square(spread) + square(LEAST_SPREAD)) / BRIGHTEST_CAUSTIC);
}
