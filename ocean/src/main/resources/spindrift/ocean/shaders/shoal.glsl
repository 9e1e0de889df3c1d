// Shoaling: the seabed damps the waves, and turns what is left into swash. Shoaling.java does the same on the CPU.
#include "engine/seabed.glsl"

const vec3 SHELTER_LOSSES = vec3(0.8, 0.6, 0.4); // The fraction of each cascade that full shelter removes.
const float SWASH_RISE = 0.2; // The fraction of its period in which a bore rises.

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
    const float DELAY_PER_ROOT_DEPTH = 1.5; // In periods.
    const float BEND_ALONG = 0.17, BEND_ACROSS = 0.09; // The amplitudes of two sines that bend a bore, in periods.
    const float RUN_UP = 0.4; // Bores travel to this height above mean sea level.
    vec2 bends = sin(TAU * tiled(swashTiling, position));
    return fract(swashClock + DELAY_PER_ROOT_DEPTH * sqrt(max(bed.depth + RUN_UP, 0.0))
        + BEND_ALONG * bends.x + BEND_ACROSS * bends.y);
}

// Returns a bore's height, from trough to top.
float swashRange(Bed bed) {
    const vec2 SEAWARD_FADE = vec2(0.5, 3.0), LANDWARD_FADE = vec2(-0.8, -0.4); // Depths, which are negative on land.
    return swashHeight * (1.0 - 0.5 * bed.shelter) * fadeOut(SEAWARD_FADE.x, SEAWARD_FADE.y, bed.depth)
        * smoothstep(LANDWARD_FADE.x, LANDWARD_FADE.y, bed.depth);
}

float swashLift(Bed bed, vec2 position) {
    float age = swashAge(bed, position);
    return swashRange(bed) * (smoothstep(0.0, SWASH_RISE, age) - smoothstep(SWASH_RISE, 1.0, age) - 0.5);
}
