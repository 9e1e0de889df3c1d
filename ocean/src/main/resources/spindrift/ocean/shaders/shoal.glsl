// What the seabed does to the waves: it damps them, and turns what is left into a swash. As Shoaling.java.
#include "engine/seabed.glsl"

const vec3 SHELTER_LOSSES = vec3(0.8, 0.6, 0.4);
const float SWASH_RISE = 0.2;

// For each cascade, in 1/m, and what brings its share to 1 in the open sea.
uniform vec3 dampingRates;
uniform vec3 dampingScales;
uniform float swashHeight;
uniform float swashClock;
uniform mat3x2 swashTiling;

// The share of each cascade that is left.
vec3 waveShares(Bed bed) {
    vec3 decay = exp(-2.0 * dampingRates * max(bed.depth, 0.0));
    return (1.0 - decay) / (1.0 + decay) * dampingScales * (1.0 - SHELTER_LOSSES * bed.shelter);
}

// From 0 as a bore arrives to 1 as the next does. They follow the contours, and slow as the water shoals.
float swashAge(Bed bed, vec2 position) {
    vec2 bends = sin(TAU * tiled(swashTiling, position));
    return fract(swashClock + 1.5 * sqrt(max(bed.depth + 0.4, 0.0)) + 0.17 * bends.x + 0.09 * bends.y);
}

// From a bore's trough to its top.
float swashRange(Bed bed) {
    return swashHeight * (1.0 - 0.5 * bed.shelter) * fadeOut(0.5, 3.0, bed.depth) * smoothstep(-0.8, -0.4, bed.depth);
}

float swashLift(Bed bed, vec2 position) {
    float age = swashAge(bed, position);
    return swashRange(bed) * (smoothstep(0.0, SWASH_RISE, age) - smoothstep(SWASH_RISE, 1.0, age) - 0.5);
}
