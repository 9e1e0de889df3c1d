// Shoaling: the seabed damps the waves, and turns what is left into swash. Shoaling.java does the same on the CPU.
#include "engine/seabed.glsl"

const vec3 SHELTER_LOSSES = vec3(0.8, 0.6, 0.4);
const float SWASH_RISE = 0.2;

// Each cascade's damping in 1/m, and the scale that makes its factor 1 in the open sea.
uniform vec3 dampingRates;
uniform vec3 dampingScales;
uniform float swashHeight;
uniform float swashClock;
uniform mat3x2 swashTiling;

// Returns the fraction of each cascade that is left: the tanh of depth times its rate, less shelter.
vec3 waveShares(Bed bed) {
    vec3 decay = exp(-2.0 * dampingRates * max(bed.depth, 0.0));
    return (1.0 - decay) / (1.0 + decay) * dampingScales * (1.0 - SHELTER_LOSSES * bed.shelter);
}

// Returns the swash's phase, from 0 as a bore arrives to 1 as the next does. Bores follow the contours, and slow as the
// water shoals.
float swashAge(Bed bed, vec2 position) {
    vec2 bends = sin(TAU * tiled(swashTiling, position));
    return fract(swashClock + 1.5 * sqrt(max(bed.depth + 0.4, 0.0)) + 0.17 * bends.x + 0.09 * bends.y);
}

// Returns a bore's height, from trough to top.
float swashRange(Bed bed) {
    return swashHeight * (1.0 - 0.5 * bed.shelter) * fadeOut(0.5, 3.0, bed.depth) * smoothstep(-0.8, -0.4, bed.depth);
}

float swashLift(Bed bed, vec2 position) {
    float age = swashAge(bed, position);
    return swashRange(bed) * (smoothstep(0.0, SWASH_RISE, age) - smoothstep(SWASH_RISE, 1.0, age) - 0.5);
}
