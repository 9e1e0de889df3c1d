// The sea's world-anchored textures, set by SeaPatterns.java. All are sampled at the water's rest position, after the
// domain warp.
#include "engine/common.glsl"

const float CASCADE_TEXELS = 256.0;
const float PATTERN_TEXELS = 1024.0;
const float FOAM_TILE = 401.0; // The foam map repeats with the largest cascade.
const vec3 CASCADE_SIDES = vec3(401.0, 97.0, 23.0); // Those of Cascade.ALL.
// log2 of a texel's size in metres. Subtracting it from log2 of a footprint gives a mip level.
const vec3 CASCADE_LEVELS = log2(CASCADE_SIDES / CASCADE_TEXELS);
const float FOAM_LEVEL = log2(FOAM_TILE / 512.0);
const float BROAD_LEVEL = log2(21.0 / PATTERN_TEXELS);

uniform vec3 warpWaves[4];
uniform float warpAmplitude;
uniform vec2 downwind;
// Each cascade's texture coordinates at the eye.
uniform vec2 cascadePlaces[3];
uniform mat3x2 foamTiling;
uniform mat3x2 maskTiling;
uniform mat3x2 broadTiling;
uniform sampler2D foamAmounts;
uniform sampler2D foamPattern;
uniform float minFoamMask;
uniform float chop;
uniform float significantHeight;

vec2 cascadeUv(int cascade, vec2 rest) {
    return rest / CASCADE_SIDES[cascade] + cascadePlaces[cascade];
}

// Applies the domain warp, as in DomainWarp.java.
vec2 warped(vec2 position) {
    vec3 point = vec3(position, 1.0);
    vec4 sines = sin(vec4(dot(warpWaves[0], point), dot(warpWaves[1], point), dot(warpWaves[2], point),
        dot(warpWaves[3], point)));
    return position + warpAmplitude * (sines.xz + sines.yw);
}

// Returns a factor that thins the foam on a scale of kilometres, which hides its tiling.
float foamMask(vec4 mask) {
    const vec2 NOISE_THRESHOLDS = vec2(0.25, 0.6); // Higher leaves full foam on less of the sea.
    return mix(minFoamMask, 1.0, smoothstep(NOISE_THRESHOLDS.x, NOISE_THRESHOLDS.y, mask.w));
}
