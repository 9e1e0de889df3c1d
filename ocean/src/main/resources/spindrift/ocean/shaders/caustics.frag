// Adds a refracted ray's light to the caustics texture, where the ray lands.
#include "ocean/caustics.glsl"

// The sun's disc has a size, so the light at a focus is finite.
const float MIN_SPREAD = 0.1;
// The fraction of light that this limit leaves, which the result is divided by.
const float ENERGY_KEPT = 0.88;

layout(location = 0) in float spread;
layout(location = 0) out vec4 light;

void main() {
    light = vec4(inversesqrt(square(spread) + square(MIN_SPREAD)) / (ENERGY_KEPT * MAX_CAUSTIC));
}
