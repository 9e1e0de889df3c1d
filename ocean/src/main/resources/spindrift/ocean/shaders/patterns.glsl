// The sea's world-anchored patterns, placed by SeaPatterns.java. All are looked up where the water rests, after the warp.
#include "engine/common.glsl"

const float CASCADE_TEXELS = 256.0;
// log2 of a texel's size in metres, to be taken from log2 of a footprint for a mipmap level.
const vec3 CASCADE_LEVELS = log2(vec3(401.0, 97.0, 23.0) / CASCADE_TEXELS);
const float FOAM_LEVEL = log2(401.0 / 512.0);
const float BROAD_LEVEL = log2(21.0 / 1024.0);

uniform vec3 warpWaves[4];
uniform float warpAmplitude;
uniform vec2 downwind;
uniform mat3x2 cascadeTiling[3];
uniform mat3x2 foamTiling;
uniform mat3x2 maskTiling;
uniform mat3x2 broadTiling;
uniform sampler2D foamAmounts;
uniform sampler2D foamPattern;
uniform float minFoamMask;
uniform float chop;
uniform float significantHeight;

// As in Warp.java.
vec2 warped(vec2 position) {
    vec3 point = vec3(position, 1.0);
    vec4 sines = sin(vec4(dot(warpWaves[0], point), dot(warpWaves[1], point), dot(warpWaves[2], point), dot(warpWaves[3], point)));
    return position + warpAmplitude * (sines.xz + sines.yw);
}

// Thins the foam by the kilometre, which hides its tile.
float foamMask(vec4 mask) {
    return mix(minFoamMask, 1.0, smoothstep(0.25, 0.6, mask.w));
}
