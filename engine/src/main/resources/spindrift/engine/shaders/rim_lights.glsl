// The night's two rim lights. They replace a key light that is behind the eye, from where it would show no form.
#include "engine/common.glsl"

// As in NightLighting.java: bearings of 70 and 340 degrees, at an elevation of 20.
const vec3 RIM_DIRECTIONS[2] = vec3[](vec3(0.883, 0.342, -0.3214), vec3(-0.3214, 0.342, -0.883));

// Returns the cosine between the bearings of an eye-relative position and a light. It tends to 0 straight down.
float bearingCosine(vec3 position, vec3 towardsLight) {
    return dot(normalize(position + 1e-6).xz, towardsLight.xz);
}

// Returns 1 where a light is behind the eye, and 0 where it comes from the side or from ahead.
float frontLighting(vec3 position, vec3 towardsLight) {
    const vec2 COSINES = vec2(0.05, 0.65);
    return smoothstep(COSINES.x, COSINES.y, -bearingCosine(position, towardsLight));
}

// Returns the rim lights' shares, which sum to 1. The one that is more to the side of the view has most.
vec2 rimShares(vec3 position) {
    const float BEST_COSINE = 0.06, SHARPNESS = 11.0;
    vec2 offBest = vec2(bearingCosine(position, RIM_DIRECTIONS[0]), bearingCosine(position, RIM_DIRECTIONS[1])) - BEST_COSINE;
    vec2 weights = exp(-SHARPNESS * offBest * offBest);
    return weights / (weights.x + weights.y);
}

// Returns their mean direction, for a volume that can follow only one light.
vec3 rimDirection(vec3 position) {
    return mat2x3(RIM_DIRECTIONS[0], RIM_DIRECTIONS[1]) * rimShares(position);
}

// Returns the fraction of their light that falls on a surface, past their shadows.
float rimIncidence(vec3 position, vec3 normal, vec2 shadows) {
    return dot(rimShares(position) * shadows, max(normal * mat2x3(RIM_DIRECTIONS[0], RIM_DIRECTIONS[1]), 0.0));
}
